import type { Enricher } from '../failure/enrich.ts';
import type { TestResult } from '../format/messages.ts';
import type { Failure } from '../format/results.ts';
import type { Memory } from '../history/memory.ts';
import { hash } from '../text.ts';
import type { Problem, TestOutcome } from './events.ts';
import { identify, testKey } from './identity.ts';
import type { Journal } from './journal.ts';
import type { FileEntry, Ledger, TestEntry } from './ledger.ts';

/** Enters what adapters report into the ledger, enriching each failure on the way. */
export class Intake {
  readonly #ledger: Ledger;
  readonly #enricher: Enricher;
  readonly #journal: Journal;
  readonly #memory: Memory;
  readonly #timed: boolean;
  #lastSuite = { suites: [] as string[], name: '' };

  constructor(ledger: Ledger, enricher: Enricher, journal: Journal, memory: Memory, timed: boolean) {
    this.#ledger = ledger;
    this.#enricher = enricher;
    this.#journal = journal;
    this.#memory = memory;
    this.#timed = timed;
  }

  /** Returns the test's key. */
  test(file: FileEntry, outcome: TestOutcome): string {
    const { suites, name, occurrence, status, errors = [], retries = 0, notRun = false } = outcome;
    const key = testKey(outcome);
    const before = file.tests.get(key);
    const same = before?.status === status && before.retries === retries && before.notRun === notRun;
    const origin = status === 'failed' ? hash(JSON.stringify(errors), 16) : undefined;
    if (same && before.origin === origin) return key;

    const id = before?.id ?? identify(file, key);
    const duration = this.#milliseconds(outcome.duration);
    const failure =
      status === 'failed'
        ? this.#enricher.failure({
            ...outcome,
            ...this.#placeIn(file),
            kind: 'test',
            isTest: true,
            errors,
            duration,
            retries,
          })
        : undefined;
    if (failure) failure.state = this.#memory.stateOf(id);

    const earlierError = status === 'passed' && retries && errors[0] ? this.#enricher.error(errors[0]) : undefined;
    const entry: TestEntry = {
      id,
      suites,
      name,
      occurrence,
      status,
      duration,
      retries,
      notRun,
      failure,
      origin,
      earlierError,
    };
    this.#ledger.put(file, key, entry);
    this.#journal.result(this.#toResult(file, entry), failure);
    return key;
  }

  file(file: FileEntry, outcomes: TestOutcome[], problems: Problem[], duration: number): void {
    const keys = outcomes.map((outcome) => this.test(file, outcome));
    const lost = this.#ledger.close(file, keys);
    const known = new Set(file.problems.map(({ errorId }) => errorId));
    file.duration = this.#milliseconds(duration);
    file.problems = problems.map((problem) => this.#enrichProblem(file, problem));
    for (const problem of file.problems) if (!known.has(problem.errorId)) this.#journal.problem(problem);
    // The runner no longer counts the tests of a file that crashed, but the failures seen before were real.
    if (problems.length) file.problems.push(...lost.flatMap(({ failure }) => failure ?? []));
  }

  stray(file: FileEntry | undefined, problem: Problem): void {
    const failure = this.#enrichProblem(file, problem);
    this.#ledger.strays.push(failure);
    this.#journal.problem(failure);
  }

  #enrichProblem(file: FileEntry | undefined, { kind, errors, suites = [], testName = '' }: Problem): Failure {
    const place = file ? this.#placeIn(file) : { file: '' };
    const failure = this.#enricher.failure({
      ...place,
      kind,
      errors,
      suites,
      name: testName,
      occurrence: 0,
      isTest: false,
      duration: 0,
      retries: 0,
    });
    failure.state = this.#memory.stateOf(file ? identify(file) : failure.errorId);
    return failure;
  }

  #placeIn({ file, ref }: FileEntry): { file: string; project?: string; rerunFlags?: string[] } {
    return { file, project: ref.project, rerunFlags: ref.rerunFlags };
  }

  #toResult({ file, ref }: FileEntry, { id, name, suites, status, duration, retries, failure }: TestEntry): TestResult {
    const result: TestResult = {
      testId: id,
      testName: this.#enricher.name(name),
      suiteName: this.#suiteName(suites),
      file,
      status,
      duration,
    };
    if (failure) {
      const { error, errorId, line, source, rerun, state } = failure;
      Object.assign(result, { error, errorId, line, source, rerun, state });
    }
    if (ref.project) result.project = ref.project;
    if (retries) result.retries = retries;
    return result;
  }

  /** Tests come suite by suite, so the last name is nearly always the one wanted. */
  #suiteName(suites: string[]): string {
    const last = this.#lastSuite;
    if (suites.length === last.suites.length && suites.every((suite, at) => suite === last.suites[at]))
      return last.name;
    this.#lastSuite = { suites, name: this.#enricher.suiteName(suites) };
    return this.#lastSuite.name;
  }

  #milliseconds(duration: number): number {
    return this.#timed && duration > 0 ? Math.round(duration) : 0;
  }
}
