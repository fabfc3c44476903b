import { fixTestFailures } from '../analysis/advice/failures.ts';
import { stabilizeFlakyTests } from '../analysis/advice/flaky.ts';
import { failuresNotRun, type RunFacts } from '../analysis/conclude.ts';
import type { FailureBuilder } from '../analysis/errors/failure-builder.ts';
import type { RerunCommands } from '../analysis/rerun/commands.ts';
import { toSuite, toSummary } from '../analysis/verdict.ts';
import type { HistoryComparison } from '../model/comparison.ts';
import type { Ending, RunInfo } from '../model/events.ts';
import type { Failure, TestResult } from '../model/failure.ts';
import { type Warning, warning } from '../model/notices.ts';
import { type FileEntry, isBroken, type RunProgress, testCount } from '../model/progress.ts';
import type { RunResult } from '../model/result.ts';
import type { ChosenFile, Summary } from '../model/summary.ts';
import { sum, unlessEmpty } from '../util/collections.ts';
import { compareText, listSome, plural } from '../util/text.ts';

/** The state of a live run at its end. */
interface EndedRun extends Pick<RunResult, 'metadata' | 'errors' | 'logs' | 'coverageDetail'> {
  info: RunInfo;
  ending: Ending;
  state: RunProgress;
  builder: FailureBuilder;
  duration: number;
  hiddenLogLines: number;
  past: HistoryComparison;
  chosen: ChosenFile[];
  reruns?: RerunCommands;
}

function summarise({ state, info, past, duration }: EndedRun, files: FileEntry[], problems: number): Summary {
  const { passed, failed, skipped, todo } = state.counts;
  const reached = files.filter((file) => file.finished || testCount(file) || file.running.size).length;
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

function whyNoTestRan({ info, ending, errors }: EndedRun, { passed, problems, total }: Summary): string | undefined {
  if (passed || problems || errors.length || ending.failed) return undefined;
  if (!total) return 'No test ran: no test file was selected';
  return `No test ran: ${info.filtered ? `the filter matched none of ${plural(total, 'test')}` : `${total} skipped`}`;
}

function historyWarnings({ past: { dropped, open, fixes }, ending }: EndedRun): Warning[] {
  const warnings: Warning[] = [];
  if (dropped.length) {
    const message = `${plural(dropped.length, 'failing test')} skipped, renamed or deleted: ${listSome(dropped, 5)}`;
    warnings.push(warning('FAILING_TESTS_DROPPED', message, dropped.length > 5 ? dropped.join('\n') : undefined));
  }
  // A run that was stopped is already not ok, and says that more may be failing.
  if (open.length && !ending.bailed && !ending.cut) warnings.push(failuresNotRun(open));
  return [...warnings, ...fixes];
}

function variableWarnings(failures: Failure[]): Warning[] {
  const names = failures.flatMap(({ variable }) => variable ?? []);
  const message = `This shell sets ${[...new Set(names)].join(' and ')}, which may be why ${plural(names.length, 'test')} failed`;
  return names.length ? [warning('SHELL_VARIABLE', message)] : [];
}

function bailWarning({ unstarted }: Ending): Warning {
  const what = unstarted
    ? `--fail-fast kept ${plural(unstarted, 'test file')} from running`
    : 'The runner stopped at its bail limit';
  return warning('BAILED', `${what}, so more may be failing`);
}

export function factsOf(run: EndedRun): RunFacts {
  const { state, info, ending, past, builder, errors, reruns, hiddenLogLines } = run;
  const { suspects, suspectsOmitted } = past;
  const { files } = state;
  const failures = [
    ...files.flatMap(({ problems, tests }) => [
      ...problems,
      ...[...tests.values()].flatMap(({ failure }) => failure ?? []),
    ]),
    ...state.unattachedFailures.toSorted((a, b) => compareText(a.errorId, b.errorId)),
  ];
  const summary = summarise(run, files, failures.length);
  const resultsOf = ({ tests }: FileEntry): TestResult[] => Array.from(tests.values(), ({ result }) => result);
  const unfinished = ending.cut && new Set(files.filter(({ finished }) => !finished).map(({ file }) => file));
  const retriedTests = past.flaky.filter(({ retried }) => retried).length;
  const reused = files.filter((file) => file.reused);
  const isAffected = reused.length + run.chosen.length > 0;
  return {
    known: {
      reused: isAffected ? sum(reused, testCount) : undefined,
      chosen: isAffected ? run.chosen.toSorted((a, b) => compareText(a.file, b.file)) : undefined,
      metadata: run.metadata,
      summary,
      tests: files.flatMap(resultsOf),
      suites: files
        .filter((file) => testCount(file) || !isBroken(file))
        .map((entry) =>
          toSuite(entry.file, resultsOf(entry), entry.duration, entry.problems.length > 0, entry.plainPasses.size),
        ),
      unfinishedFiles: unfinished && unlessEmpty([...unfinished]),
      failures,
      flaky: past.flaky.map(({ flaky }) => flaky),
      changes: past.changes,
      suspects: unlessEmpty(suspects),
      suspectsOmitted: suspectsOmitted || undefined,
      open: past.open.length || undefined,
      invocations: reruns && [reruns.invocation()],
      coverageDetail: run.coverageDetail,
      logs: unlessEmpty(run.logs),
      filtered: info.filtered,
      warnings: ending.bailed ? [bailWarning(ending)] : [],
      errors,
    },
    noTestRan: whyNoTestRan(run, summary),
    historyWarnings: [...historyWarnings(run), ...variableWarnings(failures)],
    retried: retriedTests > 0,
    retriedTests,
    skipped: info.filtered ? 0 : summary.skipped - (summary.notRun ?? 0),
    hiddenLogs: hiddenLogLines ? `${plural(hiddenLogLines, 'line')} of output not shown` : undefined,
    thresholdReported: errors.some(({ code }) => code === 'COVERAGE_THRESHOLD'),
    partialCoverage: Boolean(ending.cut || info.filtered),
    testAdvice: (groups) => [
      ...fixTestFailures({ all: failures, groups, files, suspects, suspectsOmitted, builder, reruns }),
      ...stabilizeFlakyTests(past.flaky, builder, reruns),
    ],
  };
}
