import { LIMITS } from './limits.ts';

// util.stripVTControlCharacters does not fit here. Its pattern is slow on some long inputs, and it leaves a lone escape behind.
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const ESCAPES = /\u001b(?:\[[0-?]*[ -/]*[@-~]|\][^\u0007\u001b]*(?:\u0007|\u001b\\))?|\u009b/g;

/** Removes ANSI escape codes, and replaces lone surrogates. */
export function plain(text: string): string {
  return text.replace(ESCAPES, '').toWellFormed();
}

/** Slices text without splitting a surrogate pair. */
export function sliceWhole(text: string, start: number, end: number = text.length): string {
  const splits = (at: number): boolean => at > 0 && (text.charCodeAt(at) & 0xfc00) === 0xdc00;
  return text.slice(splits(start) ? start + 1 : start, splits(end) ? end - 1 : end);
}

/** Keeps at most `max` characters. Text that was cut ends in an ellipsis. */
export function clip(text: string, max: number): string {
  return text.length <= max ? text : `${sliceWhole(text, 0, Math.max(0, max - 1))}…`;
}

/** Keeps about `max` characters from both ends, around a mark that counts what is missing. */
export function clipMiddle(text: string, max: number): string {
  if (text.length <= max + 30) return text;
  const head = sliceWhole(text, 0, Math.ceil(max * 0.7));
  const tail = sliceWhole(text, text.length - Math.floor(max * 0.3));
  return `${head}${cutMark(text.length - head.length - tail.length)}${tail}`;
}

/** Keeps the last `max` characters. Text that was cut starts with an ellipsis. */
export function clipStart(text: string, max: number): string {
  return text.length <= max ? text : `…${sliceWhole(text, text.length - max)}`;
}

/** Appends to the tail of a process's output, and keeps that within its limit. */
export function extendTail(tail: string, text: string): string {
  return (tail + text).slice(-LIMITS.tail);
}

export function cutMark(characters: number): string {
  return `…[${characters} characters cut]…`;
}

export function oneLine(text: string, max: number): string {
  const start = sliceWhole(text, 0, max * 8);
  return clip(start.replace(/[\s\p{Cc}]+/gu, ' ').trim() + (start.length < text.length ? '…' : ''), max);
}

export function firstLine(text: string): string {
  const end = text.indexOf('\n');
  return end < 0 ? text : text.slice(0, end);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Writes a list such as "a, b, c and 4 more". */
export function listSome(items: string[], most: number): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}

/** Compares by code unit, so that the order does not depend on the locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Counts the characters at the start of two texts that are the same. */
export function commonPrefix(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at;
}

/** Replaces RegExp.escape, which Node 20 lacks. */
export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
