import type { FileRef, TestOutcome } from './events.ts';

// Under `testwire run --affected`, a runner lists its test files once its global setup has run, and the command answers
// which of them to run.

export interface Places {
  /** Paths in footprints are relative to this folder, so that they are valid in another checkout. */
  root: string;
  /** The `node_modules` folder that `root` resolves packages from. For a worktree without its own, it is in a parent folder. */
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
  /** Set if the file is not isolated from other test files. The value is the runner's flag that would isolate it. */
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
  /** The absolute paths among the values of those configs, such as a serializer's. The runner itself may load these files. */
  configuredFiles: string[];
  /** A hash of each environment variable's value, both when the runner started and after the global setup. */
  variables: Record<string, string>;
  /** A filter leaves out some tests of a file. */
  filtered: boolean;
  /** This many files can run at the same time. */
  workers: number;
  /** The project has a sequencer of its own, or shuffles its files. */
  hasOwnOrder: boolean;
  /** Code of the project runs after the tests, and may read what they have written. */
  hasTeardown: boolean;
  /** The script may pipe or redirect the runner's output to another step. */
  isPiped: boolean;
  /** This is set if the runner collects coverage that must include every test file. `folder` is where it writes its reports. */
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

/** The command's reply to `Candidates`: more questions for the runner, or the final selection. */
export type SelectionReply = { questions: RunnerQuestion[] } | Selected;

export const RUN_ALL: Selected = { run: 'all', unrecorded: 'all', reused: [] };

export type FootprintEvent =
  | Candidates
  /** A hash of the answer to each question. */
  | { type: 'answers'; hashes: string[] }
  /** The selected files have run. The command replies with any reused files whose inputs they have changed. */
  | { type: 'ran' }
  /** An error outside the tests, which the runner reports only at its end, makes the passes of this file or run unsafe to store. */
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
  /** The test only checked that the file exists, or a compiler read it during the run. */
  isIndirect?: true;
  /** Lists a module's functions, each before those inside it. This is missing if the test depends on the whole file. */
  functions?(): ReachedFunction[];
  /** This is false for a line of a type, or of a top-level declaration to which no code that ran refers. */
  usesLine?(line: number): boolean;
  /** Returns the source text that the line numbers refer to. */
  source?(): string | undefined;
}

/** What one test file depended on when it ran, with its config and setup. All paths are absolute. */
export interface Reach {
  file: string;
  project?: string;
  /** The file passed, and that result can be reused. */
  passed: boolean;
  /** This is false if the file did something whose inputs cannot be seen, such as starting a process. */
  complete: boolean;
  /** The files outside installed packages that it loaded, read or looked for. */
  files: Map<string, ReachedFile>;
  /** The folders that it listed. */
  folders: string[];
  /** A hash of the value of each variable that it read by name. */
  variables: Record<string, string>;
  /** Returns the previous stored footprint of the same test file. */
  earlier?(): Reach | undefined;
}

/** The stored footprints of a project at the end of a run. */
export interface KeptReaches {
  /** This run has recorded or reused the footprints of its files, so they match the current code. */
  areCurrent: boolean;
  read(): Iterable<Reach>;
}
