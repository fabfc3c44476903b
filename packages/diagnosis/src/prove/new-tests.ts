import path from 'node:path';
import { errorLine, fullName } from '@testwire/core/analysis';
import type { TestResult } from '@testwire/core/model';
import { counter, groupBy, oneLine, relativeTo } from '@testwire/core/util';
import { editsOf } from '../edits/edit-list.ts';
import type { Verdict } from '../schema.ts';
import type { Change, TestFile } from './change.ts';
import type { MatchedTest } from './changed-tests.ts';
import type { DeclaredTest } from './declared-tests.ts';
import { ANY } from './declared-tests.ts';
import type { PresentRun, TestRuns } from './test-runs.ts';
import { failureOfFile } from './test-runs.ts';

export type Finding = Pick<Verdict, 'verdict' | 'without' | 'reason'>;

/** A test that the change adds or edits. Its path is relative to the command's folder. */
export interface NewTest {
  file: string;
  name: string;
  source: TestFile;
  declared?: DeclaredTest;
  /** Its result on the current code. */
  result?: TestResult;
  /** Only something that it uses was edited, so it is reported only with the verdict `proves` or `failing`. */
  isIndirect?: boolean;
  /** Missing until a trial gives the test its verdict. */
  finding?: Finding;
  /** Why the trials so far gave no verdict. */
  inconclusiveReason?: string;
}

export const LINE_LENGTH = 200;

export const unknown = (reason: string): Finding => ({ verdict: 'unknown', reason });

/** Lists the new tests of a file as far as its source shows them. This is all that is known of a file that has not run. */
export function declaredNewTests(change: Change, source: TestFile, file: string): NewTest[] {
  return change.tests
    .declaredIn(source)
    .map((declared) => ({ file, source, declared, name: declared.title.replaceAll(ANY, '…') }));
}

/** Gives the verdict of a test that does not pass cleanly on the current code. */
function verdictOnCurrentCode(run: PresentRun, file: string, result?: TestResult): Finding | undefined {
  const [refusal, broken] = [run.refusals.get(file), failureOfFile(run, file)];
  const error = result?.status === 'passed' ? undefined : (result?.error ?? broken?.error);
  if (refusal) return unknown(refusal);
  if (error) return { verdict: 'failing', reason: errorLine(error, LINE_LENGTH) };
  if (!result) return unknown(`It did not run: ${oneLine(run.faults.get(file) ?? 'its file has no test.', 400)}`);
  if (result.status !== 'passed') return unknown('It is skipped.');
  return result.retries ? unknown('It passed only on a retry, so its failure would show nothing.') : undefined;
}

/** Runs the earlier code, to learn which of the undecided tests it had. */
async function settleUndecided(change: Change, runs: TestRuns, files: Map<TestFile, MatchedTest[]>): Promise<void> {
  const open = [...files].filter(([, tests]) => tests.some(({ changeKind }) => changeKind === 'undecided'));
  if (!open.length) return;
  const names = new Map(open.map(([{ file, from = file }]) => [runs.fromCwd(file), runs.fromCwd(from)]));
  const earlier = await runs.earlier(change.changes.flatMap(editsOf), names);
  const nameOf = (test: TestResult): string => `${test.project}\0${fullName(test)}`;
  for (const [{ file }, tests] of open) {
    const then = names.get(runs.fromCwd(file));
    const earlierByName = groupBy(
      earlier.tests.filter((test) => test.file === then),
      nameOf,
    );
    const before = counter();
    for (const test of tests) {
      const name = nameOf(test.result);
      const isNew = earlierByName.size > 0 && before(name) >= (earlierByName.get(name)?.length ?? 0);
      if (test.changeKind === 'undecided') test.changeKind = isNew ? 'changed' : 'indirect';
    }
  }
}

/** Picks the new and changed tests from a run of the edited test files. */
export async function newTestsOf(
  change: Change,
  runs: TestRuns,
  run: PresentRun,
  files: TestFile[],
): Promise<NewTest[]> {
  const results = groupBy(run.tests, ({ file }) => file);
  const resultsOf = ({ file }: TestFile): TestResult[] =>
    results.get(runs.fromCwd(file))?.filter(({ status }) => status !== 'todo') ?? [];
  const read = new Map(files.map((source) => [source, change.tests.read(source, resultsOf(source))]));
  await settleUndecided(change, runs, read);
  return [...read].flatMap(([source, tests]): NewTest[] => {
    const file = runs.fromCwd(source.file);
    if (tests.length)
      return tests
        .filter(({ changeKind }) => changeKind !== 'same')
        .map(({ result, declared, changeKind }) => ({
          ...{ file, source, declared, result, name: fullName(result), isIndirect: changeKind === 'indirect' },
          finding: verdictOnCurrentCode(run, file, result),
        }));
    const declared = declaredNewTests(change, source, file);
    const isBroken = failureOfFile(run, file) !== undefined;
    const named = declared.length || !isBroken ? declared : [{ file, source, name: '' }];
    return named.map((test) => ({ ...test, finding: verdictOnCurrentCode(run, file) }));
  });
}

/** Tries a selector as a file, a folder, a place in a test and part of a name, and returns the first matches. */
export function selectTests(tests: NewTest[], selector: string, cwd: string): NewTest[] {
  const [, name = '', line] = /^(.*?)(?::(\d+))?(?::\d+)?$/s.exec(selector) ?? [];
  const place = relativeTo(cwd, path.resolve(cwd, name));
  const isAtLine = ({ declared }: NewTest): boolean =>
    !line || (declared !== undefined && declared.line <= Number(line) && Number(line) <= declared.lastLine);
  const matchers: ((test: NewTest) => boolean)[] = [
    (test) => test.file === place && isAtLine(test),
    (test) => test.name === selector || test.result?.testName === selector,
    (test) => !line && (!place || test.file.startsWith(`${place}/`)),
    (test) => test.name.toLowerCase().includes(selector.toLowerCase()),
    (test) => test.file.includes(place) && isAtLine(test),
  ];
  return matchers.map((fits) => tests.filter(fits)).find((found) => found.length) ?? [];
}
