import type { Warning } from './notices.ts';
import type { FileEntry, TestEntry } from './progress.ts';
import type { Changes, Flaky, Suspect } from './summary.ts';

export interface FlakyTest {
  flaky: Flaky;
  /** It passed on a retry in this run. */
  retried: boolean;
  file: FileEntry;
  test: TestEntry;
}

/** The result of comparing a run with the earlier ones. */
export interface HistoryComparison {
  changes?: Changes;
  /** The names of the tests that were failing and are now skipped or gone. */
  dropped: string[];
  /** The names of the tests and files that failed when they last ran, and were not part of this run. */
  open: string[];
  /** Warnings about tests that pass again for a doubtful reason, such as an edit to the test itself. */
  fixes: Warning[];
  flaky: FlakyTest[];
  suspects: Suspect[];
  suspectsOmitted: number;
}

export const NO_COMPARISON: HistoryComparison = {
  dropped: [],
  open: [],
  fixes: [],
  flaky: [],
  suspects: [],
  suspectsOmitted: 0,
};
