import path from 'node:path';
import { SavedHistory } from '@testwire/core/engine/saved-history';
import type { OpenFailure } from '@testwire/core/model/history';
import { resolveOptions } from '@testwire/core/system/options';
import { groupBy, sum } from '@testwire/core/util/collections';
import { hashJson } from '@testwire/core/util/hash';
import { isWithin } from '@testwire/core/util/paths';
import { quote } from '@testwire/core/util/shell';
import type { Plan, Sequence } from './plan.ts';
import { namesFile } from './plan.ts';
import { configuredOptions } from './project/config-probe.ts';
import { chooseRunner } from './project/installed.ts';
import type { RunRequest } from './request.ts';
import { unquote } from './script/classify.ts';
import type { Step } from './script/read.ts';

/** Picks the call of the script whose flags are most like those of the run that failed, for its variables. */
function closestCall(calls: Step[], flags: string[]): Step | undefined {
  const likeness = ({ call }: Step): number =>
    sum(call?.args ?? [], (arg) => (flags.some((flag) => flag.includes(unquote(arg))) ? 1 : -1));
  return calls.toSorted((a, b) => likeness(b) - likeness(a))[0];
}

/** Returns the calls that run a folder's open failures. Each runs with the flags of the run in which it failed. */
async function callsForFailures(calls: [Step, ...Step[]], { cwd, selection = {}, flags }: RunRequest): Promise<Step[]> {
  const [{ folder }] = calls;
  const options = resolveOptions({ config: await configuredOptions(folder), flags });
  const { args = [] } = selection;
  const paths = args.filter((arg) => namesFile(arg, cwd));
  const wanted = ({ file, framework }: OpenFailure): boolean =>
    (!selection.runner || (framework ?? selection.runner) === selection.runner) &&
    (!paths.length || paths.some((arg) => isWithin(path.resolve(cwd, arg), path.resolve(folder, file))));
  const open = new SavedHistory(folder, options).openFailures().filter(wanted);
  return [...groupBy(open, ({ framework, recipe }) => hashJson([framework, recipe?.flags], 8)).values()].map((same) => {
    const [{ framework, recipe }] = same;
    const ofRunner = calls.filter(({ call }) => (call?.runner ?? framework) === framework);
    const step = (closestCall(ofRunner, recipe?.flags ?? []) ?? calls[0]) as Required<Step>;
    const { definition, version } = chooseRunner(folder, framework ?? step.call.runner);
    // The history of the first release does not have the flags, so there the script's are used.
    const ofScript = (): string[] => [
      ...definition.withoutSelection(step.call.args).map(unquote),
      definition.coverage.offFlag,
    ];
    const words = definition.argsFor(
      same.map(({ selector }) => (selection.failed === 'files' ? { ...selector, names: undefined } : selector)),
      { flags: recipe?.flags ?? ofScript(), separator: definition.separator(version) },
    );
    const call = {
      ...step.call,
      runner: definition.name,
      args: [...words, ...args.filter((arg) => !paths.includes(arg))].map((word) => quote(word)),
    };
    return { ...step, call, optional: false };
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
