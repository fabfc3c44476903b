import { decodedMappings, TraceMap } from '@jridgewell/trace-mapping';
import type { ParsedModule } from './fingerprint.ts';

// V8 reports the functions of compiled code, which are not those of the source. So a function of the source counts as
// run unless it has compiled code, and all of that lies in functions that did not run.

const INLINE_MAP = /^\/\/# sourceMappingURL=data:application\/json[^,]*;base64,([\w+/=]+)/;
/** Compilers do not agree on whether these end a line. */
const ODD_LINE_BREAK = /\r(?!\n)|[\u2028\u2029]/;

/** An offset in the compiled code, and the part of the source that it came from. */
type Point = [offset: number, part: number];

const lineStarts = (text: string): number[] => [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
const withoutImports = (text: string): string => text.replace(/\b(from|import)([ (]*)(['"]).*?\3/g, '$1$2');

/** For each offset of the source, gives the part whose body holds it. The head of a function belongs to none, which is 0. */
function ownersOf({ functions }: ParsedModule, length: number): Int32Array {
  const owners = new Int32Array(length);
  for (const [at, { whole, code }] of functions.entries()) {
    owners.fill(0, ...whole);
    if (code) owners.fill(at + 1, ...code);
  }
  return owners;
}

/** Pairs offsets of the compiled code with those of the source. Returns undefined if the map does not describe this source. */
function mappedOffsets(source: string, code: string): [compiled: number, original: number][] | undefined {
  const encoded = INLINE_MAP.exec(code.slice(code.lastIndexOf('//# sourceMappingURL=')))?.[1];
  if (!encoded || ODD_LINE_BREAK.test(source) || ODD_LINE_BREAK.test(code)) return undefined;
  const map = new TraceMap(Buffer.from(encoded, 'base64').toString());
  const texts = map.sourcesContent?.map((text) => text?.replace(/^\uFEFF/, '') ?? '') ?? [];
  // The map may describe the source with its imports resolved. Those lines are then left out.
  const index = texts.findIndex((text) => text === source || withoutImports(text) === withoutImports(source));
  if (index < 0) return undefined;
  const [described, own] = [(texts[index] as string).split('\n'), source.split('\n')];
  const [compiledLines, sourceLines] = [lineStarts(code), lineStarts(source)];
  const pairs: [number, number][] = [];
  for (const [line, segments] of decodedMappings(map).entries())
    for (const [column, from, sourceLine = 0, sourceColumn = 0] of segments) {
      // The runner's wrapper has moved the first line, so what is on it counts as the top level.
      const compiled = line ? (compiledLines[line] ?? 0) + column : 0;
      if (from === index && described[sourceLine] === own[sourceLine])
        pairs.push([compiled, (sourceLines[sourceLine] ?? 0) + sourceColumn]);
    }
  // In a map that is right, many pairs point at the same text.
  const words = pairs.filter(([compiled, original]) => compiled && /\w/.test(source[original] ?? ''));
  const equal = words.filter(([compiled, original]) => code.startsWith(source.slice(original, original + 2), compiled));
  return equal.length * 4 >= words.length ? pairs : undefined;
}

/** Tells from V8's report on a compiled module which parts of its source have run. */
export class CompiledModule {
  readonly #parents: number[];
  readonly #points: Point[];

  constructor(parsed: ParsedModule, source: string, code: string) {
    const owners = ownersOf(parsed, source.length);
    const shift = code.indexOf(source);
    const verbatim = (): [number, number][] =>
      [...source.matchAll(/[\w$]+|\S/g)].map(({ index }) => [index + shift, index]);
    const pairs = shift >= 0 ? verbatim() : (mappedOffsets(source, code) ?? []);
    this.#parents = parsed.fingerprint.map(([, parent]) => parent);
    this.#points = pairs
      .map(([compiled, original]): Point => [compiled, owners[original] ?? 0])
      .filter(([, part]) => part)
      .sort(([a], [b]) => a - b);
  }

  /** Gives one flag for each part. A part with no compiled code of its own counts as run if the part around it has. */
  partsRun(reports: number[][]): boolean[] {
    const ran: (boolean | undefined)[] = this.#parents.map((parent) => (parent < 0 ? true : undefined));
    for (const [, part] of this.#points) ran[part] = false;
    for (const ranges of reports) this.#mark(ranges, ran);
    for (let at = ran.length - 1; at > 0; at--) if (ran[at]) ran[this.#parents[at] as number] = true;
    for (const [at, parent] of this.#parents.entries()) ran[at] ??= ran[parent];
    return ran as boolean[];
  }

  /** V8 lists functions by their starts, each before those inside it. */
  #mark(ranges: number[], ran: (boolean | undefined)[]): void {
    const around: number[] = [];
    let next = 0;
    for (const [offset, part] of this.#points) {
      for (; (ranges[next] ?? Number.POSITIVE_INFINITY) <= offset; next += 3) around.push(next);
      while (around.length && (ranges[(around.at(-1) as number) + 1] as number) <= offset) around.pop();
      if (around.length && ranges[(around.at(-1) as number) + 2]) ran[part] = true;
    }
  }
}
