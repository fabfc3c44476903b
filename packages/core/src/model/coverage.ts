import * as v from 'valibot';
import { count } from './primitives.ts';
import { PRIORITIES } from './suggestion.ts';

export const METRICS = ['lines', 'branches', 'functions', 'statements'] as const;

const minimum = v.optional(v.number());
export const ThresholdSchema = v.object({ lines: minimum, branches: minimum, functions: minimum, statements: minimum });
const BranchSchema = v.object({ line: count, branch: v.string(), condition: v.optional(v.string()) });
const uncovered = { uncoveredLines: v.array(count), uncoveredBranches: v.array(BranchSchema) };

const MetricSchema = v.object({ total: count, covered: count, uncovered: count, percentage: v.number() });

export const GAP_TYPES = ['critical_path', 'changed_code', 'below_threshold'] as const;

export const CoverageSummarySchema = v.object({
  overall: v.number(),
  lines: MetricSchema,
  branches: MetricSchema,
  functions: MetricSchema,
  statements: MetricSchema,
  gaps: v.optional(v.array(v.object({ file: v.string(), type: v.picklist(GAP_TYPES), ranges: v.string() }))),
});

export type Metric = v.InferOutput<typeof MetricSchema>;

export type CoverageSummary = v.InferOutput<typeof CoverageSummarySchema>;

/** The totals, trend and gaps that are computed from the raw counts. */
export const CoverageAssessmentSchema = v.object({
  summary: CoverageSummarySchema,
  trend: v.optional(
    v.object({
      direction: v.picklist(['improving', 'stable', 'degrading']),
      change: v.number(),
      previousCoverage: v.number(),
      currentCoverage: v.number(),
    }),
  ),
  gaps: v.array(
    v.object({
      file: v.string(),
      type: v.picklist(GAP_TYPES),
      priority: v.picklist(PRIORITIES),
      coverage: v.object({ lines: v.number(), branches: v.number(), functions: v.number() }),
      ...uncovered,
      impact: v.picklist(['high', 'medium', 'low']),
      reason: v.string(),
    }),
  ),
  files: v.array(
    v.object({
      path: v.string(),
      lines: MetricSchema,
      branches: MetricSchema,
      functions: MetricSchema,
      ...uncovered,
    }),
  ),
});

/** Start line and column, end line and column, and the number of times it ran. -1 is an unknown position. */
const SpanSchema = v.tuple([v.number(), v.number(), v.number(), v.number(), v.number()]);

/** One file's raw counts, as the record holds them, so that shards can be merged exactly. */
export const FileCoverageSchema = v.object({
  file: v.string(),
  statements: v.array(SpanSchema),
  functions: v.array(SpanSchema),
  branches: v.array(v.array(SpanSchema)),
  /** Describes the arms of branches that never ran. A key is the arm's index in `branches` ("3.1"), or the index of its first statement ("s7"). */
  labels: v.record(v.string(), BranchSchema),
  /** No test loaded the file, so the provider generated its spans without running it. */
  unloaded: v.optional(v.boolean()),
  critical: v.optional(v.boolean()),
  /** The lines that have uncommitted edits. */
  changed: v.optional(v.array(count)),
});

export const CoverageBaselineSchema = v.object({
  threshold: v.optional(ThresholdSchema),
  previous: v.optional(v.number()),
});

export type Assessment = v.InferOutput<typeof CoverageAssessmentSchema>;
export type Gap = Assessment['gaps'][number];
export type Threshold = v.InferOutput<typeof ThresholdSchema>;
export type Branch = v.InferOutput<typeof BranchSchema>;
export type CoverageSpan = v.InferOutput<typeof SpanSchema>;
export type FileCoverage = v.InferOutput<typeof FileCoverageSchema>;
export type CoverageBaseline = v.InferOutput<typeof CoverageBaselineSchema>;

/** The raw counts of a run, with the threshold and the previous total to compare them with. */
export interface CoverageDetail {
  files: FileCoverage[];
  baseline: CoverageBaseline;
}
