import path from 'node:path';

/** Quotes text so that a POSIX shell reads it as one word. */
export function quote(word: string): string {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** One simple command of a shell script. Its words keep their quotes, so that a shell can still be given them. */
interface ShellCommand {
  words: string[];
  /** The operator that follows it: `&&`, `||`, `;`, `|` or `&`. The last command has `;`. */
  operator: string;
}

/** Returns the index just past the quoted or bracketed part that opens at `start`, or -1 if it is never closed. */
function endOfGroup(script: string, start: number): number {
  const close = { '(': ')', '{': '}' }[script[start] as string] ?? script[start];
  if (close === "'") return script.indexOf(close, start + 1) + 1 || -1;
  for (let at = start + 1; at > 0 && at < script.length; ) {
    const char = script[at] as string;
    if (char === close) return at + 1;
    const opens =
      close === '"' ? char === '`' || (script[at - 1] === '$' && '({'.includes(char)) : '\'"`({'.includes(char);
    at = char === '\\' ? at + 2 : opens ? endOfGroup(script, at) : at + 1;
  }
  return -1;
}

/**
 * Splits a script into its commands, or returns undefined if a quote or bracket is never closed.
 * The shell parsers on npm expand the words as they go, and here they have to stay as they were written.
 */
export function splitCommands(script: string): ShellCommand[] | undefined {
  const commands: ShellCommand[] = [];
  let [words, word] = [[] as string[], ''];
  const text = `${script.replace(/\r\n/g, '\n').replaceAll('\\\n', '')}\n`;
  for (let at = 0; at < text.length; ) {
    const char = text[at] as string;
    // In `2>&1` the ampersand is part of the redirection.
    const operator = /[<>]$/.test(word) ? undefined : /^(&&|\|\||[;|&\n])/.exec(text.slice(at, at + 2))?.[0];
    let end = at + (operator?.length ?? (char === '\\' ? 2 : 1));
    if (char === '#' && !word) end = text.indexOf('\n', at);
    else if (operator || /\s/.test(char)) {
      if (word) words.push(word);
      word = '';
      if (operator && words.length) {
        commands.push({ words, operator: operator.replace('\n', ';') });
        words = [];
      }
    } else {
      if ('\'"`({'.includes(char)) end = endOfGroup(text, at);
      if (end < 0) return undefined;
      word += text.slice(at, end);
    }
    at = end;
  }
  return commands;
}

/** Says whether a word of a script refers to this program: by name, by path, or as in `$(yarn bin name)`. */
export function namesProgram(word: string, program: string): boolean {
  return !word.startsWith('-') && new RegExp(`(^|[/ ])${program}(\\.[cm]?js|\\))?$`).test(word);
}

/** Prefixes a command with `cd <folder> &&`. If it already starts with a `cd ..` from this function, the two are merged. */
export function inFolder(folder: string, command: string): string {
  const [start = '', inner = ''] = /^cd (\.\.(?:\/\.\.)*) && /.exec(command) ?? [];
  const place = path.posix.join(folder, inner);
  const rest = command.slice(start.length);
  return place === '.' ? rest : `cd ${quote(place.startsWith('..') ? place : `./${place}`)} && ${rest}`;
}
