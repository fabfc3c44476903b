import type { CoverageDetail, CoverageSummary } from './coverage.ts';
import type { Failure, Log, Mention, TestResult } from './failure.ts';
import type { Invocation } from './invocation.ts';
import type { ErrorNotice, Warning } from './notices.ts';
import type { Status } from './status.ts';
import type { Suggestion } from './suggestion.ts';
import type { Changes, ChosenFile, Flaky, RunMetadata, Suite, Summary, Suspect } from './summary.ts';

/** Identifies the run that a result describes. */
export interface Stamp {
  executionId: string;
  timestamp: string;
  deterministic?: true;
  environment?: 'production' | 'staging';
}

/**
 * All that is known about one run, before any format or budget is applied.
 * A live run, the reader and a merge each produce one, and every output is made from it.
 */
export interface RunResult {
  stamp: Stamp;
  status: Status;
  headline: string;
  /** The counts that a red headline starts with. It is set only when they do not follow from `summary` and `distinct`; "" keeps the headline whole. */
  headlineCounts?: string;
  metadata: RunMetadata;
  summary: Summary;
  /** A live run and a record have every test. A stream that was saved from stdout usually has none. */
  tests: TestResult[];
  /** There is one item for each file, whether it passed or not. */
  suites: Suite[];
  /** The files that had started and not finished when a live run was cut. No output shows them. */
  unfinishedFiles?: string[];
  /** There is one item for each failure, unless the result is `partial`. */
  failures: Failure[];
  /** There is one item for each distinct error, and the most informative comes first. */
  distinct: Failure[];
  /** The source was truncated to a budget: some failures are grouped, those in `more` are only named, and `omitted` counts the rest. */
  partial?: boolean;
  /** The source was a line in the brief format whose record is not available. Of the summary only `problems` is known, so no output may show the other counts. */
  uncounted?: true;
  more?: Mention[];
  omitted?: number;
  flaky: Flaky[];
  changes?: Changes;
  suspects?: Suspect[];
  /** The number of edited files that are not among the suspects. */
  suspectsOmitted?: number;
  /** The number of tests that failed when they last ran and were not part of this run. */
  open?: number;
  /** Under `--affected`, the number of tests whose files did not run. */
  reused?: number;
  /** Under `--affected`, the files that ran, each with the reason. */
  chosen?: ChosenFile[];
  coverage?: CoverageSummary;
  coverageDetail?: CoverageDetail;
  /** The console output that the `logs` option selects. */
  logs?: Log[];
  /** A live run selected its tests by name or line. */
  filtered?: boolean;
  /** All console output, when the result was read from a record. */
  recordedLogs?: Log[];
  suggestions: Suggestion[];
  warnings: Warning[];
  errors: ErrorNotice[];
  /** A live run and a record say how the runner was started. A merged result has one item for each run in it. */
  invocations?: Invocation[];
  /** The code that a supervised run should exit with. */
  exitCode?: number;
  /** The code that its command exited with, which can be 0 although the result is not ok. */
  commandExitCode?: number;
}
