import { decodedMappings, TraceMap } from '@jridgewell/trace-mapping';

const INLINE_MAP = /^\/\/# sourceMappingURL=data:application\/json[^,]*;base64,([\w+/=]+)/;
/** Compilers do not agree on whether these end a line. */
const ODD_LINE_BREAK = /\r(?!\n)|[\u2028\u2029]/;

const lineStarts = (text: string): number[] => [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
const withoutImports = (text: string): string => text.replace(/\b(from|import)([ (]*)(['"]).*?\3/g, '$1$2');

/** Pairs offsets of the compiled code with those of the source, in the order of the former. It is empty if no map describes this source. */
export function mappedOffsets(source: string, code: string): [compiled: number, original: number][] {
  const shift = code.indexOf(source);
  if (shift >= 0) return [...source.matchAll(/[\w$]+|\S/g)].map(({ index }) => [index + shift, index]);
  const encoded = INLINE_MAP.exec(code.slice(code.lastIndexOf('//# sourceMappingURL=')))?.[1];
  if (!encoded || ODD_LINE_BREAK.test(source) || ODD_LINE_BREAK.test(code)) return [];
  const map = new TraceMap(Buffer.from(encoded, 'base64').toString());
  const texts = map.sourcesContent?.map((text) => text?.replace(/^\uFEFF/, '') ?? '') ?? [];
  // The map may describe the source with its imports resolved. Those lines are then left out.
  const index = texts.findIndex((text) => text === source || withoutImports(text) === withoutImports(source));
  if (index < 0) return [];
  const [described, own] = [(texts[index] as string).split('\n'), source.split('\n')];
  const [compiledLines, sourceLines] = [lineStarts(code), lineStarts(source)];
  const pairs: [number, number][] = [];
  for (const [line, segments] of decodedMappings(map).entries())
    for (const [column, from, sourceLine = 0, sourceColumn = 0] of segments)
      if (from === index && described[sourceLine] === own[sourceLine])
        pairs.push([(compiledLines[line] ?? 0) + column, (sourceLines[sourceLine] ?? 0) + sourceColumn]);
  // A sanity check: in a correct map, many pairs point at the same text on both sides.
  const words = pairs.filter(([, original]) => /\w/.test(source[original] ?? ''));
  const equal = words.filter(([compiled, original]) => code.startsWith(source.slice(original, original + 2), compiled));
  return equal.length * 4 >= words.length ? pairs : [];
}
