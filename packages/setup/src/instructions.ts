import type { CodingAgent } from './agents.ts';
import { lineEndOf } from './edit/layout.ts';
import type { FileUpdate, ProjectFiles } from './edit/project-files.ts';
import { INSTALL_FIRST, NOT_INSTALLED, Refusal } from './edit/refusal.ts';
import { blockIn, instructionFiles, isBlockVisible, missingIncludeFiles, SHARED_FILE } from './instruction-files.ts';
import { BLOCK_START, instructionsBlock, isEarlierBlock } from './instructions-text.ts';

function withBlock(text: string, command: string): FileUpdate {
  const lineEnd = lineEndOf(text);
  const block = instructionsBlock(command).replaceAll('\n', lineEnd);
  if (text.includes(block)) return { text, detail: 'It has the instructions already' };
  const { start = 0, end = 0 } = blockIn(text) ?? {};
  if (isEarlierBlock(text.slice(start, end)))
    return {
      text: text.slice(0, start) + block + text.slice(end),
      detail: 'Its instructions now teach --affected and --fail-fast',
    };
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

/** Moves the block to the top of a file that is too long to be read to its end. Front matter stays first. */
function movedUpIfUnread(file: string, update: FileUpdate): FileUpdate {
  const { text } = update;
  const { start = 0, end = 0 } = blockIn(text) ?? {};
  if (isBlockVisible(file, text) || start === end) return update;
  const top = /^---\r?\n[\s\S]*?\n---\r?\n/.exec(text.slice(0, start))?.[0].length ?? 0;
  const lineEnd = lineEndOf(text);
  const [before, after] = [text.slice(top, start), text.slice(end)];
  const rest = after.trim() ? before + after : before.trimEnd() + lineEnd;
  const moved = text.slice(0, top) + text.slice(start, end) + lineEnd + lineEnd + rest;
  if (!isBlockVisible(file, moved)) return update;
  return {
    text: moved,
    detail: 'It tells agents how to run the tests, at its top, because Codex does not read to its end',
  };
}

/** `command` starts testwire in this project, and is undefined if the project does not have it. */
export async function addInstructions(
  files: ProjectFiles,
  root: string,
  agents: CodingAgent[],
  command: string | undefined,
): Promise<void> {
  for (const file of instructionFiles(root, agents)) {
    const manualSteps = command ? `Add this:\n${instructionsBlock(command)}` : INSTALL_FIRST;
    await files.update(file, manualSteps, (text = '') => {
      if (!command) throw new Refusal(NOT_INSTALLED);
      return movedUpIfUnread(file, withBlock(text, command));
    });
  }
  for (const file of command ? missingIncludeFiles(root, agents) : [])
    await files.update(file, `Make it, with the line @${SHARED_FILE}`, () => ({
      text: `@${SHARED_FILE}\n`,
      detail: `It includes ${SHARED_FILE}, which the agent would not read here by itself`,
    }));
}
