import type { FailureBuilder } from '../analysis/errors/failure-builder.ts';
import { identify, testKey } from '../analysis/identity.ts';
import type { Problem, TestOutcome } from '../model/events.ts';
import type { Failure, TestResult } from '../model/failure.ts';
import { type FileEntry, testCount } from '../model/progress.ts';
import { hashJson } from '../util/hash.ts';
import type { RunHistory } from './history.ts';
import type { RunState } from './run-state.ts';
import type { RunUpdate } from './sink.ts';

/** Enters the results that adapters report into the run's state, and builds the entry of each failure once. */
export class ResultCollector {
  readonly #state: RunState;
  readonly #builder: FailureBuilder;
  readonly #publish: (update: RunUpdate) => void;
  readonly #history: RunHistory;
  readonly #timed: boolean;
  #lastSuite = { suites: [] as string[], name: '' };

  constructor(
    state: RunState,
    builder: FailureBuilder,
    publish: (update: RunUpdate) => void,
    history: RunHistory,
    timed: boolean,
  ) {
    this.#state = state;
    this.#builder = builder;
    this.#publish = publish;
    this.#history = history;
    this.#timed = timed;
  }

  /** Returns the test's key. */
  test(file: FileEntry, outcome: TestOutcome): string {
    const { suites, name, occurrence, status, errors = [], retries = 0, notRun = false, shuffled } = outcome;
    const key = testKey(outcome);
    const before = file.tests.get(key);
    const same = before?.result.status === status && before.retries === retries && before.notRun === notRun;
    const origin = status === 'failed' ? hashJson(errors, 16) : undefined;
    if (same && before.origin === origin) return key;

    const id = before?.result.testId ?? identify(file, key);
    const duration = this.#milliseconds(outcome.duration);
    const failure =
      status === 'failed'
        ? this.#builder.failure({
            ...outcome,
            ...this.#placeIn(file),
            kind: 'test',
            isTest: true,
            errors,
            duration,
            retries,
          })
        : undefined;
    if (failure) Object.assign(failure, this.#history.pastOf(id, failure));

    const earlierError = status === 'passed' && retries && errors[0] ? this.#builder.error(errors[0]) : undefined;
    const result: TestResult = {
      testId: id,
      testName: this.#builder.name(name),
      suiteName: this.#suiteName(suites),
      file: file.file,
      status,
      duration,
    };
    if (failure) {
      const { error, errorId, line, source, rerun, state, preexisting } = failure;
      Object.assign(result, { error, errorId, line, source, rerun, state, preexisting });
    }
    if (file.ref.project) result.project = file.ref.project;
    if (retries) result.retries = retries;
    if (occurrence) result.occurrence = occurrence;
    const isRepeat = status === 'passed' && !retries && file.plainPasses.has(id);
    this.#state.put(file, key, {
      result,
      position: before?.position ?? testCount(file),
      suites,
      name,
      occurrence,
      retries,
      notRun,
      shuffled,
      failure,
      origin,
      earlierError,
    });
    if (!isRepeat) this.#publish({ type: 'test', test: result, failure });
    return key;
  }

  file(file: FileEntry, outcomes: TestOutcome[], problems: Problem[], duration: number): void {
    const keys = outcomes.map((outcome) => this.test(file, outcome));
    const lost = this.#state.close(file, keys);
    for (const { result, failure } of this.#history.followRenames(file)) {
      if (!failure) continue;
      for (const one of [result, failure]) Object.assign(one, this.#history.pastOf(result.testId, failure));
      this.#publish({ type: 'test', test: result, failure });
    }
    const known = new Set(file.problems.map(({ errorId }) => errorId));
    file.duration = this.#milliseconds(duration);
    file.problems = problems.map((problem) => this.#buildProblem(file, problem));
    for (const problem of file.problems)
      if (!known.has(problem.errorId)) this.#publish({ type: 'problem', failure: problem });
    // The runner no longer counts the tests of a file that crashed, but the failures seen before were real.
    if (problems.length) file.problems.push(...lost.flatMap(({ failure }) => failure ?? []));
  }

  unattached(file: FileEntry | undefined, problem: Problem): void {
    const failure = this.#buildProblem(file, problem);
    this.#state.unattachedFailures.push(failure);
    this.#publish({ type: 'problem', failure });
  }

  #buildProblem(file: FileEntry | undefined, { kind, errors, suites = [], testName = '' }: Problem): Failure {
    const place = file ? this.#placeIn(file) : { file: '' };
    const failure = this.#builder.failure({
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
    return Object.assign(failure, this.#history.pastOf(file ? identify(file) : failure.errorId, failure));
  }

  #placeIn({ file, ref }: FileEntry): { file: string; project?: string; rerunFlags?: string[] } {
    return { file, project: ref.project, rerunFlags: ref.rerunFlags };
  }

  /** Tests arrive suite by suite, so the name of the last suite is remembered and nearly always reused. */
  #suiteName(suites: string[]): string {
    const last = this.#lastSuite;
    if (suites.length === last.suites.length && suites.every((suite, at) => suite === last.suites[at]))
      return last.name;
    this.#lastSuite = { suites, name: this.#builder.suiteName(suites) };
    return this.#lastSuite.name;
  }

  #milliseconds(duration: number): number {
    return this.#timed && duration > 0 ? Math.round(duration) : 0;
  }
}
