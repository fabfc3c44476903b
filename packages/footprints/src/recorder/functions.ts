import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Attribution } from './attribution.ts';
import { Coverage } from './coverage.ts';
import type { RunnerTraits } from './exceptions.ts';
import { isInstalled } from './paths.ts';
import type { PlacedCode, TestObservations } from './test-file.ts';

// Tests may spy on this function later, so it is taken now.
const exists = existsSync;

/** Taking coverage gets slower with each sandbox, so quick test files share one take. It may use this share of the time. */
const SHARE_OF_TIME = 0.02;
const MAX_WAIT_MS = 1000;

/** Some functions of a module, by their offsets in its code. */
export interface LateRun {
  id: string;
  code: string;
  starts: number[];
}

/** Follows which scripts each test file of a thread gets, and which of their functions run. */
export class RanFunctions {
  readonly #seen: Attribution;
  readonly #traits: RunnerTraits;
  #coverage: Coverage | undefined;
  /** For each script whose functions are tracked, every version of its code and that code's offset in the script. */
  readonly #followed = new Map<string, PlacedCode[]>();
  #nextTake = 0;
  /** The number of test files so far, and of those since V8 last answered. */
  #files = 0;
  #waiting = 0;

  constructor(seen: Attribution, traits: RunnerTraits) {
    [this.#seen, this.#traits] = [seen, traits];
  }

  get isDue(): boolean {
    return !this.#traits.hasSandbox || Date.now() >= this.#nextTake;
  }

  begin(counts: boolean): void {
    if (this.#traits.hasSandbox && !this.#waiting) this.#coverage?.limitMemory();
    this.#files++;
    this.#waiting++;
    if (counts) this.#coverage ??= new Coverage();
  }

  /** Notes a script that is about to run, and returns what is to be added to it. */
  addScript(test: TestObservations, name: string, script: string): string {
    const { hasSandbox, moduleIn } = this.#traits;
    test.scripts.set(name, script);
    if (!this.#seen.isInput(name)) return '';
    // V8 shares the functions of identical scripts, and would report them only for the first test file. A comment makes each
    // script unique, and its length identifies the test file.
    const mark = hasSandbox && this.#coverage ? `\n//${this.#files.toString(36).padEnd(8 + this.#waiting)}` : '';
    const isFile = hasSandbox || exists(name);
    const file = isFile ? name : name.replace(/\?.*/s, '');
    if (!hasSandbox) {
      const found = this.#seen.hasBegun ? moduleIn?.(name, script) : undefined;
      test.importers.add(file);
      if (found)
        test.addModule({
          ...found,
          id: name,
          file: path.isAbsolute(file) && (isFile || exists(file)) ? file : undefined,
        });
      else this.#addUnknown(test, file);
    }
    const placed = test.addScript(name, script, mark);
    if (!placed) return '';
    const known = this.#followed.get(name) ?? [];
    if (!known.some(({ code, offset }) => code === placed.code && offset === placed.offset))
      this.#followed.set(name, [...known, placed]);
    return mark;
  }

  /** Takes V8's coverage and assigns it to the test files that have ended. Returns the functions that ran for an earlier file. */
  take(tests: TestObservations[]): LateRun[] {
    const { hasSandbox } = this.#traits;
    const began = Date.now();
    const runs = this.#coverage?.take() ?? [];
    for (const run of runs)
      for (const test of tests) {
        const isKnown = test.addRun(run, hasSandbox) || hasSandbox || test.scripts.has(run.name);
        // A loader that works in another thread reads its files unseen.
        if (!isKnown && !test.has('load', run.name)) this.#addUnknown(test, run.name);
      }
    this.#nextTake = Date.now() + Math.min(MAX_WAIT_MS, (Date.now() - began) / SHARE_OF_TIME);
    this.#waiting = 0;
    const late = runs.filter(({ length }) => !tests.length || (hasSandbox && length === undefined));
    // In a worker without a sandbox, a teardown can still load modules.
    for (const { name, length } of hasSandbox ? [] : late)
      if (length && this.#seen.test) this.#addUnknown(this.#seen.test, name);
    return late.flatMap(({ name, starts }) =>
      (this.#followed.get(name) ?? []).map(({ code, offset }) => ({
        ...{ id: name, code },
        starts: starts.flatMap((start) => (start >= offset ? start - offset : [])),
      })),
    );
  }

  /** A file has run as a script in some other way than as one of the runner's modules. */
  #addUnknown(test: TestObservations, file: string): void {
    if (!path.isAbsolute(file) || !this.#seen.isInput(file) || !exists(file)) return;
    test.use(file, 'load');
    if (!isInstalled(file)) test.use(file, 'read');
  }
}
