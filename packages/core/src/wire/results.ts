import * as v from 'valibot';
import { CoverageSummarySchema } from '../model/coverage.ts';
import { FailureSchema, LogSchema, MentionSchema } from '../model/failure.ts';
import { count } from '../model/primitives.ts';
import {
  ChangesSchema,
  FlakySchema,
  RunMetadataSchema,
  SuiteSchema,
  SummarySchema,
  SuspectSchema,
} from '../model/summary.ts';
import { envelope } from './envelope.ts';

export const TestResultsSchema = envelope('test_results', RunMetadataSchema.entries, {
  summary: SummarySchema,
  suites: v.array(SuiteSchema),
  failures: v.array(FailureSchema),
  more: v.optional(v.array(MentionSchema)),
  omitted: v.optional(count),
  flaky: v.array(FlakySchema),
  changes: v.optional(ChangesSchema),
  suspects: v.optional(v.array(SuspectSchema)),
  suspectsOmitted: v.optional(count),
  open: v.optional(count),
  reused: v.optional(count),
  coverage: v.optional(CoverageSummarySchema),
  logs: v.optional(v.array(LogSchema)),
});

export type TestResults = v.InferOutput<typeof TestResultsSchema>;
