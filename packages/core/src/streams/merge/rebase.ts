import path from 'node:path';
import type { Failure, Mention, TestError, TestResult } from '../../model/failure.ts';
import type { RunResult } from '../../model/result.ts';
import type { Suggestion } from '../../model/suggestion.ts';
import { hash } from '../../util/hash.ts';
import { inFolder } from '../../util/shell.ts';

/** Makes the paths and commands of a package's result relative to a parent folder. `folder` is the package's path from there. */
export class Rebase {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  readonly path = (file: string): string => (file && this.#folder ? path.posix.join(this.#folder, file) : file);

  readonly located = <T extends { file: string }>(item: T): T => ({ ...item, file: this.path(item.file) });

  readonly failure = (failure: Failure): Failure =>
    this.#folder ? { ...this.#failed(failure, failure.error), also: failure.also?.map(this.#mention) } : failure;

  readonly test = (test: TestResult): TestResult =>
    this.#folder && test.error ? this.#failed(test, test.error) : this.located(test);

  result(result: RunResult): RunResult {
    if (!this.#folder) return result;
    const { coverageDetail: detail } = result;
    return {
      ...result,
      tests: result.tests.map(this.test),
      suites: result.suites.map(this.located),
      unfinishedFiles: result.unfinishedFiles?.map(this.path),
      failures: result.failures.map(this.failure),
      distinct: result.distinct.map(this.failure),
      more: result.more?.map(this.#mention),
      chosen: result.chosen?.map(this.located),
      flaky: result.flaky.map(this.located),
      suspects: result.suspects?.map(this.located),
      coverageDetail: detail && { ...detail, files: detail.files.map(this.located) },
      logs: result.logs?.map(this.located),
      recordedLogs: result.recordedLogs?.map(this.located),
      coverage: result.coverage && { ...result.coverage, gaps: result.coverage.gaps?.map(this.located) },
      invocations: result.invocations?.map((one) => ({
        ...one,
        folder: path.posix.join(this.#folder, one.folder),
        files: one.files?.map(this.path),
      })),
      suggestions: result.suggestions.map(this.#suggestion),
    };
  }

  readonly #mention = (mention: Mention): Mention => ({ ...mention, at: this.path(mention.at) });

  readonly #suggestion = ({ automation, ...suggestion }: Suggestion): Suggestion => ({
    ...suggestion,
    steps: suggestion.steps.map((step) => `In ${this.#folder}: ${step}`),
    automation: automation && { ...automation, command: this.#command(automation.command) },
  });

  readonly #error = (error: TestError): TestError => ({
    ...error,
    stack: error.stack.split('\n').map(this.path).join('\n'),
    cause: error.cause && this.#error(error.cause),
    others: error.others?.map(this.#error),
  });

  #failed<T extends Failure | TestResult>(entry: T, error: TestError): T {
    const { errorId, source, rerun } = entry;
    return {
      ...this.located(entry),
      errorId: errorId && hash(this.#folder + errorId, 6),
      error: this.#error(error),
      source: source && this.located(source),
      rerun: rerun && this.#command(rerun),
    };
  }

  #command(command: string): string {
    return inFolder(this.#folder, command);
  }
}
