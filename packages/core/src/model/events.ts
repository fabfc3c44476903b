import type { FileCoverage, Threshold } from './coverage.ts';
import type { Failure } from './failure.ts';
import type { ImportGraph } from './import-graph.ts';
import type { ErrorCode, WarningCode } from './notices.ts';
import type { RawError } from './raw-error.ts';

// Everything here is plain data: under `testwire run` the events travel to the supervising process as JSON.

export interface FileRef {
  /** Absolute. */
  path: string;
  project?: string;
  /** Tells apart two runs of one file in one project. */
  variant?: string;
  /** What a rerun of this file needs, such as its project. */
  rerunFlags?: string[];
}

export interface TestRef {
  suites: string[];
  name: string;
  /** The number of tests before it in the file that have the same suites and name. */
  occurrence: number;
}

export interface TestOutcome extends TestRef {
  status: 'passed' | 'failed' | 'skipped' | 'todo';
  duration: number;
  /** Of a failed test: why it failed. Of a passed one: why its last failed attempt did. */
  errors?: RawError[];
  /** Failed attempts before the last. */
  retries?: number;
  /** Skipped against its will: a hook failed, or the run stopped. */
  notRun?: boolean;
  /** The size of its set of namesakes, when over 1 and the runner can select one of them by line. */
  namesakes?: number;
}

/** A failure that is no test's result. */
export interface Problem {
  kind: Failure['kind'];
  errors: RawError[];
  suites?: string[];
  testName?: string;
}

/** How to write a command for this runner. See analysis/rerun.ts. */
export interface RerunRecipe {
  /** Variables to set, as NAME=value. */
  env: string[];
  /** Shell text from the project's test script that goes in front of the command, such as `TZ=UTC`. */
  prefix?: string;
  /** The flags that Node itself was given. */
  nodeFlags?: string[];
  /** The words that start the `testwire` command, if the project has it. */
  self?: string[];
  /** Starts a program under the project's package manager. */
  launcher: string[];
  /** Starts the runner. */
  command: string[];
  /** Stands before a list of test files. Only the command of the first release reads it. */
  beforeFiles: string[];
  /** The run's own flags that a rerun needs too. */
  flags: string[];
  /** The arguments that selected this run's tests. */
  selection: string[];
  /** What the runner's name filter expects between suites and name. */
  separator: string;
}

export interface RunInfo {
  framework: string;
  root?: string;
  totalFiles?: number;
  workers?: number;
  shard?: { index: number; count: number };
  seed?: number;
  /** Equal for runs that select the same tests. */
  selection: string;
  /** Some tests of a file are left out by name, line or tag. They cannot be told from skipped ones. */
  filtered?: boolean;
  /** The source of the pattern that names must match, when no other filter leaves tests of a file out. */
  namePattern?: string;
  /** The run selects every test of the project's usual config. */
  full?: boolean;
  /** `testwire run` ran it as the project's test script, and the result covers that script's other steps too. */
  wholeScript?: boolean;
  /** Tests run on the reporter's own thread, which may never get another turn. */
  inProcess?: boolean;
  /** Files and folders that the runner writes, which are not part of the code. */
  outputs?: string[];
  rerun?: RerunRecipe;
}

/** One file of istanbul's coverage map, with the kind and place of each branch. */
export interface RawCoverage extends Pick<FileCoverage, 'statements' | 'functions' | 'branches' | 'unloaded'> {
  path: string;
  forks: { type: string; line: number; column: number }[];
}

export interface Ending {
  /** The runner is about to exit non-zero. */
  failed: boolean;
  bailed?: boolean;
  /** The runner did not finish. */
  cut?: { code: 'INTERRUPTED' | 'TIMED_OUT'; cause: string; error?: RawError; signalled?: boolean };
}

/** All that an adapter can say. Test events are provisional: a file's last `fileFinished` replaces them. */
export type RunEvent =
  | { type: 'start'; info: RunInfo }
  | { type: 'secrets'; values: string[] }
  | { type: 'fileStarted'; file: FileRef }
  | { type: 'fileCollected'; file: FileRef; tests: number }
  | { type: 'testStarted'; file: FileRef; test: TestRef }
  | { type: 'testFinished'; file: FileRef; test: TestOutcome }
  | { type: 'fileFinished'; file: FileRef; tests: TestOutcome[]; problems: Problem[]; duration: number }
  | { type: 'problem'; file?: FileRef; problem: Problem }
  /** `alongside` has other files that were running and that may have written the text instead. */
  | { type: 'log'; file?: FileRef; test?: TestRef; text: string; alongside?: FileRef[] }
  /** Text that something else wrote to stdout or stderr. */
  | { type: 'foreign'; text: string }
  | { type: 'coverage'; files: RawCoverage[]; threshold?: Threshold }
  | { type: 'error'; code: ErrorCode; message: string; error?: RawError }
  | { type: 'warning'; code: WarningCode; message: string; details?: string }
  /** What the failed test files import. Only a red run sends it, before its end. */
  | { type: 'imports'; graph: ImportGraph }
  | { type: 'end'; ending: Ending }
  /** The process exits non-zero after `end`. */
  | { type: 'lateExit'; code: number };
