import type { RerunRecipe, Status, TestSelector } from '@testwire/core/model';

/** The code of a git checkout at one moment. Paths here are from the repository's root. */
export interface CodeState {
  /** Two states have the same id when they have the same commit and the same uncommitted content. */
  id: string;
  commit?: string;
  branch?: string;
  /** The hash of each uncommitted file, also inside submodules. A deleted file has an empty hash. */
  dirty: Record<string, string>;
  /** The commit that is checked out in each submodule that has changed, by its folder. */
  submodules?: Record<string, string>;
  /** There were too many uncommitted files for `dirty`. A file that was last written before `time` has not changed since. */
  unlisted?: { count: number; time: number };
}

/** What is needed to run a test file again. */
export interface PastFile {
  file: string;
  project?: string;
  /** The flags that the runner needs to find the file. */
  flags?: string[];
}

/** A test that failed at least once in a run. */
export interface PastFailure extends PastFile {
  id: string;
  /** The id of the file in its project. */
  fileId: string;
  /** The test's full name, shortened for a message. */
  test: string;
  /** The names of its suites and its own name. Release 0.1.0 did not store them, and very long ones are left out. */
  names?: string[];
  /** The number of tests before it in the file that have the same names, if there are any. */
  occurrence?: number;
  /** The number of all tests before it in the file. */
  position?: number;
  /** Its name is computed, and may differ in the next run. */
  computed?: true;
  /** It ran in a shuffled order, so it may fail only after the tests that came before it. */
  shuffled?: true;
  /** The number of attempts that failed. */
  fails: number;
  /** It then passed on a retry. */
  passed?: true;
  timeout?: true;
  message: string;
  /** The hash of the test file's content. */
  fileHash: string;
}

/** A file that did not load, or that failed outside its tests. */
export interface PastProblem extends PastFile {
  id: string;
  /** The file did not load, or it crashed. */
  broken?: true;
  messages?: string[];
}

/** Fields that are optional here were added after release 0.1.0, or do not apply to every run. */
export interface PastRun {
  version: number;
  id: string;
  /** When it ended, in milliseconds since the epoch. */
  time: number;
  /** A hash of the folder that it ran in and of the runner, since projects may share a state folder. */
  place: string;
  /** The folder that it ran in, from the workspace's root. */
  folder?: string;
  framework?: string;
  selection: string;
  /** It selected every test of the project's usual config. */
  full?: true;
  status: Status;
  /** It ran to its end, with no interruption or bail. */
  whole: boolean;
  /** The runner did not reach its end, so its teardown may not have run. */
  killed?: true;
  total: number;
  executed: number;
  duration: number;
  coverage?: number;
  code?: CodeState;
  /** A hash of the names, sizes and times of the files named `.env*`, which git usually ignores. */
  envFiles?: string;
  /** The variables such as `NO_COLOR` that were set. */
  colorVariables?: string[];
  /** How to run its failures again. Only a run with failures has this. */
  recipe?: Pick<RerunRecipe, 'flags' | 'separator'>;
  failures: PastFailure[];
  /** The ids of the files that failed outside their tests. */
  troubled: string[];
  /** If the run reused passes, these are the ids of the files that really ran. */
  ranOnly?: string[];
  /** The files that `troubled` names. */
  problems?: PastProblem[];
  /** The ids of the tests that this run reported as dropped. */
  dropped: string[];
  /** The message of its warning `TESTS_CHANGED_TO_PASS`, which the stop hook passes on to the person. */
  changedToPass?: string;
  /** The same for its warning `PASSED_WITHOUT_EDIT`. */
  passedWithoutEdit?: string;
  /** The ids of failing tests and files that this run found to be gone, without reporting them as dropped. */
  closed?: string[];
  /** For each test whose name changes between runs, its id in this run and the id under which it was known before. */
  renamed?: Record<string, string>;
  /** The ids of the runs that open failures still need: those that hold them, and those in which they last passed. */
  holds?: string[];
}

export interface StoredRun extends PastRun {
  path: string;
}

export interface History {
  /** The oldest run comes first. */
  runs: StoredRun[];
  /** These files cannot be read. A file of a newer version is in neither list, so that it is left alone. */
  damaged: string[];
}

/** What a finished run adds to the history. */
export interface HistoryEntry {
  run: Omit<PastRun, 'version' | 'time'>;
  /** The ids of the tests that passed at the first attempt, and of the files that loaded and ended cleanly. */
  passed: string[];
  /** Gives the content of the uncommitted files that may be kept, by hash. */
  contents(): Map<string, Uint8Array>;
}

/** A test, or a file as a whole, that failed when it last ran. */
export interface OpenFailure extends PastFile, Pick<PastFailure, 'id' | 'names' | 'occurrence'> {
  kind: 'test' | 'file';
  /** Names it in a message, as in "a.test.js > total > adds tax". */
  label: string;
  /** Picks the test, or its whole file when a name filter would not repeat the failure. */
  selector: TestSelector;
  /** The id of the run in which it failed, which is also the name of that run's record. */
  runId: string;
  /** When that run ended. */
  time: number;
  framework?: string;
  recipe?: PastRun['recipe'];
}

/** A file as it was in an earlier state, and as it is now. */
export interface FileEdit {
  file: string;
  /** Each text is empty for a file that does not exist, and undefined for one that is binary or too large. */
  before: string | undefined;
  after: string | undefined;
  /** The earlier content was uncommitted and is not kept, so `before` is the content in that state's commit. */
  fromCommit: boolean;
}
