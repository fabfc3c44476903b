import type { FileRef, TestRef } from './events.ts';
import type { Failure, TestError, TestResult } from './failure.ts';

export interface TestEntry extends TestRef {
  /** The test as the output lists it. */
  result: TestResult;
  /** The number of tests before it in its file. */
  position: number;
  retries: number;
  notRun: boolean;
  shuffled: boolean | undefined;
  failure: Failure | undefined;
  /** A hash of the raw errors behind `failure`. If the file's final result has the same hash, the failure is not built again. */
  origin: string | undefined;
  /** The error of the failed attempt, for a test that passed on a retry. */
  earlierError: TestError | undefined;
}

export interface FileEntry {
  ref: FileRef;
  /** The path is relative to the folder where the run started. */
  file: string;
  startedAt: number;
  finished: boolean;
  /** The file did not run, and has the results of an earlier pass. */
  reused?: true;
  /** The file is source that a linter's runner checked. */
  linted?: true;
  duration: number;
  /** The number of tests that the runner has announced for this file. */
  expected: number;
  /** The keys come from `testKey`. */
  tests: Map<string, TestEntry>;
  /** The ids of passed tests that were taken out of `tests`, to save memory. */
  plainPasses: Set<string>;
  /** Tests that have started and not ended, by `testKey`. */
  running: Map<string, { test: TestRef; since: number }>;
  problems: Failure[];
}

export function isBroken({ problems }: FileEntry): boolean {
  return problems.some(({ kind }) => kind === 'load' || kind === 'crash');
}

export function testCount({ tests, plainPasses }: FileEntry): number {
  return tests.size + plainPasses.size;
}

/** What is known of a run's files and tests so far. */
export interface RunProgress {
  /** The files are in a stable order. */
  readonly files: FileEntry[];
  readonly counts: Record<TestResult['status'], number>;
  /** These failures are not part of any file's result. Unhandled errors are the usual kind. */
  readonly unattachedFailures: Failure[];
}

/** The counts that every `progress` message carries. */
export interface ProgressCounts {
  completed: number;
  total: number;
  passed: number;
  failed: number;
  elapsed: number;
  completedFiles: number;
}

export interface RunningItem {
  file: string;
  test?: string;
  elapsed: number;
}

/** Lists the files that have a failure which is no test's result. */
export function filesWithProblems(state: RunProgress): FileEntry[] {
  const unattachedFailures = new Set(state.unattachedFailures.map(({ file }) => file));
  return state.files.filter(({ problems, file }) => problems.length || unattachedFailures.has(file));
}
