import type { Flaky } from '@testwire/core/model';
import { groupBy, round2, sum } from '@testwire/core/util';
import type { TestOutcomeInRun } from './timeline.ts';

type FlakyMetrics = Pick<
  Flaky,
  'flakinessScore' | 'failureRate' | 'totalRuns' | 'recentFailures' | 'pattern' | 'message'
>;

interface Execution {
  failed: boolean;
  /** Without git, only the attempts of one run are known to be on the same code. */
  code: string;
  outcome: TestOutcomeInRun;
}

function executionsOf(outcomes: TestOutcomeInRun[]): Execution[] {
  const executions: Execution[] = [];
  for (const outcome of outcomes) {
    const { run, failure } = outcome;
    const code = (run.code?.id ?? run.id) + (run.envFiles ?? '');
    for (let attempt = 0; attempt < (failure?.fails ?? 0); attempt++) executions.push({ failed: true, code, outcome });
    if (!failure || failure.passed) executions.push({ failed: false, code, outcome });
  }
  return executions;
}

function flipsIn(executions: Execution[]): number {
  return executions.filter(({ failed }, index) => index > 0 && failed !== executions[index - 1]?.failed).length;
}

function patternOf(evidence: Execution[]): Flaky['pattern'] {
  const failed = evidence.filter((execution) => execution.failed).map(({ outcome }) => outcome);
  const passed = evidence.filter((execution) => !execution.failed).map(({ outcome }) => outcome);
  if (failed.every(({ failure }) => failure?.timeout)) return 'intermittent_timeout';
  const fewestWhenFailing = Math.min(...failed.map(({ run }) => run.executed));
  return passed.every(({ run }) => run.executed < fewestWhenFailing) ? 'order_dependent' : 'intermittent_failure';
}

/**
 * Works out the figures of a flaky test from its appearances, this run included. Returns undefined if it is not flaky.
 * Changes of status before an edit of the test's own file are ignored, since that edit may have fixed the flakiness.
 */
export function flakiness(outcomes: TestOutcomeInRun[], fileHash: () => string): FlakyMetrics | undefined {
  const executions = executionsOf(outcomes);
  const byCode = [...groupBy(executions, ({ code }) => code).values()];
  const retried = outcomes.at(-1)?.failure?.passed;
  const current = executions.at(-1)?.code;
  const stillApplies = (same: Execution[]): boolean =>
    same.some(({ outcome }) => outcome.failure?.fileHash === fileHash());
  const evidence = byCode
    .filter((same) => (retried && same[0].code === current) || (flipsIn(same) >= 2 && stillApplies(same)))
    .flat();
  if (!evidence.length) return undefined;
  const failures = (list: Execution[]): number => list.filter(({ failed }) => failed).length;
  return {
    flakinessScore: round2(sum(byCode, flipsIn) / (executions.length - byCode.length)),
    failureRate: round2(failures(executions) / executions.length),
    totalRuns: executions.length,
    recentFailures: failures(executions.slice(-10)),
    pattern: patternOf(evidence),
    message: outcomes.findLast(({ failure }) => failure)?.failure?.message,
  };
}
