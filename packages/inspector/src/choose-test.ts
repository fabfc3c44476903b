import { statSync } from 'node:fs';
import path from 'node:path';
import { at, declarationLine, fullName, namesOf, selectFailures, splitAt } from '@testwire/core/analysis';
import type { Failure, Options, RunResult, TestResult } from '@testwire/core/model';
import { readRuns, recordFiles } from '@testwire/core/streams';
import type { Workspace } from '@testwire/core/system';
import { counter, listSome, UsageError } from '@testwire/core/util';
import { readProjectFailures } from '@testwire/driver/project';

/** A recorded test, or a failure outside any test. It has the shape of a failure, so that the selectors of `show` work on it. */
export interface CandidateTest extends Failure {
  failed: boolean;
  /** The run skipped it, so its result is unknown. */
  skipped?: boolean;
  testId?: string;
  /** The number of earlier tests in the file with the same suites and name. */
  occurrence: number;
  /** The line that declares the test. */
  declared?: number;
  run: RunResult;
}

export interface Choice {
  test: CandidateTest;
  /** The other tests that the selector matches. */
  others: CandidateTest[];
}

/** Passing tests are looked for in this many runs, since the last ones may have been narrow. */
const RUNS_SEARCHED = 10;

export function keyOf({
  file,
  project,
  suiteName,
  testName,
}: Pick<TestResult, 'file' | 'project' | 'suiteName' | 'testName'>): string {
  return [file, project, suiteName, testName].join('\0');
}

/** Lists the tests and the failures outside them, with all that failed first. */
function everyTestOf(run: RunResult): CandidateTest[] {
  // Earlier releases did not record occurrences.
  const occurrenceOf = run.tests.some(({ occurrence }) => occurrence) ? () => 0 : counter();
  const blank = { kind: 'test', errorId: '', line: null, retries: 0, lastRun: '' } as const;
  const tests = run.tests.map((test): CandidateTest & TestResult => ({
    ...blank,
    ...test,
    ...{ run, failed: test.status === 'failed', occurrence: test.occurrence ?? occurrenceOf(keyOf(test)) },
    skipped: test.status !== 'passed' && test.status !== 'failed',
    errorId: test.errorId ?? '',
    line: test.line ?? null,
    retries: test.retries ?? 0,
    error: test.error ?? { type: '', message: '', stack: '' },
  }));
  const others = run.failures
    .filter(({ kind }) => kind !== 'test')
    .map((failure) => ({ ...failure, run, failed: true, occurrence: 0 }));
  return [...tests.filter(({ failed }) => failed), ...others, ...tests.filter(({ failed }) => !failed)];
}

/** Lists the tests that ran and the failures outside them, with all that failed first. */
export function candidatesOf(run: RunResult): CandidateTest[] {
  return everyTestOf(run).filter(({ skipped }) => !skipped);
}

export function declaredAt(test: CandidateTest, workspace: Workspace): number | undefined {
  const suites = namesOf(test).slice(0, -1);
  return declarationLine(workspace.lines(test.file) ?? [], {
    suites,
    name: test.testName,
    occurrence: test.occurrence,
  });
}

/** Adds two forms to the selectors of `show`: a testId, and any line of a test. */
function select(candidates: CandidateTest[], selector: string, workspace: Workspace): CandidateTest[] {
  const byId = candidates.filter(({ testId }) => testId === selector);
  if (byId.length) return byId;
  const found = selectFailures(candidates, selector, workspace.cwd) as CandidateTest[];
  const { file, line } = splitAt(selector.replace(/(:\d+):\d+$/, '$1'));
  if (found.length || !line) return found;
  const above = (selectFailures(candidates, file, workspace.cwd) as CandidateTest[])
    .map((test) => ({ ...test, declared: declaredAt(test, workspace) }))
    .filter(({ declared }) => declared !== undefined && declared <= line);
  const nearest = above.reduce((most, { declared = 0 }) => Math.max(most, declared), 0);
  // The line may belong to a later test that is new or that the run skipped.
  const between = workspace.lines(above[0]?.file ?? file)?.slice(nearest, line) ?? [];
  return between.some((text) => /^\s*(test|it)[.(]/.test(text))
    ? []
    : above.filter(({ declared }) => declared === nearest);
}

/** Returns each test as it was when it last ran. */
async function* knownTests(cwd: string, options: Options): AsyncGenerator<CandidateTest[]> {
  const known = new Map<string, CandidateTest>();
  const add = (candidates: CandidateTest[]): void => {
    for (const test of candidates) {
      const key = `${keyOf(test)}\0${test.occurrence}\0${test.kind === 'test' ? '' : test.errorId}`;
      if (!known.has(key)) known.set(key, test);
    }
  };
  for (const [age, file] of recordFiles(cwd, options).slice(0, RUNS_SEARCHED).entries()) {
    // One damaged record must not hide the tests in the others.
    const runs = (await readRuns(path.resolve(cwd, file)).catch(() => undefined))?.runs ?? [];
    add(runs.flatMap(candidatesOf).filter(({ failed }) => !age || !failed));
    for (const { run, failures } of age ? [] : await readProjectFailures(cwd, options)) {
      const open = new Set(failures.map(keyOf));
      add(candidatesOf(run).filter((test) => test.failed && open.has(keyOf(test))));
    }
    yield [...known.values()].sort((a, b) => Number(b.failed) - Number(a.failed));
  }
}

/** Finds the test that a selector means. If no recorded run has it and the selector names a file, `runFile` is asked for that file's tests. */
export async function chooseTest(
  selector: string,
  workspace: Workspace,
  options: Options,
  runFile: (file: string, last?: RunResult) => Promise<RunResult>,
): Promise<Choice> {
  let known: CandidateTest[] = [];
  const choose = (candidates: CandidateTest[]): Choice | undefined => {
    const [test, ...others] = select(candidates, selector, workspace);
    // An uncaught error has the name of the test that caused it, and does not count as another match.
    return test && { test, others: others.filter((one) => one.kind === test.kind || keyOf(one) !== keyOf(test)) };
  };
  for await (known of knownTests(workspace.cwd, options)) {
    const choice = choose(known.filter(({ file }) => workspace.exists(file)));
    if (choice) return choice;
  }
  // A name filter or a failed hook may have kept the test from running.
  const lastRuns = [...new Set(known.map(({ run }) => run))];
  const leftOut = choose(
    lastRuns.flatMap(everyTestOf).filter(({ skipped, file }) => skipped && workspace.exists(file)),
  );
  if (leftOut) return leftOut;
  const file = workspace.relative(workspace.absolute(selector.replace(/(:\d+){1,2}$/, '')));
  if (workspace.exists(file) && statSync(workspace.absolute(file)).isFile()) {
    const run = await runFile(file, known[0]?.run);
    const choice = choose(candidatesOf(run));
    if (choice) return choice;
    throw new UsageError(`no test matches "${selector}". Running that file gave: ${run.headline}`);
  }
  const failures = known.filter(({ failed }) => failed).map((test) => `${at(test)} (${fullName(test) || test.kind})`);
  const hint = 'A test that has not run yet can be named by its file, as in: testwire inspect test/cart.test.js:10';
  if (!known.length)
    throw new UsageError(
      `no run is recorded, so "${selector}" names no test. Run the tests first (testwire run). ${hint}`,
    );
  throw new UsageError(
    `no test matches "${selector}". ${failures.length ? `Failures are at ${listSome(failures, 5)}. ` : ''}${hint}`,
  );
}
