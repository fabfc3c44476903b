import * as v from 'valibot';
import { count, strings } from './primitives.ts';

/** The package script, or the shell command, beneath which a runner ran. */
const ScriptCallSchema = v.object({
  /** The folder to start it from, relative to the runner's folder. */
  folder: v.string(),
  name: v.optional(v.string()),
  command: v.optional(v.string()),
  testsOnly: v.optional(v.boolean()),
  /** The runner's flags that the script does not give it by itself. */
  flags: v.optional(strings),
  /** These two identify the runner, if the script starts several. See `RunnerMatch`. */
  step: v.optional(v.string()),
  ordinal: v.optional(count),
});

/** How a runner was started. The record keeps this, so that a later command can run some of the same tests in the same way. */
export const InvocationSchema = v.object({
  runner: v.string(),
  /** The folder that the runner ran in, from the folder of the result. It is empty when they are the same. */
  folder: v.string(),
  script: v.optional(ScriptCallSchema),
  /** The runner ran outside any script. A record of release 0.1.0 has neither this nor `script`. */
  alone: v.optional(v.boolean()),
  nodeFlags: v.optional(strings),
  /** The runner's flags, without those that select tests or write reports. */
  flags: strings,
  separator: v.string(),
  /** When a result has several invocations, each lists the files of its own that failed. */
  files: v.optional(strings),
});

export type ScriptCall = v.InferOutput<typeof ScriptCallSchema>;
export type Invocation = v.InferOutput<typeof InvocationSchema>;
