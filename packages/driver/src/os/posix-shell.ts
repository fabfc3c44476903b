import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { plainFile } from '@testwire/core/system';
import { attempt } from '@testwire/core/util';

const EXPANSION = /\$\{?NODE_OPTIONS/;
const MAX_FILES = 50;
const MAX_BYTES = 200_000;

/** Bash passes on variables with names such as `INPUT_MY-KEY`, and dash drops them. */
export const hasBash = (): boolean => existsSync('/bin/bash');

/** Returns the text of a file that a shell may run or source. */
function shellTextOf(file: string): string | undefined {
  const stats = /\.([cm]?[jt]sx?|json)$/.test(file) ? undefined : plainFile(file);
  if (!stats || stats.size > MAX_BYTES) return undefined;
  const text = readFileSync(file, 'utf8');
  return /^#!.*\bnode\b/.test(text) ? undefined : text;
}

/** Says whether a command expands NODE_OPTIONS, in its own words or in a script file that they lead to. */
export function expandsNodeOptions(args: string[], cwd: string): boolean {
  // Node expands nothing, and its arguments may be a long list of files.
  if (args[0] === process.execPath) return EXPANSION.test(args.join(' '));
  const texts = [{ text: args.join(' '), folder: cwd }];
  const seen = new Set<string>();
  for (const { text, folder } of texts) {
    if (EXPANSION.test(text)) return true;
    for (const word of text.match(/[\w@./-]+/g) ?? []) {
      // In a file, only a word that looks like a path is followed. It may come after `$(dirname "$0")`.
      if (text !== texts[0]?.text && !/\/|\.\w*sh$/.test(word)) continue;
      for (const file of [path.resolve(cwd, word), path.join(folder, word)]) {
        if (seen.has(file) || texts.length > MAX_FILES) continue;
        seen.add(file);
        const inner = attempt(() => shellTextOf(file));
        if (inner) texts.push({ text: inner, folder: path.dirname(file) });
      }
    }
  }
  return false;
}
