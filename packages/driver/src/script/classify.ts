import path from 'node:path';
import { parse } from 'shell-quote';
import { findRunner } from '../registry.ts';

// Recognises what one command of a package script does. These are heuristics. A command that none of them fits is
// simply run by a shell, and if no call of a runner is found at all, the result says so.

export type CommandKind =
  | { kind: 'runner'; runner: string; nodeFlags: string[]; args: string[] }
  | { kind: 'testwire'; args: string[] }
  | { kind: 'scripts'; names: string[]; args: string[] }
  | { kind: 'cd'; folder: string }
  /** The command changes the shell for the commands that follow it, as `export` does. */
  | { kind: 'setting' }
  /** The command runs the tests of a workspace's packages. If it is not `plain`, it may filter them or run other tasks too. */
  | { kind: 'packages'; plain: boolean }
  | { kind: 'other' };

const MANAGER = /^(npm|pnpm|yarn|bun)$/;
const QUIET = /^(-s|--silent|--quiet|--if-present|--no-install|--no|-y|--yes|--)$/;
const NODE_FLAG_WITH_VALUE = /^(-r|--require|--import|--loader|--experimental-loader|--env-file|-C|--conditions)$/;

/** Removes the quotes from a word. A variable in it stays as it is. */
export function unquote(word: string): string {
  return parse(word, (name) => `$${name}`)
    .map((part) => (typeof part === 'string' ? part : 'pattern' in part ? part.pattern : ''))
    .join(' ');
}

function dropWhile(words: string[], pattern: RegExp): string[] {
  const first = words.findIndex((word) => !pattern.test(word));
  return first < 0 ? [] : words.slice(first);
}

/** Recognises a runner or testwire, by its name or by the path of its script. */
function program([first = '', ...args]: string[], nodeFlags: string[] = []): CommandKind | undefined {
  const file = unquote(first);
  const name = /^\$\(/.test(first)
    ? /\bbin ([\w-]+)\)$/.exec(first)?.[1]
    : path.posix.basename(file).replace(/\.[cm]?js$/, '');
  // A script of the project's own may have a runner's name.
  if (!name || (/[/.]/.test(file) && !file.includes('node_modules/'))) return undefined;
  if (name === 'testwire')
    return args[0] === 'run' ? { kind: 'testwire', args: args.slice(1).map(unquote) } : undefined;
  return findRunner(name) && { kind: 'runner', runner: name, nodeFlags, args };
}

function underNode(words: string[], scripts: string[]): CommandKind | undefined {
  if (words[0] === '--run') return script(words.slice(1), scripts);
  let at = 0;
  while (words[at]?.startsWith('-')) at += NODE_FLAG_WITH_VALUE.test(words[at] as string) ? 2 : 1;
  return program(words.slice(at), words.slice(0, at));
}

function script([name = '', ...rest]: string[], scripts: string[], needsDashes = true): CommandKind | undefined {
  const dashes = rest.indexOf('--');
  // npm takes the flags before `--` for itself.
  const own = needsDashes ? rest.slice(0, dashes < 0 ? undefined : dashes).filter((word) => word.startsWith('-')) : [];
  if (!scripts.includes(unquote(name)) || own.some((flag) => !QUIET.test(flag))) return undefined;
  return {
    kind: 'scripts',
    names: [unquote(name)],
    args: rest.filter((word, at) => at !== dashes && !(own.includes(word) && (dashes < 0 || at < dashes))),
  };
}

function underManager(manager: string, words: string[], scripts: string[]): CommandKind | undefined {
  const [verb = '', ...rest] = dropWhile(words, QUIET);
  const after = dropWhile(rest, QUIET);
  if (/^(exec|x)$/.test(verb)) return program(after.filter((word) => manager !== 'npm' || word !== '--'));
  if (manager === 'npm')
    return /^(run|run-script)$/.test(verb)
      ? script(after, scripts)
      : /^(t|test)$/.test(verb)
        ? script(['test', ...rest], scripts)
        : undefined;
  const call = verb === 'run' ? dropWhile(after, /^-[TB]$/) : [verb, ...rest];
  if (manager === 'yarn' && verb === 'node') return underNode(rest, scripts);
  // `bun test` is Bun's own runner.
  return manager === 'bun' && verb === 'test' ? undefined : (script(call, scripts, false) ?? program(call));
}

/** Recognises npm-run-all with nothing but names of scripts, which may end in `:*`. */
function severalScripts(words: string[], scripts: string[]): CommandKind | undefined {
  const wanted = words.filter((word) => !/^(-[sp]|--serial|--sequential|--parallel|--silent)$/.test(word)).map(unquote);
  const found = wanted.map((name) =>
    scripts.filter((one) => one === name || (name.endsWith(':*') && one.replace(/[^:]*$/, '*') === name)),
  );
  return found.length && found.every((names) => names.length)
    ? { kind: 'scripts', names: found.flat(), args: [] }
    : undefined;
}

function forPackages(words: string[], name: string): CommandKind | undefined {
  if (!words.includes(name)) return undefined;
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  const all = MANAGER.test(words[0] ?? '') && has(/^(--workspaces|-ws|--ws|-r|--recursive|workspaces)$/);
  const some =
    has(/^(turbo|nx|lerna)$/) || (MANAGER.test(words[0] ?? '') && has(/^(--filter|-F|--workspace|-w|workspace)(=|$)/));
  return all || some ? { kind: 'packages', plain: !some && !has(/^(--|--include|--exclude|--since)(=|$)/) } : undefined;
}

/** `words` come after the command's variables. `scripts` are the package's scripts, and `name` is the one that was asked for. */
export function classify(words: string[], scripts: string[], name: string): CommandKind {
  const [first, ...rest] = words;
  if (first === undefined || /^(export|set|unset|source|\.|ulimit|umask)$/.test(first)) return { kind: 'setting' };
  if (first === 'cd' && rest.length === 1 && !/[$`~*]/.test(rest.join()))
    return { kind: 'cd', folder: unquote(rest.join()) };
  let found: CommandKind | undefined;
  if (first === 'node') found = underNode(rest, scripts);
  else if (/^(npx|bunx|exec)$/.test(first)) found = program(dropWhile(rest, QUIET));
  else if (/^(run-s|run-p|npm-run-all2?)$/.test(first)) found = severalScripts(rest, scripts);
  else found = MANAGER.test(first) ? underManager(first, rest, scripts) : program(words);
  return forPackages(words, name) ?? found ?? { kind: 'other' };
}
