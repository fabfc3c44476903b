import { groupBy, relativeTo } from '@testwire/core/util';
import { keptReaches } from '@testwire/footprints';
import type { Cause, Question, Reaches } from './inquiry.ts';
import { Inquiry } from './inquiry.ts';
import type { KnownFailure } from './known-failures.ts';
import { isTimeout, keyOf } from './known-failures.ts';
import type { DiagnosisRequest } from './request.ts';
import { Stopped } from './search/problem.ts';
import type { Trials } from './trials.ts';

export const unknown = (known: KnownFailure[], reason: string, edits: Cause['edits'] = []): Cause[] =>
  known.length ? [{ verdict: 'unknown', known, edits, reason }] : [];

/** A failure that took this long was probably waiting for something, even if its error is no timeout. */
const SLOW_MS = 4000;
/** A file with more such failures than this is not run whole in each trial. */
const MOST_SLOW_FAILURES = 2;

const isSlow = ({ failure }: KnownFailure): boolean => isTimeout(failure) || (failure.duration ?? 0) >= SLOW_MS;
const fileOf = ({ failure }: KnownFailure): string => failure.file;

function narrowed(questions: Question[], keeps: (failure: KnownFailure) => boolean): Question[] {
  return questions
    .map((question) => ({ ...question, known: question.known.filter(keeps) }))
    .filter(({ known }) => known.length);
}

/** Searches each baseline in turn. `earlier` has causes that are known already, which may explain these failures too. */
async function search(
  questions: Question[],
  trials: Trials,
  request: DiagnosisRequest,
  earlier: Cause[],
): Promise<Cause[]> {
  const { cwd, options } = request;
  const files = [...new Set(questions.flatMap(({ known }) => known.map(fileOf)))];
  const found: Cause[] = [];
  const open = [...questions];
  try {
    const reaches: Reaches = { failing: [], passing: [] };
    // With no edits there is nothing to search, and this trial is the one on the baseline too.
    const unchanged = questions.some(({ edits }) => edits.length)
      ? await trials.run([], files, { onReach: (reach) => reaches.failing.push(reach) })
      : await trials.runWatched([], files);
    const suites = questions[0]?.known[0]?.run.suites ?? [];
    const green = new Set(suites.flatMap(({ file, status }) => (status === 'passed' ? file : [])));
    for (const reach of options.stateDir && green.size ? keptReaches(cwd, options.stateDir) : []) {
      await trials.pause();
      if (green.has(relativeTo(cwd, reach.file))) reaches.passing.push(reach);
    }
    for (let [question] = open; question; [question] = open) {
      const { builds } = trials;
      const causes = await new Inquiry(question, trials, unchanged, reaches).answer([...earlier, ...found]);
      // If it turned out only now that the tests load a build, the search did not see the old code.
      if (trials.builds !== builds) continue;
      found.push(...causes);
      open.shift();
    }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    found.push(...open.flatMap((question) => unknown(question.known, `${error.message}.`, question.edits)));
  }
  return found;
}

/** Searches for one failure, with the other failing tests of its file left out. */
async function searchAlone(
  one: KnownFailure,
  questions: Question[],
  trials: Trials,
  request: DiagnosisRequest,
): Promise<Cause | undefined> {
  const whole = { ...one, file: fileOf(one) };
  const only = one.run.tests.filter(
    ({ file, status, testId }) => file === whole.file && (status === 'passed' || keyOf(file, testId) === one.key),
  );
  trials.add([{ ...whole, only }]);
  const [cause] = await search(
    narrowed(questions, (other) => other === one),
    trials,
    request,
    [],
  );
  trials.add([whole]);
  return cause;
}

/** Lists the failures of a file that pass when a cause is undone. */
async function fixedBy({ edits }: Cause, failures: KnownFailure[], trials: Trials): Promise<KnownFailure[]> {
  try {
    const { outcome, refusals } = await trials.run(edits, [...new Set(failures.map(fileOf))], { patient: true });
    return failures.filter((one) => !refusals.size && outcome.get(fileOf(one))?.tests.get(one.key) === 'passed');
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    return [];
  }
}

/**
 * Gives every failure of these questions a cause, which may be `unknown`. Tests that fail slowly would make every
 * trial wait, so the failures of such a file are searched one at a time, and each cause is then tried on the others.
 */
export async function findCauses(questions: Question[], trials: Trials, request: DiagnosisRequest): Promise<Cause[]> {
  const causes: Cause[] = [];
  const explained = new Set<KnownFailure>();
  const isOpen = (one: KnownFailure): boolean => !explained.has(one);
  const tests = questions.flatMap(({ known, edits }) => known.filter(({ key }) => edits.length && !key.endsWith('\0')));
  for (const inFile of groupBy(tests, fileOf).values())
    for (const one of inFile.filter(isSlow).length > MOST_SLOW_FAILURES ? inFile : []) {
      if (!isOpen(one)) continue;
      const cause = await searchAlone(one, questions, trials, request);
      // The test may need those that were left out, so only a proven cause counts. A new test says nothing of the others.
      if (cause?.verdict === 'never_passed') continue;
      if (cause?.verdict !== 'edit') break;
      explained.add(one);
      for (const fixed of await fixedBy(cause, inFile.filter(isOpen), trials)) {
        cause.known.push(fixed);
        explained.add(fixed);
      }
      causes.push(cause);
    }
  const rest = narrowed(questions, isOpen);
  return rest.length ? [...causes, ...(await search(rest, trials, request, causes))] : causes;
}
