import type { RunEvent } from '../../model/events.ts';
import { listSome, plain, plural } from '../../util/text.ts';

const MAX_NAMED = 10;

/** Collects the files that could not be instrumented. A runner only prints their names, and then reports totals without them. */
export class LeftOutOfCoverage {
  readonly #pattern: RegExp;
  readonly #files = new Set<string>();

  /** The pattern is global, and its first group is the file. */
  constructor(pattern: RegExp) {
    this.#pattern = pattern;
  }

  /** Looks at text that the runner printed. */
  read(text: string): void {
    if (!text.includes('coverage')) return;
    for (const [, file = ''] of plain(text).matchAll(this.#pattern)) this.#files.add(file);
  }

  /** Returns the warning for the files seen since the last call, or nothing if there were none. */
  take(): RunEvent[] {
    const files = [...this.#files].sort();
    this.#files.clear();
    if (!files.length) return [];
    const message = `The coverage totals leave out ${plural(files.length, 'file')} that could not be instrumented: ${listSome(files, MAX_NAMED)}`;
    return [{ type: 'warning', code: 'COVERAGE_INCOMPLETE', message }];
  }
}
