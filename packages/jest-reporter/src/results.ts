import path from 'node:path';
import type { Test, TestCaseResult, TestResult } from '@jest/reporters';
import type { FileRef, Problem, RawError, RunEvent, TestOutcome, TestRef } from '@testwire/core/model';
import { counter } from '@testwire/core/util';
import { withDetails } from './details.ts';
import { causesInReport, exitCause, isMadeByJest, parseFailure } from './errors.ts';
import { fileProblem } from './problems.ts';
import { projectFlags } from './syntax.ts';

type Titled = Pick<TestCaseResult, 'ancestorTitles' | 'title'>;

const nameOf = ({ ancestorTitles, title }: Titled): string => `${ancestorTitles.join('\0')}\0${title}`;

/** Holds what the case events have shown of one test. */
interface Attempts extends TestRef {
  running: boolean;
  invocations: number;
  failures: number;
  lastErrors?: RawError[];
}

function statusOf({ status }: TestCaseResult): TestOutcome['status'] {
  return status === 'passed' || status === 'failed' || status === 'todo' ? status : 'skipped';
}

/**
 * A linter's runner gives a failed result for each finding, named for its rule, and one with another name if there is none.
 * Their full names show that they are not tests. They are merged into one test, whose name stays the same when the findings are fixed.
 */
function lintResult({ testResults, testFilePath }: TestResult): TestCaseResult | undefined {
  const [first] = testResults;
  if (!first || testResults.some(({ fullName, title }) => fullName?.trim().endsWith(title?.trim()))) return undefined;
  const failed = testResults.filter(({ status }) => status === 'failed');
  const failureMessages = failed.flatMap(({ title, failureMessages }) =>
    failureMessages.map((text) => (title ? text.replace(/$/m, () => ` [${title}]`) : text)),
  );
  return { ...(failed[0] ?? first), ancestorTitles: [], title: path.basename(testFilePath), failureMessages };
}

/** Tracks one test file in Jest. Case events carry no id, so tests of the same name and retries are told apart here. */
export class FileRun {
  readonly ref: FileRef;
  readonly projectId: string;
  readonly #root: string;
  /** Jest runs in band on some runs and not on others, so a deterministic run leaves out what only those runs know. */
  readonly #deterministic: boolean;
  readonly #byName = new Map<string, Attempts[]>();
  #first: Attempts | undefined;
  #open = 0;

  /** `variant` tells apart projects without names that run the same file. */
  constructor({ path: file, context: { config } }: Test, deterministic: boolean, variant?: string) {
    this.#deterministic = deterministic;
    this.projectId = config.id;
    const project = config.displayName?.name || undefined;
    this.ref = { path: file, project, variant, rerunFlags: project ? projectFlags(project) : undefined };
    this.#root = config.rootDir;
  }

