import path from 'node:path';
import type { Suggestion } from '../../../core/src/format/envelope.ts';
import type { Failure, Mention, TestError, TestResults } from '../../../core/src/format/results.ts';
import { quote } from '../../../core/src/run/rerun.ts';
import { hash } from '../../../core/src/text.ts';

/** Moves the paths and commands of one package's result to the repository's root. */
export class Rebase {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  readonly path = (file: string): string => (file && this.#folder ? path.posix.join(this.#folder, file) : file);

  readonly located = <T extends { file: string }>(item: T): T => ({ ...item, file: this.path(item.file) });

  readonly failure = (failure: Failure): Failure => {
    if (!this.#folder) return failure;
    return {
      ...this.located(failure),
      errorId: hash(this.#folder + failure.errorId, 6),
      error: this.#error(failure.error),
      source: failure.source && this.located(failure.source),
      rerun: failure.rerun && this.#command(failure.rerun),
      also: failure.also?.map(this.#mention),
    };
  };

  result(result: TestResults): TestResults {
    const { data } = result;
    return {
      ...result,
      data: {
        ...data,
        suites: data.suites.map(this.located),
        more: data.more?.map(this.#mention),
        flaky: data.flaky.map(this.located),
        suspects: data.suspects?.map(this.located),
        logs: data.logs?.map(this.located),
      },
      actionSuggestions: result.actionSuggestions.map(this.#suggestion),
    };
  }

  readonly #mention = (mention: Mention): Mention => ({ ...mention, at: this.path(mention.at) });

  readonly #suggestion = ({ automation, ...suggestion }: Suggestion): Suggestion => ({
    ...suggestion,
    steps: suggestion.steps.map((step) => (this.#folder ? `In ${this.#folder}: ${step}` : step)),
    automation: automation && { ...automation, command: this.#command(automation.command) },
  });

  readonly #error = (error: TestError): TestError => ({
    ...error,
    stack: error.stack.split('\n').map(this.path).join('\n'),
    cause: error.cause && this.#error(error.cause),
    others: error.others?.map(this.#error),
  });

  #command(command: string): string {
    return this.#folder ? `cd ${quote(`./${this.#folder}`)} && ${command}` : command;
  }
}
