import type { Failure } from '../model/failure.ts';
import type { Warning } from '../model/notices.ts';
import { warning } from '../model/notices.ts';
import type { RunResult } from '../model/result.ts';
import type { Suggestion } from '../model/suggestion.ts';
import { listSome, plural } from '../util/text.ts';
import { coverageAdvice } from './advice/coverage.ts';
import { assessCoverage, belowThreshold, summariseCoverage } from './coverage/assess.ts';
import { countFailures, groupFailures } from './errors/group.ts';
import { judge, openCount } from './verdict.ts';

export type Conclusion = Omit<RunResult, 'stamp'>;

/** What a live run, a workspace's packages and merged shards each supply to `conclude`. */
export interface RunFacts {
  /** These fields go into the result as they are. Its `warnings` are joined by those that `conclude` derives. */
  known: Omit<Conclusion, 'status' | 'headline' | 'distinct' | 'omitted' | 'coverage' | 'suggestions'>;
  /** Set if no test ran and no error explains that. */
  noTestRan?: string;
  historyWarnings?: Warning[];
  /** In a merge, the count and the inputs of the first `FAILURES_NOT_RUN` warning, for the headline. */
  firstOpen?: { open?: number; openIn?: string };
  /** A test passed only on a retry. A live run also knows how many did. */
  retried: boolean;
  retriedTests?: number;
  /** The number of skipped tests, without those that a name filter or an early stop left out. */
  skipped: number;
  hiddenLogs?: string;
  /** The runner has reported the missed coverage threshold itself. */
  thresholdReported?: boolean;
  /** The run was interrupted or filtered by name, so its coverage says nothing about the suite. */
  partialCoverage?: boolean;
  /** Gives the advice on failing and flaky tests, whose rerun commands only the caller knows. */
  testAdvice(distinct: Failure[]): Suggestion[];
}

export function failuresNotRun(labels: string[]): Warning {
  return warning('FAILURES_NOT_RUN', `${openCount(labels.length)} (testwire run --failed): ${listSome(labels, 3)}`);
}

function warningsOf({
  known,
  noTestRan,
  historyWarnings = [],
  retriedTests,
  skipped,
  hiddenLogs,
}: RunFacts): Warning[] {
  const { flaky } = known.summary;
  const flakiness = retriedTests
    ? `${plural(retriedTests, 'test')} passed only on a retry`
    : `${plural(flaky, 'test')} passed and failed on the same code`;
  return [
    ...(noTestRan ? [warning('NO_TESTS_RAN', noTestRan)] : []),
    ...historyWarnings,
    ...(flaky ? [warning('FLAKY_TESTS', flakiness)] : []),
    ...known.warnings,
    ...(skipped ? [warning('SKIPPED_TESTS', `${plural(skipped, 'test')} skipped`)] : []),
    ...(hiddenLogs ? [warning('LOGS_HIDDEN', hiddenLogs)] : []),
  ];
}

/** Groups the failures, assesses the coverage, and derives the warnings, the advice and the verdict. */
export function conclude(facts: RunFacts): Conclusion {
  const { summary, failures, more = [], errors, coverageDetail: detail } = facts.known;
  const distinct = groupFailures(failures);
  const named = countFailures([...distinct, ...more]);
  const coverage = detail && assessCoverage(detail.files, detail.baseline);
  const threshold = detail?.baseline.threshold;
  const missed = coverage && threshold && !facts.thresholdReported ? belowThreshold(coverage.summary, threshold) : [];
  const warnings = [...warningsOf(facts), ...missed];
  return {
    ...facts.known,
    ...judge({
      summary,
      failures: distinct,
      errors,
      warnings,
      retried: facts.retried,
      open: facts.known.open,
      reused: facts.known.reused,
      ...facts.firstOpen,
    }),
    distinct,
    omitted: Math.max(0, (summary.problems ?? 0) - named) || undefined,
    coverage: coverage && summariseCoverage(coverage),
    suggestions: [
      ...facts.testAdvice(distinct),
      ...(coverage && !facts.partialCoverage ? coverageAdvice(coverage, threshold) : []),
    ],
    warnings,
  };
}
