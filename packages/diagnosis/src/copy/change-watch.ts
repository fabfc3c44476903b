import type { FSWatcher } from 'node:fs';
import { mkdirSync, watch, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Linux drops events once 16,384 of them wait, and Node does not say so. */
const MOST_EVENTS = 16_000;
const MOST_WAIT_MS = 1000;

/** Learns from the operating system which paths have changed, whichever program has changed them. */
export class ChangeWatch {
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #marks: string;
  #changed = new Set<string>();
  #events = 0;
  /** Only Linux reports every write, in order, for all watched folders. */
  #isComplete = process.platform === 'linux';
  #onMark: (() => void) | undefined;
  #marked = 0;

  /** `marks` is a folder for this object's own use. */
  constructor(marks: string) {
    this.#marks = marks;
    mkdirSync(marks, { recursive: true });
    this.#listen(marks, (name) => name === String(this.#marked) && this.#onMark?.());
  }

  /** Watches the entries of a folder. Call it again when the folder may have been replaced. */
  add(folder: string): void {
    this.#listen(folder, (name) => {
      this.#events++;
      this.#changed.add(path.join(folder, name ?? ''));
    });
  }

  /** Lists the paths that may have changed since the last call. Returns undefined if any may have. */
  async take(): Promise<string[] | undefined> {
    const hasAll = this.#isComplete && (await this.#drain()) && this.#events < MOST_EVENTS;
    const changed = this.#changed;
    [this.#changed, this.#events] = [new Set(), 0];
    return hasAll ? [...changed] : undefined;
  }

  close(): void {
    for (const watcher of this.#watchers.values()) watcher.close();
  }

  #listen(folder: string, listener: (name: string | null) => unknown): void {
    const before = this.#watchers.get(folder);
    try {
      if (this.#isComplete)
        this.#watchers.set(
          folder,
          watch(folder, { persistent: false }, (_, name) => listener(name)),
        );
    } catch {
      // The system's limit on watched folders is reached.
      this.#isComplete = false;
    }
    before?.close();
  }

  /** Writes a file, and waits for its event. All earlier events have come by then. */
  #drain(): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, MOST_WAIT_MS, false);
      this.#onMark = () => {
        clearTimeout(timer);
        resolve(true);
      };
      writeFileSync(path.join(this.#marks, String(++this.#marked)), '');
    });
  }
}
