import { at, errorLine, fullName } from '@testwire/core/analysis/errors/describe';
import type { Warning } from '@testwire/core/model/notices';
import { warning } from '@testwire/core/model/notices';
import type { Options } from '@testwire/core/model/options';
import type { RunResult } from '@testwire/core/model/result';
import { now } from '@testwire/core/system/clock';
import { Workspace } from '@testwire/core/system/workspace';
import { listSome, oneLine, plural } from '@testwire/core/util/text';
import type { Content } from '@testwire/core/wire/document';
import type { Inspection } from '@testwire/core/wire/inspection';
import { invocationFor, runTrial } from '@testwire/driver/trial';
import { answersTo } from './answers.ts';
import type { Candidate, Choice } from './choose-test.ts';
import { candidatesOf, chooseTest, declaredAt, keyOf, namesOf } from './choose-test.ts';
import { framesOf, placesOf, waitingPlaces } from './frames.ts';
import type { ProbedRun, Setting } from './probed-run.ts';
import { runProbed } from './probed-run.ts';
import type { Plan, Target } from './protocol.ts';
import { LIMITS } from './protocol.ts';
import { readExpressions, readQuestion } from './questions.ts';

export interface Request extends Omit<Setting, 'invocation'> {
  options: Options;
  selector: string;
  at: string[];
  calls: string[];
  expressions: string[];
}

type Data = Inspection['data'];

/** The envelope, the test's name and a few warnings take about this many characters. */
const OVERHEAD = 1400;
/** With no budget, values are as long as under a budget of this size. */
const WIDEST = 60_000;

/** Shares the budget out, so that values are shortened with their structure in view and not cut off afterwards. */
function roomWithin(budget: number, failed: boolean, questions: number): Plan['room'] {
  const total = Math.max(OVERHEAD, Math.min(budget || WIDEST, WIDEST) - OVERHEAD);
  const unit = total / Math.max(4, (failed ? 4 : 0) + 4 * questions);
  return { value: Math.max(200, total / 12), firstFrame: 1.2 * unit, otherFrames: 1.8 * unit, sample: 0.6 * unit };
}

/** A name filter also picks tests whose names differ only in case, or in where a suite's name ends. */
function namesakeOf(test: Candidate): Plan['namesake'] {
  const loose = (one: Pick<Candidate, 'suiteName' | 'testName'>): string => namesOf(one).join(' ').toLowerCase();
  const ran = test.run.tests.filter(({ file, project }) => file === test.file && project === test.project);
  const rivals = ran.filter((one) => loose(one) === loose(test));
  if (test.kind !== 'test' || rivals.length < 2) return undefined;
  const own = rivals.filter((one) => keyOf(one) === keyOf(test))[test.occurrence];
  const occurrence = rivals
    .filter(({ testName, status }) => testName === test.testName && /passed|failed/.test(status))
    .indexOf(own as never);
  return { name: test.testName, occurrence };
}

/** Finds the test in the result of running it again. Its file may have failed to load instead, or a hook may have failed. */
function outcomeOf(test: Candidate, result: RunResult): Candidate | undefined {
  const all = candidatesOf(result).filter(({ file }) => file === test.file);
  const same = all.find(
    (one) => one.kind === test.kind && keyOf(one) === keyOf(test) && one.occurrence === test.occurrence,
  );
  return same ?? all.find(({ kind }) => kind !== 'test');
}

function choiceWarnings({ test, others }: Choice, selector: string): Warning[] {
  if (!others.length) return [];
  const message = `"${oneLine(selector, 60)}" matches ${others.length + 1} tests. This is the first${test.failed ? ' that failed' : ''}`;
  return [
    warning(
      'SEVERAL_TESTS',
      message,
      `The others: ${listSome(
        others.map((one) => oneLine(fullName(one) || at(one), 80)),
        3,
      )}`,
    ),
  ];
}

function changeWarnings(before: Candidate, status: Data['test']['status'], after?: Candidate): Warning[] {
  const details =
    'The code may have changed since. The test may also be flaky, depend on other tests, or be affected by an expression or by the pauses';
  const said = before.failed ? `failed with "${errorLine(before.error, 120)}"` : 'passed';
  if (
    status === 'unknown' ||
    (before.failed === (status === 'failed') && (!before.failed || before.errorId === after?.errorId))
  )
    return [];
  const now = status === 'passed' ? 'passed' : before.failed ? 'failed in another way' : 'failed';
  return [warning('RESULT_CHANGED', `The test ${now} under inspection, but ${said} when it last ran`, details)];
}

function headlineOf({ test, frames, points = [], calls = [] }: Data): string {
  const times = (count: number, capped?: true): string => `${capped ? 'over ' : ''}${plural(count, 'time')}`;
  const verdict = { passed: 'passed', failed: 'failed', unknown: 'did not finish' }[test.status];
  return [
    `${test.test ? `Test '${oneLine(test.test, 60)}'` : test.at} ${verdict}${frames[0] ? ` at ${frames[0].at}` : ''}`,
    ...points
      .filter(({ note, hits }) => hits || !note)
      .map((point) => `${point.at} ran ${times(point.hits, point.capped)}`),
    ...calls.filter(({ note }) => !note).map((call) => `${call.function} was called ${times(call.count, call.capped)}`),
  ].join('; ');
}

