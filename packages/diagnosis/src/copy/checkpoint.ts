import type { Stats } from 'node:fs';
import { constants, copyFileSync, lstatSync, mkdirSync, readdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { attempt, isWithin } from '@testwire/core/util';
import { RUNNERS } from '@testwire/driver/project';
import { ChangeWatch } from './change-watch.ts';

/** A file, a link or a folder, as it was at the checkpoint. */
interface Entry {
  signature: string;
  inside?: Map<string, Entry>;
  link?: string;
  /** A file that differs from the project's has its content saved here. */
  saved?: string;
}

/** Tools keep compiled code in these parts of the temporary folder. It is keyed by content, so it may stay. */
const CACHE = new RegExp(`^(${RUNNERS.map(({ name }) => name).join('|')}|node-compile-cache|v8-compile-cache|tsx-)`);

const statsOf = (file: string): Stats | undefined => attempt(() => lstatSync(file, { throwIfNoEntry: false }));
const signatureOf = (stats: Stats | undefined): string => [stats?.ino, stats?.size, stats?.ctimeMs].join();
const remove = (file: string): void => rmSync(file, { force: true, recursive: true });
/** Installed packages are links to the project's, and lie beside the runners' caches. */
const namesIn = (folder: string): string[] =>
  (attempt(() => readdirSync(folder)) ?? []).filter((name) => name !== 'node_modules');

/** Takes back what a trial has done to the files of the copy and to its temporary folder. */
export class Checkpoint {
  readonly #root: string;
  readonly #temporary: string;
  readonly #store: string;
  readonly #copyAgain: (file: string) => void;
  readonly #watch: ChangeWatch;
  readonly #top = new Map<string, Entry>();
  #inTemporary: string[] = [];
  #saved = 0;

  /** Make it when the copy is filled. `copyAgain` puts the project's own version of a file at a path in the copy. */
  constructor(places: { root: string; temporary: string; store: string }, copyAgain: (file: string) => void) {
    [this.#root, this.#temporary, this.#store] = [places.root, places.temporary, places.store];
    this.#copyAgain = copyAgain;
    this.#watch = new ChangeWatch(path.join(places.store, 'marks'));
    this.#note(this.#top, this.#root, false);
  }

  /** Makes the files as they are now those to go back to. */
  async set(): Promise<void> {
    this.#inTemporary = namesIn(this.#temporary);
    await this.#eachChanged((parent, file) => this.#note(parent, file, true));
  }

  /** Goes back to the files of the last `set`, except for the files that `stays` picks by their absolute paths. */
  async restore(stays?: (file: string) => boolean): Promise<void> {
    for (const name of namesIn(this.#temporary))
      if (!this.#inTemporary.includes(name) && !CACHE.test(name)) remove(path.join(this.#temporary, name));
    await this.#eachChanged((parent, file) => this.#putBack(parent, file, stays));
  }

  close(): void {
    this.#watch.close();
  }

  /** A folder comes before what is in it, so that no work follows a link which has replaced it. */
  async #eachChanged(work: (parent: Map<string, Entry>, file: string) => void): Promise<void> {
    for (const file of ((await this.#watch.take()) ?? [this.#root]).sort((a, b) => a.length - b.length)) {
      const names = path.relative(path.dirname(this.#root), file).split(path.sep);
      const parent = names.slice(0, -1).reduce<Entry['inside']>((inside, name) => inside?.get(name)?.inside, this.#top);
      if (parent && isWithin(this.#root, file) && names.at(-1) !== 'node_modules') work(parent, file);
    }
  }

  #note(parent: Map<string, Entry>, file: string, saves: boolean): void {
    const [name, stats] = [path.basename(file), statsOf(file)];
    const [known, signature] = [parent.get(name), signatureOf(stats)];
    if (stats?.isDirectory()) {
      const inside = known?.inside ?? new Map();
      parent.set(name, { signature, inside });
      this.#watch.add(file);
      for (const one of new Set([...inside.keys(), ...namesIn(file)])) this.#note(inside, path.join(file, one), saves);
    } else if (!stats) parent.delete(name);
    else if (stats.isSymbolicLink()) parent.set(name, { signature, link: readlinkSync(file) });
    else if (known?.signature !== signature) {
      const saved =
        saves && stats.isFile() ? (known?.saved ?? path.join(this.#store, String(this.#saved++))) : undefined;
      if (saved) remove(saved);
      if (saved) attempt(() => copyFileSync(file, saved, constants.COPYFILE_FICLONE));
      parent.set(name, { signature, saved });
    }
  }

  #putBack(parent: Map<string, Entry>, file: string, stays: ((file: string) => boolean) | undefined): void {
    const [name, stats] = [path.basename(file), statsOf(file)];
    const known = parent.get(name);
    if (known?.inside || (stays && !known && stats?.isDirectory())) {
      const inside = known?.inside ?? new Map();
      if (!stats?.isDirectory()) remove(file);
      mkdirSync(file, { recursive: true });
      for (const one of new Set([...inside.keys(), ...namesIn(file)]))
        this.#putBack(inside, path.join(file, one), stays);
      if (known || inside.size) {
        parent.set(name, { signature: '', inside });
        this.#watch.add(file);
      } else remove(file);
    } else if (known?.signature !== signatureOf(stats)) {
      if (stats?.isFile() && stays?.(file)) this.#note(parent, file, true);
      else if (known) this.#rewrite(known, file, stats);
      else remove(file);
    }
  }

  #rewrite(known: Entry, file: string, stats: Stats | undefined): void {
    const { link, saved } = known;
    // A server that the script has started may hold the file open, so it is overwritten where it can be.
    const isWritable = stats?.isFile() && stats.nlink === 1 && stats.mode & 0o200;
    if (!saved || !isWritable) remove(file);
    if (link !== undefined) symlinkSync(link, file);
    else if (saved) attempt(() => copyFileSync(saved, file, constants.COPYFILE_FICLONE));
    else this.#copyAgain(file);
    known.signature = signatureOf(statsOf(file));
  }
}
