import { fileURLToPath } from 'node:url';
import type { SinkFactory } from '@testwire/core/engine/sink';
import type { RerunRecipe } from '@testwire/core/model/events';
import type { RunResult } from '@testwire/core/model/result';
import { now } from '@testwire/core/system/clock';
import { chooseMode } from '@testwire/core/system/mode';
import type { OptionSources } from '@testwire/core/system/options';
import { resolveOptions } from '@testwire/core/system/options';
import { supervise } from './process/supervise.ts';
import { probeConfig } from './project/config-probe.ts';
import { chooseRunner } from './project/installed.ts';

export interface RunRequest {
  cwd: string;
  /** Says which runner to start, and with which of its own arguments. By default the project's runner runs every test. */
  selection?: { runner?: string; args?: string[] };
  /** Aborting it ends the run. Its reason may name the signal to send to the runner. */
  signal?: AbortSignal;
  /** Without sinks, nothing is stored and nothing is printed. */
  sinks?: SinkFactory[];
  /** These options beat the variables and the config. */
  flags?: OptionSources['flags'];
  /** `at` is on the clock of `now()`, and `text` is the limit as the user wrote it. */
  timeout?: { text: string; at: number };
  /** Lets the runner print its usual report if the options say that a person is watching. */
  attended?: boolean;
  /** Adjusts the `rerun` commands of the result. */
  rerun?: (recipe: RerunRecipe) => RerunRecipe;
}

/** Runs a project's tests once, in another process, and returns the result however that process ends. */
export async function executeRun(request: RunRequest): Promise<RunResult> {
  const { cwd, selection: { runner: named, args = [] } = {}, signal, sinks = [], flags, timeout } = request;
  const runner = chooseRunner(cwd, named);
  const probe = await probeConfig(runner, cwd, args, timeout && Math.max(1, Math.ceil(timeout.at - now())), signal);
  const options = resolveOptions({ config: probe.options, flags });
  // The build puts each reporter beside the command.
  const reporter = fileURLToPath(new URL(`./${runner.definition.name}.js`, import.meta.url));
  return supervise({
    settings: { cwd, options, mode: request.attended ? chooseMode(options) : 'ai', sinks },
    runner,
    args: runner.definition.args(args, probe.listed ? undefined : reporter),
    timeout,
    signal,
    rerun(recipe) {
      const own = { ...recipe, flags: recipe.flags.filter((flag) => !flag.endsWith(`=${reporter}`)) };
      return request.rerun?.(own) ?? own;
    },
  });
}
