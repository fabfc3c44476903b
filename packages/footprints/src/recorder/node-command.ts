import { accessSync, closeSync, constants, openSync, readSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { attempt, isWithin } from '@testwire/core/util';

// Says whether a process that is about to start is this same Node, started in a way that lets the recorder see all it reads.

// Tests may spy on these functions later, so they are taken now.
const [access, close, open, read, realpath, stat] = [
  accessSync,
  closeSync,
  openSync,
  readSync,
  realpathSync.native,
  statSync,
];

/** These flags make Node read no file in native code, and do not hinder the recorder. Those of the first list take a value. */
const WITH_VALUE =
  /^(-[eprC]|--(eval|print|require|import|conditions|input-type|unhandled-rejections|disable-warning|stack-trace-limit))$/;
const WITHOUT_VALUE =
  /^--((no|trace)-(warnings|deprecation)|enable-source-maps|expose-gc|max-old-space-size|(no-)?(experimental-)?(strip|transform)-types|experimental-(vm-modules|import-meta-resolve))$/;
const INLINE = /^(-[ep]$|--(eval|print)\b)/;

/** Matches a word that a shell does not expand, apart from removing its quotes. */
const WORD = /(?:[\w@%+=:,./-]|'[^']*'|"[^"$`\\]*")+/g;
const QUOTED = /'([^']*)'|"([^"]*)"/g;
const SHEBANG = /^#! ?\/usr\/bin\/env node\n/;

export interface NodeCommand {
  /** The script that it runs, unless its code is an argument or comes from its input. */
  script: string | undefined;
  /** The paths at which the program was looked for. */
  looked: string[];
}

function wordsOf(text: string): string[] | undefined {
  if (/[^ \t]/.test(text.replace(WORD, ''))) return undefined;
  return (text.match(WORD) ?? []).map((word) => word.replace(QUOTED, '$1$2'));
}

/** Returns the arguments that follow Node's own flags, or undefined if one of those is not known. */
export function afterFlags(args: string[]): string[] | undefined {
  const [first = '', ...rest] = args;
  const [name = '', value] = first.split('=');
  if (!first.startsWith('-')) return args;
  if (WITH_VALUE.test(name)) return afterFlags(value === undefined ? rest.slice(1) : rest);
  return WITHOUT_VALUE.test(name) ? afterFlags(rest) : undefined;
}

/** Lists the paths at which a program is looked for, up to the one that is found. The list is empty if none is. */
function search(program: string, cwd: string, folders = ''): string[] {
  const paths = (program.includes('/') || path.isAbsolute(program) ? [''] : folders.split(path.delimiter)).map(
    (folder) => path.resolve(cwd, folder, program),
  );
  const canRun = (file: string): unknown => attempt(() => access(file, constants.X_OK) ?? stat(file).isFile());
  return paths.slice(0, paths.findIndex(canRun) + 1);
}

const isThisNode = (file: string | undefined): boolean =>
  file !== undefined && attempt(() => realpath(file) === realpath(process.execPath)) === true;

export const leadsToThisNode = (folders: string | undefined, cwd: string): boolean =>
  isThisNode(search('node', cwd, folders).at(-1));

function startOf(file: string): string {
  const [descriptor, bytes] = [open(file, 'r'), Buffer.alloc(32)];
  try {
    return bytes.toString('latin1', 0, read(descriptor, bytes));
  } finally {
    close(descriptor);
  }
}

/** Takes a program and its arguments. It may be Node, a script that names Node in its first line, or `sh -c` with only such a command. */
export function nodeCommandOf(
  words: string[],
  cwd: string,
  env: Record<string, string | undefined>,
  root: string,
): NodeCommand | undefined {
  const isShell = words.length === 3 && words[0] === '/bin/sh' && words[1] === '-c';
  const [program = '', ...args] = (isShell ? wordsOf(words[2] as string) : words) ?? [];
  // A shell has built-in commands, such as `test`, and reads `A=b` as an assignment.
  if (isShell && !/^(node$|[^=]*\/)/.test(program)) return undefined;
  const paths = program ? search(program, cwd, env.PATH) : [];
  const [found, options] = [paths.at(-1), wordsOf(env.NODE_OPTIONS ?? '')];
  if (!found || !options || afterFlags(options)?.length !== 0) return undefined;
  // The rest of the PATH differs between shells. Whether it leads to this Node counts for every file.
  const looked = paths.filter((file) => isWithin(root, file));
  if (!isThisNode(found)) {
    const isScript = SHEBANG.test(attempt(() => startOf(found)) ?? '') && leadsToThisNode(env.PATH, cwd);
    return isScript && (program.includes('/') || looked.length === paths.length)
      ? { script: found, looked: paths }
      : undefined;
  }
  const rest = afterFlags(args);
  // `node inspect` starts a debugger.
  if (!rest || rest[0] === 'inspect') return undefined;
  const isInline = !rest.length || args.slice(0, -rest.length).some((arg) => INLINE.test(arg));
  return { script: isInline ? undefined : path.resolve(cwd, rest[0] as string), looked };
}
