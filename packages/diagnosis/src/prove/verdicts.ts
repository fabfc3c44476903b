import { errorLine } from '@testwire/core/analysis';
import type { TestResult } from '@testwire/core/model';
import { groupBy, oneLine } from '@testwire/core/util';
import { isSourceFile } from '@testwire/history';
import { usesIn } from '../edits/candidates.ts';
import type { TrialObservation } from '../trials.ts';
import { blindSpot } from './blind-spot.ts';
import { calledFunctions, standsAlone } from './called-functions.ts';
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

/** Lists the names that a test takes from other modules. A module's main value is a slash and its stem. */
function namesUsedBy({ declared }: NewTest): string[] {
  const imported = declared?.imports.map(({ imported, source }) =>
    imported === 'default' ? defaultExportKey(source) : imported,
  );
  return [...(imported ?? []), ...(declared?.properties ?? [])];
}

/** Gives each test that passes now its verdict, by trials with edits taken out. */
export class Verdicts {
  readonly #change: Change;
  readonly #runs: TestRuns;
  readonly #present: PresentRun;
  readonly #tests: NewTest[];
  /** Every trial runs all of these, so that the search for untested edits can use it too. */
  readonly files: string[];
  /** An edited file that is no script counts only if these tests use it. */
  readonly editsSource: boolean;

