import type { Options, RunResult } from '@testwire/core/model';
import type { Checkout } from '@testwire/core/system';
import { Git } from '@testwire/core/system';
import { UsageError } from '@testwire/core/util';
import type { Limits } from '@testwire/driver/process';
import { baselineAt, changesSince } from '../edits/baseline.ts';
import type { Edit } from '../edits/edit-list.ts';
import type { KnownFailure } from '../known-failures.ts';
import { withOpenFailures } from '../known-failures.ts';
import { lastPassFinder } from '../questions.ts';
import { Stopped } from '../search/problem.ts';
import type { TrialObservation, Trials } from '../trials.ts';
import { withCopy } from '../trials.ts';
import type { Remembered } from './memory.ts';

interface Settings extends Limits {
  cwd: string;
  options: Options;
}

/** Finds out whether failures are older than the agent's work, which began where the branch left its upstream. */
export class OldFailures {
  /** The work began at this commit. Without one, no failure can be shown to be old. */
  readonly base: string | undefined;
  readonly #settings: Settings;
  readonly #checkout: Checkout | undefined;
  readonly #proven: Set<string>;

  constructor(settings: Settings, checkout: Checkout | undefined, earlier: Remembered['old']) {
    this.#settings = settings;
    this.#checkout = checkout;
    const fork = checkout && new Git(checkout.root).ask(['merge-base', 'HEAD', '@{upstream}'])?.trim();
    this.base = fork || checkout?.code?.commit;
    this.#proven = new Set(earlier?.base === this.base ? earlier?.keys : []);
  }

  /** What the trials have shown, so that a later stop need not repeat them. */
  get proof(): Remembered['old'] {
    return this.base && this.#proven.size ? { base: this.base, keys: [...this.#proven] } : undefined;
  }

  isProven(key: string): boolean {
    return this.#proven.has(key);
  }

  /** Says whether a run is red only because of old failures. When in doubt, or when a limit ends the trial, it says no. */
  async explain(result: RunResult): Promise<boolean> {
    const { cwd, options } = this.#settings;
    const { failures, errors } = result;
    if (!this.base || errors.length || !failures.length || failures.some(({ file }) => !file)) return false;
    const known = (await withOpenFailures(cwd, options, result)).filter(({ run }) => run === result);
    const lastPass = lastPassFinder(cwd, options);
    if (known.some((one) => lastPass(one).passed)) return false;
    const unproven = known.filter(({ key }) => !this.#proven.has(key));
    if (!unproven.length) return true;

    const changes = changesSince(baselineAt(this.base), this.#checkout as Checkout);
    if (!changes || changes.unrestorable.length) return false;
    // With no edit, the run itself was the trial. It is not kept as proof, since the test may yet pass on this code.
    if (!changes.files.length) return true;
    const edits = changes.files.map((change): Edit => ({ kind: 'whole', change }));
    const added = new Set(changes.files.flatMap(({ file, before }) => (before ? [] : file)));
    try {
      const settings = { ...this.#settings, root: (this.#checkout as Checkout).root, redact: options.redact };
      if (!(await withCopy(settings, unproven, (trials) => this.#failWithout(edits, added, unproven, trials))))
        return false;
    } catch (error) {
      if (error instanceof Stopped || error instanceof UsageError) return false;
      throw error;
    }
    for (const { key } of unproven) this.#proven.add(key);
    return true;
  }

  async #failWithout(edits: Edit[], added: Set<string>, known: KnownFailure[], trials: Trials): Promise<boolean> {
    const files = [...new Set(known.map(({ failure }) => failure.file))];
    if (files.some((file) => added.has(trials.fromRoot(file)))) return false;
    const before = await trials.runWatched(edits, files);
    if (before.doubt || !known.every(({ key }) => before.failures.has(key))) return false;

    // A test that fails there in another way may only be unable to run in a copy. A copy with nothing undone tells.
    const { failsAlike } = await import('../inquiry.ts');
    const isAlike = (seen: TrialObservation, { key }: KnownFailure): boolean =>
      known.some((one) => one.key === key && failsAlike(one.failure, seen.failures.get(key)));
    const unlike = known.filter((one) => !isAlike(before, one));
    if (!unlike.length) return true;
    const unchanged = await trials.run([], [...new Set(unlike.map(({ failure }) => failure.file))]);
    return unlike.every((one) => isAlike(unchanged, one));
  }
}
