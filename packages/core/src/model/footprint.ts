import type { FileRef } from './events.ts';

// Under `testwire run --affected`, a runner lists its test files and the command answers which of them to run.

export interface FootprintSettings {
  /** Paths in footprints are relative to this folder, so that they hold in another checkout. */
  root: string;
  /** The `node_modules` folder that serves `root`. It lies above a worktree that has none of its own. */
  installed: string;
}

export interface Candidate extends Pick<FileRef, 'path' | 'project'> {
  /** A hash of the runner's version, flags and resolved config for this file. */
  setup: string;
  /** The file shares its modules with other test files. */
  sharesModules?: boolean;
  /** Its compiler reads types and other files, so a module may compile differently although it was not edited. */
  readsTypes?: boolean;
}

export interface Candidates {
  type: 'candidates';
  /** In milliseconds since the epoch. */
  time: number;
  files: Candidate[];
  /** A hash of each variable that the runner was started with. */
  variables: Record<string, string>;
  /** A filter leaves out some tests of a file. */
  filtered: boolean;
  /** This is set if the runner collects coverage. `folder` is where it writes its reports. */
  coverage?: { hasThresholds: boolean; folder: string };
  /** Matches a module that the runner has wrapped in code of its own. The first group is the module's code. */
  wrapped?: string;
  /** Why no footprint can be taken. */
  obstacle?: string;
}

/** A module that the runner is to compile, as it would for the candidate at index `candidate`. */
export interface CompileRequest {
  candidate: number;
  file: string;
  isEsm?: boolean;
}

/** The command's answer. It may first ask for modules to be compiled, and then decides. */
export type Choice = { compile: CompileRequest[] } | { run: number[] | 'all'; keepsCoverage: boolean };

export type FootprintEvent =
  | Candidates
  /** For each request, a hash of the compiled code, or null if the module does not compile. */
  | { type: 'compiled'; hashes: (string | null)[] }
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
  /** Lists a module's functions, each before those inside it. This is missing if all of the file counts. */
  functions?(): ReachedFunction[];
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
