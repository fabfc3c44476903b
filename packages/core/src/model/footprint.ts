import type { FileRef, TestOutcome } from './events.ts';

// Under `testwire run --affected`, a runner lists its test files once its global setup has run, and the command answers
// which of them to run.

export interface Places {
  /** Paths in footprints are relative to this folder, so that they hold in another checkout. */
  root: string;
  /** The `node_modules` folder that serves `root`. It lies above a worktree that has none of its own. */
  installed: string;
}

export interface FootprintSettings extends Places {
  /** A later step of the script may read what the runner or its tests have written, such as a report of coverage. */
  hasLaterStep: boolean;
  /** The text of the command that runs. */
  script: string;
}

export interface Candidate extends Pick<FileRef, 'path' | 'project'> {
  /** The index of its config in `Candidates.configs`. */
  config: number;
  /** The file shares its modules with other test files, and this flag of the runner would end that. */
  sharesModules?: string;
  /** How long it took when it last ran, if the runner remembers. */
  duration?: number;
  /** Why this file cannot be recorded. */
  obstacle?: string;
}

export interface Candidates {
  type: 'candidates';
  /** In milliseconds since the epoch. */
  time: number;
  files: Candidate[];
  /** For each project, a hash of each key of its resolved config, of the runner's flags and of the versions. */
  configs: Record<string, string>[];
  /** The paths that the keys of those configs give, such as that of a serializer. The runner may load them for itself. */
  configuredFiles: string[];
  /** A hash of each variable, as the runner got it and as its tests will. */
  variables: Record<string, string>;
  /** A filter leaves out some tests of a file. */
  filtered: boolean;
  /** This many files can run at the same time. */
  workers: number;
  /** The project has a sequencer of its own, or shuffles its files. */
  hasOwnOrder: boolean;
  /** Code of the project runs after the tests, and may read what they have written. */
  hasTeardown: boolean;
  /** The script may hand what the runner prints to another step. */
  isPiped: boolean;
  /** This is set if the runner collects coverage that must be whole. `folder` is where it writes its reports. */
  coverage?: { hasThresholds: boolean; mayBeRead: boolean; folder: string };
  /** Why no file can be recorded. */
  obstacle?: string;
}

/** Asks a runner what a module compiles to, or where an import leads. Only the runner understands the text. */
export interface RunnerQuestion {
  config: number;
  text: string;
  /** The runner is to check the compiled code's syntax, and to leave the code in the folder of the reports. */
  wantsCode?: boolean;
}

/** The stored results of the candidate at index `at`. */
export interface ReusedFile {
  at: number;
  tests: TestOutcome[];
  duration: number;
}

/** The candidates to run now, by their indexes, and those that are still reused. */
export interface Selected {
  run: number[] | 'all';
  /** These run without the recorder, because their passes could not be reused anyway. */
  unrecorded: number[] | 'all';
  reused: ReusedFile[];
  /** These start first, in this order. The others follow in the runner's own order. */
  first?: number[];
  /** The runner prints this line for a person. */
  notice?: string;
}

/** The command's answer. It may have questions before it decides. */
export type SelectionReply = { questions: RunnerQuestion[] } | Selected;

export const RUN_ALL: Selected = { run: 'all', unrecorded: 'all', reused: [] };

export type FootprintEvent =
  | Candidates
  /** A hash of the answer to each question. */
  | { type: 'answers'; hashes: string[] }
  /** The selected files have run. The command answers with any that must run because of what those wrote. */
  | { type: 'ran' }
  /** An error outside the tests has happened, which the runner reports only at its end. */
  | { type: 'distrust'; path?: string };

/** The lines are those of the function's body. */
export interface ReachedFunction {
  firstLine: number;
  lastLine: number;
  ran: boolean;
}

export interface ReachedFile {
  /** This contains the first 12 hex digits of the SHA-1 of the content that the test saw, if the file existed. */
  content: string;
  /** The test only looked whether it exists, or a compiler read it for any file of the run. */
  isIndirect?: true;
  /** Lists a module's functions, each before those inside it. This is missing if all of the file counts. */
  functions?(): ReachedFunction[];
  /** This is false for a line of a type, or of a top-level declaration to which no code that ran refers. */
  usesLine?(line: number): boolean;
  /** Gives the text that those lines are in. */
  source?(): string | undefined;
}

/** What one test file depended on when it ran, with its config and setup. All paths are absolute. */
export interface Reach {
  file: string;
  project?: string;
  /** The run gave a pass that can be reused. */
  passed: boolean;
  /** This is false if the file did something whose inputs cannot be seen, such as starting a process. */
  complete: boolean;
  /** The files outside installed packages that it loaded, read or looked for. */
  files: Map<string, ReachedFile>;
  /** The folders that it listed. */
  folders: string[];
  /** A hash of the value of each variable that it read by name. */
  variables: Record<string, string>;
  /** Gives the kept footprint before this one. */
  earlier?(): Reach | undefined;
}

/** The kept footprints of a project, as a run sees them at its end. */
export interface KeptReaches {
  /** The run has recorded or reused them, so those of its files describe the present code. */
  areCurrent: boolean;
  read(): Iterable<Reach>;
}
