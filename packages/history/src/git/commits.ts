import path from 'node:path';
import { groupBy, LIMITS, memoize } from '@testwire/core/util';
import type { CodeState } from '../model/runs.ts';
import type { FileVersion } from './checkout-file.ts';
import { Git } from './git.ts';
import { isRepository } from './git-status.ts';

/** One git command names this many files, which keeps its command line short enough for any system. */
export const FILES_PER_CALL = 100;
/** One call of `read` gives no more than this. */
const MAX_BYTES_READ = 20_000_000;
const MODES: Record<string, FileVersion['mode']> = { 100755: 'program', 120000: 'link' };

const join = (folder: string, file: string): string => (folder ? `${folder}/${file}` : file);
const inside = (folder: string, file: string): string => (folder ? file.slice(folder.length + 1) : file);

/**
 * Reads what the commits of a code state hold, in the repository and in its submodules.
 * It asks git for names and contents and never for a patch, which the user's attributes and settings would change.
 */
export class Commits {
  readonly #root: string;
  readonly #git = memoize((folder: string) => new Git(path.join(this.#root, folder)));

  constructor(root: string) {
    this.#root = root;
  }

  /** Names the files that differ between the commits of two states. Returns undefined if git lacks one of them. */
  changedFiles(from: CodeState, to: CodeState): string[] | undefined {
    const files: string[] = [];
    const folders = new Set(['', ...Object.keys({ ...from.submodules, ...to.submodules })]);
    for (const folder of folders) {
      const [then, now] = [this.#commitOf(folder, from), this.#commitOf(folder, to)];
      if (then === now || !now) continue;
      const answer = this.#git(folder).ask(
        then
          ? ['diff-tree', '-r', '-z', '--no-renames', '--ignore-submodules=none', then, now]
          : ['ls-tree', '-r', '-z', now],
      );
      if (answer === undefined && !folder) return undefined;
      if (answer === undefined) files.push(folder);
      const entries = then ? /:\d+ (\d+) [^\0]+\0([^\0]+)\0/g : /(\d+) [^\t]+\t([^\0]+)\0/g;
      for (const [, mode, name = ''] of answer?.matchAll(entries) ?? []) {
        const file = join(folder, name);
        if (mode === '160000' && isRepository(path.join(this.#root, file))) folders.add(file);
        else files.push(file);
      }
    }
    return files;
  }

  /** Gives null for a file that the commit does not have, and no entry for one that is too large or cannot be read. */
  read(state: CodeState, files: string[]): Map<string, FileVersion | null> {
    const contents = new Map<string, FileVersion | null>();
    let room = MAX_BYTES_READ;
    for (const [folder, own] of groupBy(files, (file) => this.#ownerOf(file))) {
      const [git, commit] = [this.#git(folder), this.#commitOf(folder, state)];
      const wanted: { file: string; blob: string; size: number; mode: string }[] = [];
      for (let start = 0; start < own.length; start += FILES_PER_CALL) {
        const some = own.slice(start, start + FILES_PER_CALL);
        const list = (names: string[]): string | undefined =>
          commit && names.length ? git.ask(['ls-tree', '-l', '-z', commit, '--', ...names]) : '';
        let names = some.map((file) => inside(folder, file));
        if (list(names) === undefined) {
          // Git gives up on the whole list if a partial clone lacks one of the files.
          const unfetched = this.unfetched(state, some);
          names = names.filter((name) => !unfetched.has(join(folder, name)));
        }
        const listing = list(names);
        if (listing === undefined) continue;
        const entries = [...listing.matchAll(/(\d+) (\w+) (\w+) +(\S+)\t([^\0]+)\0/g)];
        for (const name of names) {
          const [, mode = '', type, blob = '', bytes] = entries.find((entry) => entry[5] === name) ?? [];
          const [file, size] = [join(folder, name), Number(bytes)];
          if (!type) contents.set(file, null);
          if (type !== 'blob' || !(size <= Math.min(LIMITS.sourceFile, room))) continue;
          room -= size;
          wanted.push({ file, blob, size, mode });
        }
      }
      const batch = wanted.length && git.bytes(['cat-file', '--batch'], wanted.map(({ blob }) => `${blob}\n`).join(''));
      // Each content stands between a line that describes it and a line break.
      let at = 0;
      for (const { file, blob, size, mode } of wanted) {
        const header = `${blob} blob ${size}\n`;
        if (!batch || batch.toString('latin1', at, at + header.length) !== header) break;
        at += header.length;
        contents.set(file, { content: batch.subarray(at, at + size), mode: MODES[mode] ?? 'file' });
        at += size + 1;
      }
    }
    return contents;
  }

  /** Picks the files whose content in a state's commit a partial clone has not fetched. Give it a hundred at most. */
  unfetched(state: CodeState, files: string[]): Set<string> {
    const unfetched = new Set<string>();
    for (const [folder, own] of groupBy(files, (file) => this.#ownerOf(file))) {
      const commit = this.#commitOf(folder, state);
      const missing = this.#missingObjects(folder, commit);
      if (!commit || !missing.size) continue;
      const listing = this.#git(folder).ask([
        'ls-tree',
        '-z',
        commit,
        '--',
        ...own.map((file) => inside(folder, file)),
      ]);
      for (const [, blob = '', name = ''] of listing?.matchAll(/(\w+)\t([^\0]+)\0/g) ?? [])
        if (missing.has(blob)) unfetched.add(join(folder, name));
    }
    return unfetched;
  }

  /** Says whether a partial clone has a state's commit, but not all that it holds. */
  isIncomplete(state: CodeState): boolean {
    return this.#missingObjects('', state.commit).size > 0;
  }

  #missingObjects(folder: string, commit: string | undefined): Set<string> {
    const args = ['rev-list', '--objects', '--no-walk', '--quiet', '--missing=print'];
    const listing = commit && this.#git(folder).ask([...args, commit, '--']);
    return new Set(listing?.match(/(?<=^\?)\w+/gm));
  }

  /** Returns the folder of the submodule that holds a file, or an empty string for the repository itself. */
  #ownerOf(file: string): string {
    const folder = path.posix.dirname(file);
    if (folder === '.' || folder === file) return '';
    return isRepository(path.join(this.#root, folder)) ? folder : this.#ownerOf(folder);
  }

  #commitOf(folder: string, state: CodeState): string | undefined {
    if (!folder) return state.commit;
    if (state.submodules && Object.hasOwn(state.submodules, folder)) return state.submodules[folder];
    const parent = this.#ownerOf(folder);
    const commit = this.#commitOf(parent, state);
    return (
      commit &&
      this.#git(parent)
        .ask(['rev-parse', `${commit}:${inside(parent, folder)}`])
        ?.trim()
    );
  }
}
