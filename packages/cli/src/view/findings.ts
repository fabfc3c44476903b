import type { Severity } from '../../../core/src/format/reports.ts';
import type { TestResults } from '../../../core/src/format/results.ts';
import { oneLine, plural } from '../../../core/src/text.ts';
import { describeFailure, describeTest, severityOf, splitAt } from '../review/finding.ts';
import { GENERAL, MARKS } from '../review/line.ts';
import { visibleLine } from './visible.ts';

/** A finding line for each distinct error and each other reason to doubt the run; or the one line of a clean result. */
export function findingsView(result: TestResults, agent: string): string {
  const { status, headline, data, errors } = result;
  const name = `[${agent.replace(/[^\p{L}\p{N}]+/gu, '_').slice(0, 80)}]`;
  const line = (severity: Severity, description: string, file = ''): string => {
    // A reader may take the first "| File:" for the field.
    const text = visibleLine(description).replace(/[|｜](?=[\s*_`]*(?:file|task))/gi, '¦');
    return `${name} ${MARKS[severity]} ${text} | File: ${visibleLine(file) || 'N/A'} | Task: ${GENERAL}`;
  };
  const others = (count = 1): string => (count > 1 ? ` (and ${count - 1} more with this error)` : '');
  const lines = [
    ...errors.map(({ code, message }) =>
      line(status === 'error' ? 'critical' : 'high', oneLine(`${code}: ${message}`, 300)),
    ),
    ...data.failures.map((one) => line(severityOf(one.kind), describeFailure(one) + others(one.count), one.file)),
    ...(data.more ?? []).map(({ at, test, count }) =>
      line(
        !test && data.summary.brokenFiles ? 'critical' : 'high',
        describeTest(test) + others(count),
        splitAt(at).file,
      ),
    ),
    ...(data.omitted ? [line('high', `${plural(data.omitted, 'failure')} that the stream does not name`)] : []),
  ];
  if (lines.length) return lines.join('\n');
  return status === 'success' ? `${name} ✅ No issues found` : line(result.ok ? 'medium' : 'high', headline);
}