/** Runs one test again and reports values from inside it. It throws a UsageError if the request names no test or no file. */
export async function inspect({
  options,
  selector,
  at: lines,
  calls,
  expressions: texts,
  ...limits
}: Request): Promise<Content<Inspection>> {
  const began = now();
  const { cwd } = limits;
  const workspace = new Workspace(cwd);
  const questions = [
    ...[...new Set(lines)].map((text) => readQuestion('line', text, workspace)),
    ...[...new Set(calls)].map((text) => readQuestion('calls', text, workspace)),
  ];
  const { expressions, problems } = readExpressions(texts);
  const choice = await chooseTest(selector, workspace, options, async (file, last) =>
    runTrial({ ...limits, invocation: await invocationFor(cwd, file, last), tests: [{ file }] }),
  );
  const { test } = choice;
  const setting = { ...limits, invocation: await invocationFor(cwd, test.file, test.run) };
  const asked = questions.flatMap(({ places }) => places.map(({ target }) => target));
  const run = (stack: Target[], failure: Candidate, totals: Plan['totals'] = {}): Promise<ProbedRun> =>
    runProbed(test, setting, {
      ...{ expressions, totals, targets: [...asked, ...stack], namesake: namesakeOf(test), redact: options.redact },
      watchLoading: failure.kind === 'load',
      room: roomWithin(options.budget, failure.failed, questions.length),
    });

  const waiting = waitingPlaces(test, workspace);
  const { result, journal } = await run(waiting, test);
  const outcome = outcomeOf(test, result);
  const stops = result.errors.filter(({ code }) => code === 'TIMED_OUT' || code === 'INTERRUPTED');
  const failure = outcome?.failed && !stops.length ? outcome : undefined;
  let frames = failure ? framesOf(failure, journal, [...asked, ...waiting], workspace) : { frames: [] };

  // The first run shows which hits are the last ones, and where the test fails now. A second run reads what it missed.
  const totals = Object.fromEntries(
    asked
      .map((_, index) => [index, journal.of(index)] as const)
      .map(([index, { count, hits }]) => [index, hits.has(count) ? 0 : count]),
  );
  const stack = failure && !frames.frames.length ? placesOf(failure, workspace).slice(0, 1) : [];
  const isNew = stack.some(({ file, line }) => !waiting.some((place) => place.file === file && place.line === line));
  const retriesFrames =
    failure &&
    !frames.frames.length &&
    (failure.kind === 'load' ? test.kind !== 'load' : isNew && !/timed? ?out/i.test(failure.error.message));
  if (!stops.length && (retriesFrames || Object.values(totals).some(Boolean))) {
    const second = await run(stack, failure ?? test, totals);
    for (const [index, total] of Object.values(totals).entries()) {
      const { count, hits } = second.journal.of(index);
      if (count === total) for (const [hit, sample] of hits) journal.of(index).hits.set(hit, sample);
    }
    const again = outcomeOf(test, second.result);
    if (retriesFrames && again?.errorId === failure.errorId)
      frames = framesOf(again, second.journal, [...asked, ...stack], workspace);
  }

  const loadsNow = test.kind !== 'test' && result.summary.total > 0 && !stops.length;
  const status = failure ? 'failed' : (outcome && !outcome.failed) || loadsNow ? 'passed' : 'unknown';
  const { warnings: unanswered, ...answers } = answersTo(questions, asked, journal);
  const line = failure?.line ?? declaredAt(test, workspace) ?? test.line;
  const data: Data = {
    test: {
      at: at({ file: test.file, line }),
      test: fullName(test),
      status,
      error: failure && errorLine(failure.error, 200),
    },
    ...frames,
    ...answers,
  };

  if (failure && !data.frames.length)
    problems.push(
      journal.tooManyThrows
        ? `The test threw more than ${LIMITS.throws} errors before it failed, so the last throw was not read. Choose a line with --at`
        : 'No code of the project was running when the test failed, so there are no frames. Choose a line with --at',
    );
  if (expressions.length && !lines.length && !data.frames.length)
    problems.push('There is no frame to evaluate --expr in. Choose a line with --at');
  for (const fault of journal.faults) problems.push(`Some values could not be read: ${fault}`);
  const answered = journal.started && (status !== 'unknown' || asked.some((_, index) => journal.of(index).count));
  const reason =
    !journal.started && status !== 'unknown'
      ? 'Values cannot be read where this test runs, such as in a browser or in a type check'
      : `The test did not run. It may have been renamed or skipped since it last ran. The runner's result was: ${result.headline}`;
  const errors = stops.length
    ? stops
    : answered
      ? []
      : [{ code: result.errors[0]?.code ?? 'NO_TESTS_FOUND', message: reason }];
  return {
    outputType: 'inspection',
    status: answered ? (errors.length ? 'warning' : 'success') : 'error',
    headline: answered || stops.length ? headlineOf(data) : reason,
    duration: now() - began,
    data,
    warnings: [
      ...changeWarnings(test, status, outcome),
      ...problems.map((problem) => warning('NOT_INSPECTED', problem)),
      ...unanswered,
      ...choiceWarnings(choice, selector),
    ],
    errors,
  };
}
