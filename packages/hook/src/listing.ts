import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { findUp } from '@testwire/core/system';
import { isWithin } from '@testwire/core/util';
import { Git } from '@testwire/history';
import { USUAL_STATE_DIR } from './folder.ts';
import { type Marks, statOf } from './marks.ts';

/** Without git, a larger project is not looked through, and counts as edited at every stop. */
const MOST_WALKED = 20_000;
/** Tools write these folders, and git would usually ignore them. */
const GENERATED = /^(node_modules|coverage|\.(git|testwire|turbo|nx|next|cache|yarn))$/;
/** Unlike `git status`, this also shows the files whose edits git was told to overlook: `-v` gives them a tag other than H. */
const LIST = [
  ...['ls-files', '-z', '-v', '--stage', '--modified', '--others', '--exclude-standard'],
  ...['--exclude=node_modules', `--exclude=${USUAL_STATE_DIR}`],
];
/** Lists the untracked files named `.env*`, whatever ignores them or their folder. The last pattern that matches decides. */
const LIST_ENV_FILES = [
  ...['ls-files', '-z', '--others'],
  ...['*', '!*/', '!.env*', 'node_modules', USUAL_STATE_DIR].map((pattern) => `--exclude=${pattern}`),
];

/** Another agent may be at work in a worktree that lies inside the checkout. */
function isWorktree(folder: string): boolean {
  const link = path.join(folder, '.git');
  return Boolean(statOf(link)?.isFile()) && /[\\/]worktrees[\\/][^\\/]+$/.test(readFileSync(link, 'utf8').trim());
}

class Listing {
  readonly files = new Map<string, string>();
  readonly #marks: Marks;
  readonly #skipped: string;
  readonly #roots: string[] = [];
  #walked = 0;

  constructor(marks: Marks, skipped: string) {
    this.#marks = marks;
    this.#skipped = skipped;
  }

  /** Returns false if git lists nothing in the folder. */
  addFromGit(folder: string): boolean {
    const entries = findUp(folder, ['.git']) && new Git(folder).ask(LIST);
    if (!entries) return false;
    this.#roots.push(folder);
    for (const entry of entries.slice(0, -1).split('\0')) {
      // A tracked file is "<tag> <mode> <id> <stage>\t<name>", and comes a second time if it was modified.
      const start = entry[0] === '?' ? 2 : entry.indexOf('\t') + 1;
      const file = folder + path.sep + path.normalize(entry.slice(start).replace(/\/$/, ''));
      if (entry.startsWith('H 100')) this.files.set(file, entry.slice(2, start - 3));
      else this.#add(file, false);
    }
    return true;
  }

  /** Adds the project's ignored `.env*` files. A tool may read them where no footprint shows it. */
  addEnvFiles(project: string): void {
    const folders = new Set([project, ...this.#roots.filter((root) => isWithin(project, root))]);
    for (const folder of folders) {
      for (const entry of new Git(folder).ask(LIST_ENV_FILES)?.split('\0').slice(0, -1) ?? []) {
        const file = path.resolve(folder, entry);
        // Git names a nested repository, and does not look inside it.
        if (entry.endsWith('/')) void (isWorktree(file) || folders.add(file));
        else if (!this.files.has(file)) this.#add(file, false);
      }
    }
  }

  addFromDisk(folder: string): void {
    this.#roots.push(folder);
    this.#walk(folder);
  }

  #walk(folder: string): void {
    for (const name of readdirSync(folder).sort()) {
      if (++this.#walked > MOST_WALKED) throw new Error('too many files');
      if (!GENERATED.test(name)) this.#add(path.join(folder, name), true);
    }
  }

  #add(file: string, walks: boolean): void {
    this.files.delete(file);
    const stats = isWithin(this.#skipped, file) || this.#roots.includes(file) ? undefined : statOf(file, false);
    if (!stats) return;
    if (stats.isSymbolicLink()) this.#addLink(file);
    else if (!stats.isDirectory()) this.files.set(file, this.#marks.of(file, stats));
    else if (existsSync(path.join(file, '.git'))) void (isWorktree(file) || this.addFromGit(file) || this.#walk(file));
    else if (walks) this.#walk(file);
  }

  #addLink(link: string): void {
    this.files.set(link, `link ${readlinkSync(link)}`);
    const stats = statOf(link);
    const target = stats && realpathSync.native(link);
    if (!target || this.#roots.some((root) => isWithin(root, target))) return;
    if (!stats.isDirectory()) this.#add(target, false);
    else if (!this.addFromGit(target)) this.addFromDisk(target);
  }
}

/**
 * Marks each file of the checkout that the project is in, by its absolute path. That includes nested repositories,
 * and what links lead to. Returns undefined if the files cannot be listed.
 */
export function listFiles(project: string, marks: Marks, skipped: string): Map<string, string> | undefined {
  try {
    const checkout = new Listing(marks, skipped);
    checkout.addFromGit(findUp(project, ['.git']) ?? project);
    // A repository may ignore the project as a whole, as one in a home folder does.
    if (checkout.files.has(path.join(project, 'package.json'))) {
      checkout.addEnvFiles(project);
      return checkout.files;
    }
    const folder = new Listing(marks, skipped);
    folder.addFromDisk(project);
    return folder.files;
  } catch {
    return undefined;
  }
}
