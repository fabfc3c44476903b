import path from 'node:path';
import { manifestIn } from '@testwire/core/system/launcher';
import { findUp } from '@testwire/core/system/workspace';
import { groupBy } from '@testwire/core/util/collections';
import type { ShellCommand } from '@testwire/core/util/shell';
import { leadingVariables, quote, splitCommands } from '@testwire/core/util/shell';
import type { CommandKind } from './classify.ts';
import { classify } from './classify.ts';
import { scriptEnvironment } from './environment.ts';

/** One command of a script, with the calls of other scripts followed. */
export interface Step {
  /** The command as it stands in the script. */
  text: string;
  folder: string;
  env: NodeJS.ProcessEnv;
  /** Earlier commands such as `export`, and the variables of the scripts that called this one, as shell text. */
  settings: string[];
  /** The script goes on if this command fails, because a `;` follows it. */
  optional?: boolean;
  /** The command starts a runner. All of these are shell words. */
  call?: { runner?: string; variables: string[]; nodeFlags: string[]; args: string[] };
  /** The command runs the tests of a workspace's packages. */
  packages?: { plain: boolean };
}

export interface Script {
  steps: Step[];
  /** The parts of the script that cannot be kept when its runner is supervised, such as a pipe after it. */
  leftOut: string[];
}

/** Reads the arguments of a `testwire run` that a script itself has. */
export type OwnCallReader = (args: string[]) => { runner?: string; args: string[]; script?: string; command?: string };

interface Scope extends Pick<Step, 'folder' | 'settings'> {
  variables: string[];
  /** The scripts that are being read, so that one which calls itself is not followed for ever. */
  callers: string[];
}

const COMPOUND = /^(if|for|while|until|case|!)$/;
const REDIRECTION = /^\d?[<>]/;

const textOf = (commands: ShellCommand[]): string =>
  commands
    .map(
      ({ words, operator }, at) =>
        words.join(' ') + (at < commands.length - 1 || operator === '&' ? ` ${operator}` : ''),
    )
    .join(' ');

/** Splits commands where the shell goes on to the next one in turn. Pipes and alternatives stay together. */
function inSequence(commands: ShellCommand[]): [ShellCommand, ...ShellCommand[]][] {
  let number = 0;
  return [...groupBy(commands, ({ operator }) => (operator.startsWith('|') ? number : number++)).values()];
}

class ScriptReader {
  readonly #name: string;
  readonly #readOwnCall: OwnCallReader | undefined;

  constructor(name: string, readOwnCall: OwnCallReader | undefined) {
    this.#name = name;
    this.#readOwnCall = readOwnCall;
  }

  /** Reads a script with its `pre` and `post` scripts. `args` are added to its last command, as a package manager does. */
  read(home: string, name: string, outer: Scope, args: string[] = []): Script {
    const { scripts = {}, packageManager } = manifestIn(home);
    // Yarn 2 and later do not run `pre` and `post` scripts.
    const hooks = !/^yarn@[2-9]/.test(String(packageManager)) && !process.versions.pnp;
    const names = (hooks ? [`pre${name}`, name, `post${name}`] : [name]).filter(
      (one) => typeof scripts[one] === 'string',
    );
    const parts = names.map((one) =>
      this.#readOne(home, one, [scripts[one], ...(one === name ? args : [])].join(' '), outer),
    );
    return { steps: parts.flatMap(({ steps }) => steps), leftOut: parts.flatMap(({ leftOut }) => leftOut) };
  }

  #readOne(home: string, name: string, text: string, outer: Scope): Script {
    const scope = { ...outer, folder: home, callers: [...outer.callers, `${home}\0${name}`] };
    const env = scriptEnvironment(home, name);
    const step = (text: string): Step => ({
      text,
      env,
      folder: scope.folder,
      settings: [...scope.settings, ...scope.variables.map((one) => `export ${one}`)],
    });
    const commands = splitCommands(text);
    if (!commands || commands.some(({ words }) => COMPOUND.test(words[0] as string)))
      return { steps: [step(text)], leftOut: [] };

    const script: Script = { steps: [], leftOut: [] };
    const groups = inSequence(commands);
    for (const [at, group] of groups.entries()) {
      const [{ words }, ...following] = group;
      const { variables, rest } = leadingVariables(words);
      const packageFolder = findUp(scope.folder, ['package.json']) ?? home;
      let found = classify(rest, Object.keys(manifestIn(packageFolder).scripts ?? {}), this.#name);
      if (found.kind === 'testwire') found = this.#ownCall(found.args);
      const plainStep = { ...step(textOf(group)), optional: at < groups.length - 1 && group.at(-1)?.operator === ';' };
      const inner = { ...scope, variables: [...scope.variables, ...variables] };
      const called = found.kind === 'scripts' && this.#readCalled(packageFolder, found, inner);
      if (found.kind === 'setting' && !following.length) scope.settings = [...scope.settings, textOf(group)];
      else if (found.kind === 'cd' && !following.length) scope.folder = path.resolve(scope.folder, found.folder);
      else if (found.kind === 'packages')
        script.steps.push({ ...step(textOf(group)), packages: { plain: found.plain && !inner.variables.length } });
      else if (called || found.kind === 'runner') {
        if (following.length) script.leftOut.push(`${group[0].operator} ${textOf(following)}`);
        if (called) script.steps.push(...called.steps);
        if (called) script.leftOut.push(...called.leftOut);
        if (found.kind !== 'runner') continue;
        const redirection = found.args.findIndex((word) => REDIRECTION.test(word));
        const args = [...found.args];
        const dropped = redirection < 0 ? '' : args.splice(redirection).join(' ');
        if (dropped && dropped !== '2>&1') script.leftOut.push(dropped);
        // A variable in front of a command is not yet set when the shell expands that command's own words.
        const expands = scope.variables.length > 0 && words.some((word) => word.includes('$'));
        const call = {
          runner: found.runner || undefined,
          nodeFlags: found.nodeFlags,
          args,
          variables: expands ? variables : inner.variables,
        };
        script.steps.push({ ...plainStep, settings: expands ? plainStep.settings : scope.settings, call });
      } else script.steps.push(plainStep);
    }
    return script;
  }

  /** A script with no tests in it is left to the package manager, as any other command. */
  #readCalled(home: string, { names, args }: { names: string[]; args: string[] }, scope: Scope): Script | false {
    if (names.some((name) => scope.callers.includes(`${home}\0${name}`))) return false;
    const parts = names.map((name) => this.read(home, name, scope, args));
    const steps = parts.flatMap((part) => part.steps);
    return (
      steps.some(({ call, packages }) => call || packages) && {
        steps,
        leftOut: parts.flatMap(({ leftOut }) => leftOut),
      }
    );
  }

  #ownCall(words: string[]): CommandKind {
    const { runner = '', args, script, command } = this.#readOwnCall?.(words) ?? { args: [] };
    if (command) return classify(splitCommands(command)?.[0]?.words ?? [''], [], this.#name);
    if (script) return { kind: 'scripts', names: [script], args: args.map(quote) };
    return { kind: 'runner', runner, nodeFlags: [], args: args.map(quote) };
  }
}

/** Reads a package's script into the steps that running it takes. */
export function readScript(folder: string, name: string, readOwnCall?: OwnCallReader): Script {
  return new ScriptReader(name, readOwnCall).read(folder, name, { folder, settings: [], variables: [], callers: [] });
}

/** Returns the shell text that goes in front of a step's call of the runner. */
export function prefixOf({ settings, call }: Step): string {
  return [...settings.map((setting) => `${setting} &&`), ...(call?.variables ?? [])].join(' ');
}