  started(info: Titled): RunEvent[] {
    const name = nameOf(info);
    const events: RunEvent[] = [];
    // Jest runs a file again from the top when its worker exits: the first test starts while a later one never ended.
    const first = this.#first;
    if (first && this.#open && this.#byName.get(name)?.[0] === first && this.#restarts(first)) {
      this.#byName.clear();
      [this.#first, this.#open] = [undefined, 0];
      events.push({ type: 'fileStarted', file: this.ref });
    }
    const test = this.#next(info, name);
    test.running = true;
    this.#first ??= test;
    this.#open++;
    return [
      ...events,
      {
        type: 'testStarted',
        file: this.ref,
        test: { suites: test.suites, name: test.name, occurrence: test.occurrence },
      },
    ];
  }

  finished(result: TestCaseResult): RunEvent {
    const namesakes = this.#byName.get(nameOf(result)) ?? [];
    let test = namesakes.find(({ running }) => running) ?? this.#next(result);
    if (test.running) this.#open--;
    test.running = false;
    const invocations = result.invocations ?? 1;
    // Only now is it known that this was a retry of an earlier test, and not another test of the same name.
    const earlier =
      invocations > 1 ? namesakes.filter((other) => other !== test && other.invocations === invocations - 1) : [];
    const retried = earlier.find(({ failures }) => failures === invocations - 1) ?? earlier[0];
    if (retried) {
      namesakes.splice(namesakes.indexOf(test), 1);
      test = retried;
    }
    test.invocations = invocations;
    const outcome = this.#outcome(result, test.occurrence, test);
    if (outcome.status === 'failed') [test.failures, test.lastErrors] = [test.failures + 1, outcome.errors];
    return { type: 'testFinished', file: this.ref, test: outcome };
  }

  /** `stderr` is the end of what the workers printed, which is the only place that says why one exited. */
  ended(result: TestResult, stderr: string): Extract<RunEvent, { type: 'fileFinished' }> {
    const [occurrence, executed] = [counter(), counter()];
    const causes = causesInReport(result.failureMessage);
    const lint = this.#byName.size ? undefined : lintResult(result);
    const tests = (lint ? [lint] : result.testResults).map((test) => {
      const name = nameOf(test);
      // Skipped tests have no case events.
      const attempts = statusOf(test) === 'skipped' ? undefined : this.#byName.get(name)?.[executed(name)];
      // The report has a block for each error, a skipped test's too.
      const own = causes.size ? causes.get([...test.ancestorTitles, test.title].join(' › ')) : undefined;
      return this.#outcome(test, occurrence(name), attempts, own?.splice(0, test.failureMessages.length));
    });
    // A custom runner may give null for a file that has no error.
    const hasNoError =
      result.testExecError === undefined || (result.testExecError === null && result.testResults.length > 0);
    const problems = hasNoError ? [] : [this.#problem(result, stderr)];
    const [broken] = problems[0]?.kind === 'load' ? problems[0].errors : [];
    if (broken && !broken.place && !this.#deterministic)
      broken.cause ??= this.#withAbsolutePaths(causes.get('Test suite failed to run')?.[0]);
    return {
      type: 'fileFinished',
      file: this.ref,
      tests,
      problems,
      duration: result.perfStats?.runtime ?? 0,
      linted: lint && true,
    };
  }

  /** When the first test starts again while it is still open, it could be a concurrent test of the same name. A restart of the file is more likely. */
  #restarts(first: Attempts): boolean {
    return !first.running || this.#open === 1;
  }

  #next(info: Titled, name: string = nameOf(info)): Attempts {
    const namesakes = this.#byName.get(name);
    const test = {
      suites: info.ancestorTitles,
      name: info.title,
      occurrence: namesakes?.length ?? 0,
      running: false,
      invocations: 0,
      failures: 0,
    };
    if (namesakes) namesakes.push(test);
    else this.#byName.set(name, [test]);
    return test;
  }

  #outcome(
    result: TestCaseResult,
    occurrence: number,
    attempts: Attempts | undefined,
    causes: (RawError | undefined)[] = [],
  ): TestOutcome {
    const status = statusOf(result);
    const outcome: TestOutcome = {
      suites: result.ancestorTitles,
      name: result.title,
      occurrence,
      status,
      duration: result.duration ?? 0,
    };
    const retries = (result.invocations ?? 1) - 1;
    if (status === 'failed') {
      const errors = result.failureMessages.map((text, index) => {
        const error = parseFailure(this.#withTruePath(text));
        if (causes[index] && !isMadeByJest(text)) error.cause ??= this.#withAbsolutePaths(causes[index]);
        return withDetails(error, result.failureDetails?.[index], !this.#deterministic);
      });
      return { ...outcome, errors, retries };
    }
    // A retry needs both several invocations and an earlier failure. Jest can run a whole describe block again, and concurrent tests of the same name end in any order.
    return status === 'passed' && retries && attempts?.failures
      ? { ...outcome, errors: attempts.lastErrors, retries: attempts.failures }
      : outcome;
  }

  #problem(result: TestResult, stderr: string): Problem {
    const problem = fileProblem(result.testExecError, this.ref.path, result.testResults.length > 0);
    const [error] = problem.errors;
    if (error?.place) error.place.file = path.resolve(this.#root, error.place.file);
    const seen = [...this.#byName.values()].flat();
    // A file whose tests had begun did load. So its worker was lost, whatever the error says.
    if (problem.kind !== 'crash' && !(problem.kind === 'load' && seen.length)) return problem;
    const runningTest = seen.findLast(({ running }) => running);
    const printed = /child process exceptions|exitCode=0|Call retries/.test(error?.message ?? '')
      ? exitCause(stderr)
      : undefined;
    return {
      kind: 'crash',
      errors: error ? [{ ...error, cause: this.#withAbsolutePaths(printed) }] : [],
      suites: runningTest?.suites,
      testName: runningTest?.name,
    };
  }

  /** Jest's source maps treat a path as a URL, which loses any line break or tab in it. */
  #withTruePath(text: string): string {
    const { path: file } = this.ref;
    return /[\n\r\t]/.test(file) ? text.replaceAll(`${file.replace(/[\n\r\t]/g, '')}:`, () => `${file}:`) : text;
  }

  /** The file's report has paths from the project's root; core expects them absolute. */
  #withAbsolutePaths(error: RawError | undefined): RawError | undefined {
    const stack = error?.stack?.replace(
      /^( +at (?:[^(\n]* \()?)(?!\/|node:|\w:\\)/gm,
      (_, start: string) => start + this.#root + path.sep,
    );
    return error && { ...error, stack, cause: this.#withAbsolutePaths(error.cause) };
  }
}
