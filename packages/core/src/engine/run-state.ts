import type { FileRef, TestRef } from '../model/events.ts';
import type { Failure } from '../model/failure.ts';
import type { FileEntry, ProgressCounts, RunProgress, TestEntry } from '../model/progress.ts';
import { now } from '../system/clock.ts';
import { compareText } from '../util/text.ts';

export interface Running {
  file: string;
  test?: TestRef;
  since: number;
}

/** What is known of each file and test of a run, with running counts. */
export class RunState implements RunProgress {
  readonly counts = { passed: 0, failed: 0, skipped: 0, todo: 0 };
  /** These failures are not part of any file's result. Unhandled errors are an example. */
  readonly unattachedFailures: Failure[] = [];
  #completedFiles = 0;
  #expected = 0;
  #mostCompleted = 0;
  readonly #files = new Map<string, FileEntry>();
  readonly #relative: (path: string) => string;

  constructor(relative: (path: string) => string) {
    this.#relative = relative;
  }

  progress(elapsed: number): ProgressCounts {
    const { passed, failed, skipped, todo } = this.counts;
    // The count must never fall, although the tests of a file that crashed are taken out again.
    const completed = Math.max(this.#mostCompleted, passed + failed + skipped + todo);
    this.#mostCompleted = completed;
    return {
      completed,
      total: Math.max(completed, this.#expected),
      passed,
      failed,
      elapsed,
      completedFiles: this.#completedFiles,
    };
  }

  /** Lists the files in an order that does not depend on the workers. */
  get files(): FileEntry[] {
    const label = ({ ref }: FileEntry): string => `${ref.project ?? ''}\0${ref.variant ?? ''}`;
    return [...this.#files.values()].sort((a, b) => compareText(a.file, b.file) || compareText(label(a), label(b)));
  }

  /** Lists what is running, with the oldest first. A file is listed itself when none of its tests is known to be running. */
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
        startedAt: now(),
        finished: false,
        duration: 0,
        expected: 0,
        tests: new Map(),
        plainPasses: new Set(),
        running: new Map(),
        problems: [],
      };
      this.#files.set(key, entry);
    }
    return entry;
  }

  expect(file: FileEntry, tests: number): void {
    this.#expected += tests - file.expected;
    file.expected = tests;
  }

  put(file: FileEntry, key: string, test: TestEntry): void {
    const before = file.tests.get(key);
    if (before) this.counts[before.result.status]--;
    else if (file.plainPasses.delete(test.result.testId)) this.counts.passed--;
    this.counts[test.result.status]++;
    file.tests.set(key, test);
    file.running.delete(key);
  }

  /** Ends a file with exactly these tests, in this order. Returns the provisional ones that are not among them. */
  close(file: FileEntry, keys: string[]): TestEntry[] {
    const provisional = file.tests;
    file.tests = new Map();
    for (const key of keys) {
      const test = provisional.get(key);
      if (test) file.tests.set(key, Object.assign(test, { position: file.tests.size }));
      provisional.delete(key);
    }
    for (const { result } of provisional.values()) this.counts[result.status]--;
    this.counts.passed -= file.plainPasses.size;
    file.plainPasses.clear();
    if (!file.finished) this.#completedFiles++;
    file.finished = true;
    file.running.clear();
    this.expect(file, file.tests.size);
    return [...provisional.values()];
  }

  /** Keeps only the id of a test that passed at its first attempt, unless it has failed in an earlier run. */
  dropPlainPass(file: FileEntry, key: string, hasFailed: (id: string) => boolean): void {
    const test = file.tests.get(key);
    if (test?.result.status !== 'passed' || test.retries || hasFailed(test.result.testId)) return;
    file.tests.delete(key);
    file.plainPasses.add(test.result.testId);
  }
}
