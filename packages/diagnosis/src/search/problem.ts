// The search knows edits only by their numbers, and tests only by their keys. It does no I/O.

/** The numbers of the edits that a trial undoes, in ascending order. */
export type Undone = number[];

/**
 * `likely` edits change what the code does. `unlikely` ones add a file, or touch only comments, layout or types.
 * `test` edits are in tests and snapshots.
 */
export type Tier = 'likely' | 'unlikely' | 'test';

export interface CandidateEdit {
  /** Edits of one group, such as those in one function, are undone together at first. */
  group: string;
  /** Undoing this edit without these others would probably leave code that does not load. */
  needs: number[];
  /** The edits of a rewritten function that depend on each other's variables share this, and are undone as one. */
  rewrite?: number;
  /** The edits of one rename share this, and are undone as one. */
  rename?: string;
  /** This edit only adds code, which these other edits use. */
  users?: number[];
  tier: Tier;
}

/** A failure to explain. */
export interface TargetFailure {
  key: string;
  file: string;
  /** The failure is that of a file, which did not load, crashed or had a failing hook. */
  wholeFile?: boolean;
  /** Failures that share this probably share their cause. */
  error: string;
  /** On the same code, the test has been seen to pass and to fail, or to fail with different errors. */
  flaky?: boolean;
  /** How likely each edit is to be the cause. Weights guide the search and never decide a verdict. */
  weights: number[];
  /** The test's file was seen not to reach these edits, so they are searched last. */
  unreached?: Set<number>;
}

export interface FileOutcome {
  /** The file did not load, crashed, or had another failure that is no test's result. */
  broken: boolean;
  tests: Map<string, 'passed' | 'failed'>;
}

/** What one trial showed. A file that does not exist in the trial has an entry with no tests. One that did not finish has none. */
export type Outcome = Map<string, FileOutcome>;

export interface TrialRequest {
  undone: Undone;
  files: string[];
}

/** A generator that yields trial requests and receives the outcome of each. */
export type WithTrials<T> = Generator<TrialRequest, T, Outcome>;

/** Whoever runs the trials throws this into the search when no more can run. */
export class Stopped extends Error {}

/** Why a failure has no verdict. */
export type Doubt = 'stopped' | 'does_not_run' | 'baseline_does_not_run' | 'erratic';

export interface Finding {
  verdict: 'edit' | 'preexisting' | 'never_passed' | 'not_reproduced' | 'unknown';
  targets: TargetFailure[];
  /** These are the cause of an `edit`, the remaining candidates for `unknown`, and otherwise the edits whose undoing did not help. */
  edits: Undone;
  alsoBreaks?: number;
  doubt?: Doubt;
}

export const filesOf = (targets: { file: string }[]): string[] => [...new Set(targets.map(({ file }) => file))];

export function union(...sets: number[][]): Undone {
  return [...new Set(sets.flat())].sort((a, b) => a - b);
}

export function without(set: number[], others: number[]): number[] {
  const left = new Set(others);
  return set.filter((edit) => !left.has(edit));
}

export function isSubset(set: number[], of: number[]): boolean {
  return set.length <= of.length && !without(set, of).length;
}
