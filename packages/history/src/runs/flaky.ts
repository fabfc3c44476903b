import type { Flaky } from '@testwire/core/model';
import { groupBy, round2, sum } from '@testwire/core/util';
import type { Appearance } from './timeline.ts';

type Figures = Pick<Flaky, 'flakinessScore' | 'failureRate' | 'totalRuns' | 'recentFailures' | 'pattern' | 'message'>;

interface Execution {
  failed: boolean;
  /** Without git, only the attempts of one run are known to be on the same code. */
  code: string;
  appearance: Appearance;
}

function executionsOf(appearances: Appearance[]): Execution[] {
  const executions: Execution[] = [];
  for (const appearance of appearances) {
    const { run, failure } = appearance;
    const code = (run.code?.id ?? run.id) + (run.envFiles ?? '');
    for (let attempt = 0; attempt < (failure?.fails ?? 0); attempt++)
      executions.push({ failed: true, code, appearance });
    if (!failure || failure.passed) executions.push({ failed: false, code, appearance });
  }
  return executions;
}

function flipsIn(executions: Execution[]): number {
  return executions.filter(({ failed }, index) => index > 0 && failed !== executions[index - 1]?.failed).length;
}

function patternOf(evidence: Execution[]): Flaky['pattern'] {
  const failed = evidence.filter((execution) => execution.failed).map(({ appearance }) => appearance);
  const passed = evidence.filter((execution) => !execution.failed).map(({ appearance }) => appearance);
  if (failed.every(({ failure }) => failure?.timeout)) return 'intermittent_timeout';
  const fewestWhenFailing = Math.min(...failed.map(({ run }) => run.executed));
  return passed.every(({ run }) => run.executed < fewestWhenFailing) ? 'order_dependent' : 'intermittent_failure';
}

/**
 * Works out the figures of a flaky test from its appearances, this run included. Returns undefined if it is not flaky.
 * Changes of status before an edit of the test's own file are ignored, since that edit may have fixed the flakiness.
 */
export function flakiness(appearances: Appearance[], fileHash: () => string): Figures | undefined {
  const executions = executionsOf(appearances);
  const byCode = [...groupBy(executions, ({ code }) => code).values()];
  const retried = appearances.at(-1)?.failure?.passed;
  const current = executions.at(-1)?.code;
  const stands = (same: Execution[]): boolean =>
    same.some(({ appearance }) => appearance.failure?.fileHash === fileHash());
  const evidence = byCode
    .filter((same) => (retried && same[0].code === current) || (flipsIn(same) >= 2 && stands(same)))
    .flat();
  if (!evidence.length) return undefined;
  const failures = (list: Execution[]): number => list.filter(({ failed }) => failed).length;
  return {
    flakinessScore: round2(sum(byCode, flipsIn) / (executions.length - byCode.length)),
    failureRate: round2(failures(executions) / executions.length),
    totalRuns: executions.length,
    recentFailures: failures(executions.slice(-10)),
    pattern: patternOf(evidence),
    message: appearances.findLast(({ failure }) => failure)?.failure?.message,
  };
}
