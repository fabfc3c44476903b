import * as v from 'valibot';
import { strings } from './primitives.ts';

/** How a runner was started. The record keeps this, so that a later command can run some of the same tests in the same way. */
export const InvocationSchema = v.object({
  runner: v.string(),
  /** The folder that the runner ran in, from the folder of the result. It is empty when they are the same. */
  folder: v.string(),
  /** Shell text that goes in front of the command, such as `TZ=UTC`. */
  prefix: v.optional(v.string()),
  nodeFlags: v.optional(strings),
  /** The runner's flags, without those that select tests or write reports. */
  flags: strings,
  separator: v.string(),
  /** When a result has several invocations, each lists the files of its own that failed. */
  files: v.optional(strings),
});

export type Invocation = v.InferOutput<typeof InvocationSchema>;
