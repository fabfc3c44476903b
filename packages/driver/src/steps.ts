import type { RerunRecipe } from '@testwire/core/model/events';
import type { ErrorCode, Warning, WarningCode } from '@testwire/core/model/notices';
import type { RunResult } from '@testwire/core/model/result';
import { isOk } from '@testwire/core/model/status';
import { quote } from '@testwire/core/util/shell';
import { builtFile } from './built-file.ts';
import { notRun } from './plan.ts';
import type { Limits } from './process/limits.ts';
import { exitCodeOf } from './process/limits.ts';
import { Relay } from './process/relay.ts';
import { runShell, shellError } from './process/shell.ts';
import { supervise } from './process/supervise.ts';
import { chooseRunner } from './project/installed.ts';
import type { RunRequest } from './request.ts';
import { configure } from './request.ts';
import type { Step } from './script/read.ts';
import { prefixOf } from './script/read.ts';

/** What came of a step that is not a runner. */
export interface StepFailure {
  error: { code: ErrorCode; message: string };
  exitCode: number;
}

/** Runs steps that are not runners, up to the first that fails. The steps that remain are returned with its failure. */
export async function runSteps(
  steps: Step[],
  { signal, timeout }: Limits,
): Promise<(StepFailure & { remaining: Step[] }) | undefined> {
  for (const [at, { text, settings, folder, env, optional }] of steps.entries()) {
    const outcome = await runShell({ script: [...settings, text].join(' && '), cwd: folder, env, signal, timeout });
    const error = shellError(text, outcome);
    if (error && (!optional || outcome.stopped))
      return { error, exitCode: exitCodeOf(outcome), remaining: steps.slice(at + 1) };
  }
  return undefined;
}

export function notReached(steps: Step[]): Warning[] {
  return notRun(steps.map(({ text }) => text).filter(Boolean), 'because a step before it failed');
}

/** Makes reruns go through `testwire run`, so that they are supervised as well, and gives them the script's variables. */
function throughUs(recipe: RerunRecipe, runner: string, prefix: string, { rerunFlags = [] }: RunRequest): RerunRecipe {
  // Flags for Node that NODE_OPTIONS cannot carry are given to this command, which passes them on.
  const underNode = recipe.launcher[0] === 'node';
  const self = (!underNode && recipe.self) || [
    'node',
    ...(underNode ? recipe.launcher.slice(1) : []),
    process.argv[1] as string,
  ];
  return {
    ...recipe,
    prefix: prefix || recipe.prefix,
    launcher: self,
    command: ['run', ...rerunFlags, runner],
    flags: recipe.flags.filter((flag) => !flag.endsWith(builtFile(`${runner}.js`))),
  };
}

/**
 * Runs one call of a runner with the steps before and after it, as one run. `warnings` are added to its result.
 * `full` says whether this is the project's whole test command, when the caller knows that better than the reporter.
 */
export async function runCall(
  request: RunRequest,
  steps: Step[],
  warnings: Warning[] = [],
  full?: boolean,
): Promise<RunResult> {
  const { signal, timeout, sinks = [], attended = false, trial } = request;
  const at = steps.findIndex((step) => step.call);
  const step = steps[at] as Required<Step>;
  const { folder: cwd, env, call } = step;
  const runner = chooseRunner(cwd, call.runner);
  const prefix = prefixOf(step);
  const relay = new Relay({
    ...{ cwd, sinks, runner: runner.definition, trial: trial && true, full },
    configure: (config) => configure(request, config),
    rerun: (recipe) => throughUs(recipe, runner.definition.name, prefix, request),
  });
  const tell = (failure: StepFailure | undefined, skipped: Step[]): void => {
    if (failure) relay.take({ type: 'error', ...failure.error });
    for (const { code, message, details } of [...warnings, ...notReached(skipped)])
      relay.take({ type: 'warning', code: code as WarningCode, message, details });
  };

  const early = await runSteps(steps.slice(0, at), request);
  if (early) {
    tell(early, [...early.remaining, ...steps.slice(at)]);
    return { ...relay.abandon(), exitCode: early.exitCode };
  }
  const { mode } = configure(request);
  // The config has a say in the mode only when no flag or variable has settled it.
  const settled = configure(request, { mode: mode === 'ai' ? 'human' : 'ai' }).mode === mode;
  const nodeFlags = [
    ...process.execArgv.filter((flag) => request.rerunFlags && !flag.startsWith('--inspect')).map(quote),
    ...call.nodeFlags,
  ];
  const exit = await supervise({
    ...{ relay, signal, timeout, trial: trial && true, setupFiles: trial?.setupFiles },
    call: { runner, cwd, prefix, nodeFlags, args: call.args, env },
    mode: settled ? mode : undefined,
    attended: attended && mode !== 'ai',
  });
  const { failed, end } = relay.exited(exit);
  const later = steps.slice(at + 1);
  const goesOn = !failed || (step.optional && !exit.stopped);
  const late = goesOn ? await runSteps(later, request) : undefined;
  tell(late, goesOn ? (late?.remaining ?? []) : later);
  const result = end();
  return { ...result, exitCode: exitCodeOf(exit) || late?.exitCode || Number(!isOk(result.status)) };
}
