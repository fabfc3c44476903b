import { splitAt } from '@testwire/core/analysis';
import type { RunResult } from '@testwire/core/model';
import { isOk } from '@testwire/core/model';
import { oneLine, plural, visibleLine } from '@testwire/core/util';
import type { Severity } from '@testwire/core/wire';
import { describeFailure, describeTest, GENERAL, MARKS, severityOf } from '@testwire/insights/review';

/** Writes a finding line for each distinct failure and each error of the run. A clean result gets a single line. */
export function findingsView(result: RunResult, agent: string): string {
  const { status, headline, errors } = result;
  const name = `[${agent.replace(/[^\p{L}\p{N}]+/gu, '_').slice(0, 80)}]`;
  const line = (severity: Severity, description: string, file = ''): string => {
    // A parser could mistake a "| File:" in the description for the field.
    const text = visibleLine(description).replace(/[|｜](?=[\s*_`]*(?:file|task))/gi, '¦');
    return `${name} ${MARKS[severity]} ${text} | File: ${visibleLine(file) || 'N/A'} | Task: ${GENERAL}`;
  };
  const others = (count = 1): string => (count > 1 ? ` (and ${count - 1} more with this error)` : '');
  const lines = [
    ...errors.map(({ code, message }) =>
      line(status === 'error' ? 'critical' : 'high', oneLine(`${code}: ${message}`, 300)),
    ),
    ...result.distinct.map((one) => line(severityOf(one.kind), describeFailure(one) + others(one.count), one.file)),
    ...(result.more ?? []).map(({ at, test, count }) =>
      line(
        !test && result.summary.brokenFiles ? 'critical' : 'high',
        describeTest(test) + others(count),
        splitAt(at).file,
      ),
    ),
    ...(result.omitted ? [line('high', `${plural(result.omitted, 'failure')} that the stream does not name`)] : []),
  ];
  if (lines.length) return lines.join('\n');
  return status === 'success' ? `${name} ✅ No issues found` : line(isOk(status) ? 'medium' : 'high', headline);
}
