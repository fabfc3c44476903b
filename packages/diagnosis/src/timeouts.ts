import { groupBy, sum } from '@testwire/core/util';
import type { TrialObservation } from './trials.ts';

/** Once tests are known to hang, each gets this many times as long as all tests of the slowest file took, and at least this long. */
const SHORTER_LIMIT = { factor: 5, ms: 500 };

const timeoutsIn = ({ failures }: TrialObservation): string[] =>
  [...failures].flatMap(([key, { error }]) => (error.type === 'TimeoutError' ? key : []));

/**
 * Tells a test that times out by chance, on a busy machine, from one that hangs. Half of an edit to a server often
 * leaves requests unanswered, and every such test would wait for its whole time limit.
 */
export class Timeouts {
  readonly #old: Set<string>;
  #hangs = false;
  #slowestFile = 0;
  #usualLimit = Number.POSITIVE_INFINITY;

  constructor(unchanged: TrialObservation) {
    this.#old = new Set(timeoutsIn(unchanged));
    this.#note(unchanged);
  }

  /** Runs a trial, and again if a new time-out may be chance, which would make an innocent edit look needed. */
  async run(trial: (testTimeout?: number) => Promise<TrialObservation>): Promise<TrialObservation> {
    const limit = Math.max(SHORTER_LIMIT.ms, SHORTER_LIMIT.factor * this.#slowestFile);
    const first = await trial(this.#hangs && !this.#old.size && limit < this.#usualLimit ? limit : undefined);
    const timeouts = this.#note(first);
    if (this.#hangs || !timeouts.length || first.refusals.size) return first;
    const second = await trial();
    this.#hangs = String(this.#note(second)) === String(timeouts);
    if (this.#hangs) this.#usualLimit = Math.min(...timeouts.map((key) => second.failures.get(key)?.duration ?? 0));
    return second;
  }

  /** Notes how long the tests took, and lists those that newly timed out. */
  #note(trial: TrialObservation): string[] {
    const ended = trial.tests.filter(({ error }) => error?.type !== 'TimeoutError');
    for (const tests of groupBy(ended, ({ file }) => file).values())
      this.#slowestFile = Math.max(
        this.#slowestFile,
        sum(tests, ({ duration }) => duration),
      );
    return timeoutsIn(trial)
      .filter((key) => !this.#old.has(key))
      .sort();
  }
}
