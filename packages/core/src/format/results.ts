import * as v from 'valibot';
import { count, envelope } from './envelope.ts';

export interface TestError {
  type: string;
  message: string;
  expected?: string;
  actual?: string;
  diff?: string;
  stack: string;
  cause?: TestError;
  others?: TestError[];
}

export const TestErrorSchema: v.GenericSchema<TestError> = v.object({
  type: v.string(),
  message: v.string(),
  expected: v.optional(v.string()),
  actual: v.optional(v.string()),
  diff: v.optional(v.string()),
  stack: v.string(),
  cause: v.optional(v.lazy(() => TestErrorSchema)),
  others: v.optional(v.array(v.lazy(() => TestErrorSchema))),
});

const MentionSchema = v.object({ at: v.string(), test: v.string(), count: v.optional(count) });

export const FailureSchema = v.object({
  errorId: v.string(),
  kind: v.picklist(['test', 'hook', 'load', 'unhandled', 'crash']),
  testName: v.string(),
  suiteName: v.string(),
  file: v.string(),
  line: v.nullable(count),
  project: v.optional(v.string()),
  error: TestErrorSchema,
  source: v.optional(v.object({ file: v.string(), line: count, code: v.string() })),
  rerun: v.optional(v.string()),
  duration: count,
  retries: count,
  lastRun: v.string(),
  state: v.optional(v.picklist(['new', 'stillFailing'])),
  count: v.optional(count),
  also: v.optional(v.array(MentionSchema)),
});

const SummarySchema = v.object({
  total: count,
  passed: count,
  failed: count,
  skipped: count,
  flaky: count,
  duration: count,
  passRate: v.number(),
  failureRate: v.number(),
  flakyRate: v.number(),
  problems: v.optional(count),
  todo: v.optional(count),
  notRun: v.optional(count),
  brokenFiles: v.optional(count),
  filesNotRun: v.optional(count),
});

const SuiteSchema = v.object({
  name: v.string(),
  file: v.string(),
  status: v.picklist(['passed', 'failed', 'skipped']),
  total: count,
  passed: count,
  failed: count,
  skipped: count,
  duration: count,
});

const FlakySchema = v.object({
  testName: v.string(),
  suiteName: v.string(),
  file: v.string(),
  line: v.nullable(count),
  flakinessScore: v.number(),
  failureRate: v.number(),
  totalRuns: count,
  recentFailures: count,
  pattern: v.picklist(['intermittent_timeout', 'order_dependent', 'intermittent_failure']),
  message: v.optional(v.string()),
});

export const LogSchema = v.object({ file: v.string(), test: v.optional(v.string()), text: v.string() });
export const MetricSchema = v.object({ total: count, covered: count, uncovered: count, percentage: v.number() });
export const GAP_TYPES = ['critical_path', 'changed_code', 'below_threshold'] as const;

export const CoverageSummarySchema = v.object({
  overall: v.number(),
  lines: MetricSchema,
  branches: MetricSchema,
  functions: MetricSchema,
  statements: MetricSchema,
  gaps: v.optional(v.array(v.object({ file: v.string(), type: v.picklist(GAP_TYPES), ranges: v.string() }))),
});

export const TestResultsSchema = envelope(
  'test_results',
  {
    framework: v.optional(v.string()),
    parallel: v.optional(v.boolean()),
    workers: v.optional(count),
    record: v.optional(v.string()),
    cwd: v.optional(v.string()),
    shard: v.optional(v.object({ index: count, count })),
    seed: v.optional(v.number()),
  },
  {
    summary: SummarySchema,
    suites: v.array(SuiteSchema),
    failures: v.array(FailureSchema),
    more: v.optional(v.array(MentionSchema)),
    omitted: v.optional(count),
    flaky: v.array(FlakySchema),
    changes: v.optional(v.object({ new: count, stillFailing: count, fixed: count, dropped: count })),
    suspects: v.optional(
      v.array(v.object({ file: v.string(), ranges: v.string(), reason: v.picklist(['on_stack', 'edited']) })),
    ),
    coverage: v.optional(CoverageSummarySchema),
    logs: v.optional(v.array(LogSchema)),
  },
);

export type TestResults = v.InferOutput<typeof TestResultsSchema>;
export type Failure = v.InferOutput<typeof FailureSchema>;
export type Mention = v.InferOutput<typeof MentionSchema>;
export type Summary = v.InferOutput<typeof SummarySchema>;
export type Suite = v.InferOutput<typeof SuiteSchema>;
export type Flaky = v.InferOutput<typeof FlakySchema>;
export type Log = v.InferOutput<typeof LogSchema>;
export type Metric = v.InferOutput<typeof MetricSchema>;
export type CoverageSummary = v.InferOutput<typeof CoverageSummarySchema>;
export type Changes = NonNullable<TestResults['data']['changes']>;
export type Suspect = NonNullable<TestResults['data']['suspects']>[number];
