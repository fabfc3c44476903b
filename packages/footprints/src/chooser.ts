import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Candidate, Candidates, FootprintSettings, RunnerQuestion } from '@testwire/core/model';
import { attempt, hashJson, memoize } from '@testwire/core/util';
import { modelOf } from './code/model.ts';
import type { Footprint, Inputs } from './footprint.ts';
import type { InputHasher } from './inputs/hasher.ts';
import { describeChange, splitKey } from './inputs/keys.ts';
import { moduleReader } from './reach.ts';
import type { Rerun, World } from './select.ts';
import { FAILED, PENDING, Selector } from './select.ts';
import type { Store } from './store.ts';
import { keyOf } from './store.ts';
import type { FootprintWriter } from './writer.ts';

export type Decision = Rerun | { pass: Footprint };

export interface ChoiceRules {
  /** The test files that failed when they last ran, in any run. */
  failing: Set<string>;
  /** Compare the footprints of the failing files too, although those files run in any case. */
  comparesFailures: boolean;
  /** The folder in which the runner leaves compiled code. */
  reports: string;
  settings: FootprintSettings;
  /** What `configsOf` gives. */
  configs: Inputs[];
}

const SHARING = 'it shares its modules with a file that runs';

const LEAKING = 'it leaves something changed for the files after it';

const rerunsWithOthers = ({ coverage }: Candidates, file: Candidate): boolean =>
  Boolean(coverage || file.sharesModules);

/** Gives the hashes of each project's config. If files must rerun together, the hashes include all their names. */
export function configsOf(candidates: Candidates, hasher: InputHasher): Inputs[] {
  const together = candidates.files.filter((file) => rerunsWithOthers(candidates, file));
  const names = hashJson(
    [candidates.coverage?.hasThresholds, together.map((file) => hasher.nameOf(file.path)).sort()],
    8,
  );
  return candidates.configs.map((config, at) =>
    together.some((file) => file.config === at) ? { ...config, 'the set of files that run together': names } : config,
  );
}

/** Returns a function that says whether any test file may read a path. It reads the store only when it is first called. */
function readByTests(store: Store): (file: string) => boolean {
  let footprints: Footprint[] | undefined;
  return (file) => {
    footprints ??= [...store.newest()];
    const keys = [`file:${file}`, `exists:${file}`, `folder:${path.posix.dirname(file).replace(/^\.$/, '')}`];
    return footprints.some(({ inputs, isPartial }) => isPartial || keys.some((key) => key in inputs));
  };
}

/** Decides which of one runner's test files run. */
export class Chooser {
  /** Each is undefined until the runner has answered the questions about that file. */
  readonly decisions: (Decision | undefined)[];
  /** Says for each file that failed whether its footprint is unchanged, by its index. */
  readonly failsUnchanged = new Map<number, boolean | typeof PENDING>();
  readonly #candidates: Candidates;
  readonly #store: Store;
  readonly #hasher: InputHasher;
  readonly #selectors: Selector[];
  readonly #answers = new Map<string, string>();
  readonly #open = new Map<string, RunnerQuestion>();

  constructor(
    candidates: Candidates,
    { failing, comparesFailures, reports, settings, configs }: ChoiceRules,
    store: Store,
    hasher: InputHasher,
  ) {
    [this.#candidates, this.#store, this.#hasher] = [candidates, store, hasher];
    this.decisions = candidates.files.map(({ path: file, obstacle }) =>
      obstacle ? { reason: obstacle, cause: { inputs: {} } } : failing.has(file) ? { reason: FAILED } : undefined,
    );
    for (const [at, { path: file }] of candidates.files.entries())
      if (comparesFailures && failing.has(file)) this.failsUnchanged.set(at, PENDING);
    const storedModule = moduleReader((id) => store.text(id));
    const isReadByTest = readByTests(store);
    const common: Omit<World, 'config' | 'answerTo'> = {
      hashOf: (key) => hasher.get(key).hash,
      mayBeRead: (file) => settings.hasLaterStep || candidates.hasTeardown || isReadByTest(file),
      modelOf: (module) => storedModule(module)?.model,
      modelOfAnswer: memoize((hash) =>
        attempt(() => modelOf(readFileSync(path.join(reports, hash), 'utf8'), hasher.places)),
      ),
      lineOf: (module, part) => storedModule(module)?.lineOf(part),
      group: memoize((id) => store.group(id)),
      shared: (run) => store.shared(run),
    };
    this.#selectors = configs.map((config, at) => {
      const answerTo = (text: string, wantsCode: boolean): string | undefined => {
        const key = `${at} ${wantsCode} ${text}`;
        if (!this.#answers.has(key)) this.#open.set(key, { config: at, text, wantsCode });
        return this.#answers.get(key);
      };
      return new Selector({ ...common, config, answerTo });
    });
  }

