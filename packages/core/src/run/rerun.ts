import { REDACTED } from '../io/redact.ts';
import type { RerunRecipe } from './events.ts';

const NAME_FILTER = ' -t ';

/** One word for a POSIX shell. */
export function quote(word: string): string {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A regular expression for exactly this name, in printable characters. What was redacted matches anything. */
function namePattern(name: string): string {
  const literal = (text: string): string =>
    text
      .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
      .replace(/[\p{Cc}\p{Cs}\u2028\u2029]/gu, (char) =>
        char === '\n' ? '\\n' : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
      );
  return `^${name.split(REDACTED).map(literal).join('.*')}$`;
}

function command(recipe: RerunRecipe, args: string[]): string {
  const env = recipe.env.map((entry) => entry.replace(/=(.*)/s, (_, value: string) => `=${quote(value)}`));
  return [...env, ...[...recipe.launcher, ...recipe.command, ...args].map(quote)].join(' ');
}

/** A command that runs these files; or, given its whole name, one test in them. */
export function rerunCommand(recipe: RerunRecipe, files: string[], flags: string[] = [], name?: string): string {
  // Paths come first, since some of Jest's flags swallow the arguments that follow them.
  const paths = files.map((file) => (file.startsWith('-') ? `./${file}` : file));
  const base = command(recipe, [...recipe.beforeFiles, ...paths, ...recipe.flags, ...flags]);
  return name === undefined ? base : base + NAME_FILTER + quote(namePattern(name));
}

export function rerunAllCommand(recipe: RerunRecipe): string {
  return command(recipe, [...recipe.selection, ...recipe.flags]);
}

/** The same command for the test's whole file. Quoting and escaping keep the filter's start from occurring in a name. */
export function withoutNameFilter(rerun: string): string {
  const at = rerun.lastIndexOf(`${NAME_FILTER}'^`);
  return at < 0 ? rerun : rerun.slice(0, at);
}
