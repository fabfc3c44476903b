import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { findUp } from '@testwire/core/system';
import { foldersUp, isWithin, sum } from '@testwire/core/util';
import type { CodingAgent } from './agents.ts';
import { readOrEmpty } from './edit/project-files.ts';
import { BLOCK_START } from './instructions-text.ts';

export const SHARED_FILE = 'AGENTS.md';

/** Lists the files that these agents read, without those that are a link to another of them or include it. */
export function instructionFiles(root: string, agents: CodingAgent[]): string[] {
  const inRoot = (name: string): string => path.join(root, name);
  const real = (file: string): string => (existsSync(file) ? realpathSync(file) : file);
  const names = agents.flatMap(({ instructions, preferredFiles = [] }) => [
    instructions,
    ...preferredFiles.filter((name) => existsSync(inRoot(name))).slice(0, 1),
  ]);
  const shared = inRoot(SHARED_FILE);
  const includesShared = (file: string): boolean =>
    [...readOrEmpty(file).matchAll(/(?<!\S)@(\S*AGENTS\.md)(?!\S)/g)].some(
      ([, name = '']) => path.resolve(path.dirname(file), name) === shared,
    );
  // Many agents read the shared file and have no files of their own to detect them by.
  const files = [...(existsSync(shared) || !names.length ? [SHARED_FILE] : []), ...names]
    .map(inRoot)
    .map((file) => (includesShared(file) ? shared : file));
  return files.filter((file, at) => files.findIndex((other) => real(other) === real(file)) === at);
}

/** Lists the files to create so that these agents read AGENTS.md where another file would make them skip it. */
export function missingIncludeFiles(root: string, agents: CodingAgent[]): string[] {
  return agents.flatMap(({ preferredFiles = [], hiddenBy = [] }) => {
    // The agent's folder in the home folder holds the user's global instructions, which do not hide the project's.
    const hides = (folder: string): boolean =>
      hiddenBy.some((name) => existsSync(path.join(folder, name)) && !(folder === homedir() && name.includes('/')));
    const own = preferredFiles.map((name) => path.join(root, name));
    return !own.some((file) => existsSync(file)) && foldersUp(root).some(hides) ? own.slice(0, 1) : [];
  });
}

/** Codex reads one of these files in each folder from the repository's root down, up to this many bytes in total. */
const CODEX = { bytes: 32_768, files: ['AGENTS.override.md', SHARED_FILE] };

/** Finds testwire's block of instructions in a text. */
export function blockIn(text: string): { start: number; end: number } | undefined {
  const start = text.indexOf(BLOCK_START);
  const rest = /<!-- testwire:end -->/.exec(text.slice(start));
  return start < 0 ? undefined : { start, end: start + (rest ? rest.index + rest[0].length : 0) };
}

/** Says whether a file has the block, early enough that every agent reads it. */
export function isBlockVisible(file: string, text: string): boolean {
  const block = blockIn(text);
  if (!block || !CODEX.files.includes(path.basename(file))) return Boolean(block);
  const folder = path.dirname(file);
  const repository = findUp(folder, ['.git']) ?? folder;
  const above = foldersUp(folder).filter((other) => other !== folder && isWithin(repository, other));
  const read = above.map((other) => CODEX.files.map((name) => readOrEmpty(path.join(other, name))).find(Boolean) ?? '');
  return sum([...read, text.slice(0, block.end)], (part) => Buffer.byteLength(part)) <= CODEX.bytes;
}

export function hasInstructions(root: string, agents: CodingAgent[]): boolean {
  return (
    !missingIncludeFiles(root, agents).length &&
    instructionFiles(root, agents).every((file) => isBlockVisible(file, readOrEmpty(file)))
  );
}
