import type { Failure, Mention, TestError } from '../../model/failure.ts';
import { firstLine, oneLine } from '../../util/text.ts';

/** Suite names and name, joined as in a `test` field. */
export function fullName({ suiteName, testName }: Pick<Failure, 'suiteName' | 'testName'>): string {
  return suiteName && testName ? `${suiteName} > ${testName}` : suiteName || testName;
}

/** Where the test is. */
export function at({ file, line }: Pick<Failure, 'file' | 'line'>): string {
  return line ? `${file}:${line}` : file;
}

/** Where the error arose. */
export function placeOf(failure: Failure): string {
  return at(failure.source ?? failure);
}

export function mention(failure: Failure): Mention {
  return { at: at(failure), test: fullName(failure), count: failure.count };
}

/** The first removed and the first added line of a diff, past its two heading lines. */
function firstChange(diff = ''): (string | undefined)[] {
  const lines = diff.split('\n', 200).slice(2);
  const [removed, added] = ['-', '+'].map((sign) =>
    lines
      .find((line) => line[0] === sign)
      ?.slice(1)
      .trim(),
  );
  return removed && added && Math.max(removed.length, added.length) <= 60
    ? [removed, added].map((text) => text.replace(/,$/, ''))
    : [];
}

/** An error in one line of at most `max` characters, with its values when they are short. */
export function errorLine({ type, message, expected, actual, diff }: TestError, max: number): string {
  const [wanted, got] = expected === undefined ? firstChange(diff) : [expected, actual];
  const head = firstLine(message);
  const shows = (value: string): boolean => head.includes(value.replace(/^"|"$/g, ''));
  if (wanted !== undefined && got !== undefined && !(shows(wanted) && shows(got) && !head.startsWith('expect('))) {
    const values = `expected ${oneLine(wanted, Math.floor(max / 3))}, got ${oneLine(got, Math.floor(max / 3))}`;
    const room = max - values.length - 2;
    return oneLine(room < 12 ? values : `${oneLine(head, room)}: ${values}`, max);
  }
  return oneLine(['Error', 'AssertionError'].includes(type) ? message : `${type}: ${message}`, max);
}

/** The file and line of an `at`. */
export function splitAt(at: string): Pick<Failure, 'file' | 'line'> {
  const [, file = '', line] = /^(.*?)(?::(\d+))?$/s.exec(at) ?? [];
  return { file, line: line ? Number(line) : null };
}
