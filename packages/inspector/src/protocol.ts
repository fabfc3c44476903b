import { hash } from '@testwire/core/util';
import type { Expression } from './source/expression.ts';

// The command and the probe run in different processes. The command writes a plan, and the probe appends entries to a
// journal as it goes, so that what it has read survives a test that never ends.

export const LIMITS = {
  /** Reading values pauses the test for a millisecond or more, so only this many hits of a position are read in one run. */
  readHits: 200,
  /** Later hits are only counted, which is far cheaper. The breakpoint is removed after this many. */
  countedHits: 20_000,
  /** Every throw is read, because it is not known yet which one will fail the test. That stops after this many. */
  throws: 200,
  /** Each sampled hit allows this many more throws to be read, so that the end of a sampled call is still seen. */
  throwsAfterHit: 10,
  frames: 8,
  /** This many of the errors that were caught are listed. */
  caught: 5,
  /** A rejected promise is traced back through this many asynchronous steps. */
  asyncSteps: 8,
  /** V8 cannot pause at a stack overflow, so the frames of a recursion are read once the stack is this deep. */
  depth: 1000,
  expressionMs: 1000,
};

/** Names the file beside the journal in which the command may have saved a syntax tree. A file that has changed since has another name. */
export function treeFileName(file: string, text: string): string {
  return `tree-${hash(file + text, 20)}.json`;
}

export type Values = Record<string, string>;

/** A position to watch. `file` is absolute. */
export type WatchTarget = { file: string } & (
  | { kind: 'line'; line: number }
  /** `start` is the offset of the function in the source. */
  | { kind: 'calls'; start: number }
  /** The statement at a position on the failure's stack. It is read in case its frame is suspended at the time of the throw. */
  | { kind: 'stack'; line: number; column: number }
);

export interface ProbePlan {
  cwd: string;
  journal: string;
  testFile: string;
  /** Identifies the test when the runner's name filter would match others too. Those are skipped. */
  wantedTest?: { name: string; occurrence: number };
  /** The recorded names of all the file's tests, if the test's name is computed and may have changed. */
  formerNames?: string[];
  /** The other tests run too, unobserved, because the test may fail only after some of them. */
  runsOtherTests?: boolean;
  targets: WatchTarget[];
  expressions: Expression[];
  /** By the index of a target, the number of hits that an earlier run counted. Only the first three and the last two are read. */
  totals: Record<number, number>;
  /** Throws are watched while the test file loads too. That is slow, since a runner throws often as it resolves modules. */
  watchLoading: boolean;
  /** The test is expected to overflow the stack. Each hit costs more the deeper the stack is, so only the hits that are read are counted. */
  overflows: boolean;
  /** The number of throws to read. A sampled hit may allow more. */
  throws: number;
  /** Approximate character budgets for one value, the first frame, all other frames together, and one sample. */
  budget: { value: number; firstFrame: number; otherFrames: number; sample: number };
  redact: boolean;
  wrapper?: string;
}

export interface FrameReading {
  file: string;
  line: number;
  function: string;
  variables: Values;
  expressions?: Values;
}

export interface StackReading {
  frames: FrameReading[];
  /** The number of frames that were left out of the middle. */
  omitted: number;
}

export interface RanFunction {
  file: string;
  line: number;
  name: string;
  calls: number;
}

export interface CaughtError {
  file: string;
  line: number;
  error: string;
  count: number;
}

export type CallOutcome = { returned: string } | { threw: string };

/** `target` is an index into the plan's targets, and `hit` counts from 1. A later entry replaces an earlier one about the same thing. */
export type Entry =
  | { type: 'started' }
  | { type: 'placed'; target: number; line: number | null }
  | { type: 'count'; target: number; count: number; capped?: true }
  | { type: 'sample'; target: number; hit: number; loading?: true; frame: FrameReading }
  | { type: 'outcome'; target: number; hit: number; outcome: CallOutcome }
  /** `waitingHits` has, for each target, the hit that is waiting for the code which threw, or 0. */
  | ({ type: 'throw'; id: number; message: string; waitingHits: number[] } & StackReading)
  | ({ type: 'recursion' } & StackReading)
  | { type: 'tooManyThrows' }
  | { type: 'caught'; errors: CaughtError[] }
  | { type: 'ran'; functions: RanFunction[] }
  /** The test failed with the error of this throw, or with one that was not thrown beneath the project's code. */
  | { type: 'failed'; id: number | null }
  /** This file was compiled, and has no source map to translate its positions. */
  | { type: 'unmapped'; file: string }
  | { type: 'fault'; message: string };
