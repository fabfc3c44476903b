import type { Warning } from '../../model/notices.ts';
import { warning } from '../../model/notices.ts';
import type { RunResult } from '../../model/result.ts';
import { listSome } from '../../util/text.ts';
import { judge, openCount } from '../verdict.ts';

export function failuresNotRun(labels: string[]): Warning {
  return warning('FAILURES_NOT_RUN', `${openCount(labels.length)} (testwire run --failed): ${listSome(labels, 3)}`);
}

/**
 * Gives a run that was made of parts its open failures, in place of what each part said.
 * A part knows neither what the other parts ran, nor the failures of a package that had no part.
 */
export function withOpen(result: RunResult, labels: string[]): RunResult {
  if (!labels.length && !result.open) return result;
  const { status, summary, distinct: failures, errors } = result;
  const warnings = result.warnings.filter(({ code }) => code !== 'FAILURES_NOT_RUN');
  // A run that was stopped is already not ok, and says that more may be failing.
  if (labels.length && status !== 'error' && !warnings.some(({ code }) => code === 'BAILED'))
    warnings.push(failuresNotRun(labels.toSorted()));
  const verdict = judge({
    summary,
    failures,
    errors,
    warnings,
    open: labels.length,
    retried: status === 'warning' && summary.flaky > 0,
  });
  return { ...result, ...(verdict.status === status && verdict), warnings, open: labels.length || undefined };
}
