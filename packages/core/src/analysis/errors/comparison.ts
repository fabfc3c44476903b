import type { TestError } from '../../model/failure.ts';
import { clip, commonPrefix, sliceWhole } from '../../util/text.ts';
import type { TextCleaner } from '../secrets/redact.ts';
import { escapeLookAlikes, hasLookAlikes } from './look-alikes.ts';

// Vitest's diff printer descends from Jest's, so one parser reads both.

type Values = Pick<TestError, 'expected' | 'actual' | 'diff'>;

/** The longest value that is given as text. Past about a line, a diff is quicker to read. */
const SHORT = 100;
const CONTEXT_LINES = 2;
const HEADER = '- expected\n+ actual\n';
const GAP = '  …';

const isChange = (line: string): boolean => line[0] === '-' || line[0] === '+';
const indentOf = (line: string): number => line.slice(1).search(/\S|$/);

/** Puts a printed object or array on one line. It returns undefined for other text of several lines. */
function collapse(lines: string[]): string | undefined {
  if (lines.length === 1) return lines[0];
  if (lines.length > SHORT || !/^(\w+ )?[{[]$/.test(lines[0] ?? '') || !/^[}\]]$/.test(lines.at(-1) ?? ''))
    return undefined;
  return lines
    .map((line, index) => {
      const text = line.trim();
      if (/^\s*[}\]],?$/.test(lines[index + 1] ?? '')) return text.replace(/,$/, '');
      return text.endsWith(',') ? `${text} ` : text;
    })
    .join('');
}

/** Keeps the changed lines, a few around them, and the lines that open the objects they are in. */
function aroundChanges(lines: string[]): string[] {
  const kept = new Uint8Array(lines.length);
  const open: number[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.startsWith('@@')) open.length = 0;
    const indent = indentOf(line);
    while (open.length && indentOf(lines[open.at(-1) as number] as string) >= indent) open.pop();
    if (isChange(line)) {
      kept.fill(1, Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1);
      for (const parent of open.splice(0)) kept[parent] = 1;
    } else if (/[{[]$/.test(line)) open.push(index);
  }
  const result: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (kept[index] && !line.startsWith('@@')) result.push(line);
    else if (result.at(-1) !== GAP) result.push(GAP);
  }
  return result;
}

/** A comparison as the lines of a diff. An `Expected:` and `Received:` pair becomes removed lines followed by added lines. */
interface Sides {
  lines: string[];
  isDiff: boolean;
}

function toValues({ lines, isDiff }: Sides): Values {
  if (!lines.some(isChange)) return {};
  // A diff that the runner has cut does not hold the whole values.
  const whole = !lines.some((line) => line.startsWith('@@'));
  const side = (other: string): string | undefined =>
    whole ? collapse(lines.filter((line) => line[0] !== other).map((line) => line.slice(2))) : undefined;
  const [expected, actual] = [side('+'), side('-')];
  if (expected !== undefined && actual !== undefined && expected.length <= SHORT && actual.length <= SHORT)
    return { expected, actual };
  return { diff: HEADER + (isDiff ? aroundChanges(lines) : lines).join('\n') };
}

/** Jest and Vitest 3 write "Object {" and "Array [". The prefix adds no information. */
function withoutPrototype(line: string): string {
  return line.length > 500 ? line : line.replace(/(^[-+ ]? *|": )(?:Object|Array) ([{[][}\]]?,?)$/, '$1$2');
}

function readSides(text: string): Sides {
  const header = /^- (?:Expected|Snapshot)[^\n:]{0,40}\n\+ Received[^\n]{0,40}\n\n/.exec(text);
  if (header) return { lines: text.slice(header[0].length).split('\n').map(withoutPrototype), isDiff: true };
  const signed = (sign: string, value: string): string[] => value.split('\n').map((line) => `${sign} ${line}`);
  for (const [first, second] of [
    [/^- Expected: ?\n/, /\n\n\+ Received: ?\n/],
    [/^(?:Expected|Snapshot)[a-z ]{0,20}: +/, /\nReceived[a-z ]{0,20}: +/],
  ] as const) {
    const [start, middle] = [first.exec(text), second.exec(text)];
    if (!start || !middle) continue;
    const [expected, actual] = [text.slice(start[0].length, middle.index), text.slice(middle.index + middle[0].length)];
    return { lines: [...signed('-', expected), ...signed('+', actual)], isDiff: false };
  }
  return { lines: [], isDiff: false };
}

/** Reads and cleans a runner's comparison. The result is empty if the text is in no known form. */
export function readComparison(text: string, cleaner: TextCleaner): Values {
  const sides = readSides(cleaner.clean(text));
  const apart = hasLookAlikes(sides.lines) && escapeLookAlikes(readSides(text).lines, cleaner);
  return toValues(apart ? { ...sides, lines: cleaner.clean(apart.join('\n')).split('\n') } : sides);
}

/** Cuts two values to `width` characters each, so that what is left includes the first place where they differ. */
export function aroundDifference(expected: string, actual: string, width: number): [string, string] {
  const longest = Math.max(expected.length, actual.length);
  const start = Math.min(commonPrefix(expected, actual) - Math.floor(width / 3), longest - width + 1);
  const part = (value: string): string =>
    clip(longest > width && start > 1 ? `…${sliceWhole(value, start)}` : value, width);
  return [part(expected), part(actual)];
}

function window(line: string, around: number, width: number): string {
  if (line.length <= width) return line;
  const start = Math.max(2, Math.min(around - Math.floor(width / 3), line.length - width));
  const end = start + width;
  return `${sliceWhole(line, 0, 2)}${start > 2 ? '…' : ''}${sliceWhole(line, start, end)}${end < line.length ? '…' : ''}`;
}

/** Cuts each line of a diff to about `width`. A changed line keeps the part where it first differs from its counterpart. */
export function narrowDiff(diff: string, width: number): string {
  const lines = diff.split('\n');
  const focus = new Map<number, number>();
  let removed: number[] = [];
  let paired = 0;
  for (const [index, line] of lines.entries()) {
    if (line[0] === '-') {
      if (lines[index - 1]?.[0] !== '-') [removed, paired] = [[], 0];
      removed.push(index);
    } else if (line[0] === '+' && paired < removed.length) {
      const other = removed[paired++] as number;
      const counterpart = lines[other] as string;
      const at = 2 + commonPrefix(line.slice(2), counterpart.slice(2));
      focus.set(index, at).set(other, at);
    }
  }
  return lines.map((line, index) => window(line, focus.get(index) ?? 0, width)).join('\n');
}

/** Keeps the start of a diff, in about `room` characters. A long run of removed lines does not push out the added ones. */
export function shortenDiff(diff: string, room: number): string {
  const narrow = narrowDiff(diff, Math.max(30, Math.min(160, Math.floor(room / 3))));
  if (narrow.length <= room) return narrow;
  const lines = narrow.split('\n');
  const kept: string[] = [];
  let used = 0;
  let usedByRun = 0;
  let shown = 0;
  for (const [index, line] of lines.entries()) {
    if (line[0] !== lines[index - 1]?.[0]) usedByRun = 0;
    if (usedByRun && usedByRun + line.length > room / 3) {
      const gap = isChange(line) ? `${line[0]} …` : GAP;
      if (kept.at(-1) !== gap) kept.push(gap);
      usedByRun = room;
      continue;
    }
    if (used > room) break;
    kept.push(line);
    shown++;
    used += line.length + 1;
    usedByRun += line.length + 1;
  }
  return shown === lines.length ? narrow : [...kept, `…[${lines.length - shown} lines cut]`].join('\n');
}
