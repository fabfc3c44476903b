import * as v from 'valibot';
import { CoverageBaselineSchema, FileCoverageSchema } from './coverage.ts';
import { count, ErrorNoticeSchema } from './envelope.ts';
import { FailureSchema, LogSchema, TestErrorSchema, type TestResults } from './results.ts';

export const StartSchema = v.object({
  streamType: v.literal('start'),
  schemaVersion: v.string(),
  outputType: v.literal('test_results_stream'),
  executionId: v.string(),
  timestamp: v.string(),
  metadata: v.object({
    framework: v.optional(v.string()),
    totalFiles: v.optional(count),
    record: v.optional(v.string()),
    totalTests: v.optional(count),
    estimatedDuration: v.optional(count),
  }),
});

const TestResultSchema = v.object({
  testId: v.string(),
  testName: v.string(),
  suiteName: v.string(),
  file: v.string(),
  status: v.picklist(['passed', 'failed', 'skipped', 'todo']),
  duration: count,
  error: v.optional(TestErrorSchema),
  // The rest of a failed test's entry, so that the record can show it without a second run.
  ...v.partial(v.pick(FailureSchema, ['errorId', 'line', 'project', 'source', 'rerun', 'retries', 'state'])).entries,
});

export const ProgressSchema = v.object({
  streamType: v.literal('progress'),
  executionId: v.string(),
  completed: count,
  total: count,
  passed: count,
  failed: count,
  elapsed: count,
  completedFiles: v.optional(count),
  failure: v.optional(v.object({ at: v.string(), test: v.string(), message: v.string() })),
  running: v.optional(v.array(v.object({ file: v.string(), test: v.optional(v.string()), elapsed: count }))),
  result: v.optional(TestResultSchema),
  // Only in the record:
  problem: v.optional(FailureSchema),
  log: v.optional(LogSchema),
  coverage: v.optional(FileCoverageSchema),
  coverageBaseline: v.optional(CoverageBaselineSchema),
});

export const ErrorMessageSchema = v.object({
  streamType: v.literal('error'),
  executionId: v.string(),
  timestamp: v.string(),
  error: ErrorNoticeSchema,
});

export type StartMessage = v.InferOutput<typeof StartSchema>;
export type ProgressMessage = v.InferOutput<typeof ProgressSchema>;
export type ErrorMessage = v.InferOutput<typeof ErrorMessageSchema>;
export type CompleteMessage = TestResults & { streamType: 'complete' };
export type Message = StartMessage | ProgressMessage | ErrorMessage | CompleteMessage;
export type TestResult = v.InferOutput<typeof TestResultSchema>;
