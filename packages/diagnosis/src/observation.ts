import type { Failure, RunResult, TestResult } from '@testwire/core/model';
import { groupBy } from '@testwire/core/util';
import { identifyFailures, keyOf } from './known-failures.ts';
import type { Outcome } from './search/problem.ts';

/** What the test files of a trial did. */
export interface TrialObservation {
  outcome: Outcome;
  tests: TestResult[];
  /** These files were running when the runner's process ended by itself. */
  ended: string[];
  failures: Map<string, Failure>;
  /** The error with which a runner ended, if one did not start or did not finish. */
  fault?: string;
  /** For each test file whose run tried to change the real project, this says what it tried. Its outcome proves nothing. */
  refusals: Map<string, string>;
}

export const emptyObservation = (): TrialObservation => ({
  outcome: new Map(),
  tests: [],
  ended: [],
  failures: new Map(),
  refusals: new Map(),
});

/** Adds what other files showed to an observation, and returns it. */
export function addObservation(to: TrialObservation, seen: TrialObservation): TrialObservation {
  for (const [file, outcome] of seen.outcome) to.outcome.set(file, outcome);
  for (const [key, failure] of seen.failures) to.failures.set(key, failure);
  for (const [file, refusal] of seen.refusals) to.refusals.set(file, refusal);
  to.tests = to.tests.concat(seen.tests);
  to.ended = to.ended.concat(seen.ended);
  to.fault ??= seen.fault;
  return to;
}

/** Adds the outcomes and failures of a runner's result to an observation. */
export function observe(result: RunResult, { outcome, failures }: TrialObservation): void {
  const identified = identifyFailures(result);
  for (const { failure, testId } of identified) failures.set(keyOf(failure.file, testId), failure);
  const broken = new Set(identified.flatMap(({ failure, testId }) => (testId ? [] : failure.file)));
  const tests = groupBy(result.tests, ({ file }) => file);
  for (const file of new Set([...result.suites.map((suite) => suite.file), ...broken])) {
    if (result.unfinishedFiles?.includes(file)) continue;
    const judged = (tests.get(file) ?? []).flatMap(({ testId, status }) =>
      status === 'passed' || status === 'failed' ? [[keyOf(file, testId), status] as const] : [],
    );
    outcome.set(file, { broken: broken.has(file), tests: new Map(judged) });
  }
}
