import * as v from 'valibot';
import { CoverageBaselineSchema, FileCoverageSchema } from '../model/coverage.ts';
import { FailureSchema, LogSchema, TestResultSchema } from '../model/failure.ts';
import { InvocationSchema } from '../model/invocation.ts';
import { ErrorNoticeSchema } from '../model/notices.ts';
import { count } from '../model/primitives.ts';
import { ChosenFileSchema } from '../model/summary.ts';
import type { TestResults } from './results.ts';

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
  // The following fields appear only in the record.
  problem: v.optional(FailureSchema),
  log: v.optional(LogSchema),
  coverage: v.optional(FileCoverageSchema),
  invocation: v.optional(InvocationSchema),
  chosen: v.optional(ChosenFileSchema),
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
/** Any message but a run's last line. */
export type InterimMessage = StartMessage | ProgressMessage | ErrorMessage;
export type Message = InterimMessage | CompleteMessage;

/** A brief line is a subset of the ordinary one. It keeps the headline, and has neither an `outputType` nor a summary. */
export function isBriefLine({ outputType, headline, data }: Partial<CompleteMessage>): boolean {
  return outputType === undefined && typeof headline === 'string' && !data?.summary;
}
