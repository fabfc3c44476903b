import { statSync } from 'node:fs';
import path from 'node:path';
import { readOpenFailures } from '@testwire/core/engine/open-records';
import { SavedHistory } from '@testwire/core/engine/saved-history';
import type { OpenFailure } from '@testwire/core/model/history';
import type { Options } from '@testwire/core/model/options';
import { resolveOptions } from '@testwire/core/system/options';
import { Workspace } from '@testwire/core/system/workspace';
import { groupBy, sum } from '@testwire/core/util/collections';
import { isWithin } from '@testwire/core/util/paths';
import { quote } from '@testwire/core/util/shell';
import type { Plan, Sequence } from './plan.ts';
import { namesFile } from './plan.ts';
import { configuredOptions } from './project/config-probe.ts';
import { chooseRunner } from './project/installed.ts';
import type { RunRequest } from './request.ts';
import { unquote } from './script/classify.ts';
import type { Step } from './script/read.ts';

const callsRunner = ({ call }: Step, framework?: string): boolean =>
  !call?.runner || !framework || call.runner === framework;

/** Picks the call of the script whose flags are most like those of the run that failed, for its variables. */
function closestCall(calls: Step[], flags: string[]): Step | undefined {
  const likeness = ({ call }: Step): number =>
    sum(call?.args ?? [], (arg) => (flags.some((flag) => flag.includes(unquote(arg))) ? 1 : -1));
  return calls.toSorted((a, b) => likeness(b) - likeness(a))[0];
}

/** The old name of a renamed test would match nothing, so the run would pass although the test may still fail. */
function mayBeRenamed({ file, names = [], time }: OpenFailure, workspace: Workspace): boolean {
  const written = statSync(workspace.absolute(file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // A name that is computed is never in the text, so this says nothing about a file that has not been edited.
  if (written <= time) return false;
  const lines = workspace.lines(file) ?? [];
  return !names.every((name) => lines.some((line) => [...'\'"`'].some((mark) => line.includes(mark + name + mark))));
}

/** Gives the variables that a run had, by its id. They are in its record, and may be those of another script. */
async function prefixesIn(folder: string, options: Options): Promise<Map<string, string | undefined>> {
  const records = await readOpenFailures(folder, options);
  return new Map(records.map(({ run }) => [run.stamp.executionId, run.invocations?.[0]?.prefix]));
}

/**
 * Returns the calls that run a folder's open failures, each with the flags and variables of the run in which it failed.
 * With `failed: 'files'` their whole files run as the script would run them, so that the verdict is the script's own.
 */
async function callsForFailures(calls: [Step, ...Step[]], { cwd, selection = {}, flags }: RunRequest): Promise<Step[]> {
  const [{ folder }] = calls;
  const options = resolveOptions({ config: await configuredOptions(folder), flags });
  const { args = [] } = selection;
  const asScript = selection.failed === 'files';
  const paths = args.filter((arg) => namesFile(arg, cwd));
  const wanted = ({ file, framework }: OpenFailure): boolean =>
    (!selection.runner || (framework ?? selection.runner) === selection.runner) &&
    (!asScript || calls.some((step) => callsRunner(step, framework))) &&
    (!paths.length || paths.some((arg) => isWithin(path.resolve(cwd, arg), path.resolve(folder, file))));
  const open = new SavedHistory(folder, options).openFailures().filter(wanted);
  const prefixes = open.length && !asScript ? await prefixesIn(folder, options) : undefined;
  const stepFor = ({ framework, recipe }: OpenFailure): Required<Step> => {
    const ofRunner = calls.filter((step) => callsRunner(step, framework));
    return (closestCall(ofRunner, recipe?.flags ?? []) ?? calls[0]) as Required<Step>;
  };
  const wayOf = (one: OpenFailure): string =>
    JSON.stringify(
      asScript ? calls.indexOf(stepFor(one)) : [one.framework, one.recipe?.flags, prefixes?.get(one.runId)],
    );
  const workspace = new Workspace(folder);
  return [...groupBy(open, wayOf).values()].map((same) => {
    const [{ framework, recipe, runId }] = same;
    const [step, prefix] = [stepFor(same[0]), prefixes?.get(runId)];
    const { definition, version } = chooseRunner(folder, framework ?? step.call.runner);
    const ofScript = [...definition.withoutSelection(step.call.args).map(unquote), definition.coverage.offFlag];
    const wholeFiles = asScript || same.some((one) => mayBeRenamed(one, workspace));
    const words = definition.argsFor(
      same.map(({ selector }) => (wholeFiles ? { ...selector, names: undefined } : selector)),
      // The history of the first release does not have the flags.
      { flags: (!asScript && recipe?.flags) || ofScript, separator: definition.separator(version) },
    );
    const call = {
      ...step.call,
      runner: definition.name,
      variables: prefix ? [prefix] : step.call.variables,
      args: [...words, ...args.filter((arg) => !paths.includes(arg))].map((word) => quote(word)),
    };
    return { ...step, call, settings: prefix ? [] : step.settings, optional: false };
  });
}

/** Narrows a plan to the tests that failed when they last ran. If there is no such test, the plan stays whole. */
export async function narrowToFailures(plan: Plan, request: RunRequest): Promise<Plan> {
  const sequences: Sequence[] = [];
  for (const { steps, independent } of plan.sequences) {
    const calls: Step[] = [];
    for (const inFolder of groupBy(
      steps.filter(({ call }) => call),
      ({ folder }) => folder,
    ).values())
      calls.push(...(await callsForFailures(inFolder, request)));
    if (independent && !calls.length) continue;
    // All of the failures run, also when the first of them still fail.
    const together = calls.map((step, at) => ({ ...step, optional: at < calls.length - 1 }));
    const last = steps.findLastIndex(({ call }) => call);
    sequences.push({
      independent,
      steps: steps.flatMap((step, at) => (at === last ? together : step.call ? [] : step)),
    });
  }
  return sequences.some(({ steps }) => steps.some(({ call }) => call)) ? { ...plan, sequences } : plan;
}
