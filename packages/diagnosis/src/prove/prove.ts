import { realpathSync } from 'node:fs';
import path from 'node:path';
import type { Warning } from '@testwire/core/model';
import { warning } from '@testwire/core/model';
import { findUp, newStamp, now } from '@testwire/core/system';
import { listSome, relativeTo, UsageError } from '@testwire/core/util';
import { createDocument } from '@testwire/core/wire';
import { keptReaches } from '@testwire/footprints';
import { Checkout, SavedHistory } from '@testwire/history';
import { baselineAt, changesSince } from '../edits/baseline.ts';
import { pauseWithin } from '../pause.ts';
import { cleanerFor, type DiagnosisRequest, pathsFrom } from '../request.ts';
import type { Proof } from '../schema.ts';
import { Stopped } from '../search/problem.ts';
import { withCopy } from '../trials.ts';
import { baseOfChange } from './base.ts';
import { Change } from './change.ts';
import type { NewTest } from './new-tests.ts';
import { declaredNewTests, newTestsOf, selectTests, unknown } from './new-tests.ts';
import { Protection } from './protection.ts';
import { headlineOf, showTests, showUntested } from './report.ts';
import { failureOfFile, TestRuns } from './test-runs.ts';
import { Verdicts } from './verdicts.ts';

/** What is known so far. The work fills it in, so that it can be reported whenever the work is stopped. */
interface Findings {
  change?: Change;
  tests: NewTest[];
  protection?: Protection;
  trials: number;
  editsSource?: boolean;
}

function chosen(tests: NewTest[], { selector, cwd }: DiagnosisRequest): NewTest[] {
  return selector === undefined ? tests : selectTests(tests, selector, cwd);
}

const NOT_LOADED =
  'Its file does not load in a copy of the project, and no run of this code shows that it fails in the project too';

/** Says whether a test file did not load in its last recorded run, and that run was of the code as it is now. */
function isBrokenOnRecord(file: string, { cwd, options }: DiagnosisRequest, { code }: Checkout): boolean {
  const absolute = path.resolve(cwd, file);
  return [...new Set([cwd, findUp(path.dirname(absolute), ['package.json']) ?? cwd])].some((folder) => {
    const history = new SavedHistory(folder, options);
    const open = history
      .openFailures()
      .find((one) => one.kind === 'file' && path.resolve(folder, one.file) === absolute);
    return open && code && history.runs.find(({ id }) => id === open.runId)?.code?.id === code.id;
  });
}

async function examine(request: DiagnosisRequest, root: string, base: string, found: Findings): Promise<void> {
  const { cwd, options, selector } = request;
  const checkout = new Checkout(root);
  const diff = await changesSince(baselineAt(base), checkout, pauseWithin(request));
  if (!diff) throw new UsageError(`git cannot list the edits since ${base.slice(0, 7)}.`);
  const change = new Change(root, findUp(cwd, ['package.json']) ?? cwd, diff);
  const protection = new Protection(change);
  const fromCwd = pathsFrom(cwd, root);
  const declared = change.testFiles.flatMap((source) => declaredNewTests(change, source, fromCwd(source.file)));
  Object.assign(found, { change, protection, tests: chosen(declared, request) });
  const named = change.testFiles.filter(
    ({ file }) => fromCwd(file) === relativeTo(cwd, selector?.replace(/(:\d+)+$/, '') ?? ''),
  );
  const files = named.length ? named : change.testFiles;
  if (!files.length && !protection.open.size && selector === undefined) return;

  await withCopy({ ...request, root }, [], async (trials, scratch) => {
    try {
      const runs = new TestRuns(trials, change, cwd, scratch);
      // One unit needs one trial whatever its footprints say, and recording them takes time.
      const present = await runs.present(
        files.map(({ file }) => fromCwd(file)),
        protection.open.size > 1,
      );
      const all = await newTestsOf(change, runs, present, files);
      for (const test of all)
        if (failureOfFile(present, test.file)?.kind === 'load' && !isBrokenOnRecord(test.file, request, checkout))
          test.finding = unknown(`${NOT_LOADED}: ${test.finding?.reason}`);
      found.tests = chosen(all, request);
      if (selector !== undefined && !found.tests.length) {
        const known = listSome([...new Set(all.flatMap(({ file, isIndirect }) => (isIndirect ? [] : file)))], 5);
        throw new UsageError(
          `no new or changed test matches "${selector}". ${known ? `They are in ${known}.` : 'The change has none.'}`,
        );
      }
      const verdicts = new Verdicts(change, runs, present, found.tests);
      found.editsSource = verdicts.editsSource;
      await verdicts.find();
      await protection.find(runs, present, verdicts.files, () =>
        options.stateDir ? [...keptReaches(cwd, options.stateDir)] : [],
      );
    } finally {
      found.trials = trials.count;
    }
  });
}

