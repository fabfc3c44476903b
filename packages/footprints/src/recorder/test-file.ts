import { hash } from '@testwire/core/util';
import type { ObservedScript } from './observed.ts';
import { Observations } from './observed.ts';

// Tests may replace the clock later.
const { now } = Date;

interface Script {
  code: string;
  isEsm: boolean;
  ranges: number[][];
  /** Every character of it counts, so it does not matter which functions ran. */
  isExact: boolean;
}

/** What is seen while a test file runs. In a worker that has no sandbox, it is all that the worker has seen. */
export class TestObservations extends Observations {
  readonly started = now();
  /** The names of all scripts, also those of installed packages. */
  readonly names = new Set<string>();
  readonly functionTexts = new Set<string>();
  /** Modules that were also loaded in another way, as with `?raw` or by Node itself. What ran there is not known. */
  readonly copied = new Set<string>();
  readonly #scripts = new Map<string, Script>();

  addScript(file: string, code: string, isEsm: boolean): void {
    const known = this.#scripts.get(file);
    if (!known) this.#scripts.set(file, { code, isEsm, ranges: [], isExact: false });
    else if (known.code !== code) known.isExact = true;
  }

  /** Returns false if the runner has not compiled a module of this name. */
  addRanges(file: string, ranges: number[]): boolean {
    return this.#scripts.get(file)?.ranges.push(ranges) !== undefined;
  }

  /** `keep` stores compiled code under a name. */
  scripts(keep: (name: string, code: string) => void): ObservedScript[] {
    const texts = [...this.functionTexts].filter((text) => !text.endsWith('[native code] }'));
    return [...this.#scripts].map(([file, { code, isEsm, ranges, isExact }]) => {
      const name = hash(code, 16);
      keep(name, code);
      // Without its top level, V8 began to count after the module had started.
      const isKnown = ranges.some(([start, , ran]) => start === 0 && ran);
      const counts = isKnown && !isExact && !this.copied.has(file) && !texts.some((text) => code.includes(text));
      return { file, code: name, isEsm: isEsm || undefined, ranges: counts ? ranges : undefined };
    });
  }
}
