import type { Failure, Mention, TestError } from '../../model/failure.ts';
import { attempt } from '../../util/errors.ts';
import { clip, firstLine, oneLine } from '../../util/text.ts';
import { escapeCharacter } from '../../util/visible.ts';
import { aroundDifference } from './comparison.ts';
import { readOutline } from './page/outline.ts';

/** Joins the suite names and the name, as in a `test` field. */
export function fullName({ suiteName, testName }: Pick<Failure, 'suiteName' | 'testName'>): string {
  return suiteName && testName ? `${suiteName} > ${testName}` : suiteName || testName;
}

/** Formats a location as `file:line`, as in an `at` field. */
export function at({ file, line }: Pick<Failure, 'file' | 'line'>): string {
  return line ? `${file}:${line}` : file;
}

export function atRanges({ file, ranges }: { file: string; ranges?: string }): string {
  return ranges ? `${file}:${ranges}` : file;
}

/** Returns the `file:line` where the error was thrown, or else that of the test. */
export function placeOf(failure: Failure): string {
  return at(failure.source ?? failure);
}

export function mention(failure: Failure): Mention {
  return { at: at(failure), test: fullName(failure), count: failure.count };
}

/** Splits an `at` into its file and line. */
export function splitAt(at: string): Pick<Failure, 'file' | 'line'> {
  const [, file = '', line] = /^(.*?)(?::(\d+))?$/s.exec(at) ?? [];
  return { file, line: line ? Number(line) : null };
}

/** Returns the first line of a diff that only the expected side has, and the first that only the actual side has. */
function firstChange(diff = ''): (string | undefined)[] {
  const lines = diff.split('\n', 2000).slice(2);
  const side = (sign: string): string[] => lines.filter((line) => line[0] === sign).map((line) => line.slice(2));
  const unmatched = (read: (line: string) => string): (string | undefined)[] => {
    const [removed, added] = [side('-').map(read), side('+').map(read)];
    return [removed.find((line) => !added.includes(line)), added.find((line) => !removed.includes(line))];
  };
  // Spacing counts only when nothing else differs.
  const inContent = unmatched((line) => line.trim().replace(/,$/, '') || 'an empty line');
  return inContent.some(Boolean) ? inContent : unmatched((line) => `"${line}"`);
}

/** Says how two values differ, giving each at most `width` characters. */
function differenceOf(wanted: string | undefined, got: string | undefined, width: number): string | undefined {
  if (wanted === undefined) return got && `unexpected ${oneLine(got, width * 2)}`;
  if (got === undefined) return `missing ${oneLine(wanted, width * 2)}`;
  // `oneLine` collapses whitespace, so values that differ only in whitespace have it escaped.
  const squeezed = [wanted, got].map((value) => oneLine(value, value.length));
  const [left = '', right = ''] =
    squeezed[0] === squeezed[1]
      ? [wanted, got].map((value) => value.replace(/(?<= ) |[^\S ]/g, escapeCharacter))
      : squeezed;
  const [expected, actual] = aroundDifference(left, right, width);
  return `expected ${expected}, got ${actual}`;
}

/** Matches the part of a message that repeats the two values of an equality, as "expected 1 to be 2" does. */
const EQUALITY =
  /(?:^|: )expected .* (?:to (?:be|(?:deeply |strictly )?equal|match object) (?!called)|response body, got ).*/;

/** A validation library may make its message a JSON list of issues, whose first line is only `[`. This lists each issue's path and message. */
function issuesIn(message: string): string | undefined {
  if (!message.startsWith('[\n')) return undefined;
  return attempt(() => {
    const issues = JSON.parse(message) as { path: unknown[]; message: string }[];
    return issues.map(({ path, message }) => [path.join('.'), message.trim()].filter(Boolean).join(': ')).join('; ');
  });
}

/** Says what an error is in one line of at most `max` characters. If it compared values, the line shows how they differ. */
export function errorLine({ type, message: whole, expected, actual, diff }: TestError, max: number): string {
  const page = readOutline(whole);
  const message = page?.messageText ?? whole;
  const [wanted, got] = expected === undefined ? firstChange(diff) : [expected, actual];
  const head = clip(firstLine(message), 2000);
  const shows = (value?: string): boolean => value !== undefined && head.includes(value.replace(/^"|"$/g, ''));
  const saysAll =
    shows(wanted) && shows(got) && !head.startsWith('expect(') && head.length <= max && !head.includes('…');
  const moved = diff && 'the same lines, in another order or number';
  const values = saysAll ? undefined : (differenceOf(wanted, got, Math.floor(max / 3)) ?? moved);
  if (values) {
    const room = max - values.length - 2;
    // Values that were abbreviated, or that would be cut here, are likely to be two equal prefixes.
    const lead = head.includes('…') || head.length > room ? head.replace(EQUALITY, '') : head;
    return oneLine(room < 12 || !lead ? values : `${oneLine(lead, room)}: ${values}`, max);
  }
  if (page) return oneLine(type === 'AssertionError' ? message : `${head}; the page has ${page.lines[0]}`, max);
  const text = issuesIn(message) || message;
  return oneLine(['Error', 'AssertionError'].includes(type) ? text : `${type}: ${text}`, max);
}
