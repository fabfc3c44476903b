import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { fullName } from '@testwire/core/analysis';
import type { Options, RunResult } from '@testwire/core/model';
import type { Workspace } from '@testwire/core/system';
import type { CandidateTest } from './choose-test.ts';
import { candidatesOf, keyOf, namesOf } from './choose-test.ts';
import type { Frames } from './frames.ts';
import { framesOf, overflowed, placesToRetry } from './frames.ts';
import type { Preparation, Wanted } from './prepare.ts';
import type { ProbedRun, Setting } from './probed-run.ts';
import { runProbed } from './probed-run.ts';
import type { ProbePlan, WatchTarget } from './protocol.ts';
import { LIMITS } from './protocol.ts';
import { targetsOf } from './questions.ts';

export interface ProbeObservation extends ProbedRun, Pick<Preparation, 'questions' | 'problems'> {
  /** The test as it ended this time. It is missing if the test did not run, or if the run was stopped. */
  outcome?: CandidateTest;
  frames: Frames;
  /** The errors that say that the run was ended early. */
  stops: RunResult['errors'];
}

/** The envelope, the test's name, its functions and a few warnings take about this many characters. */
const OVERHEAD = 1900;
/** With no budget, values are as long as under a budget of this size. */
const WIDEST = 60_000;

/** Divides the budget in advance, so that the printer can shorten values by their structure instead of truncating the output. */
function roomWithin(budget: number, failed: boolean, questions: number): ProbePlan['room'] {
  const total = Math.max(OVERHEAD, Math.min(budget || WIDEST, WIDEST) - OVERHEAD);
  const unit = total / Math.max(4, (failed ? 4 : 0) + 4 * questions);
  return { value: Math.max(200, total / 12), firstFrame: 1.2 * unit, otherFrames: 1.8 * unit, sample: 0.6 * unit };
}

/** A name filter also picks tests whose names differ only in case, or in where a suite's name ends. */
function namesakeOf(test: CandidateTest): ProbePlan['namesake'] {
  const loose = (one: Pick<CandidateTest, 'suiteName' | 'testName'>): string => namesOf(one).join(' ').toLowerCase();
  const ran = test.run.tests.filter(({ file, project }) => file === test.file && project === test.project);
  const rivals = ran.filter((one) => loose(one) === loose(test));
  if (test.kind !== 'test' || rivals.length < 2) return undefined;
  return { name: fullName(test), occurrence: test.occurrence };
}

/** Finds the test in the result of running it again. Its file may have failed to load instead, or a hook may have failed. */
function outcomeOf(test: CandidateTest, result: RunResult): CandidateTest | undefined {
  const all = candidatesOf(result).filter(({ file }) => file === test.file);
  const same = all.find(
    (one) => one.kind === test.kind && keyOf(one) === keyOf(test) && one.occurrence === test.occurrence,
  );
  return same ?? all.find(({ kind }) => kind !== 'test');
}

/** Runs a test with the probe. It runs it a second time only if the first run shows that something was missed. */
export async function observe(
  test: CandidateTest,
  setting: Setting,
  wanted: Wanted,
  options: Pick<Options, 'budget' | 'redact'>,
  workspace: Workspace,
): Promise<ProbeObservation> {
  // Waiting for one turn of the event loop lets the runner be started first.
  const preparing = setImmediate().then(async () => (await import('./prepare.ts')).prepare(test, wanted, workspace));
  const run = (
    expected: CandidateTest,
    more: Pick<ProbePlan, 'totals' | 'throws'>,
    stack?: WatchTarget[],
  ): Promise<ProbedRun> =>
    runProbed(
      test,
      setting,
      preparing.then(({ trees, expressions, questions, waiting }) => ({
        ...{ ...more, trees, expressions },
        targets: [...targetsOf(questions), ...(stack ?? waiting)],
        namesake: namesakeOf(test),
        redact: options.redact,
        watchLoading: expected.kind === 'load',
        overflows: overflowed(expected),
        room: roomWithin(options.budget, expected.failed, questions.length),
      })),
    );

  const { result, journal } = await run(test, { totals: {}, throws: LIMITS.throws });
  const { trees, questions, problems, waiting } = await preparing;
  const targets = targetsOf(questions);
  const stops = result.errors.filter(({ code }) => code === 'TIMED_OUT' || code === 'INTERRUPTED');
  if (stops.length) return { result, journal, stops, questions, problems, frames: { frames: [] } };
  const outcome = outcomeOf(test, result);
  const failure = outcome?.failed ? outcome : undefined;
  let frames = failure ? framesOf(failure, journal, [...targets, ...waiting], workspace) : { frames: [] };

  // Only now is it known which hits are the last ones, and where the test fails this time.
  const totals = targets.map((_, index) => journal.of(index).count);
  const missedHits =
    !(failure && overflowed(failure)) && totals.some((total, index) => total && !journal.of(index).hits.has(total));
  const stack = failure && !frames.frames.length ? placesToRetry(failure, workspace, trees) : [];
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
    const again = outcomeOf(test, second.result);
    if (missedFrames && again?.failed && again.errorId === failure?.errorId)
      frames = framesOf(again, second.journal, [...targets, ...stack], workspace);
  }
  return { result, journal, stops, questions, problems, outcome, frames };
}
