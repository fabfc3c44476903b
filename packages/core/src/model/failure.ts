import * as v from 'valibot';
import { count } from './primitives.ts';

const errorFields = {
  type: v.string(),
  message: v.string(),
  expected: v.optional(v.string()),
  actual: v.optional(v.string()),
  diff: v.optional(v.string()),
  /** The error's own properties, such as `code` or `body`, as short strings. */
  fields: v.optional(v.record(v.string(), v.string())),
  stack: v.string(),
};

/** TypeScript cannot infer a type that contains itself, so the last two fields are written out. */
export interface TestError extends v.InferOutput<v.ObjectSchema<typeof errorFields, undefined>> {
  cause?: TestError;
  others?: TestError[];
}

export const TestErrorSchema: v.GenericSchema<TestError> = v.object({
  ...errorFields,
  cause: v.optional(v.lazy(() => TestErrorSchema)),
  others: v.optional(v.array(v.lazy(() => TestErrorSchema))),
});

export const MentionSchema = v.object({ at: v.string(), test: v.string(), count: v.optional(count) });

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
  /** The history has no pass of the test, and it already failed in a checkout with no edits. */
  preexisting: v.optional(v.literal(true)),
  /** An environment variable that the shell sets and the test reads. The test has never passed with it set. */
  variable: v.optional(v.string()),
  count: v.optional(count),
  also: v.optional(v.array(MentionSchema)),
});

export const LogSchema = v.object({ file: v.string(), test: v.optional(v.string()), text: v.string() });

export type Failure = v.InferOutput<typeof FailureSchema>;

export type Mention = v.InferOutput<typeof MentionSchema>;

export type Log = v.InferOutput<typeof LogSchema>;

export const TestResultSchema = v.object({
  testId: v.string(),
  testName: v.string(),
  suiteName: v.string(),
  file: v.string(),
  status: v.picklist(['passed', 'failed', 'skipped', 'todo']),
  duration: count,
  /** The number of earlier tests in the file that have the same names. A record lists tests as they end, so its order does not tell. */
  occurrence: v.optional(count),
  error: v.optional(TestErrorSchema),
  // A failed test also has the other fields of its `Failure`, so that the record can show it without a second run.
  ...v.partial(
    v.pick(FailureSchema, ['errorId', 'line', 'project', 'source', 'rerun', 'retries', 'state', 'preexisting']),
  ).entries,
});

export type TestResult = v.InferOutput<typeof TestResultSchema>;
