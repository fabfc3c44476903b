import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import type { Places } from '@testwire/core/model';
import { lstatOf, statOf } from '@testwire/core/system';
import { attempt, hash, isWithin, memoize, relativeTo } from '@testwire/core/util';
import { isInstalled } from '../recorder/paths.ts';

/** A larger file is identified by its size and times instead of its content. */
const MAX_HASHED_BYTES = 50_000_000;

export interface Hashed {
  hash: string;
  /** When the input last changed, in milliseconds since the epoch. */
  changed: number;
}

/** Combines several hashes and change times, in whatever order they come. */
export function combine(named: [string, Hashed][]): Hashed {
  const lines = named.map(([name, one]) => `${name}\0${one.hash}`);
  return {
    hash: hash(lines.sort().join('\0'), 12),
    changed: named.reduce((last, [, { changed }]) => Math.max(last, changed), 0),
  };
}

/** Hashes files and lists folders, with caches. */
export class Disk {
  readonly places: Places;
  /** A file is read again only if its size or time has changed. */
  readonly #contents = new Map<string, { signature: string; hash: string }>();

  constructor(places: Places) {
    this.places = places;
  }

  /** Gives the form in which a path is stored. */
  nameOf(file: string): string {
    const { root, installed } = this.places;
    if (isWithin(installed, file)) return relativeTo(path.dirname(installed), file);
    return isWithin(root, file) ? relativeTo(root, file) : file;
  }

  pathOf(name: string): string {
    const { root, installed } = this.places;
    return path.resolve(/^node_modules(\/|$)/.test(name) ? path.dirname(installed) : root, name);
  }

  /** Hashes what kind of file a path is, whether it may be executed, where it leads if it is a link, and optionally its content. */
  file(file: string, withContent = true): Hashed {
    const own = lstatOf(file);
    if (!own) return { hash: 'absent', changed: 0 };
    const link = own.isSymbolicLink() ? `${this.#targetOf(file)}>` : '';
    const stats = link ? statOf(file) : own;
    // A folder's ctime moves whenever a file is added to it, and an installed file's whenever pnpm links it elsewhere.
    const written = stats?.isFile() ? (isInstalled(file) ? stats.mtimeMs : stats.ctimeMs) : 0;
    const changed = Math.max(link ? own.ctimeMs : 0, written, stats?.birthtimeMs ?? 0);
    if (!stats?.isFile()) return { hash: link + (stats?.isDirectory() ? 'folder' : 'other'), changed };
    if (!withContent) return { hash: `${link}file${stats.mode & 0o700}`, changed: 0 };
    const signature = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
    let known = this.#contents.get(file);
    if (known?.signature !== signature) {
      const isBinary = isInstalled(file) && file.endsWith('.node');
      const bytes = isBinary || stats.size > MAX_HASHED_BYTES ? undefined : attempt(() => readFileSync(file));
      // A file that contains the project's absolute path, as a snapshot may, means something else in another checkout.
      const place = !isInstalled(file) && bytes?.includes(this.places.root) ? `@${hash(this.places.root, 8)}` : '';
      known = { signature, hash: hash(bytes ?? (isBinary ? String(stats.size) : signature), 12) + place };
      this.#contents.set(file, known);
    }
    return { hash: link + known.hash + (stats.mode & 0o100 ? 'x' : ''), changed };
  }

  /** Lists a folder. The list is empty if there is no such folder. */
  readonly namesIn = memoize((folder: string): string[] => attempt(() => readdirSync(folder)) ?? []);

  /** Hashes an entry of a folder without its content. The hash is the target of a link, and otherwise empty. */
  readonly entry = memoize((file: string): Hashed => {
    const stats = lstatOf(file);
    return stats?.isSymbolicLink()
      ? { hash: this.#targetOf(file), changed: stats.ctimeMs }
      : { hash: '', changed: stats?.birthtimeMs ?? 0 };
  });

  #targetOf(link: string): string {
    return this.nameOf(path.resolve(path.dirname(link), attempt(() => readlinkSync(link)) ?? '')) || '.';
  }
}
