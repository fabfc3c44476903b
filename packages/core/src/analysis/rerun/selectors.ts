import type { TestResult } from '../../model/failure.ts';
import type { RunnerFlags, TestSelector } from '../../model/runner.ts';
import { escapeRegExp } from '../../util/text.ts';
import { REDACTED } from '../secrets/secret-patterns.ts';

/** Windows allows 32,767 characters for a whole command line. Past this, whole files are run instead. */
const LONGEST_PATTERN = 20_000;

/** Each suite doubles the length of the name filter. */
const MAX_SUITES = 6;

export function namesOf({ suiteName, testName }: Pick<TestResult, 'suiteName' | 'testName'>): string[] {
  return [...(suiteName ? suiteName.split(' > ') : []), testName];
}

/** A record joins a test's suites with " > ", which a suite's own name may hold too. This lists each way to split them into suites. */
export function possibleSplits([first = '', ...rest]: string[]): string[][] {
  if (rest.length < 2 || rest.length > MAX_SUITES) return [[first, ...rest]];
  return possibleSplits(rest).flatMap(([next, ...others]) => [
    [first, next as string, ...others],
    [`${first} > ${next}`, ...others],
  ]);
}

/** Escapes a name for a regular expression, in printable characters. A part that was redacted matches anything. */
function literal(name: string): string {
  const escaped = (text: string): string =>
    escapeRegExp(text).replace(/[\p{Cc}\p{Cs}\u2028\u2029]/gu, (char) =>
      char === '\n' ? '\\n' : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  return name.split(REDACTED).map(escaped).join('.*');
}

/**
 * Returns the arguments that pick these tests, for a runner that takes paths and a name pattern.
 * A flag or pattern applies to every file, so it is given only when each selector has one. More may run than was asked for.
 */
export function selectorArgs(
  selectors: TestSelector[],
  { flags, separator, runnerFlags }: { flags: string[]; separator: string; runnerFlags: RunnerFlags },
): string[] {
  const paths = selectors.map(
    ({ file, line }) => `${file.startsWith('-') ? './' : ''}${file}${line ? `:${line}` : ''}`,
  );
  const ofFiles = selectors.every((selector) => selector.flags?.length)
    ? selectors.flatMap((selector) => selector.flags ?? [])
    : [];
  const names = selectors.every((selector) => selector.names)
    ? selectors.map(({ names = [] }) => `^${names.map(literal).join(separator)}$`)
    : [];
  const pattern = [...new Set(names)].join('|');
  // Paths come first, because a flag that takes a list would swallow them.
  return [
    ...new Set(paths),
    ...flags,
    ...new Set(ofFiles),
    ...(pattern && pattern.length <= LONGEST_PATTERN ? [runnerFlags.namePattern, pattern] : []),
  ];
}
