import { identify } from '@testwire/core/analysis';
import type { FileEntry, TestEntry, TestResult } from '@testwire/core/model';
import { groupBy } from '@testwire/core/util';
import type { Timeline } from './timeline.ts';

// A name that holds a seed or the time differs in each run. In an unedited file, the test at the same position is the same test.

/** A run lists this id among its passes. It represents every test that did not fail in a file with this content. */
export function contentId(file: FileEntry, fileHash: string): string {
  const ran = Array.from(file.tests.values(), ({ result }) => Number(/passed|failed/.test(result.status)));
  return identify(file, `${fileHash}\0${ran.join('')}`);
}

/** Finds the tests of a finished file that the history knows by another id. */
export function findRenames(
  file: FileEntry,
  fileHash: string,
  timeline: Timeline,
): { test: TestEntry; former: string }[] {
  const earlier = timeline.positionsIn(identify(file), fileHash);
  const tests = [...file.tests.values()];
  if (!earlier.size && !tests.some(({ failure }) => failure)) return [];
  const present = new Set(tests.map(({ result }) => result.testId));
  const content = contentId(file, fileHash);
  const ranBefore = timeline.last(content) !== undefined;
  return tests.flatMap((test, position) => {
    const failedAs = earlier.get(position);
    const former = failedAs ?? (test.failure && ranBefore ? content : undefined);
    return former && !present.has(former) && !timeline.last(test.result.testId) ? { test, former } : [];
  });
}

export type NamedTest = Pick<TestResult, 'testId' | 'project' | 'suiteName' | 'testName' | 'status'>;

/** Compares two runs of one unedited file. For each test that has another id in `after`, it gives the id in `before`. */
export function formerIds(before: NamedTest[], after: NamedTest[]): Map<string, string> {
  const ranOnlyIn = (own: NamedTest[], other: NamedTest[]): NamedTest[] => {
    const ids = new Set(other.map(({ testId }) => testId));
    return own.filter(({ testId, status }) => !ids.has(testId) && /passed|failed/.test(status));
  };
  let [gone, come] = [ranOnlyIn(before, after), ranOnlyIn(after, before)];
  const former = new Map<string, string>();
  // A record lists tests in the order in which they ended, so names that differ only in their numbers are paired first.
  const withoutNumbers = ({ suiteName, testName }: NamedTest): string =>
    `${suiteName}\0${testName}`.replace(/-?\d+/g, '');
  for (const shapeOf of [withoutNumbers, () => '']) {
    const keyOf = (test: NamedTest): string => `${test.project}\0${shapeOf(test)}`;
    const earlier = groupBy(gone, keyOf);
    for (const [key, tests] of groupBy(come, keyOf)) {
      const same = earlier.get(key) ?? [];
      if (same.length === tests.length)
        for (const [at, { testId }] of tests.entries()) former.set(testId, (same[at] as NamedTest).testId);
    }
    const paired = new Set(former.values());
    [gone, come] = [gone.filter(({ testId }) => !paired.has(testId)), come.filter(({ testId }) => !former.has(testId))];
  }
  return former;
}
