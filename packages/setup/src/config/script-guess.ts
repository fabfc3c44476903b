import path from 'node:path';
import { findUp, manifestIn } from '@testwire/core/system';
import { namesProgram, splitCommands } from '@testwire/core/util';

// `init` has to know which config a script makes the runner read. This is a guess from the script's text, and nothing is run from it.

interface GuessedCall {
  cwd: string;
  args: string[];
}

const STARTS_SCRIPTS = /^(npm|pnpm|yarn|bun|--run|run-s|run-p|npm-run-all2?)$/;
/** With one of these, a package manager runs the scripts of other packages. */
const IN_PACKAGES = /^(--workspaces?|-ws?|-r|--recursive|workspaces?|--filter|-F)(=|$)/;

function unquote(word: string): string {
  return word.replace(
    /'([^']*)'|"((?:\\.|[^"\\])*)"/gs,
    (_, single?: string, double?: string) => single ?? (double as string).replace(/\\(["\\])/g, '$1'),
  );
}

/** A script of the project's own may have a runner's name, so a path counts only inside node_modules. */
function isRunner(word: string, runner: string): boolean {
  return word === runner || (namesProgram(word, runner) && /node_modules\/|\bbin /.test(word));
}

/** Lists the calls of a runner in a script, its `pre` and `post` scripts, and the scripts that those name. */
export function guessCalls(packageFolder: string, name: string, runner: string, callers: string[] = []): GuessedCall[] {
  const key = `${packageFolder}\0${name}`;
  const { scripts = {} } = manifestIn(packageFolder);
  if (callers.includes(key) || typeof scripts[name] !== 'string') return [];
  return [`pre${name}`, name, `post${name}`].flatMap((part) => {
    let cwd = packageFolder;
    return (splitCommands(String(scripts[part] ?? '')) ?? []).flatMap((command): GuessedCall[] => {
      const words = command.words.map(unquote);
      if (words[0] === 'cd') cwd = path.resolve(cwd, words[1] ?? '');
      const folder = findUp(cwd, ['package.json']) ?? packageFolder;
      const known = Object.keys(manifestIn(folder).scripts ?? {});
      const start = words.findIndex((word) => STARTS_SCRIPTS.test(word));
      const wanted = start < 0 || words.some((word) => IN_PACKAGES.test(word)) ? [] : words.slice(start + 1);
      const called = known.filter((one) => wanted.includes(one) || wanted.includes(one.replace(/(?<=:)[^:]*$/, '*')));
      const last = words.findLastIndex((word) => called.includes(word));
      const added = last < 0 ? [] : words.slice(last + 1).filter((word) => word !== '--');
      const inner = called.flatMap((one) => guessCalls(folder, one, runner, [...callers, key]));
      if (inner.length) return inner.map((call) => ({ ...call, args: [...call.args, ...added] }));
      const at = words.findIndex((word) => isRunner(word, runner));
      return at < 0 || words[0] === 'cd' ? [] : [{ cwd, args: words.slice(at + 1) }];
    });
  });
}
