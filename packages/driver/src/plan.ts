import { existsSync } from 'node:fs';
import path from 'node:path';
import type { ErrorNotice, Warning } from '@testwire/core/model/notices';
import { warning } from '@testwire/core/model/notices';
import { declares, manifestIn } from '@testwire/core/system/launcher';
import { findUp } from '@testwire/core/system/workspace';
import { UsageError } from '@testwire/core/util/errors';
import { isWithin, relativeTo } from '@testwire/core/util/paths';
import { quote } from '@testwire/core/util/shell';
import { listSome, oneLine } from '@testwire/core/util/text';
import { hasRunnerConfig, workspacePackages } from './project/workspace.ts';
import { RUNNERS, runnerTitles } from './registry.ts';
import { isInsideScript } from './script/environment.ts';
import type { OwnCallReader, Script, Step } from './script/read.ts';
import { readScript } from './script/read.ts';

/** Says which tests to run, and how. By default, the project's `test` script runs. */
export interface Selection {
  /** This runner runs alone, without the script. */
  runner?: string;
  /** These go to the runner. In a workspace, paths among them also select the packages. */
  args?: string[];
  /** The script to run in place of `test`. */
  script?: string;
  /** Leaves out the steps of the script that are not the runner. */
  testsOnly?: boolean;
  /** Runs only the tests that failed when they last ran, or everything if there are none. `files` runs their whole files. */
  failed?: boolean | 'files';
  /** Any shell command to run in place of the script. */
  command?: string;
}

/** The steps of one package. A step that fails ends its sequence, as in a shell. */
export interface Sequence {
  steps: Step[];
  /** The packages of a workspace all run, also when one fails. The root's own steps run only while all is well. */
  independent?: boolean;
}

export interface Plan {
  sequences: Sequence[];
  errors: ErrorNotice[];
  warnings: Warning[];
}

const isTests = ({ call, packages }: Step): boolean => Boolean(call || packages);
const quoted = (texts: string[]): string =>
  listSome(
    texts.map((text) => `\`${oneLine(text, 120)}\``),
    4,
  );

export function notRun(texts: string[], why: string, details?: string): Warning[] {
  return texts.length ? [warning('SCRIPT_NOT_RUN', `Not run, ${why}: ${quoted([...new Set(texts)])}`, details)] : [];
}

function scriptText(folder: string, name: string): string | undefined {
  const text = manifestIn(folder).scripts?.[name];
  // `npm init` writes a script that only says that there are no tests.
  return typeof text === 'string' && text.trim() && !text.includes('Error: no test specified') ? text : undefined;
}

function runnerAlone(folder: string, runner?: string): Step {
  return { text: '', folder, env: process.env, settings: [], call: { runner, variables: [], nodeFlags: [], args: [] } };
}

/** Gives the user's arguments to each call of a runner. Those that name a file are rewritten for the call's folder. */
function withArguments(steps: Step[], args: string[], cwd: string): Step[] {
  return steps.map((step) => {
    if (!step.call) return step;
    const moved = (arg: string): string =>
      step.folder !== cwd && namesFile(arg, cwd) ? relativeTo(step.folder, path.resolve(cwd, arg)) : arg;
    const own = args
      .map(moved)
      .filter((arg, at) => arg || !args[at])
      .map((arg) => quote(arg));
    return { ...step, call: { ...step.call, args: [...step.call.args, ...own] } };
  });
}

export function namesFile(arg: string, cwd: string): boolean {
  return Boolean(arg) && !arg.startsWith('-') && existsSync(path.resolve(cwd, arg.replace(/:\d+$/, '')));
}

class Planner {
  readonly plan: Plan = { sequences: [], errors: [], warnings: [] };
  readonly #cwd: string;
  readonly #selection: Selection;
  readonly #name: string;
  readonly #readOwnCall: OwnCallReader | undefined;

  constructor(cwd: string, selection: Selection, readOwnCall?: OwnCallReader) {
    this.#cwd = cwd;
    this.#selection = selection;
    this.#name = selection.script ?? 'test';
    this.#readOwnCall = readOwnCall;
  }

