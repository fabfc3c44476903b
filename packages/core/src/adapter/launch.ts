import path from 'node:path';
import type { RerunRecipe } from '../model/events.ts';
import type { RunnerSyntax } from '../model/runner.ts';
import { ownNodeOptions } from '../system/collection.ts';
import { findLauncher, manifestIn, programWords, selfWords } from '../system/launcher.ts';
import { START_DIRECTORY } from '../system/start-directory.ts';
import { findUp } from '../system/workspace.ts';
import { groupArguments, joinFlags } from '../util/flags.ts';
import { relativeTo } from '../util/paths.ts';
import { leadingVariables, splitCommands } from '../util/shell.ts';

/** The part of a rerun recipe that says how to start the runner, whichever runner it is. */
export type Launch = Pick<RerunRecipe, 'prefix' | 'env' | 'nodeFlags' | 'self' | 'launcher' | 'command'>;

/** Node's flags that belong to one debugging or profiling session, and not to the tests. */
const FOR_THIS_PROCESS = /^--(inspect|debug|cpu-prof|heap-prof|prof$|watch)/;

/** Finds the variables that the package script which started this process has set for it. */
function scriptVariables(runner: string): string[] {
  const { npm_lifecycle_event: event, npm_package_json: manifest } = process.env;
  if (!event) return [];
  const scripts =
    manifestIn(manifest ? path.dirname(manifest) : (findUp(START_DIRECTORY, ['package.json']) ?? '')).scripts ?? {};
  const setIn = (name: string, calls: (word: string) => boolean): string[] => {
    const commands = (splitCommands(String(scripts[name] ?? '')) ?? []).map(({ words }) => leadingVariables(words));
    const exported = commands.flatMap(({ rest }) =>
      rest[0] === 'export' ? leadingVariables(rest.slice(1)).variables : [],
    );
    const calling = commands.filter(({ rest }) => rest.some(calls));
    return calling.length ? [...exported, ...calling.flatMap(({ variables }) => variables)] : [];
  };
  const own = setIn(event, (word) => new RegExp(`(^|/)(${runner}|testwire)(\\.[cm]?js)?$`).test(word));
  // The environment does not say which script called this one, so a caller's variable counts when it has its value.
  const ofCallers = Object.keys(scripts).flatMap((name) =>
    name === event ? [] : setIn(name, (word) => word === event),
  );
  const inForce = [...ofCallers, ...own].filter((variable) => {
    const [, name = '', value = ''] = /^(\w+)=(.*)$/s.exec(variable) ?? [];
    return /[$`\\~]/.test(value) ? name in process.env : process.env[name] === value.replace(/^(['"])(.*)\1$/s, '$2');
  });
  return [...new Map(inForce.map((variable) => [variable.split('=')[0], variable])).values()];
}

/** Works out how this runner was started. `needed` are flags in NODE_OPTIONS without which the tests do not run at all. */
export async function describeLaunch(
  runner: RunnerSyntax,
  isCommandLine: boolean,
  needed: string[] = [],
): Promise<Launch> {
  const launcher = await findLauncher(START_DIRECTORY);
  const variables = scriptVariables(runner.name);
  const flags = groupArguments(isCommandLine ? process.execArgv : [], () => false);
  const nodeFlags = joinFlags(flags)
    .filter((flag) => !FOR_THIS_PROCESS.test(flag))
    .map((flag) => flag.replace(/^-r=/, '--require='));
  const inherited = ownNodeOptions().split(' ').filter(Boolean);
  // The shell that runs the rerun may not have NODE_OPTIONS, although this process does.
  const lost = variables.some((variable) => variable.startsWith('NODE_OPTIONS='))
    ? []
    : needed.filter((flag) => inherited.includes(flag));
  const asVariable = nodeFlags.every((flag) => process.allowedNodeEnvironmentFlags.has(flag) && !/\s/.test(flag));
  // Plug'n'Play's loader is in NODE_OPTIONS too, and Yarn puts it there again.
  const nodeOptions = new Set([
    ...(process.versions.pnp ? inherited.filter((flag) => needed.includes(flag)) : inherited),
    ...(asVariable ? nodeFlags : []),
  ]);
  const words = asVariable
    ? programWords(START_DIRECTORY, launcher, runner.name)
    : ['node', ...nodeFlags, relativeTo(START_DIRECTORY, process.argv[1] as string)];
  return {
    prefix: variables.join(' ') || undefined,
    env: lost.length || (asVariable && nodeFlags.length) ? [`NODE_OPTIONS=${[...nodeOptions].join(' ')}`] : [],
    nodeFlags: [...new Set([...nodeFlags, ...lost])],
    self: selfWords(START_DIRECTORY, launcher),
    launcher: words.slice(0, -1),
    command: [words.at(-1) as string, ...runner.command.slice(1)],
  };
}

/** This is used when `describeLaunch` fails. */
export function plainLaunch({ command }: RunnerSyntax): Launch {
  return { env: [], launcher: ['npx'], command };
}
