import type { RerunRecipe } from '../model/events.ts';
import type { Invocation } from '../model/invocation.ts';
import type { RunnerSyntax, TestSelector } from '../model/runner.ts';
import { unlessEmpty } from '../util/collections.ts';
import { quote } from '../util/shell.ts';

/** Makes the `rerun` commands of one run. They are argument lists until this point, where they are quoted for a shell. */
export class RerunCommands {
  readonly #runner: RunnerSyntax;
  readonly #recipe: RerunRecipe;

  constructor(runner: RunnerSyntax, recipe: RerunRecipe) {
    this.#runner = runner;
    this.#recipe = recipe;
  }

  of(selectors: TestSelector[]): string {
    return this.#command(this.#runner.argsFor(selectors, this.#recipe));
  }

  /** Returns the command that runs the whole selection again. */
  ofAll(): string {
    return this.#command([...this.#recipe.selection, ...this.#recipe.flags]);
  }

  #command(args: string[]): string {
    const { prefix, env, launcher, command } = this.#recipe;
    const variables = env.map((entry) => entry.replace(/=(.*)/s, (_, value: string) => `=${quote(value)}`));
    return [...(prefix ? [prefix] : []), ...variables, ...[...launcher, ...command, ...args].map(quote)].join(' ');
  }
}

/** Returns the same command without its name filter, so that it runs the whole file. Quoting ensures that the filter's flag cannot occur inside a name. */
export function withoutNameFilter(rerun: string): string {
  const at = rerun.lastIndexOf(" -t '^");
  return at < 0 ? rerun : rerun.slice(0, at);
}

export function invocationOf(runner: string, { prefix, nodeFlags, flags, separator }: RerunRecipe): Invocation {
  return { runner, folder: '', prefix, nodeFlags: unlessEmpty(nodeFlags), flags, separator };
}
