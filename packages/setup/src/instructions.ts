import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { CodingAgent } from './agents.ts';
import { lineEndOf } from './edit/layout.ts';
import { type FileUpdate, type ProjectFiles, peek } from './edit/project-files.ts';
import { INSTALL_FIRST, NOT_INSTALLED, Refusal } from './edit/refusal.ts';
import { BLOCK_START, instructionsBlock } from './instructions-text.ts';

const SHARED_FILE = 'AGENTS.md';

/** Lists the files that these agents read, without those that are a link to another of them or include it. */
export function instructionFiles(root: string, agents: CodingAgent[]): string[] {
  const inRoot = (name: string): string => path.join(root, name);
  const real = (file: string): string => (existsSync(file) ? realpathSync(file) : file);
  const names = agents.flatMap(({ instructions, prefers = [] }) => [
    instructions,
    ...prefers.filter((name) => existsSync(inRoot(name))).slice(0, 1),
  ]);
  const shared = inRoot(SHARED_FILE);
  const includesShared = (file: string): boolean =>
    [...peek(file).matchAll(/(?<!\S)@(\S*AGENTS\.md)(?!\S)/g)].some(
      ([, name = '']) => path.resolve(path.dirname(file), name) === shared,
    );
  // Many agents read the shared file and have no files of their own to detect them by.
  const files = [...(existsSync(shared) || !names.length ? [SHARED_FILE] : []), ...names]
    .map(inRoot)
    .map((file) => (includesShared(file) ? shared : file));
  return files.filter((file, at) => files.findIndex((other) => real(other) === real(file)) === at);
}

function withBlock(text: string, command: string): FileUpdate {
  const lineEnd = lineEndOf(text);
  const block = instructionsBlock(command).replaceAll('\n', lineEnd);
  if (text.includes(block)) return { text, detail: 'It has the instructions already' };
  // The difference may be the person's own edit.
  if (text.includes(BLOCK_START))
    return {
      text,
      detail: 'Its testwire block differs from the current one. To get that, delete the block and run init again',
    };
  const gap =
    !text.trim() || text.endsWith(lineEnd + lineEnd) ? '' : /[\r\n]$/.test(text) ? lineEnd : lineEnd + lineEnd;
  return { text: text + gap + block + lineEnd, detail: 'It tells agents how to run the tests' };
}

/** `command` starts testwire in this project, and is undefined if the project does not have it. */
export async function addInstructions(
  files: ProjectFiles,
  root: string,
  agents: CodingAgent[],
  command: string | undefined,
): Promise<void> {
  for (const file of instructionFiles(root, agents)) {
    const byHand = command ? `Add this:\n${instructionsBlock(command)}` : INSTALL_FIRST;
    await files.update(file, byHand, (text = '') => {
      if (!command) throw new Refusal(NOT_INSTALLED);
      return withBlock(text, command);
    });
  }
}
