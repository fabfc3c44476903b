import { at, errorLine, fullName } from '@testwire/core/analysis';
import type { Failure, Invocation, Options, RunResult, Warning } from '@testwire/core/model';
import { warning } from '@testwire/core/model';
import { now, Workspace } from '@testwire/core/system';
import { listSome, oneLine, plural, unlessEmpty } from '@testwire/core/util';
import type { DocumentContent } from '@testwire/core/wire';
import { invocationFor } from '@testwire/driver/project';
import type { TrialRunner, TrialSite } from '@testwire/driver/trial';
import { usualInvocation, withTrials } from '@testwire/driver/trial';
import { keptReaches } from '@testwire/footprints/reach';
import { answersTo } from './answers.ts';
import type { CandidateTest, Choice } from './choose-test.ts';
import { chooseTest, declaredAt } from './choose-test.ts';
import { overflowed, timedOut } from './frames.ts';
import type { Journal } from './journal.ts';
import { observe } from './observe.ts';
import { LIMITS } from './protocol.ts';
import { readQuestion, targetsOf } from './questions.ts';
import { listRan } from './ran.ts';
import type { Inspection } from './schema.ts';

export interface Request extends Pick<TrialSite, 'cwd' | 'flags' | 'signal' | 'timeout'> {
  options: Options;
  selector: string;
  at: string[];
  calls: string[];
  expressions: string[];
}

type Data = Inspection['data'];

const LISTED = 3;

function choiceWarnings({ test, others }: Choice, selector: string): Warning[] {
  if (!others.length) return [];
  const message = `"${oneLine(selector, 60)}" matches ${others.length + 1} tests. This is the first${test.failed ? ' that failed' : ''}`;
  // Tests with one name can be told apart only by their ids.
  const labelOf = (one: CandidateTest): string => {
    const isShared = [test, ...others].some((other) => other !== one && fullName(other) === fullName(one));
    return `${oneLine(fullName(one) || at(one), 80)}${isShared ? ` (${one.testId ?? one.errorId})` : ''}`;
  };
  const labels = others.map((one, index) => (index < LISTED ? labelOf(one) : ''));
  return [warning('SEVERAL_TESTS', message, `The others: ${listSome(labels, LISTED)}`)];
}

function changeWarnings(before: CandidateTest, status: Data['test']['status'], after?: CandidateTest): Warning[] {
  const details =
    'The code may have changed since. The test may also be flaky, depend on other tests, or be affected by an expression or by the pauses';
  const said = before.failed ? `failed with "${errorLine(before.error, 120)}"` : 'passed';
  // The rest of a message may contain a DOM dump that differs in each run.
  const isSame = (one: Failure, other: Failure): boolean =>
    one.errorId === other.errorId ||
    (one.line === other.line && errorLine(one.error, 1000) === errorLine(other.error, 1000));
  const isSameResult = before.failed ? after?.failed && isSame(before, after) : status === 'passed';
  if (status === 'unknown' || before.skipped || isSameResult) return [];
  const now = status === 'passed' ? 'passed' : before.failed ? 'failed in another way' : 'failed';
  return [warning('RESULT_CHANGED', `The test ${now} under inspection, but ${said} when it last ran`, details)];
}

function whyNoFrames(failure: CandidateTest, { tooManyThrows }: Journal): string {
  if (overflowed(failure)) return 'A stack overflow cannot be read, so there are no frames';
  if (timedOut(failure)) return 'It is not known where the test was waiting when it timed out, so there are no frames';
  return tooManyThrows
    ? `The test threw more than ${LIMITS.throws} errors before it failed, so the last throw was not read`
    : 'No code of the project was running when the test failed, so there are no frames';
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
export function inspect(request: Request): Promise<DocumentContent<Inspection>> {
  return withTrials(request, (trials) => inspectWith(trials, request));
}

async function inspectWith(trials: TrialRunner, request: Request): Promise<DocumentContent<Inspection>> {
  const { cwd, timeout, options, selector, at: lines, calls, expressions } = request;
  const began = now();
  const invocationOf = (file: string, run?: RunResult): Invocation =>
    invocationFor(file, run) ?? usualInvocation(cwd, file);
  const workspace = new Workspace(cwd);
  const asked = [
    ...[...new Set(lines)].map((text) => readQuestion('line', text, workspace)),
    ...[...new Set(calls)].map((text) => readQuestion('calls', text, workspace)),
  ];
  const choice = await chooseTest(selector, workspace, options, (file, last) =>
    trials.run({ invocation: invocationOf(file, last), tests: [{ file }] }),
  );
  const { test } = choice;
  const runSetup = { cwd, timeout, trials, invocation: invocationOf(test.file, test.run) };
  const wanted = { questions: asked, expressions };
  const { result, journal, outcome, frames, stopErrors, questions, problems } = await observe(
    test,
    runSetup,
    wanted,
    options,
    workspace,
  );

  const evaluates = new Set(expressions).size > problems.length;
  const failure = outcome?.failed ? outcome : undefined;
  const loadsNow = test.kind !== 'test' && result.summary.total > 0 && !stopErrors.length;
  const status = failure ? 'failed' : outcome || loadsNow ? 'passed' : 'unknown';
  const { warnings: unanswered, ...answers } = answersTo(questions, journal);
  const line = failure?.line ?? declaredAt(test, workspace) ?? test.line;
  const kept = options.stateDir && journal.ran.length ? [...keptReaches(cwd, options.stateDir)] : [];
  const others = kept.filter(({ file }) => file !== workspace.absolute(test.file));
  const data: Data = {
    test: {
      at: at({ file: test.file, line }),
      test: fullName(test),
      status,
      error: failure && errorLine(failure.error, 200),
    },
    ...frames,
    thrown: unlessEmpty(
      journal.caught.map(({ file, line, ...rest }) => ({ at: at({ file: workspace.relative(file), line }), ...rest })),
    ),
    ...answers,
    ...listRan(journal.ran, others, workspace),
  };

  if (failure && !data.frames.length && journal.unmapped.size)
    problems.push('Frames cannot be read without a source map. Have the compiler write inline source maps');
  else if (failure && journal.started && !data.frames.length)
    problems.push(`${whyNoFrames(failure, journal)}. Choose a line with --at`);
  else if (failure && overflowed(failure) && journal.recursion)
    problems.push(
      `An overflow cannot be read, so the frames are from when the stack was about ${LIMITS.depth} calls deep`,
    );
  if (evaluates && !lines.length && !data.frames.length)
    problems.push('There is no frame to evaluate --expr in. Choose a line with --at');
  const unmapped = [...journal.unmapped].map(
    (file) => `${workspace.relative(file)} was compiled with no inline source map`,
  );
  for (const fault of [...unmapped, ...journal.faults]) problems.push(`Some values could not be read: ${fault}`);
  const answered =
    journal.started && (status !== 'unknown' || targetsOf(questions).some((_, index) => journal.of(index).count));
  const reason =
    !journal.started && status !== 'unknown'
      ? 'Values cannot be read where this test runs, such as in a browser, a custom pool or a type check'
      : `The test did not run. It may have been renamed or skipped since it last ran. The runner's result was: ${result.headline}`;
  const errors = stopErrors.length
    ? stopErrors
    : answered
      ? []
      : [{ code: result.errors[0]?.code ?? 'NO_TESTS_FOUND', message: reason }];
  return {
    outputType: 'inspection',
    status: answered ? (errors.length ? 'warning' : 'success') : 'error',
    headline: answered || stopErrors.length ? headlineOf(data) : reason,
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
