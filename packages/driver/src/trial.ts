import path from 'node:path';
import { Rebase } from '@testwire/core/analysis/merge/rebase';
import type { Invocation } from '@testwire/core/model/invocation';
import type { RunResult } from '@testwire/core/model/result';
import type { TestSelector } from '@testwire/core/model/runner';
import type { OptionSources } from '@testwire/core/system/options';
import { UsageError } from '@testwire/core/util/errors';
import { relativeTo } from '@testwire/core/util/paths';
import { quote } from '@testwire/core/util/shell';
import { planRun } from './plan.ts';
import type { Limits } from './process/limits.ts';
import { chooseRunner } from './project/installed.ts';
import { unquote } from './script/classify.ts';
import { scriptEnvironment } from './script/environment.ts';
import type { Step } from './script/read.ts';
import { prefixOf } from './script/read.ts';
import { runCall } from './steps.ts';

export interface Trial extends Limits {
  /** The folder that the paths of the tests, of the invocation and of the result start from. It may be in a copy of the project. */
  cwd: string;
  invocation: Invocation;
  tests: TestSelector[];
  /** These arguments are added for the runner. */
  args?: string[];
  /** These variables are added to the environment. */
  env?: NodeJS.ProcessEnv;
  /** These files run before each test file, in the same thread as its tests. */
  setupFiles?: string[];
  flags?: OptionSources['flags'];
}

/** Returns the way to run `file` again as it ran in `run`. A record of the first release does not say, so then the script does. */
export async function invocationFor(
  cwd: string,
  file: string,
  run?: Pick<RunResult, 'invocations'>,
): Promise<Invocation> {
  const best = <T extends { folder: string; files?: string[] }>(all: T[]): T | undefined =>
    all.find(({ files }) => files?.includes(file)) ??
    all
      .filter(({ folder }) => !relativeTo(path.resolve(cwd, folder), path.resolve(cwd, file)).startsWith('../'))
      .sort((a, b) => b.folder.length - a.folder.length)[0] ??
    all[0];
  const recorded = best(run?.invocations ?? []);
  if (recorded) return recorded;
  const steps = (await planRun(cwd, { testsOnly: true })).sequences.flatMap((sequence) => sequence.steps);
  const step = best(steps.map((one) => ({ ...one, folder: relativeTo(cwd, one.folder) })));
  if (!step?.call) throw new UsageError(`no runner is known for ${file}.`);
  const { definition, version } = chooseRunner(path.resolve(cwd, step.folder), step.call.runner);
  return {
    runner: definition.name,
    folder: step.folder,
    prefix: prefixOf(step),
    nodeFlags: step.call.nodeFlags.map(unquote),
    flags: [...definition.withoutSelection(step.call.args).map(unquote), definition.coverage.offFlag],
    separator: definition.separator(version),
  };
}

/** Runs some tests again to learn from them. Nothing is printed or stored, and no other reporter runs. */
export async function runTrial({
  cwd,
  invocation,
  tests,
  args = [],
  env,
  setupFiles,
  flags,
  ...limits
}: Trial): Promise<RunResult> {
  const folder = path.resolve(cwd, invocation.folder);
  const { definition } = chooseRunner(folder, invocation.runner);
  const selectors = tests.map((test) => ({ ...test, file: relativeTo(folder, path.resolve(cwd, test.file)) }));
  const words = [...definition.argsFor(selectors, invocation), ...args].map((word) => quote(word));
  const call = {
    runner: definition.name,
    variables: invocation.prefix ? [invocation.prefix] : [],
    nodeFlags: (invocation.nodeFlags ?? []).map((flag) => quote(flag)),
    args: words,
  };
  const step: Step = { text: '', folder, settings: [], call, env: { ...scriptEnvironment(folder, 'test'), ...env } };
  const result = await runCall(
    { cwd: folder, ...limits, flags: { ...flags, stateDir: false }, trial: { setupFiles } },
    [step],
  );
  return new Rebase(invocation.folder).result(result);
}
