import type { FileOutcome, Outcome, TargetFailure, Undone, WithTrials } from './problem.ts';

/** A test is `absent` when its file ran well without it, and `unclear` when its file did not load or did not finish. */
export type Status = 'passed' | 'failed' | 'absent' | 'unclear';

export function statusIn(file: FileOutcome | undefined, { key, wholeFile }: TargetFailure): Status {
  if (!file) return 'unclear';
  if (wholeFile) return file.broken ? 'failed' : file.tests.size ? 'passed' : 'absent';
  return file.tests.get(key) ?? (file.broken ? 'unclear' : 'absent');
}

/** Remembers what every trial showed about every file, so that failures share trials and none runs twice. */
export class Evidence {
  /** A file that is listed with no outcome did not finish even in a trial of its own. */
  readonly #trials = new Map<string, { undone: Undone; files: Map<string, FileOutcome | undefined> }>();

  /** These tests both passed and failed with the same edits undone. */
  readonly #erratic = new Set<string>();

  constructor(unchanged: Outcome) {
    this.#trials.set('', { undone: [], files: new Map(unchanged) });
  }

  get trials(): number {
    return this.#trials.size;
  }

  fileIn(undone: Undone, file: string): FileOutcome | undefined {
    return this.#trials.get(undone.join())?.files.get(file);
  }

  status(undone: Undone, target: TargetFailure): Status {
    return statusIn(this.fileIn(undone, target.file), target);
  }

  /** Lists the sets of edits with which a target's file has been tried. */
  tried({ file }: TargetFailure): Undone[] {
    return [...this.#trials.values()].filter(({ files }) => files.has(file)).map(({ undone }) => undone);
  }

  /** Lists the tests of a file that pass now and would no longer pass with these edits undone. */
  brokenBy(undone: Undone, file: string): string[] {
    const [now, then] = [this.fileIn([], file), this.fileIn(undone, file)];
    const breaks = (key: string): boolean => (then?.tests.get(key) ?? (then?.broken && 'failed')) === 'failed';
    const tests = [...(now?.tests ?? [])].flatMap(([key, status]) =>
      status === 'passed' && breaks(key) && !this.#erratic.has(key) ? key : [],
    );
    return then?.broken && !now?.broken && !tests.length ? [file] : tests;
  }

  /** Says whether a test failed with these edits undone while the rest of its file worked as before. */
  failsCleanly(undone: Undone, target: TargetFailure): boolean {
    return this.status(undone, target) === 'failed' && !target.wholeFile && !this.brokenBy(undone, target.file).length;
  }

  /** Runs a trial whether or not it ran before, and notes the tests whose result is not what it was. */
  *repeat(undone: Undone, files: string[]): WithTrials<Outcome> {
    const outcome = yield { undone, files };
    for (const [file, { tests }] of outcome)
      for (const [key, status] of this.fileIn(undone, file)?.tests ?? [])
        if ((tests.get(key) ?? status) !== status) this.#erratic.add(key);
    return outcome;
  }

  /** Makes sure that `files` have been tried with these edits undone. If that takes a trial, the `extraFiles` run in it too. */
  *ensure(undone: Undone, files: string[], extraFiles: string[] = []): WithTrials<void> {
    const known = this.#trials.get(undone.join())?.files ?? new Map();
    const missing = (list: string[]): string[] => [...new Set(list)].filter((file) => !known.has(file));
    if (!missing(files).length) return;
    const asked = missing([...files, ...extraFiles]);
    const outcome = yield { undone, files: asked };
    this.#trials.set(undone.join(), { undone, files: known });
    for (const file of asked) if (outcome.has(file) || asked.length === 1) known.set(file, outcome.get(file));
    // One file that hangs can keep the others from starting, so the unfinished files are split in half and run again.
    const left = missing(files);
    yield* this.ensure(undone, left.slice(0, Math.ceil(left.length / 2)));
    yield* this.ensure(undone, left);
  }
}
