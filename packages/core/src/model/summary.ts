import * as v from 'valibot';
import { count, strings } from './primitives.ts';

export const SummarySchema = v.object({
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

export const SuiteSchema = v.object({
  name: v.string(),
  file: v.string(),
  status: v.picklist(['passed', 'failed', 'skipped']),
  total: count,
  passed: count,
  failed: count,
  skipped: count,
  duration: count,
});

export const FlakySchema = v.object({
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

/** A test file that `--affected` has run, and why. */
export const ChosenFileSchema = v.object({ file: v.string(), project: v.optional(v.string()), reason: v.string() });
export type ChosenFile = v.InferOutput<typeof ChosenFileSchema>;

export const ChangesSchema = v.object({ new: count, stillFailing: count, fixed: count, dropped: count });

/** A package that was added has no `from`, and one that was removed has no `to`. */
const PackageChangeSchema = v.object({ name: v.string(), from: v.optional(v.string()), to: v.optional(v.string()) });

export const SuspectSchema = v.object({
  file: v.string(),
  ranges: v.string(),
  reason: v.picklist(['on_stack', 'edited']),
  /** The edit itself, when it is short. */
  diff: v.optional(v.string()),
  functions: v.optional(strings),
  /** A lockfile has these in place of a diff. */
  packages: v.optional(v.array(PackageChangeSchema)),
});

export const RunMetadataSchema = v.object({
  framework: v.optional(v.string()),
  parallel: v.optional(v.boolean()),
  workers: v.optional(count),
  record: v.optional(v.string()),
  cwd: v.optional(v.string()),
  shard: v.optional(v.object({ index: count, count })),
  seed: v.optional(v.number()),
});

export type RunMetadata = v.InferOutput<typeof RunMetadataSchema>;
export type Changes = v.InferOutput<typeof ChangesSchema>;
export type PackageChange = v.InferOutput<typeof PackageChangeSchema>;
export type Suspect = v.InferOutput<typeof SuspectSchema>;
export type Summary = v.InferOutput<typeof SummarySchema>;
export type Suite = v.InferOutput<typeof SuiteSchema>;
export type Flaky = v.InferOutput<typeof FlakySchema>;
