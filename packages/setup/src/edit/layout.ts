import type MagicString from 'magic-string';

export interface Span {
  start: number;
  end: number;
}

/** An object or array literal in a source text, from its opening bracket to just past its closing one. */
export interface List extends Span {
  items: Span[];
}

/** Matches white space and comments. */
const TRIVIA = /(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/y;
/** Matches the rest of a line if only comments are left on it. */
const REST_OF_LINE = /(?:[ \t]|\/\*(?:(?!\*\/).)*\*\/)*(?:\/\/.*)?(?=[\r\n])/y;

function skip(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return from + (pattern.exec(text)?.[0].length ?? 0);
}

export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** Returns one level of a file's indentation. */
export function indentUnitOf(text: string): string {
  return /^(?:\t| {2,})(?=[^\s*])/m.exec(text)?.[0] ?? '  ';
}

function lineBefore(text: string, position: number): string {
  return /[^\r\n]*$/.exec(text.slice(Math.max(0, position - 500), position))?.[0] ?? '';
}

/**
 * Adds an item to a list in the style of its neighbours. It only inserts text.
 * `write` gives the item's text, and is told whether the item gets a line of its own and so may have several.
 */
export function addItem(
  source: MagicString,
  list: List,
  write: (ownLine: boolean) => string,
  { first = false, trailingComma = false } = {},
): void {
  const text = source.original;
  const lineEnd = lineEndOf(text);
  const onLine = (indent: string): string => `\n${write(true)}`.replaceAll('\n', lineEnd + indent);
  const afterBracket = skip(REST_OF_LINE, text, list.start + 1);
  const neighbour = list.items.at(first ? 0 : -1);
  if (!neighbour) {
    const outer = /^[ \t]*/.exec(lineBefore(text, list.start))?.[0] ?? '';
    const open = /[\r\n]/.test(text.slice(list.start, list.end));
    const item = onLine(outer + indentUnitOf(text)) + (trailingComma ? ',' : '');
    if (text[list.start] === '[' && !open && !write(true).includes('\n'))
      source.appendLeft(list.start + 1, write(false));
    else source.appendLeft(afterBracket, open ? item : item + lineEnd + outer);
    return;
  }
  const indent = lineBefore(text, neighbour.start);
  const ownLine = !indent.trim();
  if (first) {
    if (ownLine) source.appendLeft(afterBracket, `${onLine(indent)},`);
    else source.appendLeft(neighbour.start, `${write(false)}, `);
    return;
  }
  const next = skip(TRIVIA, text, neighbour.end);
  const hasComma = text[next] === ',';
  if (!ownLine) {
    source.appendLeft(neighbour.end, `, ${write(false)}`);
    return;
  }
  // A comment at the end of the neighbour's line stays with the neighbour.
  if (!hasComma) source.appendLeft(neighbour.end, ',');
  source.appendLeft(
    skip(REST_OF_LINE, text, hasComma ? next + 1 : neighbour.end),
    onLine(indent) + (hasComma ? ',' : ''),
  );
}
