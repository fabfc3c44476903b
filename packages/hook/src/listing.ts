import { existsSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { findUp, lstatOf, statOf } from '@testwire/core/system';
import { attempt, isWithin } from '@testwire/core/util';
import { listEnvFiles, listRepository, worktreeGitDir } from '@testwire/history';
import type { Fingerprinter } from './fingerprints.ts';
import { DEFAULT_STATE_DIR } from './folder.ts';

/** Without git, a project with more files is not listed, and counts as edited at every stop. */
const MAX_WALKED = 20_000;
/** Tools write these folders, and git would usually ignore them. */
const GENERATED = /^(node_modules|coverage|\.(git|testwire|turbo|nx|next|cache|yarn))$/;

/** Gives each file of a checkout its fingerprint. */
class Listing {
  readonly files = new Map<string, string>();
  readonly #fingerprints: Fingerprinter;
  readonly #skipped: string;
  readonly #roots: string[] = [];
  #walked = 0;

  constructor(fingerprints: Fingerprinter, skipped: string) {
    this.#fingerprints = fingerprints;
    this.#skipped = skipped;
  }

  /** Returns false if git lists nothing in the folder. */
  addFromGit(folder: string): boolean {
    const listed = findUp(folder, ['.git']) ? attempt(() => listRepository(folder, [DEFAULT_STATE_DIR])) : undefined;
    if (!listed?.size) return false;
    this.#roots.push(folder);
    for (const [name, blob] of listed) {
      const file = folder + path.sep + path.normalize(name);
      if (blob) this.files.set(file, blob);
      else this.#add(file, false);
    }
    return true;
  }

  /** Adds the project's ignored `.env*` files. A tool may read them where no footprint shows it. */
  addEnvFiles(project: string): void {
    const folders = new Set([project, ...this.#roots.filter((root) => isWithin(project, root))]);
    for (const folder of folders) {
      for (const entry of listEnvFiles(folder, [DEFAULT_STATE_DIR])) {
        const file = path.resolve(folder, entry);
        const isRepository = entry.endsWith('/');
        if (isRepository && !worktreeGitDir(file)) folders.add(file);
        if (!isRepository && !this.files.has(file)) this.#add(file, false);
      }
    }
  }

  addFromDisk(folder: string): void {
    this.#roots.push(folder);
    this.#walk(folder);
  }

  #walk(folder: string): void {
    for (const name of readdirSync(folder).sort()) {
      if (++this.#walked > MAX_WALKED) throw new Error('too many files');
      if (!GENERATED.test(name)) this.#add(path.join(folder, name), true);
    }
  }

  #add(file: string, walks: boolean): void {
    this.files.delete(file);
    const stats = isWithin(this.#skipped, file) || this.#roots.includes(file) ? undefined : lstatOf(file);
    if (!stats) return;
    if (stats.isSymbolicLink()) this.#addLink(file);
    else if (!stats.isDirectory()) this.files.set(file, this.#fingerprints.of(file, stats));
    else if (existsSync(path.join(file, '.git'))) this.#addRepository(file);
    else if (walks) this.#walk(file);
  }

  /** A worktree that lies inside the checkout is left out, because another agent may be at work in it. */
  #addRepository(folder: string): void {
    if (!worktreeGitDir(folder) && !this.addFromGit(folder)) this.#walk(folder);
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
 * Fingerprints each file of the checkout that the project is in, by its absolute path. That includes nested repositories
 * and the targets of links. Returns undefined if the files cannot be listed.
 */
export function listFiles(
  project: string,
  fingerprints: Fingerprinter,
  skipped: string,
): Map<string, string> | undefined {
  try {
    const checkout = new Listing(fingerprints, skipped);
    checkout.addFromGit(findUp(project, ['.git']) ?? project);
    // A repository may ignore the project as a whole, as one in a home folder does.
    if (checkout.files.has(path.join(project, 'package.json'))) {
      checkout.addEnvFiles(project);
      return checkout.files;
    }
    const folder = new Listing(fingerprints, skipped);
    folder.addFromDisk(project);
    return folder.files;
  } catch {
    return undefined;
  }
}
