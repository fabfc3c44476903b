import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { fullName, isComputed, namesOf } from '@testwire/core/analysis';
import type { Options, RunResult } from '@testwire/core/model';
import type { Workspace } from '@testwire/core/system';
import { formerIds } from '@testwire/history';
import type { CandidateTest } from './choose-test.ts';
import { candidatesOf, keyOf } from './choose-test.ts';
import type { Frames } from './frames.ts';
import { framesOf, overflowed, targetsToRetry } from './frames.ts';
import type { Preparation, Requested } from './prepare.ts';
import type { ProbedRun, RunSetup } from './probed-run.ts';
import { runProbed } from './probed-run.ts';
import type { ProbePlan, WatchTarget } from './protocol.ts';
import { LIMITS } from './protocol.ts';
import { targetsOf } from './questions.ts';

interface ProbeObservation extends ProbedRun, Pick<Preparation, 'questions' | 'problems'> {
  /** The test as it ended this time. It is missing if the test did not run, or if the run was stopped. */
  outcome?: CandidateTest;
  frames: Frames;
  /** The errors for a timeout or an interrupt. */
  stopErrors: RunResult['errors'];
}

/** The envelope, the test's name, its functions and a few warnings take about this many characters. */
const OVERHEAD = 1900;
/** With no budget, values are as long as under a budget of this size. */
const WIDEST = 60_000;

/** Divides the budget in advance, so that the printer can shorten values by their structure instead of truncating the output. */
function splitBudget(budget: number, failed: boolean, questions: number): ProbePlan['budget'] {
  const total = Math.max(OVERHEAD, Math.min(budget || WIDEST, WIDEST) - OVERHEAD);
  const unit = total / Math.max(4, (failed ? 4 : 0) + 4 * questions);
  return { value: Math.max(200, total / 12), firstFrame: 1.2 * unit, otherFrames: 1.8 * unit, sample: 0.6 * unit };
}

type TestPicker = Pick<ProbePlan, 'wantedTest' | 'formerNames' | 'runsOtherTests'>;

/** Says how the probe picks the test when the runner's name filter is not enough. */
function pickerFor(test: CandidateTest, workspace: Workspace): TestPicker {
  if (test.kind !== 'test') return {};
  const loose = (one: Pick<CandidateTest, 'suiteName' | 'testName'>): string => namesOf(one).join(' ').toLowerCase();
  const ran = test.run.tests.filter(({ file, project }) => file === test.file && project === test.project);
  const computed = isComputed(workspace.lines(test.file) ?? [], {
    suites: namesOf(test).slice(0, -1),
    name: test.testName,
  });
  const runsOtherTests = test.run.metadata.seed !== undefined;
  // A name filter also picks tests whose names differ only in case, or in where a suite's name ends.
  if (!computed && !runsOtherTests && ran.filter((one) => loose(one) === loose(test)).length < 2) return {};
  const wantedTest = { name: fullName(test), occurrence: test.occurrence };
  return { wantedTest, formerNames: computed ? ran.map(fullName) : undefined, runsOtherTests };
}

/** Finds the test in the result of running it again. Its file may have failed to load instead, or a hook may have failed. */
function outcomeOf(test: CandidateTest, result: RunResult, { formerNames }: TestPicker): CandidateTest | undefined {
  const all = candidatesOf(result).filter(({ file }) => file === test.file);
  const same = all.find(
    (one) => one.kind === test.kind && keyOf(one) === keyOf(test) && one.occurrence === test.occurrence,
  );
  // The probe has skipped all other tests, unless the order is shuffled.
  const ran = formerNames
    ? result.tests.filter(({ file, status }) => file === test.file && /passed|failed/.test(status))
    : [];
  const former = formerIds(
    test.run.tests.filter(({ file }) => file === test.file),
    ran,
  );
  const renamed = ran.find(({ testId }) => ran.length === 1 || former.get(testId) === test.testId);
  return same ?? all.find(({ kind, testId }) => (renamed ? testId === renamed.testId : kind !== 'test'));
}

/** Runs a test with the probe. It runs it a second time only if the first run shows that something was missed. */
export async function observe(
  test: CandidateTest,
  runSetup: RunSetup,
  wanted: Requested,
  options: Pick<Options, 'budget' | 'redact'>,
  workspace: Workspace,
): Promise<ProbeObservation> {
  // Waiting for one turn of the event loop lets the runner be started first.
  const preparing = setImmediate().then(async () => (await import('./prepare.ts')).prepare(test, wanted, workspace));
  const picker = pickerFor(test, workspace);
  const run = (
    expected: CandidateTest,
    more: Pick<ProbePlan, 'totals' | 'throws'>,
    stack?: WatchTarget[],
  ): Promise<ProbedRun> =>
    runProbed(
      test,
      { ...runSetup, wholeFile: Boolean(picker.formerNames || picker.runsOtherTests) },
      preparing.then(({ trees, expressions, questions, waiting }) => ({
        ...{ ...more, trees, expressions },
        targets: [...targetsOf(questions), ...(stack ?? waiting)],
        ...picker,
        redact: options.redact,
        watchLoading: expected.kind === 'load',
        overflows: overflowed(expected),
        budget: splitBudget(options.budget, expected.failed, questions.length),
      })),
    );

  const { result, journal } = await run(test, { totals: {}, throws: LIMITS.throws });
  const { trees, questions, problems, waiting } = await preparing;
  const targets = targetsOf(questions);
  const stopErrors = result.errors.filter(({ code }) => code === 'TIMED_OUT' || code === 'INTERRUPTED');
  if (stopErrors.length) return { result, journal, stopErrors, questions, problems, frames: { frames: [] } };
  const outcome = outcomeOf(test, result, picker);
  const failure = outcome?.failed ? outcome : undefined;
  let frames = failure ? framesOf(failure, journal, [...targets, ...waiting], workspace) : { frames: [] };

  // Only now is it known which hits are the last ones, and where the test fails this time.
  const totals = targets.map((_, index) => journal.of(index).count);
  const missedHits =
    !(failure && overflowed(failure)) && totals.some((total, index) => total && !journal.of(index).hits.has(total));
  const stack = failure && !frames.frames.length ? targetsToRetry(failure, workspace, trees) : [];
  const missedFrames =
    failure?.kind === 'load'
      ? test.kind !== 'load'
      : stack.some((place) => missedHits || !waiting.some((known) => isDeepStrictEqual(known, place)));
  if (missedFrames || missedHits) {
    const throws = journal.tooManyThrows ? 0 : LIMITS.throws;
    const second = await run(failure ?? test, { totals: { ...totals }, throws }, stack);
    for (const [index, total] of totals.entries()) {
      const { count, hits } = second.journal.of(index);
      if (count !== total) continue;
      const known = journal.of(index).hits;
      for (const [hit, sample] of hits) if (sample.outcome || !known.has(hit)) known.set(hit, sample);
    }
    const again = outcomeOf(test, second.result, picker);
    if (missedFrames && again?.failed && again.errorId === failure?.errorId)
      frames = framesOf(again, second.journal, [...targets, ...stack], workspace);
  }
  return { result, journal, stopErrors, questions, problems, outcome, frames };
}
