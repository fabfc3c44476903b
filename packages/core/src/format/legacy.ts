import type { Document } from './document.ts';
import type { ErrorMessage, ProgressMessage, StartMessage } from './messages.ts';
import type { Failure, Suite, TestResults } from './results.ts';

export const LEGACY_VERSION = '1.0.0';

/** What version 1.0.0 lists in full, where 1.1.0 selects and groups. */
export interface Lists {
  suites: Suite[];
  failures: Failure[];
}

function pick<T extends object, K extends keyof T>(value: T, ...keys: K[]): Pick<T, K> {
  return Object.fromEntries(keys.map((key) => [key, value[key]])) as Pick<T, K>;
}

function legacyData(data: TestResults['data'], lists: Lists): object {
  return {
    summary: pick(
      data.summary,
      'total',
      'passed',
      'failed',
      'skipped',
      'flaky',
      'duration',
      'passRate',
      'failureRate',
      'flakyRate',
    ),
    suites: lists.suites,
    failures: lists.failures.map(({ error, ...failure }) => ({
      ...pick(failure, 'testName', 'suiteName', 'file'),
      line: failure.line ?? 0,
      error: {
        type: error.type,
        // 1.0.0 has no field for the values, so they go back into the message.
        message: [
          error.message,
          error.expected && `Expected: ${error.expected}`,
          error.actual && `Received: ${error.actual}`,
          error.diff,
        ]
          .filter(Boolean)
          .join('\n'),
        stack: error.stack,
      },
      ...pick(failure, 'duration', 'retries', 'lastRun'),
    })),
    flaky: data.flaky.map((flaky) => ({ ...flaky, line: flaky.line ?? 0, message: undefined })),
    coverage: data.coverage && { ...data.coverage, gaps: undefined },
  };
}

export function toLegacyDocument(document: Document, lists?: Lists): object {
  const common = { ...document, ok: undefined, headline: undefined, schemaVersion: LEGACY_VERSION };
  if (document.outputType === 'coverage_report') {
    return { ...common, data: { ...document.data, summary: { ...document.data.summary, gaps: undefined } } };
  }
  if (document.outputType !== 'test_results') return common;
  return {
    ...common,
    metadata: pick(
      document.metadata,
      'agentId',
      'agentVersion',
      'duration',
      'environment',
      'framework',
      'parallel',
      'workers',
    ),
    data: legacyData(document.data, lists ?? document.data),
  };
}

export function toLegacyMessage(message: StartMessage | ProgressMessage | ErrorMessage): object {
  if (message.streamType === 'error') return message;
  if (message.streamType === 'progress') {
    return pick(message, 'streamType', 'executionId', 'completed', 'total', 'passed', 'failed', 'elapsed');
  }
  return {
    ...message,
    schemaVersion: LEGACY_VERSION,
    metadata: pick(message.metadata, 'totalTests', 'estimatedDuration'),
  };
}