  /** The modules that differ from a footprint, by their names in the store. */
  get editedFiles(): string[] {
    return this.#selectors.flatMap(({ editedFiles }) => [...editedFiles]);
  }

  /** Takes the runner's answers to the last questions, and returns the next questions. When there are none, every file is decided. */
  ask(hashes: string[] = []): RunnerQuestion[] {
    for (const [at, key] of [...this.#open.keys()].entries()) this.#answers.set(key, hashes[at] ?? 'error');
    this.#open.clear();
    this.#rerunTogether();
    for (const [at, { path: file, project, config }] of this.#candidates.files.entries()) {
      const selector = this.#selectors[config] as Selector;
      const footprints = (): Iterable<Footprint> =>
        this.#store.footprintsOf(keyOf({ file: this.#hasher.nameOf(file), project }));
      if (this.failsUnchanged.get(at) === PENDING) this.failsUnchanged.set(at, selector.failsUnchanged(footprints()));
      const verdict = this.decisions[at] ?? selector.decide(footprints());
      if (verdict !== PENDING) this.decisions[at] = verdict;
    }
    // Only a successful run shows that the thresholds were met, or that a later step accepted the output.
    for (const [at, one] of this.#candidates.coverage || this.#candidates.isPiped ? this.decisions.entries() : [])
      if (one && 'pass' in one && this.#store.shared(one.pass.run)?.ended !== 'ok')
        this.decisions[at] = { reason: 'the run of its pass did not end well' };
    this.#rerunTogether();
    for (const [at, one] of this.decisions.some((other) => other && 'reason' in other) ? this.decisions.entries() : [])
      if (one && 'pass' in one && one.pass.leaks) this.decisions[at] = { reason: LEAKING };
    const isOpen = this.decisions.includes(undefined) || [...this.failsUnchanged.values()].includes(PENDING);
    return isOpen ? [...this.#open.values()] : [];
  }

  /** Revokes the reused passes whose inputs changed while the other files ran, and returns their indexes. */
  recheck({ written, leakingFiles }: Pick<FootprintWriter, 'written' | 'leakingFiles'>): number[] {
    const hasher = this.#hasher;
    const hashNow = memoize((key: string) => hasher.refresh(key).hash);
    const writtenModule = memoize((id: string): string | undefined => {
      const { file, content } = this.#store.group(id)?.module ?? {};
      return file && written.has(hasher.pathOf(file)) && hashNow(`file:${file}`) !== content
        ? `file:${file}`
        : undefined;
    });
    const before = [...this.decisions];
    // A leak is new, unless the file ran only because it leaked before.
    const leakingFile = this.#candidates.files.find(
      ({ path: file }, at) => leakingFiles.has(file) && (before[at] as Rerun).reason !== LEAKING,
    );
    for (const [at, one] of before.entries()) {
      if (!one || !('pass' in one)) continue;
      const { inputs, groups } = one.pass;
      const isChanged = (key: string): boolean =>
        /^(file|exists|folder|time)$/.test(splitKey(key)[0]) && hashNow(key) !== inputs[key];
      const key =
        Object.keys(inputs).find(isChanged) ??
        (written.size ? groups.map(([id]) => writtenModule(id)).find(Boolean) : undefined);
      if (key) this.decisions[at] = { reason: `${describeChange(key)} while other files ran` };
      else if (leakingFile)
        this.decisions[at] = { reason: `${hasher.nameOf(leakingFile.path)} leaves something changed for it` };
    }
    return [...before.keys()].filter((at) => before[at] !== this.decisions[at]);
  }

  #rerunTogether(): void {
    const { decisions } = this;
    const together = [...this.#candidates.files.entries()].filter(([, file]) =>
      rerunsWithOthers(this.#candidates, file),
    );
    const running = together.flatMap(([at]) => (decisions[at] && 'reason' in decisions[at] ? decisions[at] : []));
    if (!running.length) return;
    // If one of them always runs, so do all.
    const { cause } = running.find((one) => one.cause) ?? {};
    const reason = this.#candidates.coverage ? 'coverage needs every file' : SHARING;
    for (const [at] of together) {
      const own = decisions[at];
      if (!own || 'pass' in own || (cause && !own.cause)) decisions[at] = { reason, cause };
    }
  }
}
