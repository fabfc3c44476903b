import type { Options } from '../model/options.ts';
import type { RunResult } from '../model/result.ts';
import { pick } from '../util/collections.ts';
import type { Document } from '../wire/document.ts';
import { selectFields } from '../wire/fields.ts';
import type { InterimMessage } from '../wire/messages.ts';
import type { TestResults } from '../wire/results.ts';
import { LEGACY_VERSION } from '../wire/versions.ts';
import { toDocument } from './document.ts';
import type { JsonFormat } from './json-format.ts';
import { legacyCoverage, legacyQuality, legacyStatus, legacySuggestion } from './legacy-values.ts';
import { ordinaryFormat } from './ordinary.ts';

/** Version 1.0.0 lists these in full, where later versions select and group them. */
type Lists = Pick<RunResult, 'suites' | 'failures'>;

/** Version 1.0.0 has only these documents. The others are written in the latest version. */
const LEGACY_DOCUMENTS = ['test_results', 'coverage_report', 'quality_metrics', 'agent_status'];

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
  const common = {
    ...document,
    ok: undefined,
    headline: undefined,
    schemaVersion: LEGACY_VERSION,
    actionSuggestions: document.actionSuggestions.map(legacySuggestion),
  };
  if (document.outputType === 'coverage_report') return { ...common, data: legacyCoverage(document.data) };
  if (document.outputType === 'agent_status') return { ...common, data: legacyStatus(document.data) };
  if (document.outputType === 'quality_metrics') return { ...common, data: legacyQuality(document.data) };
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

function toLegacyMessage(message: InterimMessage): object {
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

function write(document: Document, options: Options, lists?: Lists): unknown {
  if (!LEGACY_DOCUMENTS.includes(document.outputType)) return ordinaryFormat.report(document, options);
  const streamType = options.stream ? document.streamType : undefined;
  return selectFields({ ...toLegacyDocument(document, lists), streamType }, options.fields);
}

/** Writes version 1.0.0, which has no grouping and no budget. */
export const legacyFormat: JsonFormat = {
  result: (result, options) => write(toDocument(result), options, result),
  report: write,
  message: toLegacyMessage,
};
