import { existsSync } from 'node:fs';
import path from 'node:path';
import { findManagerName } from '@testwire/core/system';
import { foldersUp, UsageError } from '@testwire/core/util';
import { os } from './os/index.ts';
import type { Start } from './process/child.ts';

interface LabelledStart {
  start: Start;
  label: string;
}

/** Windows spells the variable `Path`. */
const pathName = (env: NodeJS.ProcessEnv): string => Object.keys(env).find((name) => /^path$/i.test(name)) ?? 'PATH';

/** Starts shell text with the project's own programs on the PATH. */
export function shellCommand(text: string, cwd: string, env: NodeJS.ProcessEnv): Start {
  const programs = foldersUp(cwd).map((folder) => path.join(folder, 'node_modules', '.bin'));
  const name = pathName(env);
  const withPrograms = { ...env, [name]: [...programs, env[name]].join(path.delimiter) };
  return { program: text, args: [], cwd, env: withPrograms, shell: true };
}

function isOnPath(program: string, env: NodeJS.ProcessEnv): boolean {
  const folders = env[pathName(env)]?.split(path.delimiter) ?? [];
  return folders.some((folder) => os.programExtensions.some((end) => existsSync(path.join(folder, program + end))));
}

/** The commands with which the project's package manager runs scripts. */
export class ManagerCommands {
  /** Yarn 2 and later are `yarn@berry`. */
  readonly #agent: string;
  readonly #name: string;
  readonly #words: [string, ...string[]];
  readonly #home: string;
  readonly #env: NodeJS.ProcessEnv;

  private constructor(agent: string, home: string, env: NodeJS.ProcessEnv) {
    const name = agent.replace(/@.*/, '');
    [this.#agent, this.#name, this.#home, this.#env] = [agent, name, home, env];
    // After `corepack pnpm …` the manager is not on the PATH, but it says where it is.
    const own = env.npm_config_user_agent?.startsWith(`${name}/`) ? env.npm_execpath : undefined;
    if (isOnPath(name, env)) this.#words = [name];
    else if (own && existsSync(own)) this.#words = /\.[cm]?js$/.test(own) ? [process.execPath, own] : [own];
    else
      throw new UsageError(
        `this project runs its scripts with ${name}, which is not on the PATH. Install ${name}${/pnpm|yarn/.test(name) ? ', or run: corepack enable' : ''}.`,
      );
  }

  /** It throws if the package manager is not installed. */
  static async find(home: string, env: NodeJS.ProcessEnv): Promise<ManagerCommands> {
    return new ManagerCommands(await findManagerName(home), home, env);
  }

  /** Runs a script as a person in `cwd` would. */
  run(script: string, cwd: string): LabelledStart {
    // `bun test` is Bun's own runner.
    return this.#command(script === 'test' && this.#name !== 'bun' ? [script] : ['run', script], cwd);
  }

  /** Runs a script in each package of the workspace that has it. One that fails does not stop the others, where the manager allows that. */
  runInPackages(script: string, folders: string[]): LabelledStart[] {
    // Yarn 1's own command fails on a package that lacks the script, and a later Yarn's stops at the first failure.
    if (this.#name === 'yarn') return folders.map((folder) => this.run(script, folder));
    const args: Record<string, string[]> = {
      npm: ['run', script, '--workspaces', '--if-present'],
      pnpm: ['--recursive', '--no-bail', 'run', script],
      bun: ['run', '--filter', '*', script],
    };
    return [this.#command(args[this.#name] as string[], this.#home)];
  }

  /** Runs shell text with the package manager's own settings, where it has a command for that. */
  exec(text: string): LabelledStart {
    const args = { npm: ['exec', '--call'], pnpm: ['--shell-mode', 'exec'], 'yarn@berry': ['exec'] }[this.#agent];
    const start = args ? this.#command([...args, text], this.#home).start : shellCommand(text, this.#home, this.#env);
    return { start, label: text };
  }

  #command(args: string[], cwd: string): LabelledStart {
    const [program, ...first] = this.#words;
    const start = os.managerNeedsShell
      ? { program: [...this.#words, ...args].map(os.quote).join(' '), args: [], shell: true }
      : { program, args: [...first, ...args] };
    return { start: { ...start, cwd, env: this.#env }, label: [this.#name, ...args].join(' ') };
  }
}
