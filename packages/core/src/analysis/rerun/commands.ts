import path from 'node:path';
import type { RerunRecipe } from '../../model/events.ts';
import type { Invocation, ScriptCall } from '../../model/invocation.ts';
import type { RunnerSyntax, TestSelector } from '../../model/runner.ts';
import { unlessEmpty } from '../../util/collections.ts';
import { inFolder, quote } from '../../util/shell.ts';
import { selectorArgs } from './selectors.ts';

/** Returns the `testwire run` that runs this script or command. `self` are the words that start testwire. */
export function testwireRun(
  self: string[],
  script: Omit<ScriptCall, 'folder' | 'flags'>,
  flags: string[] = [],
): string {
  const { name = 'test', command, testsOnly } = script;
  const chosen = command !== undefined ? ['--command', command] : name === 'test' ? [] : ['--script', name];
  return [...self, 'run', ...flags, ...chosen, ...(testsOnly ? ['--tests-only'] : [])].map(quote).join(' ');
}

/** Lists the flags to append to the script. Those that are written in the script need not be repeated. */
function addedFlags({ script, scriptText, flags, shuffleFlags }: RerunRecipe): string[] {
  const isAdded = (flag: string): boolean => scriptText?.includes(flag.split('=')[0] as string) === false;
  return [...new Set([...(script?.flags ?? flags.filter(isAdded)), ...shuffleFlags])];
}

/** Makes the `rerun` commands of one run. They are argument lists until this point, where they are quoted for a shell. */
export class RerunCommands {
  readonly #runner: RunnerSyntax;
  readonly #recipe: RerunRecipe;
  readonly #redact: (text: string) => string;
  /** The command starts the script, which may do so from another folder. */
  readonly #script: RerunRecipe['script'];
  readonly #flags: string[];

  constructor(runner: RunnerSyntax, recipe: RerunRecipe, redact: (text: string) => string) {
    this.#runner = runner;
    this.#recipe = recipe;
    this.#redact = redact;
    this.#script = recipe.takes === 'runner' ? undefined : recipe.script;
    const { flags, coverageOff } = recipe;
    const own = coverageOff ? [...flags, this.#script ? runner.flags.noCoverage : coverageOff] : flags;
    this.#flags = (this.#script ? [...addedFlags(recipe), ...own.slice(flags.length)] : own).map(redact);
  }

  get updateFlag(): string {
    return this.#runner.flags.updateSnapshots;
  }

  of(selectors: TestSelector[]): string | undefined {
    const { takes, separator, base = '', shuffleFlags, testFiles = [] } = this.#recipe;
    const picked = selectors.map(this.#runner.selectable).map((one) => ({
      // In a shuffled order, a test may fail only after those that came before it.
      ...(shuffleFlags.length ? {} : one),
      file: takes === 'testwire' ? path.posix.join(base, one.file) : one.file,
      // The script may start other runners too, which do not have this file's project.
      flags: this.#script && takes === 'testwire' ? undefined : one.flags,
    }));
    const files = picked.map(({ file }) => file);
    const exact = takes === 'testwire' ? [] : (this.#runner.excludeFlags?.(files, testFiles) ?? []);
    const args = selectorArgs(picked, {
      flags: [...this.#flags, ...exact],
      separator,
      runnerFlags: this.#runner.flags,
    });
    return this.#command(takes === 'testwire' ? args : [...(this.#runner.exactPathFlags ?? []), ...args]);
  }

  /** Returns the command that runs the whole selection again. */
  ofAll(): string | undefined {
    const { selection, added } = this.#recipe;
    return this.#command([...(added ?? (this.#script ? [] : selection)).map(this.#redact), ...this.#flags]);
  }

  /** Returns what the record keeps, so that a later command can start the runner in the same way. */
  invocation(): Invocation {
    const { script, nodeFlags, flags, separator } = this.#recipe;
    const redact = this.#redact;
    return {
      runner: this.#runner.name,
      folder: '',
      script: script && {
        ...script,
        command: script.command && redact(script.command),
        flags: unlessEmpty(addedFlags(this.#recipe).map(redact)),
      },
      alone: script ? undefined : true,
      nodeFlags: unlessEmpty(nodeFlags?.map(redact)),
      flags: flags.map(redact),
      separator,
    };
  }

  #command(args: string[]): string | undefined {
    const { command, takes } = this.#recipe;
    if (command === undefined) return undefined;
    // A flag comes first, because the script's last flag would otherwise consume a path as its value.
    const words = takes === 'nothing' ? [] : takes === 'script' ? [this.#runner.flags.noWatch, ...args] : args;
    return inFolder(this.#script?.folder ?? '', [this.#redact(command), ...words.map(quote)].join(' '));
  }
}

/**
 * Returns the same command without its name filter, so that it runs the whole file. It works on the shell text, which is
 * all that a record stores. `selectorArgs` puts the flag and its `'^…$'` last, and escapes any `^` inside a name.
 */
export function withoutNameFilter(rerun: string): string {
  const pattern = rerun.endsWith("$'") ? rerun.lastIndexOf(" '^") : -1;
  return pattern < 0 ? rerun : rerun.slice(0, rerun.lastIndexOf(' ', pattern - 1));
}
