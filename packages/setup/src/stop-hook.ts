import { homedir } from 'node:os';
import path from 'node:path';
import { findUp } from '@testwire/core/system';
import { quote, relativeTo } from '@testwire/core/util';
import { type CodingAgent, HOOK_LIMIT } from './agents.ts';
import { appendJson, inlineJson, jsonAt, withDefaults } from './edit/json.ts';
import type { ProjectFiles } from './edit/project-files.ts';
import { INSTALL_FIRST, NOT_INSTALLED, Refusal } from './edit/refusal.ts';

/** Says whether the text of an agent's settings has our stop hook. It throws a Refusal if they do not parse. */
export function hasStopHook(text: string, { hook }: CodingAgent): boolean {
  return /testwire[^&|;,]{0,40} hook\b/.test(
    JSON.stringify(jsonAt(text, hook.keys, hook.comments ? 'comments' : 'strict') ?? []),
  );
}

/** Returns a shell word for the project's folder that holds in any clone, and from any of its subfolders. */
function folderWord(root: string, variable: string | undefined): string {
  const repository = findUp(root, ['.git']);
  const below = repository ? relativeTo(repository, root).replace(/["$`\\}]/g, '\\$&') : '';
  const found = repository ? `$(git rev-parse --show-toplevel)${below && `/${below}`}` : '$(npm prefix)';
  return `"${variable ? `\${${variable}:-${found}}` : found}"`;
}

/** The hook starts the installed program by its path, which is quicker than npx and never asks the registry. */
function hookCommand(root: string, { hook }: CodingAgent, self: string[]): string {
  const bin = 'node_modules/.bin/testwire';
  const holder = findUp(root, [bin]);
  // Yarn's Plug'n'Play has no such path.
  const program = holder ? [relativeTo(root, path.join(holder, bin))] : self;
  const words = [...program, 'hook', '--timeout', HOOK_LIMIT, ...(hook.args ?? [])];
  return `cd ${folderWord(root, hook.folderVariable)} && ${words.map(quote).join(' ')}`;
}

/** `self` holds the words that start testwire in this project, and is undefined if the project does not have it. */
export function addStopHook(
  files: ProjectFiles,
  root: string,
  agent: CodingAgent,
  self: string[] | undefined,
): Promise<void> {
  const { file, keys, required = {}, note, entry } = agent.hook;
  const item = self && entry(hookCommand(root, agent, self));
  const byHand = item ? `Add this to ${keys.join('.')}: ${inlineJson(item)}` : INSTALL_FIRST;
  return files.update(path.join(root, file), byHand, (text = '') => {
    if (hasStopHook(text, agent)) return { text, detail: 'It has the stop hook already' };
    if (!item) throw new Refusal(NOT_INSTALLED);
    if (root === homedir()) throw new Refusal('it is in your home folder, where it would apply to every project');
    const detail = `It runs the tests when the agent stops${note ? `. ${note}` : ''}`;
    return { text: appendJson(withDefaults(text, required), keys, [item]), detail };
  });
}
