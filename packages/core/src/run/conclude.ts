import { coverageAdvice } from '../advice/coverage.ts';
import { fixTestFailures } from '../advice/failures.ts';
import { stabilizeFlakyTests } from '../advice/flaky.ts';
import { assessCoverage, belowThreshold, summariseCoverage } from '../coverage/assess.ts';
import type { Enricher } from '../failure/enrich.ts';
import { groupFailures } from '../failure/group.ts';
import type { CoverageBaseline, FileCoverage } from '../format/coverage.ts';
import { createDocument, type Stamp } from '../format/document.ts';
import type { ErrorNotice, Warning } from '../format/envelope.ts';
import type { Lists } from '../format/legacy.ts';
import type { CompleteMessage } from '../format/messages.ts';
import { warning } from '../format/notices.ts';
import type { Log, Summary, TestResults } from '../format/results.ts';
import type { Recollection } from '../history/recall.ts';
import { sum } from '../numbers.ts';
import { compareText, listSome, plural } from '../text.ts';
import type { Ending, RunInfo } from './events.ts';
import { type FileEntry, isBroken, type Ledger, toSuite } from './ledger.ts';
import { judge, toSummary } from './verdict.ts';

/** Everything known when a run ends. */
export interface Findings {
  stamp: Stamp;
  info: RunInfo;
  ending: Ending;
  ledger: Ledger;
  enricher: Enricher;
  duration: number;
  metadata: Partial<TestResults['metadata']>;
  errors: ErrorNotice[];
  logs: Log[];
  hiddenLogLines: number;
  past: Recollection;
  coverage?: { files: FileCoverage[]; baseline: CoverageBaseline };
}

function summarise({ ledger, info, past, duration }: Findings, files: FileEntry[], problems: number): Summary {
  const { passed, failed, skipped, todo } = ledger.counts;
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

/** The full result, from which every output is derived. */
export function conclude(findings: Findings): { result: CompleteMessage; lists: Lists } {
  const { ledger, info, ending, past, enricher, errors } = findings;
  const files = ledger.files;
  const strays = ledger.strays.toSorted((a, b) => compareText(a.errorId, b.errorId));
  const all = [
    ...files.flatMap(({ problems, tests }) => [
      ...problems,
      ...[...tests.values()].flatMap(({ failure }) => failure ?? []),
    ]),
    ...strays,
  ];
  const failures = groupFailures(all);
  const summary = summarise(findings, files, all.length);
  const suites = files
    .filter((file) => file.tests.size || !isBroken(file))
    .map(({ file, tests, duration, problems }) => toSuite(file, tests.values(), duration, problems.length > 0));

  const coverage = findings.coverage && assessCoverage(findings.coverage.files, findings.coverage.baseline);
  const threshold = findings.coverage?.baseline.threshold;
  const missed =
    coverage && threshold && !errors.some(({ code }) => code === 'COVERAGE_THRESHOLD')
      ? belowThreshold(coverage.summary, threshold)
      : [];
  const warnings = [...runWarnings(findings, summary), ...missed];

  const document = createDocument<TestResults>(findings.stamp, {
    outputType: 'test_results',
    ...judge({ summary, failures, errors, warnings, retried: past.flaky.some(({ retried }) => retried) }),
    duration: findings.duration,
    metadata: findings.metadata,
    data: {
      summary,
      suites: suites.filter(({ status }) => status === 'failed'),
      failures,
      flaky: past.flaky.map(({ flaky }) => flaky),
      changes: past.changes,
      suspects: past.suspects.length ? past.suspects : undefined,
      coverage: coverage && summariseCoverage(coverage),
      logs: findings.logs.length ? findings.logs : undefined,
    },
    actionSuggestions: [
      ...fixTestFailures({ all, groups: failures, files, suspects: past.suspects, recipe: info.rerun }),
      ...stabilizeFlakyTests(past.flaky, enricher, info.rerun),
      // Coverage of a run that was cut short, or that ran a few tests by name, says nothing about the suite.
      ...(coverage && !ending.cut && !info.filtered ? coverageAdvice(coverage, threshold) : []),
    ],
    warnings,
    errors,
  });
  return { result: { streamType: 'complete', ...document }, lists: { suites, failures: all } };
}
