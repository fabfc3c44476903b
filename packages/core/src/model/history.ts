import type { Status } from './status.ts';

export interface CodeState {
  /** Equal for the same commit and uncommitted content. */
  id: string;
  commit?: string;
  branch?: string;
  /** Hashes of the uncommitted files, by path from the repository's root. Empty for a deleted one. */
  dirty: Record<string, string>;
}

/** A test that failed at least once in a run. */
export interface PastFailure {
  id: string;
  file: string;
  /** Of the file in its project. */
  fileId: string;
  test: string;
  /** Failed attempts. */
  fails: number;
  /** It then passed on a retry. */
  passed?: true;
  timeout?: true;
  message: string;
  /** Of the test file's content. */
  fileHash: string;
}

export interface PastRun {
  version: number;
  id: string;
  /** When it ended, in milliseconds since the epoch. */
  time: number;
  /** A hash of the folder that it ran in, since projects may share a state folder. */
  place: string;
  selection: string;
  status: Status;
  /** It was neither cut short nor bailed. */
  whole: boolean;
  total: number;
  executed: number;
  duration: number;
  coverage?: number;
  code?: CodeState;
  failures: PastFailure[];
  /** Ids of files with a failure that is no test's. */
  troubled: string[];
  /** Ids of the tests that this run reported as dropped. */
  dropped: string[];
}

export interface StoredRun extends PastRun {
  path: string;
}

export interface History {
  /** Oldest first. */
  runs: StoredRun[];
  /** Files that cannot be read. Those of a newer version are neither: they are left alone. */
  damaged: string[];
}

/** What a finished run adds to the history. */
export interface HistoryEntry {
  run: Omit<PastRun, 'version' | 'time'>;
  /** The ids of the tests that passed at the first attempt, and of the files that loaded and ended cleanly. */
  passed: string[];
}

/** The lines of a file that differ from a commit. A removal counts as the line after which it stood. */
export interface ChangedLines {
  changed: number[];
  removedAfter: number[];
}

/** What the analysis may ask about a git checkout. Paths here are from the repository's root. */
export interface CodeChanges {
  readonly root: string;
  readonly code: CodeState | undefined;
  isUntracked(file: string): boolean;
  /** Says how tracked files differ from a commit, or returns undefined if git does not have that commit. */
  editsSince(commit: string): Map<string, ChangedLines> | undefined;
  /** Returns an empty string for a file that is gone. */
  hashOf(file: string): string;
}
