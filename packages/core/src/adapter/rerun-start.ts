import { testwireRun } from '../analysis/rerun/commands.ts';
import { secretsIn } from '../analysis/secrets/redact.ts';
import type { RerunStart } from '../model/events.ts';
import type { RunnerSyntax } from '../model/runner.ts';
import { findLauncher, findManagerName, programCommand, testwireCommand } from '../system/launcher.ts';
import type { PackageScript } from '../system/running-scripts.ts';
import { runningScripts, scriptCallOf } from '../system/running-scripts.ts';
import { START_DIRECTORY } from '../system/start-directory.ts';
import { manifestIn } from '../system/workspace.ts';
import { groupArguments, joinFlags } from '../util/flags.ts';
import { relativeTo } from '../util/paths.ts';
import { namesProgram, quote, splitCommands } from '../util/shell.ts';

/** Node's flags that belong to one debugging or profiling session, and not to the tests. */
const FOR_THIS_PROCESS = /^--(inspect|debug|cpu-prof|heap-prof|prof$|watch)/;

const shellText = (words: string[]): string => words.map(quote).join(' ');

/** Returns the variables of a script that is only the runner with literal variables in front, none of them a secret. */
function literalVariables({ folder, name, text }: PackageScript, runner: string): string[] | undefined {
  const [command, second] = splitCommands(text) ?? [];
  const at = command?.words.indexOf(runner) ?? -1;
  if (!command || second || at < 0 || /[$`~]/.test(text) || manifestIn(folder).scripts?.[`pre${name}`])
    return undefined;
  const variables = command.words.slice(0, at);
  const isPlain = (word: string): boolean => {
    const name = /^(\w+)=/.exec(word)?.[1];
    return name !== undefined && !secretsIn({ [name]: process.env[name] }).length && !/:\/\/.*@/.test(word);
  };
  return variables.every(isPlain) ? variables : undefined;
}

/** Says whether arguments that are added to a script reach the runner, and no other runner. */
function endsInRunner({ text }: PackageScript, runner: string): boolean {
  const calls = (splitCommands(text) ?? []).map(({ words }) => words.some((word) => namesProgram(word, runner)));
  return calls.length > 0 && calls.indexOf(true) === calls.length - 1 && !/\b(npm|pnpm|yarn|bun)\b/.test(text);
}

/** Describes the runner's own command. `needed` are flags in NODE_OPTIONS without which the tests do not run at all. */
function alone(
  runner: RunnerSyntax,
  launcher: string[],
  nodeFlags: string[],
  needed: string[],
  variables: string[] = [],
): Pick<RerunStart, 'command' | 'takes' | 'nodeFlags'> {
  const inherited = (process.env.NODE_OPTIONS ?? '').split(' ').filter(Boolean);
  // The shell that runs the rerun may not have NODE_OPTIONS, although this process does.
  const lost = variables.some((variable) => variable.startsWith('NODE_OPTIONS='))
    ? []
    : needed.filter((flag) => inherited.includes(flag));
  const asVariable = nodeFlags.every((flag) => process.allowedNodeEnvironmentFlags.has(flag) && !/\s/.test(flag));
  // Plug'n'Play's loader is in NODE_OPTIONS too, and Yarn puts it there again.
  const options = new Set([
    ...(process.versions.pnp ? inherited.filter((flag) => needed.includes(flag)) : inherited),
    ...(asVariable ? nodeFlags : []),
  ]);
  const words = asVariable
    ? programCommand(START_DIRECTORY, launcher, runner.name)
    : ['node', ...nodeFlags, relativeTo(START_DIRECTORY, process.argv[1] as string)];
  const set = lost.length || (asVariable && nodeFlags.length) ? [`NODE_OPTIONS=${quote([...options].join(' '))}`] : [];
  return {
    command: [...variables, ...set, shellText([...words, ...runner.command.slice(1)])].join(' '),
    takes: 'runner',
    nodeFlags: [...new Set([...nodeFlags, ...lost])],
  };
}

/** Without knowing how the runner was started, no rerun command is safe. */
export const NO_RERUN: RerunStart = { takes: 'nothing' };

/** Works out the command that starts this runner again in the same environment. */
export async function findRerunStart(
  runner: RunnerSyntax,
  isCommandLine: boolean,
  needed: string[] = [],
): Promise<RerunStart> {
  const launcher = await findLauncher(START_DIRECTORY);
  const self = testwireCommand(START_DIRECTORY, launcher);
  const nodeFlags = joinFlags(groupArguments(isCommandLine ? process.execArgv : [], () => false))
    .filter((flag) => !FOR_THIS_PROCESS.test(flag))
    .map((flag) => flag.replace(/^-r=/, '--require='));
  const scripts = runningScripts(START_DIRECTORY, runner.name);
  const [outer, call] = [scripts.at(-1), scriptCallOf(scripts)];
  if (!outer || !call) return { ...alone(runner, launcher, nodeFlags, needed), self };

  const { folder, name, text } = outer;
  const takesArguments = scripts.length === 1 && endsInRunner(outer, runner.name);
  const script = { ...call, folder: relativeTo(START_DIRECTORY, folder), step: process.env.npm_lifecycle_event };
  const known = { self, script, scriptText: takesArguments ? text : undefined };
  const command = testwireCommand(folder, launcher);
  if (command)
    return {
      ...known,
      command: testwireRun(command, script),
      takes: 'testwire',
      base: relativeTo(folder, START_DIRECTORY),
    };
  const variables = scripts.length === 1 && !script.folder ? literalVariables(outer, runner.name) : undefined;
  if (variables) return { ...known, ...alone(runner, launcher, nodeFlags, needed, variables) };
  if (script.testsOnly) return { ...known, takes: 'nothing' };
  const manager = (await findManagerName(folder)).replace(/@.*/, '');
  const words = [manager, ...(name === 'test' && manager !== 'bun' ? [] : ['run']), name];
  if (!takesArguments) return { ...known, command: shellText(words), takes: 'nothing' };
  return { ...known, command: shellText([...words, ...(manager === 'npm' ? ['--'] : [])]), takes: 'script' };
}
