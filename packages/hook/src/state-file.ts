import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { listStored, prune, statOf, writeAtomically } from '@testwire/core/system';
import { hash } from '@testwire/core/util';

const NAME = /^[a-z]+-[0-9a-f]{12}\.ndjson$/;
/** A file that has not been written for this long is removed. */
const KEPT_MS = 7 * 86_400_000;

/** One value in a file of the hook's folder. Line 1 is the value, and line 2 is its hash. */
export class StateFile<T> {
  readonly name: string;
  readonly #file: string;

  constructor(folder: string, kind: string, key: string[]) {
    this.name = `${kind}-${hash(key.join('\0'), 12)}`;
    this.#file = path.join(folder, `${this.name}.ndjson`);
  }

  /** Returns undefined if there is no file, and null if it is damaged. */
  read(): T | undefined | null {
    const stats = statOf(this.#file);
    if (!stats) return undefined;
    try {
      const [text = '', check = ''] = stats.isFile() ? readFileSync(this.#file, 'utf8').split('\n') : [];
      return JSON.parse(check) === hash(text, 12) ? JSON.parse(text) : null;
    } catch {
      return null;
    }
  }

  write(value: T): void {
    const stats = statOf(this.#file);
    if (!stats) prune(listStored(path.dirname(this.#file), NAME), { milliseconds: KEPT_MS });
    else if (stats.isDirectory()) rmSync(this.#file, { recursive: true });
    const text = JSON.stringify(value);
    writeAtomically(this.#file, `${text}\n"${hash(text, 12)}"\n`);
  }
}
