import type { TestResult } from '@testwire/core/model';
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

const isSlow = ({ failure }: KnownFailure): boolean => isTimeout(failure) || (failure.duration ?? 0) >= SLOW_MS;
const fileOf = ({ failure }: KnownFailure): string => failure.file;

function without(questions: Question[], failures: KnownFailure[]): Question[] {
  const gone = new Set(failures);
  return questions
    .map((question) => ({ ...question, known: question.known.filter((one) => !gone.has(one)) }))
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

/**
 * Searches with some failing tests left out of every trial. It returns only proven causes, because a test may need
 * one that was left out.
 */
async function searchWithout(
  skipped: KnownFailure[],
  questions: Question[],
  trials: Trials,
  request: DiagnosisRequest,
): Promise<Cause[]> {
  const all = questions.flatMap(({ known }) => known);
  const keys = new Set(skipped.map(({ key }) => key));
  const files = [...groupBy(all, fileOf)].map(([file, [first]]) => ({ ...first, file }));
  const others = ({ file, run }: (typeof files)[number]): TestResult[] =>
    run.tests.filter((test) => test.file === file && test.status !== 'skipped' && !keys.has(keyOf(file, test.testId)));
  trials.add(files.map((one) => ({ ...one, only: others(one) })));
  const ofWholeFiles = all.filter(({ key }) => key.endsWith('\0'));
  const found = await search(without(questions, [...skipped, ...ofWholeFiles]), trials, request, []);
  trials.add(files);
  return found.filter(({ verdict }) => verdict === 'edit');
}

/** Gives a cause those of the failures in its files that pass when it is undone. */
async function extend(cause: Cause, failures: KnownFailure[], trials: Trials): Promise<void> {
  const files = new Set(cause.known.map(fileOf));
  const tests = failures.filter((one) => files.has(fileOf(one)));
  try {
    const { outcome, refusals } = await trials.run(cause.edits, [...new Set(tests.map(fileOf))], { patient: true });
    const passes = (one: KnownFailure): boolean => outcome.get(fileOf(one))?.tests.get(one.key) === 'passed';
    if (!refusals.size) cause.known = [...cause.known, ...tests.filter(passes)];
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
  }
}

/**
 * Gives every failure of these questions a cause, which may be `unknown`. Tests that fail slowly would make every
 * trial wait, so the first failure of such a file is searched by itself, and its cause is then tried on the others.
 */
export async function findCauses(questions: Question[], trials: Trials, request: DiagnosisRequest): Promise<Cause[]> {
  const byFile = groupBy(
    questions.flatMap(({ known, edits }) => (edits.length ? known : [])),
    fileOf,
  );
  const skipped = [...byFile.values()].flatMap((inFile) => (inFile.filter(isSlow).length > 2 ? inFile.slice(1) : []));
  const first = skipped.length ? await searchWithout(skipped, questions, trials, request) : [];
  const explained = (): KnownFailure[] => first.flatMap(({ known }) => known);
  const stillOpen = (): Question[] => without(questions, explained());
  for (const cause of first)
    await extend(
      cause,
      stillOpen().flatMap(({ known }) => known),
      trials,
    );
  return stillOpen().length ? [...first, ...(await search(stillOpen(), trials, request, first))] : first;
}
