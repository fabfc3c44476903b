import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, type Stats } from 'node:fs';
import path from 'node:path';
import { hash } from '@testwire/core/util';
import { USUAL_STATE_DIR } from './folder.ts';

/** Past either limit, a file is known by its size and times. Rewriting it with the same content then counts as an edit. */
const MOST_READ = { files: 2000, bytes: 32_000_000 };

/** The mark of a folder of which only the existence counts. To have its entries count, end its path in a separator. */
export const FOLDER = 'folder';

const entriesOf = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name !== USUAL_STATE_DIR)
    .sort();

/** A mark is a short text that changes when its file does. That of a missing file is empty. */
export class Marks {
  readonly #left = { ...MOST_READ };

  /** A plain file is marked with the mode and id that git's index would give it, so that a commit changes no mark. */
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
