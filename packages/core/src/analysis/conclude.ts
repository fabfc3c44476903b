import type { CoverageDetail } from '../model/coverage.ts';
import type { Ending, RunInfo } from '../model/events.ts';
import type { Log, TestResult } from '../model/failure.ts';
import type { ErrorNotice, Warning } from '../model/notices.ts';
import { warning } from '../model/notices.ts';
import type { FileEntry, RunProgress } from '../model/progress.ts';
import { isBroken } from '../model/progress.ts';
import type { RunResult, Stamp } from '../model/result.ts';
import type { RunMetadata, Summary } from '../model/summary.ts';
import { sum, unlessEmpty } from '../util/collections.ts';
import { compareText, listSome, plural } from '../util/text.ts';
import { coverageAdvice } from './advice/coverage.ts';
import { fixTestFailures } from './advice/failures.ts';
import { stabilizeFlakyTests } from './advice/flaky.ts';
import { assessCoverage, belowThreshold, summariseCoverage } from './coverage/assess.ts';
import type { FailureBuilder } from './errors/failure-builder.ts';
import { groupFailures } from './errors/group.ts';
import type { HistoryComparison } from './history/compare.ts';
import { failuresNotRun } from './history/not-run.ts';
import type { RerunCommands } from './rerun.ts';
import { judge, toSuite, toSummary } from './verdict.ts';

/** Everything that is known when a run ends. */
export interface Findings {
  stamp: Stamp;
  info: RunInfo;
  ending: Ending;
  state: RunProgress;
  builder: FailureBuilder;
  duration: number;
  metadata: RunMetadata;
  errors: ErrorNotice[];
  logs: Log[];
  hiddenLogLines: number;
  past: HistoryComparison;
  coverage?: CoverageDetail;
  reruns?: RerunCommands;
}

function summarise({ state, info, past, duration }: Findings, files: FileEntry[], problems: number): Summary {
  const { passed, failed, skipped, todo } = state.counts;
  const reached = files.filter(({ finished, tests, running }) => finished || tests.size || running.size).length;
  return toSummary({
    passed,
    failed,
    skipped: skipped + todo,
    flaky: past.flaky.length,
    duration,
    problems,
    todo,
    notRun: sum(files, ({ tests }) => sum(tests.values(), ({ notRun }) => Number(notRun))),
    brokenFiles: files.filter(isBroken).length,
    filesNotRun: Math.max(0, (info.totalFiles ?? 0) - reached),
  });
}

function runWarnings({ info, ending, past, errors, hiddenLogLines }: Findings, summary: Summary): Warning[] {
  const warnings: Warning[] = [];
  if (!summary.passed && !summary.problems && !errors.length && !ending.failed) {
    const why = !summary.total
      ? 'no test file was selected'
      : info.filtered
        ? `the filter matched none of ${plural(summary.total, 'test')}`
        : `${summary.total} skipped`;
    warnings.push(warning('NO_TESTS_RAN', `No test ran: ${why}`));
  }
  if (past.dropped.length) {
    const message = `${plural(past.dropped.length, 'failing test')} skipped, renamed or deleted: ${listSome(past.dropped, 5)}`;
    warnings.push(
      warning('FAILING_TESTS_DROPPED', message, past.dropped.length > 5 ? past.dropped.join('\n') : undefined),
    );
  }
  // A run that was stopped is already not ok, and says that more may be failing.
  if (past.open.length && !ending.bailed && !ending.cut) warnings.push(failuresNotRun(past.open));
  warnings.push(...past.fixes);
  if (past.flaky.length) {
    const retried = past.flaky.filter((test) => test.retried).length;
    warnings.push(
      warning(
        'FLAKY_TESTS',
        retried
          ? `${plural(retried, 'test')} passed only on a retry`
          : `${plural(past.flaky.length, 'test')} passed and failed on the same code`,
      ),
    );
  }
  if (ending.bailed) warnings.push(warning('BAILED', 'The runner stopped at its bail limit, so more may be failing'));
  const skipped = summary.skipped - (summary.notRun ?? 0);
  if (skipped && !info.filtered) warnings.push(warning('SKIPPED_TESTS', `${plural(skipped, 'test')} skipped`));
  if (hiddenLogLines) warnings.push(warning('LOGS_HIDDEN', `${plural(hiddenLogLines, 'line')} of output not shown`));
  return warnings;
}

/** Builds the full result, from which every output is made. */
export function conclude(findings: Findings): RunResult {
  const { state, info, ending, past, builder, errors, reruns } = findings;
  const files = state.files;
  const strays = state.strays.toSorted((a, b) => compareText(a.errorId, b.errorId));
  const all = [
    ...files.flatMap(({ problems, tests }) => [
      ...problems,
      ...[...tests.values()].flatMap(({ failure }) => failure ?? []),
    ]),
    ...strays,
  ];
  const failures = groupFailures(all);
  const summary = summarise(findings, files, all.length);
  const resultsOf = ({ tests }: FileEntry): TestResult[] => Array.from(tests.values(), ({ result }) => result);
  const suites = files
    .filter((file) => file.tests.size || !isBroken(file))
    .map((entry) => toSuite(entry.file, resultsOf(entry), entry.duration, entry.problems.length > 0));

  const coverage = findings.coverage && assessCoverage(findings.coverage.files, findings.coverage.baseline);
  const threshold = findings.coverage?.baseline.threshold;
  const missed =
    coverage && threshold && !errors.some(({ code }) => code === 'COVERAGE_THRESHOLD')
      ? belowThreshold(coverage.summary, threshold)
      : [];
  const warnings = [...runWarnings(findings, summary), ...missed];

  return {
    stamp: findings.stamp,
    ...judge({
      summary,
      failures,
      errors,
      warnings,
      open: past.open.length,
      retried: past.flaky.some(({ retried }) => retried),
    }),
    metadata: findings.metadata,
    summary,
    tests: files.flatMap(resultsOf),
    suites,
    failures: all,
    distinct: failures,
    flaky: past.flaky.map(({ flaky }) => flaky),
    changes: past.changes,
    suspects: unlessEmpty(past.suspects),
    suspectsOmitted: past.suspectsOmitted || undefined,
    open: past.open.length || undefined,
    coverage: coverage && summariseCoverage(coverage),
    coverageDetail: findings.coverage,
    logs: unlessEmpty(findings.logs),
    suggestions: [
      ...fixTestFailures({
        all,
        groups: failures,
        files,
        suspects: past.suspects,
        suspectsOmitted: past.suspectsOmitted,
        reruns,
      }),
      ...stabilizeFlakyTests(past.flaky, builder, reruns),
      // Coverage of a run that was cut short, or that ran a few tests by name, says nothing about the suite.
      ...(coverage && !ending.cut && !info.filtered ? coverageAdvice(coverage, threshold) : []),
    ],
    warnings,
    errors,
  };
}
