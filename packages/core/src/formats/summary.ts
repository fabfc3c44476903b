import type pc from 'picocolors';
import { needsWhy } from '../analysis/advice/failures.ts';
import { at, atRanges, errorLine, fullName, placeOf } from '../analysis/errors/describe.ts';
import type { RunResult } from '../model/result.ts';
import type { ChosenFile } from '../model/summary.ts';
import { groupBy } from '../util/collections.ts';
import { listSome, oneLine } from '../util/text.ts';

export type Colours = ReturnType<typeof pc.createColors>;

const MAX_ERRORS = 5;

export function headlineView({ status, headline }: Pick<RunResult, 'status' | 'headline'>, c: Colours): string {
  const paint = { success: c.green, warning: c.yellow, failure: c.red, error: c.red }[status];
  return `${paint(c.bold(`testwire ${status}`))} ${oneLine(headline, 300)}`;
}

/** Counts the files that `--affected` has run by their reasons, with the commonest first. */
function reasonsLine(chosen: ChosenFile[]): string {
  const reasons = [...groupBy(chosen, ({ reason }) => reason)].sort(([, a], [, b]) => b.length - a.length);
  const parts = reasons.map(([reason, files]) =>
    files.length > 1 ? `${files.length} files (each: ${reason})` : `${files[0].file} (${reason})`,
  );
  return listSome(parts, 4) || 'no test file';
}

/** Writes a line each for the files that ran, changes, suspects, flaky tests and coverage. */
export function historyLines(result: RunResult, c: Colours): string[] {
  const { changes, suspects, suspectsOmitted, flaky, coverage } = result;
  const labels = { new: 'new', stillFailing: 'still failing', fixed: 'fixed', dropped: 'dropped' };
  const counts = Object.entries(changes ?? {}).filter(([, count]) => count);
  const hint = needsWhy(suspects ?? [], suspectsOmitted) ? ' (testwire why finds the one at fault)' : '';
  const more = suspectsOmitted ? ` and ${suspectsOmitted} more${hint}` : '';
  const rows = {
    Ran: result.chosen && reasonsLine(result.chosen),
    Changes: counts.map(([name, count]) => `${count} ${labels[name as keyof typeof labels]}`).join(', '),
    Edited: suspects && oneLine(suspects.map(atRanges).join('  '), 400) + more,
    Flaky: flaky
      .slice(0, 3)
      .map(
        (test) =>
          `${oneLine(fullName(test), 60)} (${at(test)}, failed ${Math.round(test.failureRate * 100)}% of ${test.totalRuns} runs)`,
      )
      .join('; '),
    Coverage:
      coverage &&
      `${coverage.overall}% of lines${coverage.gaps?.length ? `; untested: ${coverage.gaps.map(atRanges).join('  ')}` : ''}`,
  };
  return Object.entries(rows).flatMap(([label, text]) =>
    text ? [`  ${c.dim(`${label}:`)} ${oneLine(text, 500)}`] : [],
  );
}

/** Writes the few lines that follow the runner's own output when a run is not a plain success. */
export function summaryView(result: RunResult, c: Colours): string {
  const failures = result.distinct;
  const lines = [headlineView(result, c)];
  for (const failure of failures.slice(0, MAX_ERRORS)) {
    const times = failure.count ? c.dim(` (×${failure.count})`) : '';
    lines.push(`  ${c.red('✗')} ${c.cyan(oneLine(placeOf(failure), 200))} ${errorLine(failure.error, 140)}${times}`);
  }
  if (failures.length > MAX_ERRORS) lines.push(c.dim(`  and ${failures.length - MAX_ERRORS} more distinct errors`));
  for (const { code, message } of [
    ...result.errors,
    ...result.warnings.filter(({ severity, code }) => severity === 'warning' || code === 'NOT_REUSED'),
  ]) {
    if (!result.headline.includes(message)) lines.push(`  ${c.yellow(code)} ${oneLine(message, 300)}`);
  }
  lines.push(...historyLines(result, c));
  const single = result.summary.problems === 1 ? failures[0]?.rerun : undefined;
  const rerun = single ?? result.suggestions.find(({ automation }) => automation)?.automation?.command;
  if (rerun) lines.push(`  ${c.dim('Rerun:')} ${rerun}`);
  return lines.join('\n');
}
