import { existsSync } from 'node:fs';
import path from 'node:path';
import { REDACTED } from '@testwire/core/analysis';
import type { Narrowing, ScriptCall, Warning } from '@testwire/core/model';
import {
  findUp,
  manifestIn,
  openSpool,
  readText,
  runningScripts,
  SPOOL_VARIABLE,
  scriptCallOf,
} from '@testwire/core/system';
import { listSome, messageOf, oneLine, quote, UsageError } from '@testwire/core/util';
import { ManagerCommands, shellCommand } from './manager-commands.ts';
import type { Start } from './process/child.ts';
import { chooseRunner } from './project/installed.ts';
import { hasRunnerConfig, workspacePackages } from './project/workspace.ts';
import type { Selection } from './request.ts';
import { testSteps } from './tests-only.ts';

/** One command to run, with what the run needs to know about it. */
export interface Job {
  start: Start;
  /** Names the command in a message. */
  label: string;
  /** The text of the script or command. */
  text: string;
  /** Identifies the script or command to a `testwire run` beneath it. */
  id: string;
  /** The script call that reruns it, with an absolute folder. A runner that runs alone, outside any script, has none. */
  script?: ScriptCall;
  /** The runner that runs alone. */
  runner?: string;
  /** It is the project's usual test command. `false` means that steps of that are left out. */
  usual?: boolean;
  warnings?: Warning[];
  /** The arguments that narrow the run, as they were given and as each runner reads them. */
  args?: string[];
  narrowing?: Record<string, Narrowing>;
}

/** The package manager would fail on such a file too, but the runner alone must not run in place of its script. */
function requireValidManifest(home: string): void {
  const file = path.join(home, 'package.json');
  try {
    if (existsSync(file)) void Object.keys(JSON.parse(readText(file)));
  } catch (error) {
    throw new UsageError(`${path.relative('.', file)} cannot be read as JSON: ${oneLine(messageOf(error), 200)}.`);
  }
}

export function scriptText(folder: string, name: string): string | undefined {
  const text = manifestIn(folder).scripts?.[name];
  // `npm init` writes a script that only says that there are no tests.
  const isPlaceholder = (script: string): boolean => /^echo .?Error: no test specified.? && exit 1$/.test(script);
  return typeof text === 'string' && text.trim() && !isPlaceholder(text.trim()) ? text : undefined;
}

/** `nodeFlags` are for Node itself. */
export function runnerAlone(cwd: string, env: NodeJS.ProcessEnv, name?: string, nodeFlags: string[] = []): Job {
  const { definition, bin } = chooseRunner(cwd, name);
  const args = [...nodeFlags, bin];
  const runner = definition.name;
  return { start: { program: process.execPath, args, cwd, env }, label: runner, text: runner, id: '', runner };
}

function refuseScript(home: string, name: string): never {
  const names = Object.keys(manifestIn(home).scripts ?? {});
  throw new UsageError(
    `there is no script "${name}" here. ${names.length ? `The scripts are ${listSome(names, 20)}.` : 'package.json has none.'}`,
  );
}

/** Chooses the command that runs the tests. There are several only for a workspace of Yarn that has no script at its root. */
export async function chooseJobs(cwd: string, selection: Selection, env: NodeJS.ProcessEnv): Promise<Job[]> {
  const { runner, command, script: name = 'test', testsOnly } = selection;
  const home = findUp(cwd, ['package.json']) ?? cwd;
  const id = JSON.stringify(command === undefined ? [home, name] : [cwd, command]);
  const running = runningScripts(cwd, 'testwire', env);
  const isInside =
    openSpool(env[SPOOL_VARIABLE])?.settings.job === id ||
    (command === undefined && running.some((one) => one.folder === home && one.name === name));
  // A script that calls testwire may have a wrapper, so a rerun has to start from that script.
  const caller = scriptCallOf(running);
  if (command !== undefined) {
    if (isInside)
      throw new UsageError(`--command ${quote(command)} starts itself again. Give it the command that runs the tests.`);
    if (command.includes(REDACTED))
      throw new UsageError('the command held a secret, which was not stored. Run it again with --command in full.');
    const script = caller ?? { folder: cwd, command };
    return [{ start: shellCommand(command, cwd, env), label: command, text: command, id, script }];
  }

  requireValidManifest(home);
  const script = caller ?? { folder: cwd, name, testsOnly: testsOnly || undefined };
  const usual = name === 'test' || undefined;
  const text = runner || isInside ? undefined : scriptText(home, name);
  if (text) {
    const manager = await ManagerCommands.find(home, env);
    const { command: steps, warnings } = testsOnly ? testSteps(home, name) : { command: undefined, warnings: [] };
    const started = steps ? manager.exec(steps) : manager.run(name, cwd);
    return [{ ...started, text, id, script, usual: steps ? false : usual, warnings }];
  }
  const packages = runner || hasRunnerConfig(home) ? [] : await workspacePackages(home);
  const tested = packages.filter((folder) => manifestIn(folder).scripts?.[name] !== undefined);
  if (tested.length && testsOnly)
    throw new UsageError(
      `--tests-only needs a script, and this workspace's root has no "${name}". Use it in a package.`,
    );
  if (tested.length)
    return (await ManagerCommands.find(home, env))
      .runInPackages(name, tested)
      .map((started) => ({ ...started, text: name, id, script, usual }));
  if (selection.script !== undefined && !isInside) refuseScript(home, name);
  const nodeFlags = process.execArgv.filter((flag) => !flag.startsWith('--inspect'));
  return [{ ...runnerAlone(cwd, env, runner, nodeFlags), script: caller }];
}
