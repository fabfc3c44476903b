import type { RunResult } from '../model/result.ts';
import { createDocument } from '../wire/document.ts';
import type { CompleteMessage } from '../wire/messages.ts';
import type { TestResults } from '../wire/results.ts';

/** Turns a result into its whole `complete` message. Every JSON format starts from this, and its keys are in wire order. */
export function toDocument(result: RunResult): CompleteMessage {
  const { status, headline, metadata, summary, warnings, errors } = result;
  const document = createDocument<TestResults>(result.stamp, {
    outputType: 'test_results',
    status,
    headline,
    duration: summary.duration,
    metadata,
    data: {
      summary,
      suites: result.suites.filter((suite) => suite.status === 'failed'),
      failures: result.distinct,
      more: result.more,
      omitted: result.omitted,
      flaky: result.flaky,
      changes: result.changes,
      suspects: result.suspects,
      suspectsOmitted: result.suspectsOmitted,
      open: result.open,
      reused: result.reused,
      coverage: result.coverage,
      logs: result.logs,
    },
    actionSuggestions: result.suggestions,
    warnings,
    errors,
  });
  return { streamType: 'complete', ...document };
}
