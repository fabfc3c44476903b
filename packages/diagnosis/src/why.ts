import path from 'node:path';
import { at, selectFailures } from '@testwire/core/analysis';
import type { RunResult, Warning } from '@testwire/core/model';
import { isOk, warning } from '@testwire/core/model';
import { findUp, newStamp, now } from '@testwire/core/system';
import { listSome, messageOf, oneLine, relativeTo, UsageError } from '@testwire/core/util';
import { createDocument } from '@testwire/core/wire';
import { Checkout, Git } from '@testwire/history';
import { findCauses, unknown } from './causes.ts';
import { requireCommit } from './edits/baseline.ts';
import { identityOf } from './edits/edit-list.ts';
import { undoPatch } from './edits/patch.ts';
import type { Cause, Question } from './inquiry.ts';
import type { KnownFailure } from './known-failures.ts';
import { readKnownFailures } from './known-failures.ts';
import { pauseWithin } from './pause.ts';
import { lastPassFinder, questionsOf } from './questions.ts';
import { headlineOf, mergeCauses, showCause } from './report.ts';
import { cleanerFor, type DiagnosisRequest, pathsFrom } from './request.ts';
import { patchSaver } from './saved-patches.ts';
import type { Diagnosis } from './schema.ts';
import { Stopped } from './search/problem.ts';
import type { Trials } from './trials.ts';
import { withCopy } from './trials.ts';

interface Answer {
  causes: Cause[];
  trials: number;
  patches: Map<Cause, Buffer | undefined>;
}

interface Facts extends DiagnosisRequest {
  root: string | undefined;
  last: RunResult;
  known: KnownFailure[];
  edits: number;
  began: number;
}

/** The edits of a small change are listed even if no time is left, so that the answer can name them. */
const FREE_STEPS = 40;

function choose(known: KnownFailure[], { selector, cwd }: DiagnosisRequest): KnownFailure[] {
  if (selector === undefined || !known.length) return known;
  const failures = known.map(({ failure }) => failure);
  const chosen = new Set(selectFailures(failures, selector, cwd));
  if (chosen.size) return known.filter(({ failure }) => chosen.has(failure));
  throw new UsageError(
    `no known failure matches "${selector}". Failures are at ${listSome([...new Set(failures.map(at))], 5)}.`,
  );
}

function whyNoBaseline(checkout: Checkout | undefined): string {
  if (!checkout) return 'This folder is not in a git repository, so there is no earlier code to compare with.';
  if (checkout.code)
    return 'The repository has no commit, and the tests have no recorded pass, so there is no earlier code to compare with.';
  return `Git cannot read this repository: ${oneLine(new Git(checkout.root).refusal() ?? 'it is not installed, or did not answer', 200)}`;
}

async function answer(
  questions: Question[],
  trials: Trials,
  scratch: string,
  request: DiagnosisRequest,
): Promise<Answer> {
  const causes = mergeCauses(await findCauses(questions, trials, request));
  const proven = causes.filter(({ verdict }) => verdict === 'edit');
  const others = (cause: Cause): Cause['edits'] => proven.flatMap((other) => (other === cause ? [] : other.edits));
  const patches = new Map(proven.map((cause) => [cause, undoPatch(cause.edits, others(cause), scratch)]));
  return { causes, trials: trials.count, patches };
}

function nothingToExplain({ status, headline }: RunResult): string {
  return isOk(status)
    ? 'No test is known to fail'
    : `No test failed, so there is none to run again. The last run ended with: ${headline}`;
}

/**
 * Finds the edits that broke the known failures, by undoing edits in a copy of the project and running those tests again.
 * `deliver` gets the answer before the copy is removed.
 */
export async function explainFailures(
  request: DiagnosisRequest,
  deliver: (diagnosis: Diagnosis) => void,
): Promise<void> {
  const { cwd, options } = request;
  const began = now();
  const root = findUp(cwd, ['.git']);
  const since = request.since === undefined ? undefined : requireCommit(root, request.since);
  const { last, known: all } = await readKnownFailures(cwd, options);
  const known = choose(all, request);
  const [inFiles, strays] = [known.filter(({ failure }) => failure.file), known.filter(({ failure }) => !failure.file)];
  const checkout = root === undefined ? undefined : new Checkout(root);
  let [questions, stopped] = [[] as Question[], ''];
  try {
    const pause = pauseWithin(request, FREE_STEPS);
    if (checkout) questions = await questionsOf(inFiles, checkout, lastPassFinder(cwd, options), { since, pause });
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    stopped = `${error.message} while the edits were being listed.`;
  }
  const asked = new Set(questions.flatMap((question) => question.known));
  const unasked = inFiles.filter((one) => !asked.has(one));
  const conclude = (found: Answer): void => {
    if (unasked.length) found.causes.push(...unknown(unasked, stopped || whyNoBaseline(checkout)));
    found.causes.push(...unknown(strays, 'The failure belongs to no test file, so no test can be run again for it.'));
    const edits = new Set(questions.flatMap(({ edits }) => edits.map(identityOf))).size;
    deliver(toDiagnosis(found, { ...request, root, last, known, edits, began }));
  };
  if (!root || !asked.size) return conclude({ causes: [], trials: 0, patches: new Map() });
  await withCopy({ ...request, root }, [...asked], async (trials, scratch) =>
    conclude(await answer(questions, trials, scratch, request)),
  );
}

/** Saves the patches, and writes the answer for the output. */
function toDiagnosis({ causes, trials, patches }: Answer, facts: Facts): Diagnosis {
  const { cwd, options, signal, root, last, known, edits, began } = facts;
  const seed = [
    causes.map(({ verdict, known, edits }) => [verdict, known.map(({ key }) => key), edits.map(identityOf)]),
  ];
  const stamp = newStamp(options.deterministic ? seed : undefined);
  const warnings: Warning[] = [];
  const saved = new Map<Cause, string>();
  try {
    const save = patches.size ? patchSaver(path.resolve(cwd, options.stateDir || '.'), stamp.executionId) : undefined;
    for (const [cause, patch] of patches) if (patch && save) saved.set(cause, relativeTo(cwd, save(patch)));
  } catch (error) {
    warnings.push(warning('STATE_UNAVAILABLE', `Cannot save the patches: ${messageOf(error)}`));
  }
  const cleaner = cleanerFor(
    facts,
    known.map(({ invocation }) => path.resolve(cwd, invocation.folder)),
  );
  const fromCwd = pathsFrom(cwd, root ?? cwd);
  const shown = causes.map((cause) => showCause(cause, saved.get(cause), fromCwd, cleaner));
  const isOpen = shown.some(({ verdict }) => verdict === 'unknown') || (!known.length && !isOk(last.status));
  return createDocument<Diagnosis>(stamp, {
    outputType: 'diagnosis',
    status: signal?.aborted ? 'error' : isOpen ? 'warning' : 'success',
    headline: known.length ? headlineOf(shown) : nothingToExplain(last),
    duration: now() - began,
    data: { edits, trials, causes: shown },
    warnings,
    errors: signal?.aborted ? [{ code: 'INTERRUPTED', message: `The search was stopped by ${signal.reason}` }] : [],
  });
}
