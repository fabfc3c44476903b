import type { Failure, Suite, TestError } from '../format/results.ts';
import { compareText } from '../text.ts';

export { testKey } from './identity.ts';

import type { FileRef, TestOutcome, TestRef } from './events.ts';

export interface TestEntry extends TestRef {
  id: string;
  status: TestOutcome['status'];
  duration: number;
  retries: number;
  notRun: boolean;
  failure: Failure | undefined;
  /** A hash of the errors that `failure` was made from, to tell whether the file's result has anything new. */
  origin: string | undefined;
  /** Of a test that passed on a retry. */
  earlierError: TestError | undefined;
}

export interface FileEntry {
  ref: FileRef;
  /** Relative. */
  file: string;
  startedAt: number;
  finished: boolean;
  duration: number;
  /** How many tests the runner has said it holds. */
  expected: number;
  /** By `testKey`. */
  tests: Map<string, TestEntry>;
  /** Tests that have started and not ended, by `testKey`. */
  running: Map<string, { test: TestRef; since: number }>;
  problems: Failure[];
}

export interface Running {
  file: string;
  test?: TestRef;
  since: number;
}

export function isBroken({ problems }: FileEntry): boolean {
  return problems.some(({ kind }) => kind === 'load' || kind === 'crash');
}

export function toSuite(file: string, tests: Iterable<{ status: string }>, duration: number, troubled = false): Suite {
  let [total, passed, failed] = [0, 0, 0];
  for (const { status } of tests) {
    total++;
    if (status === 'passed') passed++;
    else if (status === 'failed') failed++;
  }
  const status = failed || troubled ? 'failed' : passed ? 'passed' : 'skipped';
  return {
    name: file.slice(file.lastIndexOf('/') + 1),
    file,
    status,
    total,
    passed,
    failed,
    skipped: total - passed - failed,
    duration,
  };
}

/** What is known of each file and test of a run, with running counts. */
export class Ledger {
  readonly counts = { passed: 0, failed: 0, skipped: 0, todo: 0 };
  /** Failures that are no file's result, such as unhandled errors. */
  readonly strays: Failure[] = [];
  completedFiles = 0;
  expected = 0;
  readonly #files = new Map<string, FileEntry>();
  readonly #relative: (path: string) => string;

  constructor(relative: (path: string) => string) {
    this.#relative = relative;
  }

  get completed(): number {
    const { passed, failed, skipped, todo } = this.counts;
    return passed + failed + skipped + todo;
  }

  /** In a stable order. */
  get files(): FileEntry[] {
    const label = ({ ref }: FileEntry): string => `${ref.project ?? ''}\0${ref.variant ?? ''}`;
    return [...this.#files.values()].sort((a, b) => compareText(a.file, b.file) || compareText(label(a), label(b)));
  }

  /** Oldest first. A file stands for itself when none of its tests is known to be running. */
  get running(): Running[] {
    return [...this.#files.values()]
      .filter(({ finished }) => !finished)
      .flatMap(({ file, startedAt, running }): Running[] =>
        running.size ? [...running.values()].map((test) => ({ file, ...test })) : [{ file, since: startedAt }],
      )
      .sort((a, b) => a.since - b.since);
  }

  file(ref: FileRef): FileEntry {
    const key = ref.project || ref.variant ? `${ref.path}\0${ref.project}\0${ref.variant}` : ref.path;
    let entry = this.#files.get(key);
    if (!entry) {
      const file = this.#relative(ref.path);
      entry = {
        ref,
        file,
        startedAt: performance.now(),
        finished: false,
        duration: 0,
        expected: 0,
        tests: new Map(),
        running: new Map(),
        problems: [],
      };
      this.#files.set(key, entry);
    }
    return entry;
  }

  expect(file: FileEntry, tests: number): void {
    this.expected += tests - file.expected;
    file.expected = tests;
  }

  put(file: FileEntry, key: string, test: TestEntry): void {
    const before = file.tests.get(key);
    if (before) this.counts[before.status]--;
    this.counts[test.status]++;
    file.tests.set(key, test);
    file.running.delete(key);
  }

  /** Ends a file with exactly these tests, in this order. Returns the provisional ones that are not among them. */
  close(file: FileEntry, keys: string[]): TestEntry[] {
    const provisional = file.tests;
    file.tests = new Map();
    for (const key of keys) {
      const test = provisional.get(key);
      if (test) file.tests.set(key, test);
      provisional.delete(key);
    }
    for (const { status } of provisional.values()) this.counts[status]--;
    if (!file.finished) this.completedFiles++;
    file.finished = true;
    file.running.clear();
    this.expect(file, file.tests.size);
    return [...provisional.values()];
  }
}
