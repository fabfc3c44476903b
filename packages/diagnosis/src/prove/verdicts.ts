import { errorLine } from '@testwire/core/analysis';
import type { TestResult } from '@testwire/core/model';
import { groupBy, oneLine } from '@testwire/core/util';
import { isSourceFile } from '@testwire/history';
import { usesIn } from '../edits/candidates.ts';
import type { TrialObservation } from '../observation.ts';
import { filesOf } from '../search/problem.ts';
import { blindSpot } from './blind-spot.ts';
import { calledFunctions, importsOnlyAssertions } from './called-functions.ts';
import type { Change } from './change.ts';
import { defaultExportKey } from './code.ts';
import { evidenceOf } from './evidence.ts';
import type { Finding, NewTest } from './new-tests.ts';
import { LINE_LENGTH, unknown } from './new-tests.ts';
import type { PresentRun, TestRuns } from './test-runs.ts';
import { failureOfFile, isLoaded, keyOfTest, passedIn } from './test-runs.ts';
import type { Unit } from './unit.ts';

const CHECKS_TYPES = /\b(expectTypeOf|assertType|expectType)\b|@ts-expect-error/;

const isEmptying = ({ how }: Unit): boolean => how === 'empty';

/** Lists the imports and properties that a test uses. A default export is keyed as `/<basename>`. */
function namesUsedBy({ declared }: NewTest): string[] {
  const imported = declared?.imports.map(({ imported, source }) =>
    imported === 'default' ? defaultExportKey(source) : imported,
  );
  return [...(imported ?? []), ...(declared?.properties ?? [])];
}

/** Gives a verdict to each test that passes on the current code, by running it with edits reverted. */
export class Verdicts {
  readonly #change: Change;
  readonly #runs: TestRuns;
  readonly #present: PresentRun;
  readonly #tests: NewTest[];
  /** The files of the tests that pass now. */
  readonly files: string[];
  /** The change edits source. A file that is not a script counts only if these tests read it. */
  readonly editsSource: boolean;