function warningsOf({ change, protection }: Findings, stopped: string | undefined): Warning[] {
  const { unrestorable = [] } = change ?? {};
  const doubts = [...(protection?.open ?? [])].flatMap(([{ change }, doubt]) =>
    doubt ? `${change.file}: ${doubt}` : [],
  );
  return [
    ...(stopped ? [warning('LIMIT_REACHED', `${stopped} Raise --timeout for the rest.`)] : []),
    ...[...new Set(doubts)].map((doubt) => warning('INPUT_INCOMPLETE', `No trial could check an edit to ${doubt}`)),
    ...(protection?.untested.size && protection.leftOut.length
      ? [
          warning(
            'INPUT_INCOMPLETE',
            `The tests in ${listSome(protection.leftOut, 3)} did not run, and may protect more.`,
          ),
        ]
      : []),
    ...(unrestorable.length
      ? [
          warning(
            'INPUT_INCOMPLETE',
            `The earlier content of ${listSome(unrestorable, 3)} is not at hand, so no trial takes it out.`,
          ),
        ]
      : []),
  ];
}

/** Checks that the new and changed tests of a change fail without it, by taking its edits out in a copy of the project. */
export async function proveChange(given: DiagnosisRequest): Promise<Proof> {
  const request = { ...given, cwd: realpathSync(given.cwd) };
  const { cwd, options, signal } = request;
  const began = now();
  const root = findUp(cwd, ['.git']);
  if (!root)
    throw new UsageError('this folder is not in a git repository, so there is no earlier code to compare with.');
  const base = baseOfChange(root, request.since);
  const found: Findings = { tests: [], trials: 0 };
  let stopped: string | undefined;
  try {
    await examine(request, root, base, found);
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    stopped = `${error.message}.`;
  }

  const { change, tests, protection, trials } = found;
  const folders = change?.changes.map(({ file }) => findUp(path.dirname(path.join(root, file)), ['package.json']));
  const cleaner = cleanerFor(request, folders ?? []);
  const data = {
    since: base.slice(0, 7),
    trials,
    tests: showTests(tests, stopped ?? '', cleaner),
    untested: showUntested(protection?.untested ?? new Map(), pathsFrom(cwd, root), cleaner),
    unchecked: (protection?.open.size ?? 0) + (change?.unrestorable.length ?? 0) || undefined,
  };
  const isClean =
    !stopped && !data.untested.length && !data.unchecked && data.tests.every(({ verdict }) => verdict === 'proves');
  const isEmpty = !change?.changes.length && !data.unchecked;
  const warnings = warningsOf(found, signal?.aborted ? undefined : stopped);
  return createDocument<Proof>(newStamp(options.deterministic ? data : undefined), {
    outputType: 'proof',
    status: signal?.aborted ? 'error' : isClean ? 'success' : 'warning',
    headline: isEmpty
      ? (stopped ?? `No test or source was edited since ${data.since}`)
      : headlineOf(data, found.editsSource ?? true),
    duration: now() - began,
    data,
    warnings: warnings.map((one) => ({ ...one, message: cleaner.clean(one.message) })),
    errors: signal?.aborted ? [{ code: 'INTERRUPTED', message: `The trials were stopped by ${signal.reason}` }] : [],
  });
}
