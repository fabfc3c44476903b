import type { RunResult, TestResult } from '@testwire/core/model';
import { readRuns } from '@testwire/core/streams';
import { compareText, sum } from '@testwire/core/util';

const RECORDS_READ = 5;
const FEWEST_SAMPLES = 2;
/** A test is slow only if it passes both thresholds, since a short test doubles by chance, and a long one gains 100 ms by chance. */
const SLOWER_BY = { factor: 2, milliseconds: 100 };

interface SlowTest extends TestResult {
  /** The median of its earlier durations. */
  usual: number;
}

export interface Durations {
  /** The total milliseconds of the tests that have a history, and the slow tests' excess over their medians. */
  total: number;
  excess: number;
  /** Sorted by excess time, largest first. */
  slow: SlowTest[];
}

/** The durations of failed or retried tests are not comparable, and a deterministic run records none. */
function timed({ tests, stamp }: RunResult): TestResult[] {
  if (stamp.deterministic) return [];
  return tests.filter(({ status, retries, duration }) => status === 'passed' && !retries && duration >= 0);
}

/** Coverage slows the code that it measures, so a run with it is compared only to others with it. */
function isComparable(a: RunResult, b: RunResult): boolean {
  return a.metadata.framework === b.metadata.framework && !a.coverage === !b.coverage;
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return Math.round(((sorted[Math.floor(middle)] as number) + (sorted[Math.ceil(middle)] as number)) / 2);
}

/** Compares a run with the newest of the `earlier` records. Undefined when none of its tests has a history. */
export async function compareDurations(last: RunResult, earlier: string[]): Promise<Durations | undefined> {
  const tests = timed(last);
  if (!tests.length) return undefined;
  const samples = new Map(tests.map(({ testId }) => [testId, [] as number[]]));
  for (const file of earlier.slice(0, RECORDS_READ)) {
    // A damaged record, or one that a parallel run has pruned, is only one sample fewer.
    const { runs } = await readRuns(file).catch(() => ({ runs: [] }));
    for (const run of runs)
      if (isComparable(run, last)) for (const { testId, duration } of timed(run)) samples.get(testId)?.push(duration);
  }
  const known = tests.flatMap((test) => {
    const before = samples.get(test.testId) ?? [];
    return before.length < FEWEST_SAMPLES ? [] : [{ ...test, usual: median(before), longest: Math.max(...before) }];
  });
  if (!known.length) return undefined;
  const excessOf = ({ duration, usual }: SlowTest): number => duration - usual;
  const slow = known
    .filter((test) => test.duration >= SLOWER_BY.factor * test.usual && excessOf(test) >= SLOWER_BY.milliseconds)
    .filter(({ duration, longest }) => duration > longest)
    .sort((a, b) => excessOf(b) - excessOf(a) || compareText(a.testId, b.testId));
  return { total: sum(known, ({ duration }) => duration), excess: sum(slow, excessOf), slow };
}
