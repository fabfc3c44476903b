import type { FileCoverage, Threshold } from './coverage.ts';
import type { Failure } from './failure.ts';
import type { ImportsByFile } from './import-graph.ts';
import type { ScriptCall } from './invocation.ts';
import type { ErrorCode, WarningCode } from './notices.ts';
import type { RawError } from './raw-error.ts';

// Everything here is plain data: under `testwire run` the events travel to the supervising process as JSON.

export interface FileRef {
  /** The path is absolute. */
  path: string;
  project?: string;
  /** Tells apart two runs of one file in one project. */
  variant?: string;
  /** The flags that a rerun of this file needs, such as the one that names its project. */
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
  /** For a failed test these say why it failed. For a passed test they say why its last failed attempt did. */
  errors?: RawError[];
  /** The number of failed attempts before the last one. */
  retries?: number;
  /** The test was skipped only because a hook failed or the run stopped. */
  notRun?: boolean;
  /** The number of tests that share this name. It is set only when there are several and the runner can select one by its line. */
  namesakes?: number;
  /** A suite of the test shuffles its tests, although the run may have no seed. */
  shuffled?: boolean;
}

/** A failure that is not the result of a test. */
export interface Problem {
  kind: Failure['kind'];
  errors: RawError[];
  suites?: string[];
  testName?: string;
}

/** The command that starts a runner again in the environment that it has now. */
export interface RerunStart {
  /** Shell text. It is missing when no command is known that is safe to run again. */
  command?: string;
  /** Who reads the arguments that are appended: the runner, `testwire run`, a package script that passes them on, or nobody. */
  takes: 'runner' | 'testwire' | 'script' | 'nothing';
  script?: ScriptCall;
  /** The runner's folder, from the folder in which `testwire run` starts. */
  base?: string;
  /** The script's text, if it passes its arguments to the runner. A flag that is not in this text was added by the user. */
  scriptText?: string;
  /** The flags that Node itself was given. */
  nodeFlags?: string[];
  /** The words that start the `testwire` command, if the project has it. */
  self?: string[];
}

/** How to write a command for this runner. See analysis/rerun/commands.ts. */
export interface RerunRecipe extends RerunStart {
  /** The run's own flags that a rerun needs too. */
  flags: string[];
  /** The flags that reproduce a shuffled order, such as the seed. They are in `flags` too, and are passed even through a script. */
  shuffleFlags: string[];
  /** All test files, if the runner treats a path as a filter. A rerun then excludes the other files that would match. */
  testFiles?: string[];
  /** The flag that turns coverage off, if this run collects it. */
  coverageOff?: string;
  /** The arguments that selected this run's tests. */
  selection: string[];
  /** Those of them that were given to `testwire run`. */
  added?: string[];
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
  /** This text is the same for runs that select the same tests. */
  selection: string;
  /** Some tests of a file are left out by name, line or tag. They cannot be told from skipped ones. */
  filtered?: boolean;
  /** The source of the pattern that names must match, when no other filter leaves tests of a file out. */
  namePattern?: string;
  /** The run selects every test of the project's usual config. */
  full?: boolean;
  /** Tests run on the reporter's own thread, and may block it or exit the process. */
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
  /** `testwire run` has kept this many files from starting. */
  unstarted?: number;
  /** The runner did not finish. */
  cut?: { code: 'INTERRUPTED' | 'TIMED_OUT'; cause: string; error?: RawError; signalled?: boolean };
  /** What `testwire run` knows once the whole script has ended. */
  script?: {
    /** The script failed for a reason that is not this runner's. */
    failed: boolean;
    /** This overrules `RunInfo.full`. */
    full?: boolean;
    /** The ids of the tests that another runner of the script has failed. */
    failedElsewhere: string[];
    /** How long this runner ran. */
    duration?: number;
  };
}

/** These are all the events that an adapter can send. Test events are provisional, and a file's last `fileFinished` replaces them. */
export type RunEvent =
  | { type: 'start'; info: RunInfo }
  | { type: 'secrets'; values: string[] }
  | { type: 'fileStarted'; file: FileRef }
  | { type: 'fileCollected'; file: FileRef; tests: number }
  | { type: 'testStarted'; file: FileRef; test: TestRef }
  | { type: 'testFinished'; file: FileRef; test: TestOutcome }
  | {
      type: 'fileFinished';
      file: FileRef;
      tests: TestOutcome[];
      problems: Problem[];
      duration: number;
      /** The time for its environment and its imports, if `duration` leaves that out. */
      preparation?: number;
      /** The file did not run, and these are the results of its last pass. */
      reused?: true;
      /** The file is source that a linter's runner checked. It declares no tests. */
      linted?: true;
    }
  /** Under `--affected`, this says why a file runs. */
  | { type: 'fileChosen'; file: FileRef; reason: string }
  | { type: 'problem'; file?: FileRef; problem: Problem }
  /** `alongside` has other files that were running and that may have written the text instead. */
  | { type: 'log'; file?: FileRef; test?: TestRef; text: string; alongside?: FileRef[] }
  /** Text that something else wrote to stdout or stderr. */
  | { type: 'strayText'; text: string }
  | { type: 'coverage'; files: RawCoverage[]; threshold?: Threshold }
  | { type: 'error'; code: ErrorCode; message: string; error?: RawError }
  | { type: 'warning'; code: WarningCode; message: string; details?: string }
  /** What the failed test files import. Only a red run sends it, before its end. */
  | { type: 'imports'; graph: ImportsByFile }
  /** The scripts that the tests import and that may be build output, by absolute path. */
  | { type: 'builds'; files: string[] }
  | { type: 'end'; ending: Ending }
  /** The process exits non-zero after `end`. */
  | { type: 'lateExit'; code: number };