  constructor(change: Change, runs: TestRuns, present: PresentRun, tests: NewTest[]) {
    [this.#change, this.#runs, this.#present, this.#tests] = [change, runs, present, tests];
    this.files = filesOf(this.#open());
    this.editsSource = change.source.units.some(
      ({ how, change: { file, after } }) =>
        how !== 'import' && (isSourceFile(file) || (after && isLoaded(present, file))),
    );
  }

  async find(): Promise<void> {
    if (!this.files.length) return;
    await (this.editsSource ? this.#takeOutEdits() : this.#emptyCalledFunctions());
    for (const test of this.#open())
      test.finding = unknown(test.inconclusiveReason ?? 'No trial showed how it does without the change.');
  }

  #open(): NewTest[] {
    return this.#tests.filter(({ finding }) => !finding);
  }

  async #takeOutEdits(): Promise<void> {
    const { source } = this.#change;
    const all = source.wholeChange(usesIn(this.#change.testFiles.map(({ text }) => text).join('\n')));
    const blind = await blindSpot(this.#runs, this.#present, all, this.files);
    const pass = (tests: NewTest[]): void => {
      for (const test of tests) test.finding = blind ? unknown(blind) : this.#verdictOfPass(test);
    };
    pass(await this.#try(all, this.#open()));
    pass(await this.#retryUnfinishedFiles(all));
    // A test that was affected only indirectly is not worth more trials.
    for (const test of this.#open()) if (test.isIndirect) test.finding = unknown('');

    // With a function emptied, a crash proves nothing. It may be the very bug that the other edits fix.
    const [emptied, undone] = [
      source.units.filter(isEmptying),
      all.filter((unit) => source.units.includes(unit) && !isEmptying(unit)),
    ];
    if (emptied.length && undone.length) {
      await this.#try(undone, this.#open());
      await this.#retryUnfinishedFiles(undone);
    }
    const used = new Set(this.#open().flatMap(namesUsedBy));
    const isUsed = ({ names }: Unit): number => Number(names.some((name) => used.has(name)));
    for (const unit of source.units.filter(({ isReported }) => isReported).sort((a, b) => isUsed(b) - isUsed(a))) {
      // The search for untested edits needs the same files, and can then use this trial.
      const files = this.#runs.executing(this.#present, unit, this.files);
      await this.#try(
        source.withDependencies([unit]),
        this.#open().filter(({ file }) => files.includes(file)),
        files,
      );
    }

    // Undoing a function also removes one that was added inside it, and a test of that one could not run.
    const inner = emptied.filter((unit) => isUsed(unit));
    const callers = this.#open().filter((test) =>
      namesUsedBy(test).some((name) => inner.some(({ names }) => names.includes(name))),
    );
    if (undone.length) pass(await this.#try(emptied, callers));
  }

  async #emptyCalledFunctions(): Promise<void> {
    const change = this.#change;
    const { copy, builds } = this.#runs.trials;
    const loaded = builds ? change.scripts() : this.#present.loads.scripts;
    const own = [...new Set(loaded)].filter((file) => !change.belongsToTests(file) && !copy.isIgnored(file));
    const called = calledFunctions(
      change,
      own,
      this.#open().flatMap(({ declared }) => declared ?? []),
    );
    const unitsOf = ({ declared }: NewTest): Unit[] => (declared && called.get(declared)?.units) ?? [];
    const pass = (test: NewTest): Finding =>
      test.declared && (called.get(test.declared)?.isCertain || importsOnlyAssertions(test.declared))
        ? this.#verdictOfPass(test)
        : unknown(
            'The change edits no source, and the test calls no function of the project by name, so there is nothing to take out.',
          );
    for (const test of this.#open()) {
      if (test.isIndirect) test.finding = unknown('');
      else if (!unitsOf(test).length) test.finding = pass(test);
    }
    const all = [...new Set(this.#open().flatMap(unitsOf))];
    for (const test of await this.#try(all, this.#open())) test.finding = pass(test);

    // One function may only build the input of another. Emptying both then crashes before any assertion, so each is tried alone.
    const waiting = new Map(this.#open().map((test) => [test, new Set(unitsOf(test))]));
    for (const unit of all) {
      const callers = this.#open().filter((test) => unitsOf(test).includes(unit));
      for (const test of await this.#try([unit], callers)) waiting.get(test)?.delete(unit);
    }
    for (const [test, left] of waiting) if (!left.size) test.finding ??= pass(test);
  }

  /** Runs one trial for these tests. It gives a verdict to those that prove the change, and returns those that passed. */
  async #try(units: Unit[], tests: NewTest[], files = filesOf(tests)): Promise<NewTest[]> {
    if (!tests.length) return [];
    const trial = await this.#runs.without(units, files);
    return this.#recordTrial(tests, trial, units);
  }

  /** Without the change, one test may kill the process or hang. This bisects the tests to run the others without it. */
  async #tryInHalves(units: Unit[], tests: NewTest[]): Promise<NewTest[]> {
    const [{ file }, results] = [tests[0] as NewTest, tests.map(({ result }) => result as TestResult)];
    const trial = await this.#runs.only(units, file, results);
    if (!trial.outcome.has(file) && tests.length > 1) {
      const middle = Math.ceil(tests.length / 2);
      const first = await this.#tryInHalves(units, tests.slice(0, middle));
      return [...first, ...(await this.#tryInHalves(units, tests.slice(middle)))];
    }
    // A test may depend on earlier ones, and then fails alone on any code.
    const allPass = passedIn(trial).size >= tests.length;
    const passing = passedIn(allPass ? trial : await this.#runs.only([], file, results));
    for (const test of tests) test.inconclusiveReason = undefined;
    const passingAlone = tests.filter(({ result }) => passing.has(keyOfTest(result as TestResult)));
    if (trial.outcome.has(file) || trial.refusals.size || units.some(isEmptying))
      return this.#recordTrial(passingAlone, trial, units);
    for (const test of passingAlone)
      test.finding = { verdict: 'proves', without: oneLine(trial.fault ?? '', 2 * LINE_LENGTH) };
    return [];
  }

  async #retryUnfinishedFiles(units: Unit[]): Promise<NewTest[]> {
    if (!this.#open().length) return [];
    const trial = await this.#runs.without(units, filesOf(this.#open()));
    const unfinished = this.#open().filter(({ file, isIndirect }) => !isIndirect && !trial.outcome.has(file));
    const passed: NewTest[] = [];
    for (const [file, tests] of groupBy(unfinished, ({ file }) => file))
      if ((await this.#runs.only(units, file, [])).outcome.get(file)?.broken === false)
        passed.push(...(await this.#tryInHalves(units, tests)));
    return passed;
  }

  /** Notes what a trial showed about these tests, and returns those that passed. */
  #recordTrial(tests: NewTest[], trial: TrialObservation, units: Unit[]): NewTest[] {
    const passing = passedIn(trial);
    const passed = tests.filter(
      ({ file, result }) => !trial.refusals.has(file) && passing.has(keyOfTest(result as TestResult)),
    );
    for (const test of tests) if (!passed.includes(test)) this.#recordFailure(test, trial, units);
    return passed;
  }

  #recordFailure(test: NewTest, trial: TrialObservation, units: Unit[]): void {
    const key = keyOfTest(test.result as TestResult);
    const refusal = trial.refusals.get(test.file);
    const own = trial.failures.get(key);
    const failure = own ?? failureOfFile(trial, test.file);
    const message = failure && errorLine(failure.error, LINE_LENGTH);
    const evidence = own && evidenceOf(own, this.#change.source.missingWithout(units));
    if (refusal) test.inconclusiveReason = refusal;
    else if (evidence === 'assertion' || (evidence === 'crash' && !units.some(isEmptying)))
      test.finding = { verdict: 'proves', without: message };
    else if (evidence === 'crash')
      test.inconclusiveReason ??= `With a function emptied it crashes before an assertion fails: ${message}`;
    else if (evidence === 'none')
      test.inconclusiveReason ??= `Without the change it lacks something that it needs to run: ${message}`;
    else if (failure)
      test.inconclusiveReason ??= `Without the change its file ${failure.kind === 'load' ? 'does not load' : 'fails outside the test'}: ${message}`;
    else if (trial.outcome.has(test.file))
      test.inconclusiveReason ??= 'Without the change it is skipped, or has another name.';
    else
      test.inconclusiveReason ??= `Without the change its file does not run to its end: ${oneLine(trial.fault ?? '', LINE_LENGTH)}`;
  }

  /** Gives the verdict of a test that passed in a trial. The pass says nothing about edits that the trial could not revert. */
  #verdictOfPass(test: NewTest): Finding {
    const [missing] = this.#change.unrestorable;
    if (missing) return unknown(`It passes, but no trial could put back the earlier content of ${missing}.`);
    const value = namesUsedBy(test).find((name) => this.#change.source.values.has(name));
    if (value)
      return unknown(
        `It uses ${value.replace('/', '')}, a value that the change adds. Without that it could only fail to load.`,
      );
    const { line = 1, lastLine = 0 } = test.declared ?? {};
    const code = test.source.text.split('\n').slice(line - 1, lastLine);
    return CHECKS_TYPES.test(code.join('\n')) && this.#change.source.editsTypes
      ? unknown('It checks types, which a trial does not take out.')
      : { verdict: 'passes_anyway' };
  }
}
