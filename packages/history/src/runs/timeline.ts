import { ID_LENGTH } from '@testwire/core/analysis';
import type { PastFailure, PastRun, StoredRun } from '../model/runs.ts';

/** What one test did in one run. Without a `failure`, it passed at the first attempt. */
export interface TestOutcomeInRun {
  run: Pick<PastRun, 'id' | 'time' | 'code' | 'executed' | 'ranOnly' | 'envFiles'>;
  failure?: PastFailure;
}

export function hasFailed({ failure }: TestOutcomeInRun): boolean {
  return failure !== undefined && !failure.passed;
}

/** The ids that passed in one or more runs, with the last lookup cached. */
interface Passed {
  ids: string;
  asked?: string;
  found?: boolean;
}

/** Looks up single tests in the kept runs. It is only ever asked about tests that have failed at some time. */
export class Timeline {
  readonly runs: StoredRun[];
  /** The failures of each test, oldest first. Runs in which it passed at the first attempt are not here. The key is its latest id. */
  readonly failures = new Map<string, Map<StoredRun, PastFailure>>();
  /** The runs in which each file failed outside its tests, oldest first. */
  readonly fileFailures = new Map<string, StoredRun[]>();
  readonly #passed = new Map<StoredRun, Passed>();
  /** For a test whose name changes, this holds all its ids under each of them, the latest first. */
  readonly #ids = new Map<string, string[]>();
  /** The id that last failed at each position, by the file's id and content. */
  readonly #positions = new Map<string, Map<number, string>>();

  readonly #readPassed: (run: StoredRun) => string;

  /** `readPassed` gives the ids that passed in a run, sorted and joined. */
  constructor(runs: StoredRun[], readPassed: (run: StoredRun) => string) {
    this.#readPassed = readPassed;
    this.runs = runs;
    for (const run of runs) {
      for (const id of run.troubled) this.fileFailures.set(id, [...(this.fileFailures.get(id) ?? []), run]);
      for (const [id, former] of Object.entries(run.renamed ?? {})) this.rename(former, id);
      for (const failure of run.failures) {
        const key = failure.fileId + failure.fileHash;
        if (failure.position !== undefined)
          this.#positions.set(key, (this.#positions.get(key) ?? new Map()).set(failure.position, failure.id));
        const known = this.failures.get(failure.id);
        if (known) known.set(run, failure);
        else this.failures.set(failure.id, new Map([[run, failure]]));
      }
    }
  }

  /** Gives a test the history of the one that was known as `former`. */
  rename(former: string, id: string): void {
    const failures = this.failures.get(former);
    const ids = [id, ...(this.#ids.get(former) ?? [former])];
    this.#ids.set(id, ids);
    for (const passed of this.#passed.values()) passed.asked = undefined;
    // An id that never failed is a `contentId`, which several tests may share.
    if (!failures) return;
    for (const one of ids) if (one === former || this.#ids.has(one)) this.#ids.set(one, ids);
    this.failures.delete(former);
    this.failures.set(id, failures);
  }

  /** Lists the tests that have failed in a file of this content, as their latest ids by position. */
  positionsIn(fileId: string, fileHash: string): Map<number, string> {
    return new Map(Array.from(this.#positions.get(fileId + fileHash) ?? [], ([at, id]) => [at, this.#latest(id)]));
  }

  /** Lists what a test did in each run in which it ran, oldest first. */
  of(id: string): TestOutcomeInRun[] {
    return this.runs.map((run) => this.#in(run, id)).filter((outcome) => outcome !== undefined);
  }

  /** Says what a test did in the last run in which it ran, or in the last one that satisfies `wanted`. */
  last(
    id: string,
    wanted: (outcome: TestOutcomeInRun) => boolean = () => true,
  ): (TestOutcomeInRun & { run: StoredRun }) | undefined {
    for (let index = this.runs.length - 1; index >= 0; index--) {
      const outcome = this.#in(this.runs[index] as StoredRun, id);
      if (outcome && wanted(outcome)) return outcome;
    }
    return undefined;
  }

  /** Finds the last run in which a test passed, or in which a file loaded and ended cleanly. */
  lastPass(id: string): StoredRun | undefined {
    return this.last(id, (outcome) => !hasFailed(outcome))?.run;
  }

  /** Lists the runs in which a test, or a file as a whole, has failed since it last passed, oldest first. */
  redRuns(id: string): StoredRun[] {
    const attempts = [...(this.failures.get(this.#latest(id)) ?? [])];
    const red = this.fileFailures.get(id) ?? attempts.flatMap(([run, { passed }]) => (passed ? [] : run));
    const passed = red.length ? this.lastPass(id) : undefined;
    return passed ? red.filter((run) => this.runs.indexOf(run) > this.runs.indexOf(passed)) : red;
  }

  /** Says whether the test, or the file as a whole, failed in the last run in which it ran. */
  wasFailing(id: string): boolean {
    if (this.failures.has(id)) return hasFailed(this.last(id) as TestOutcomeInRun);
    return this.redRuns(id).length > 0;
  }

  /** Says whether it has no pass in the history, and first failed with this message and with no uncommitted edit. */
  isPreexisting(id: string, message: string): boolean {
    const isClean = ({ code }: StoredRun): boolean =>
      Boolean(code?.commit && !Object.keys(code.dirty).length && !code.submodules && !code.unlisted);
    const [first] = this.redRuns(id);
    if (!first || !isClean(first) || this.lastPass(id)) return false;
    const messages =
      this.failures.get(id)?.get(first)?.message ?? first.problems?.find((one) => one.id === id)?.messages;
    // Earlier releases stored no message for the problems of a file.
    return messages === undefined || [messages].flat().includes(message);
  }

  #latest(id: string): string {
    return this.#ids.get(id)?.[0] ?? id;
  }

  #in(run: StoredRun, id: string): (TestOutcomeInRun & { run: StoredRun }) | undefined {
    const failure = this.failures.get(this.#latest(id))?.get(run);
    if (failure) return { run, failure };
    const passed = this.#passed.get(run) ?? this.#read(run);
    if (passed.asked !== id) {
      passed.asked = id;
      passed.found = (this.#ids.get(id) ?? [id]).some((one) => hasId(passed.ids, one));
    }
    return passed.found ? { run } : undefined;
  }

  #read(run: StoredRun): Passed {
    const ids = this.#readPassed(run);
    // Most runs of a suite pass the same tests, so they share one list of ids and one cached lookup.
    const kept = [...this.#passed.values()].find((other) => other.ids === ids) ?? { ids };
    this.#passed.set(run, kept);
    return kept;
  }
}

/** Searches ids that were sorted and joined, without splitting them. */
function hasId(ids: string, id: string): boolean {
  let low = 0;
  let high = Math.floor(ids.length / ID_LENGTH);
  while (low < high) {
    const middle = (low + high) >>> 1;
    let order = 0;
    for (let at = 0; at < ID_LENGTH && !order; at++)
      order = ids.charCodeAt(middle * ID_LENGTH + at) - id.charCodeAt(at);
    if (order === 0) return true;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return false;
}
