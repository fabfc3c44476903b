import type { AggregatedResult, Config, Test, TestResult } from '@jest/reporters';
import type { ReusedFile } from '@testwire/core/model';
import { REPORTER_OPTIONS, wrapCalls } from '@testwire/core/system';
import { addNew } from '@testwire/core/util';
import type { Recorder, Round } from '@testwire/footprints/recorder';
import type { Around, Hooks, Scheduler } from '../scheduling.ts';
import { aroundScheduling } from '../scheduling.ts';

// Makes Jest's scheduler run only the chosen files. It starts after the global setup. Jest documents none of this.

type Choose = (tests: Test[], config: Config.GlobalConfig) => Promise<Round<Test>>;

const STATUS = { passed: 'passed', failed: 'failed', skipped: 'pending', todo: 'todo' } as const;
/** A reporter whose source matches this may fail the run, based on the results that it has seen. */
const MAY_FAIL_RUN = /getLastError|_setError|exitCode|process\.exit|\bthrow\b/;

function resultOf({ item, tests, duration }: ReusedFile & { item: Test }, empty: TestResult): TestResult {
  const count = (wanted: string): number => tests.filter(({ status }) => status === wanted).length;
  const end = Date.now();
  return {
    ...empty,
    testFilePath: item.path,
    displayName: item.context.config.displayName,
    numPassingTests: count('passed'),
    numPendingTests: count('skipped'),
    numTodoTests: count('todo'),
    skipped: count('skipped') === tests.length,
    perfStats: { ...empty.perfStats, start: end - duration, end, runtime: duration },
    testResults: tests.map(({ suites, name, status, duration: took }) => ({
      ...{ ancestorTitles: suites, title: name, fullName: [...suites, name].join(' '), status: STATUS[status] },
      ...{ duration: took, failureDetails: [], failureMessages: [], numPassingAsserts: 0, invocations: 1 },
    })),
  };
}

/** Lists the reporters that may fail the run. They may count in any hook, so they also get the reused results. */
function reportersThatMayFail({ _dispatcher }: Scheduler, own: Hooks[]): Hooks[] {
  const isOwn = (made: unknown): boolean => own.some((exports) => Object.values(exports).includes(made as never));
  const codeOf = (made: unknown): string =>
    typeof made !== 'function' || isOwn(made) ? '' : String(made) + codeOf(Object.getPrototypeOf(made));
  return _dispatcher._reporters.filter(
    (reporter) => !(REPORTER_OPTIONS in reporter) && MAY_FAIL_RUN.test(codeOf(reporter.constructor)),
  );
}

/** Keeps what the reporters do out of the footprints. In band they work on the thread of the tests. */
function watchReporters({ _dispatcher: dispatcher }: Scheduler, recorder: Recorder, isInBand: () => boolean): void {
  const { seen } = recorder;
  for (const hook of ['onTestCaseStart', 'onTestCaseResult'])
    wrapCalls(dispatcher, hook, (_, proceed) => recorder.during('runner', proceed));
  wrapCalls(dispatcher, 'onTestFileStart', async (_, proceed) => {
    await proceed();
    if (isInBand()) seen.phase = 'between';
  });
  wrapCalls(dispatcher, 'onTestFileResult', (_, proceed) => {
    seen.phase = 'runner';
    return proceed();
  });
}

async function schedule(
  recorder: Recorder,
  choose: Choose,
  ...[scheduler, all, start, fromCore]: Parameters<Around>
): Promise<unknown> {
  let round = await choose(all, scheduler._globalConfig);
  const first = round.run;
  let [isInBand, results]: [boolean, AggregatedResult | undefined] = [false, undefined];
  if (!round.keepsCoverage) {
    scheduler._globalConfig = Object.freeze({ ...scheduler._globalConfig, collectCoverage: false });
    // Jest 29 has made its reporters by now, and this one would report that nothing is covered.
    scheduler.removeReporter(fromCore('@jest/reporters').CoverageReporter);
  }
  watchReporters(scheduler, recorder, () => isInBand);

  wrapCalls(scheduler._dispatcher, 'onRunStart', ([given], proceed) => {
    results = given as AggregatedResult;
    results.numTotalTestSuites = first.length;
    return proceed();
  });
  const partition = scheduler._partitionTests.bind(scheduler);
  scheduler._partitionTests = (runners) => {
    const shareOf = (name: string, tests: Test[]): Test[] =>
      (Object.keys(runners).length > 1 ? partition(runners, tests)?.[name] : tests) ?? [];
    for (const [name, runner] of Object.entries(runners)) {
      const runTests = runner.runTests.bind(runner);
      runner.runTests = async (own, ...rest) => {
        isInBand = Boolean((rest.at(-1) as { serial?: boolean }).serial);
        for (let tests = own; tests.length; ) {
          await runTests(tests, ...rest);
          round = await round.next();
          tests = shareOf(name, round.run);
          if (tests.length < round.run.length) throw new Error('A test wrote a file that a reused one read. Run again');
          (results as AggregatedResult).numTotalTestSuites += tests.length;
        }
      };
    }
    return Object.fromEntries(Object.keys(runners).map((name) => [name, shareOf(name, first)]));
  };
  let isComplete = false;
  wrapCalls(scheduler._dispatcher, 'onRunComplete', async (_, proceed) => {
    // Under --bail the hook can come twice.
    const reused = isComplete || !results ? [] : round.reused;
    isComplete = true;
    const { addResult, createEmptyTestResult } = fromCore('@jest/test-result');
    const reporters = reused.length ? reportersThatMayFail(scheduler, [fromCore('@jest/reporters')]) : [];
    for (const file of reused) {
      const result = resultOf(file, createEmptyTestResult());
      (results as AggregatedResult).numTotalTestSuites++;
      addResult(results, result);
      for (const reporter of reporters) {
        for (const test of result.testResults)
          if (test.status !== 'pending') await reporter.onTestCaseResult?.(file.item, test);
        await (reporter.onTestFileResult ?? reporter.onTestResult)?.call(reporter, file.item, result, results);
      }
    }
    return proceed();
  });

  // Jest looks for obsolete snapshot files only in the projects of the files that it is given.
  const active = new Set(first.map(({ context }) => context));
  const onePerProject = all.filter(({ context }) => addNew(active, context));
  return start([...first, ...onePerProject]);
}

/** Has the scheduler of the Jest in this process ask `choose` before it runs any file. */
export function chooseWhenScheduling(recorder: Recorder, choose: Choose): Promise<void> {
  return aroundScheduling((...scheduling) => schedule(recorder, choose, ...scheduling));
}