  async planProject(): Promise<void> {
    const { runner, script, args = [] } = this.#selection;
    const home = findUp(this.#cwd, ['package.json']) ?? this.#cwd;
    const inside = isInsideScript(home) && !(script && script !== process.env.npm_lifecycle_event);
    const text = runner || inside ? undefined : scriptText(home, this.#name);
    const read = text ? readScript(home, this.#name, this.#readOwnCall) : { steps: [], leftOut: [] };
    const packages = runner || hasRunnerConfig(home) ? [] : await workspacePackages(home);
    // At a workspace's root, a bare `testwire run` in the script stands for the tests of the packages.
    const steps = read.steps.map((step) =>
      packages.length && step.call && !step.call.runner
        ? { ...step, call: undefined, packages: { plain: true } }
        : step,
    );
    if (packages.length && !steps.some(({ call }) => call)) return this.#planWorkspace(packages, steps, text);
    if (script && !text && !inside) this.#refuseScript(home);
    if (steps.some(({ call }) => call)) return this.#add(this.#kept({ ...read, steps }), args);
    if (text) this.#fallBack(text);
    this.#add([runnerAlone(this.#cwd, runner)], args);
  }

  #planWorkspace(folders: string[], rootSteps: Step[], text: string | undefined): void {
    const [cwd, { args = [] }] = [this.#cwd, this.#selection];
    const at = rootSteps.findIndex(isTests);
    const delegation = rootSteps[at];
    if (text && !delegation?.packages?.plain) {
      const details = `To run it as it is: testwire run --command ${quote(delegation?.text ?? text)}`;
      this.plan.warnings.push(
        ...notRun([delegation?.text ?? text], `because each package's ${this.#name} script ran instead`, details),
      );
    }
    const own = at < 0 ? [] : this.#kept({ steps: rootSteps, leftOut: [] });
    const split = own.findIndex(isTests);
    this.#add(own.slice(0, Math.max(0, split)), []);

    const owners = (arg: string): string[] => {
      if (!arg || arg.startsWith('-')) return [];
      const file = path.resolve(cwd, arg);
      const nearest = folders.findLast((folder) => isWithin(folder, file));
      return nearest
        ? [nearest]
        : arg.includes('/') || existsSync(file)
          ? folders.filter((folder) => isWithin(file, folder))
          : [];
    };
    const paths = args.filter((arg) => owners(arg).length);
    const untested: string[] = [];
    for (const folder of paths.length ? [...new Set(paths.flatMap(owners))] : folders) {
      const within = (arg: string): string =>
        isWithin(path.resolve(cwd, arg), folder) ? '' : relativeTo(folder, path.resolve(cwd, arg));
      const ownPaths = paths.filter((arg) => owners(arg).includes(folder)).map(within);
      const others = args.filter((arg) => !paths.includes(arg));
      const steps = this.#packageSteps(folder);
      if (!steps.some(isTests)) untested.push(relativeTo(cwd, folder));
      this.plan.sequences.push({
        steps: withArguments(steps, [...(ownPaths.includes('') ? [] : ownPaths), ...others], folder),
        independent: true,
      });
    }
    this.#add(
      own.slice(split + 1).filter((step) => !isTests(step)),
      [],
    );

    const missing = folders
      .filter((folder) => manifestIn(folder).scripts?.[this.#name] === undefined)
      .map((folder) => relativeTo(cwd, folder));
    if (!this.plan.sequences.some(({ steps }) => steps.some(isTests))) {
      if (this.#selection.script && missing.length === folders.length) this.#refuseScript(cwd);
      this.plan.errors.push({
        code: 'NO_TESTS_FOUND',
        message: `No ${this.#name} script starts ${runnerTitles('or')} in ${listSome(untested, 5)}`,
      });
    } else if (missing.length && !paths.length && /^npm\b(?!.*--if-present)/.test(delegation?.text ?? '')) {
      const message = `\`${delegation?.text}\` fails, because ${listSome(missing, 5)} has no ${this.#name} script. Add one, or add --if-present`;
      this.plan.errors.push({ code: 'NONZERO_EXIT', message });
    } else if (untested.length)
      this.plan.warnings.push(warning('NOT_MEASURED', `No ${runnerTitles('or')} tests in ${listSome(untested, 5)}`));
  }

  #packageSteps(folder: string): Step[] {
    const text = scriptText(folder, this.#name);
    if (!text) return [];
    const script = readScript(folder, this.#name, this.#readOwnCall);
    const hasRunner = hasRunnerConfig(folder) && RUNNERS.some(({ name }) => declares(manifestIn(folder), name));
    if (script.steps.some(({ call }) => call) || !hasRunner) return this.#kept(script);
    this.#fallBack(text);
    return [runnerAlone(folder)];
  }

  /** Returns the steps that will run, and names the others in a warning. */
  #kept({ steps, leftOut }: Script): Step[] {
    this.plan.warnings.push(...notRun(leftOut, "because the runner's output and exit code go to testwire"));
    if (!this.#selection.testsOnly) return steps;
    this.plan.warnings.push(
      ...notRun(
        steps.filter((step) => !isTests(step)).map(({ text }) => text),
        'because of --tests-only',
      ),
    );
    return steps.filter(isTests);
  }

  #add(steps: Step[], args: string[]): void {
    this.plan.sequences.push({ steps: withArguments(steps, args, this.#cwd) });
  }

  #fallBack(text: string): void {
    const details = `To run the script as it is, list the reporter in the config and use: testwire run --command ${quote(`npm run ${this.#name}`)}`;
    this.plan.warnings.push(
      ...notRun([text], 'because no call of the runner was found in it, so the runner ran alone', details),
    );
  }

  #refuseScript(folder: string): never {
    const names = Object.keys(manifestIn(folder).scripts ?? {});
    throw new UsageError(
      `there is no script "${this.#name}" here. ${names.length ? `The scripts are ${listSome(names, 20)}.` : 'package.json has none.'}`,
    );
  }
}

/** Works out what has to run, in which order, for the verdict to be that of the project's own test command. */
export async function planRun(cwd: string, selection: Selection, readOwnCall?: OwnCallReader): Promise<Plan> {
  const planner = new Planner(cwd, selection, readOwnCall);
  await planner.planProject();
  return planner.plan;
}
