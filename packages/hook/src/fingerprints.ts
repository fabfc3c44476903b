import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, type Stats } from 'node:fs';
import path from 'node:path';
import { hash } from '@testwire/core/util';
import { DEFAULT_STATE_DIR } from './folder.ts';

/** Past either limit, a file is identified by its size and times. Rewriting it with the same content then counts as an edit. */
const MAX_READ = { files: 2000, bytes: 32_000_000 };

/** The fingerprint of a folder whose entries do not count. To include them, end its path in a separator. */
export const FOLDER = 'folder';

const entriesOf = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name !== DEFAULT_STATE_DIR)
    .sort();

/** A fingerprint is a short string that changes when its file does. That of a missing file is empty. */
export class Fingerprinter {
  readonly #left = { ...MAX_READ };

  /** A regular file gets the mode and blob id that git's index would give it, so that a commit changes no fingerprint. */
  of(file: string, stats: Stats | undefined): string {
    if (!stats) return '';
    try {
      if (stats.isDirectory()) return file.endsWith(path.sep) ? hash(entriesOf(file).join('/'), 12) : FOLDER;
      if (!stats.isFile()) return 'special';
      if (this.#left.files > 0 && stats.size <= this.#left.bytes) {
        this.#left.files--;
        this.#left.bytes -= stats.size;
        const content = readFileSync(file);
        const id = createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex');
        return `${stats.mode & 0o100 ? 100755 : 100644} ${id}`;
      }
    } catch {
      // It cannot be read.
    }
    return `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
  }
}
