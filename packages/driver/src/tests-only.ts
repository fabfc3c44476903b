import type { ScriptCall, Warning } from '@testwire/core/model';
import { warning } from '@testwire/core/model';
import { manifestIn } from '@testwire/core/system';
import { listSome, namesProgram, oneLine, splitCommands, UsageError } from '@testwire/core/util';
import { manifestAbove } from './project/manifest.ts';
import { RUNNERS } from './project/registry.ts';

// `--tests-only` is the one place where testwire reads a script in order to run it. It refuses whatever is in doubt.

const PROGRAMS = [...RUNNERS.map(({ name }) => name), 'testwire'];
const STARTS_SCRIPTS = /^(npm|pnpm|yarn|bun|--run)$/;
/** These commands change the folder or the environment of the steps after them, or belong to a larger construct. */
const CHANGES_SHELL =
  /^(cd|pushd|popd|export|set|unset|source|\.|eval|exec|ulimit|umask|alias|trap|read|readonly|declare|nvm|if|for|while|until|case|!|[{(].*)$/s;
/** A call of one script of the same package, with no flag that could widen it to others. */
const CALLS_ONE_SCRIPT = /^(?:[A-Z_]+=\S* )*(?:(?:npm|pnpm|yarn) (?:run )?|bun run |node --run )(\S+)(?: --(?: .*)?)?$/;

const changesShell = (words: string[]): boolean =>
  CHANGES_SHELL.test(words.find((word) => !/^\w+=/.test(word)) ?? 'set');

/** Says whether a step calls a runner, by itself or through other scripts. */
function callsRunner(words: string[], scripts: Record<string, unknown>, callers: string[]): boolean {
  if (words.some((word) => PROGRAMS.some((program) => namesProgram(word, program)))) return true;
  const start = words.findIndex((word) => STARTS_SCRIPTS.test(word));
  const called = start < 0 ? [] : words.slice(start + 1).filter((word) => !callers.includes(word));
  return called.some((name) => {
    const text = scripts[name];
    const commands = (typeof text === 'string' && splitCommands(text)) || [];
    return commands.some((command) => callsRunner(command.words, scripts, [...callers, name]));
  });
}

/**
 * Picks the first folder whose test script names a runner. A test that ran outside any script runs again through that one.
 * Any other script may be a long run of another tool, which cannot be narrowed.
 */
export function folderWithTestScript(folders: string[]): string | undefined {
  return folders.find((folder) => {
    const { scripts = {} } = manifestAbove(folder);
    return callsRunner(['--run', 'test'], scripts, []);
  });
}

/** Says whether nothing in a command runs after its one runner. In doubt it says no. */
export function endsWithOnlyRunner(text: string, script: ScriptCall | undefined): boolean {
  const { scripts = {} } = script ? manifestAbove(script.folder) : {};
  const endsWithRunner = (command: string, name: string | undefined, callers: string[]): boolean => {
    const steps = (splitCommands(command) ?? []).map(({ words }) => words);
    const last = steps.pop() ?? [];
    const earlier = name === undefined ? steps : [['--run', `pre${name}`], ...steps];
    if (earlier.some((words) => callsRunner(words, scripts, []))) return false;
    if (name !== undefined && `post${name}` in scripts) return false;
    const callsScript = last.some((word) => STARTS_SCRIPTS.test(word)) && last.some((word) => word in scripts);
    if (!callsScript) return callsRunner(last, {}, []);
    const called = CALLS_ONE_SCRIPT.exec(last.join(' '))?.[1];
    if (called === undefined || callers.includes(called) || steps.some(changesShell)) return false;
    return typeof scripts[called] === 'string' && endsWithRunner(scripts[called], called, [...callers, called]);
  };
  return endsWithRunner(text, script?.name, []);
}

/** Returns the steps of a script that call a runner, as one command. It has no command if the script has no other step. */
export function testSteps(home: string, name: string): { command?: string; warnings: Warning[] } {
  const { scripts = {} } = manifestIn(home);
  const refuse = (why: string): never => {
    throw new UsageError(
      `--tests-only cannot take the script "${name}" apart, because ${why}. Run it without that flag.`,
    );
  };
  const commands = splitCommands(String(scripts[name])) ?? refuse('a quote or bracket is never closed');
  if (commands.some(({ operator }, at) => operator !== (at < commands.length - 1 ? '&&' : ';')))
    refuse('it is not a plain chain of &&');
  const steps = commands.map(({ words }) => words);
  const kept = steps.length === 1 ? steps : steps.filter((words) => callsRunner(words, scripts, [name]));
  if (!kept.length) refuse('none of its steps names a runner');
  const others = steps.filter((words) => !kept.includes(words));
  const setsUp = others.find(changesShell);
  if (setsUp) refuse(`its step "${setsUp[0]?.split('=')[0]}" may set the folder or the environment`);
  const hook = (when: string): string[] => (scripts[when + name] ? [String(scripts[when + name])] : []);
  const left = [...hook('pre'), ...others.map((words) => words.join(' ')), ...hook('post')];
  if (!left.length) return { warnings: [] };
  const command = kept.map((words) => words.join(' ')).join(' && ');
  if (/\$\{?npm_/.test(command)) refuse('it uses variables that only the package manager sets');
  const named = listSome(
    left.map((text) => `\`${oneLine(text, 120)}\``),
    4,
  );
  return { command, warnings: [warning('SCRIPT_NOT_RUN', `Not run, because of --tests-only: ${named}`)] };
}
