import path from 'node:path';
import { findUp } from '@testwire/core/system';
import { quote, relativeTo, splitCommands } from '@testwire/core/util';
import type { CodingAgent, HookEvent } from './agents.ts';

const BIN = 'node_modules/.bin/testwire';
const NOT_FOUND = 'testwire: the tests were not checked, because testwire is not installed here.';

/** Returns the words after `testwire hook` in a shell command, with their quotes, or undefined if it has no such call. */
export function hookArgsIn(command: unknown): string[] | undefined {
  for (const { words } of (typeof command === 'string' && splitCommands(command)) || []) {
    const at = words.findIndex((word, index) => word === 'hook' && words[index - 1]?.includes('testwire'));
    if (at > 0) return words.slice(at + 1);
    // The call may be inside a quoted script, as with `sh -c`.
    if (words.some((word) => /testwire\S* hook\b/.test(word))) return [];
  }
  return undefined;
}

/** Writes the shell commands that start the hook in any clone of a project, and from any of its subfolders. */
export class HookCommand {
  readonly #cd: string;
  /** The installed program is started by its path, which is quicker than npx and never asks the registry. */
  readonly #program: string;
  readonly #byPath: boolean;
  /** The program's path from the repository's root. */
  readonly #inRepository: string | undefined;

  /** `self` holds the words that start testwire, for Yarn's Plug'n'Play, which has no such path. */
  constructor(root: string, { hook: { folderVariable } }: CodingAgent, self: string[]) {
    const [repository, installFolder] = [findUp(root, ['.git']), findUp(root, [BIN])];
    const below = repository ? relativeTo(repository, root).replace(/["$`\\}]/g, '\\$&') : '';
    const found = repository ? `$(git rev-parse --show-toplevel)${below && `/${below}`}` : '$(npm prefix)';
    this.#cd = `cd "${folderVariable ? `\${${folderVariable}:-${found}}` : found}"`;
    this.#byPath = installFolder !== undefined;
    this.#program = (installFolder ? [relativeTo(root, path.join(installFolder, BIN))] : self).map(quote).join(' ');
    this.#inRepository = repository && installFolder && relativeTo(repository, path.join(installFolder, BIN));
  }

  /** A new worktree has no node_modules, so the command also looks in the main checkout. `args` are shell words. */
  write(args: string[], event: HookEvent): string {
    if (!this.#byPath) return this.#plain(args);
    const inMain = this.#inRepository && `"$(git rev-parse --git-common-dir)"/../${quote(this.#inRepository)}`;
    return [
      `${this.#cd} && testwire=${this.#program}`,
      ...(inMain ? [`[ -x "$testwire" ] || testwire=${inMain}`] : []),
      ['[ -x "$testwire" ] && exec "$testwire" hook', ...args].join(' '),
      `echo ${quote(JSON.stringify(event === 'stop' ? { systemMessage: NOT_FOUND } : {}))}`,
    ].join('; ');
  }

  /** Says whether `init` wrote this stop hook, in this release or an earlier one. Its flags may have been edited. */
  isOwn(command: string): boolean {
    const args = hookArgsIn(command) ?? [];
    return command === this.write(args, 'stop') || command === this.#plain(args);
  }

  #plain(args: string[]): string {
    return [`${this.#cd} && ${this.#program} hook`, ...args].join(' ');
  }
}