  constructor(change: Change, runs: TestRuns, present: PresentRun, tests: NewTest[]) {
    [this.#change, this.#runs, this.#present, this.#tests] = [change, runs, present, tests];
    this.files = [...new Set(this.#open().map(({ file }) => file))];
    this.editsSource = change.source.units.some(
      ({ how, change: { file, after } }) =>
        how !== 'import' && (isSourceFile(file) || (after && isLoaded(present, file))),
    );
  }

  async find(): Promise<void> {
    if (!this.files.length) return;
    await (this.editsSource ? this.#takeOutEdits() : this.#emptyCalledFunctions());
    for (const test of this.#open())
      test.finding = unknown(test.obstacle ?? 'No trial showed how it does without the change.');
  }

  #open(): NewTest[] {
    return this.#tests.filter(({ finding }) => !finding);
  }

  async #takeOutEdits(): Promise<void> {
    const { source } = this.#change;
    const all = source.everything(usesIn(this.#change.testFiles.map(({ text }) => text).join('\n')));
    const blind = await blindSpot(this.#runs, this.#present, all, this.files);
    const pass = (tests: NewTest[]): void => {
      for (const test of tests) test.finding = blind ? unknown(blind) : this.#passing(test);
    };
    pass(await this.#try(all, this.#open()));
    pass(await this.#tryCutFiles(all));
    // A test of which only the surroundings were edited is not worth more trials.
    for (const test of this.#open()) if (test.isIndirect) test.finding = unknown('');

    // With a function emptied, a crash proves nothing. It may be the very bug that the other edits fix.
    const [emptied, undone] = [
      source.units.filter(isEmptying),
      all.filter((unit) => source.units.includes(unit) && !isEmptying(unit)),
    ];
    if (emptied.length && undone.length) {
      await this.#try(undone, this.#open());
      await this.#tryCutFiles(undone);
    }
    const used = new Set(this.#open().flatMap(namesUsedBy));
    const isUsed = ({ names }: Unit): number => Number(names.some((name) => used.has(name)));
    for (const unit of source.units.filter(({ isReported }) => isReported).sort((a, b) => isUsed(b) - isUsed(a)))
      await this.#try(source.withNeeds([unit]), this.#open());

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
      test.declared && (called.get(test.declared)?.isSure || standsAlone(test.declared))
        ? this.#passing(test)
        : unknown(
            'The change edits no source, and the test calls no function of the project by name, so there is nothing to take out.',
          );
    for (const test of this.#open()) {
      if (test.isIndirect) test.finding = unknown('');
      else if (!unitsOf(test).length) test.finding = pass(test);
    }
    const all = [...new Set(this.#open().flatMap(unitsOf))];
    for (const test of await this.#try(all, this.#open())) test.finding = pass(test);

    // One function may only make what the test gives to another, and then emptying both crashes before any assertion.
    const waiting = new Map(this.#open().map((test) => [test, new Set(unitsOf(test))]));
    for (const unit of all) {
      const callers = this.#open().filter((test) => unitsOf(test).includes(unit));
      for (const test of await this.#try([unit], callers)) waiting.get(test)?.delete(unit);
    }
    for (const [test, left] of waiting) if (!left.size) test.finding ??= pass(test);
  }

  /** Makes one trial for these tests. It settles those that prove, and returns those that passed. */
  async #try(units: Unit[], tests: NewTest[]): Promise<NewTest[]> {
    if (!tests.length) return [];
    const trial = await this.#runs.without(units, this.files);
    return this.#judge(tests, trial, units);
  }

  /** Without the change, one test may end the process or never finish. This runs the others without it, in halves. */
  async #tryApart(units: Unit[], tests: NewTest[]): Promise<NewTest[]> {
    const [{ file }, results] = [tests[0] as NewTest, tests.map(({ result }) => result as TestResult)];
    const trial = await this.#runs.only(units, file, results);
    if (!trial.outcome.has(file) && tests.length > 1) {
      const middle = Math.ceil(tests.length / 2);
      const first = await this.#tryApart(units, tests.slice(0, middle));
      return [...first, ...(await this.#tryApart(units, tests.slice(middle)))];
    }
    // A test may need the ones before it, and then it fails apart from them on any code.
    const allPass = passedIn(trial).size >= tests.length;
    const passing = passedIn(allPass ? trial : await this.#runs.only([], file, results));
    for (const test of tests) test.obstacle = undefined;
    const sound = tests.filter(({ result }) => passing.has(keyOfTest(result as TestResult)));
    if (trial.outcome.has(file) || trial.refusals.size || units.some(isEmptying))
      return this.#judge(sound, trial, units);
    for (const test of sound)
      test.finding = { verdict: 'proves', without: oneLine(trial.fault ?? '', 2 * LINE_LENGTH) };
    return [];
  }

  async #tryCutFiles(units: Unit[]): Promise<NewTest[]> {
    if (!this.#open().length) return [];
    const trial = await this.#runs.without(units, this.files);
    const cut = this.#open().filter(({ file, isIndirect }) => !isIndirect && !trial.outcome.has(file));
    const passed: NewTest[] = [];
    for (const [file, tests] of groupBy(cut, ({ file }) => file))
      if ((await this.#runs.only(units, file, [])).outcome.get(file)?.broken === false)
        passed.push(...(await this.#tryApart(units, tests)));
    return passed;
  }

  /** Notes what a trial showed about these tests, and returns those that passed. */
  #judge(tests: NewTest[], trial: TrialObservation, units: Unit[]): NewTest[] {
    const passing = passedIn(trial);
    const passed = tests.filter(
      ({ file, result }) => !trial.refusals.has(file) && passing.has(keyOfTest(result as TestResult)),
    );
    for (const test of tests) if (!passed.includes(test)) this.#explain(test, trial, units);
    return passed;
  }

  #explain(test: NewTest, trial: TrialObservation, units: Unit[]): void {
    const key = keyOfTest(test.result as TestResult);
    const refusal = trial.refusals.get(test.file);
    const own = trial.failures.get(key);
    const failure = own ?? failureOfFile(trial, test.file);
    const said = failure && errorLine(failure.error, LINE_LENGTH);
    const evidence = own && evidenceOf(own, this.#change.source.missingWithout(units));
    if (refusal) test.obstacle = refusal;
    else if (evidence === 'assertion' || (evidence === 'crash' && !units.some(isEmptying)))
      test.finding = { verdict: 'proves', without: said };
    else if (evidence === 'crash')
      test.obstacle ??= `With a function emptied it crashes before an assertion fails: ${said}`;
    else if (evidence === 'none')
      test.obstacle ??= `Without the change it lacks something that it needs to run: ${said}`;
    else if (failure)
      test.obstacle ??= `Without the change its file ${failure.kind === 'load' ? 'does not load' : 'fails outside the test'}: ${said}`;
    else if (trial.outcome.has(test.file)) test.obstacle ??= 'Without the change it is skipped, or has another name.';
    else
      test.obstacle ??= `Without the change its file does not run to its end: ${oneLine(trial.fault ?? '', LINE_LENGTH)}`;
  }

  /** A pass shows nothing about what the trial left in. */
  #passing(test: NewTest): Finding {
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
