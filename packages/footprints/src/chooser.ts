import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Candidate, Candidates, FootprintSettings, RunnerQuestion } from '@testwire/core/model';
import { attempt, hashJson, memoize } from '@testwire/core/util';
import { modelOf } from './code/model.ts';
import type { Footprint, Inputs } from './footprint.ts';
import type { InputHasher } from './inputs/hasher.ts';
import { describeChange, splitKey } from './inputs/keys.ts';
import { moduleReader } from './reach.ts';
import type { Change, World } from './select.ts';
import { FAILED, PENDING, Selector } from './select.ts';
import type { Store } from './store.ts';
import { keyOf } from './store.ts';
import type { FootprintWriter } from './writer.ts';

export type Decision = Change | { pass: Footprint };

export interface ChoiceRules {
  /** The test files that failed when they last ran, in any run. */
  failing: Set<string>;
  /** The footprints of those files are compared too, although the files run in any case. */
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

/** Gives the hashes of each project's config. If files must rerun together, those include all their names. */
export function configsOf(asked: Candidates, hasher: InputHasher): Inputs[] {
  const together = asked.files.filter((file) => rerunsWithOthers(asked, file));
  const names = hashJson([asked.coverage?.hasThresholds, together.map((file) => hasher.nameOf(file.path)).sort()], 8);
  return asked.configs.map((config, at) =>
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
  readonly #asked: Candidates;
  readonly #store: Store;
  readonly #hasher: InputHasher;
  readonly #selectors: Selector[];
  readonly #answers = new Map<string, string>();
  readonly #open = new Map<string, RunnerQuestion>();

  constructor(
    asked: Candidates,
    { failing, comparesFailures, reports, settings, configs }: ChoiceRules,
    store: Store,
    hasher: InputHasher,
  ) {
    [this.#asked, this.#store, this.#hasher] = [asked, store, hasher];
    this.decisions = asked.files.map(({ path: file, obstacle }) =>
      obstacle ? { reason: obstacle, cause: { inputs: {} } } : failing.has(file) ? { reason: FAILED } : undefined,
    );
    for (const [at, { path: file }] of asked.files.entries())
      if (comparesFailures && failing.has(file)) this.failsUnchanged.set(at, PENDING);
    const storedModule = moduleReader((id) => store.text(id));
    const isReadByTest = readByTests(store);
    const common: Omit<World, 'config' | 'answerTo'> = {
      hashOf: (key) => hasher.look(key).hash,
      mayBeRead: (file) => settings.hasLaterStep || asked.hasTeardown || isReadByTest(file),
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

  /** Takes the answers to the last questions, and returns the next ones. When there are none, every file is decided. */
  ask(hashes: string[] = []): RunnerQuestion[] {
    for (const [at, key] of [...this.#open.keys()].entries()) this.#answers.set(key, hashes[at] ?? 'error');
    this.#open.clear();
    this.#keepTogether();
    for (const [at, { path: file, project, config }] of this.#asked.files.entries()) {
      const selector = this.#selectors[config] as Selector;
      const footprints = (): Iterable<Footprint> =>
        this.#store.footprintsOf(keyOf({ file: this.#hasher.nameOf(file), project }));
      if (this.failsUnchanged.get(at) === PENDING) this.failsUnchanged.set(at, selector.failsUnchanged(footprints()));
      const verdict = this.decisions[at] ?? selector.judge(footprints());
      if (verdict !== PENDING) this.decisions[at] = verdict;
    }
    // Only a run that ended well shows that the thresholds were met, or that a step found nothing wrong in the output.
    for (const [at, one] of this.#asked.coverage || this.#asked.isPiped ? this.decisions.entries() : [])
      if (one && 'pass' in one && this.#store.shared(one.pass.run)?.ended !== 'ok')
        this.decisions[at] = { reason: 'the run of its pass did not end well' };
    this.#keepTogether();
    for (const [at, one] of this.decisions.some((other) => other && 'reason' in other) ? this.decisions.entries() : [])
      if (one && 'pass' in one && one.pass.leaks) this.decisions[at] = { reason: LEAKING };
    const isOpen = this.decisions.includes(undefined) || [...this.failsUnchanged.values()].includes(PENDING);
    return isOpen ? [...this.#open.values()] : [];
  }

  /** Takes back the passes whose inputs have changed while the other files ran, and returns their indexes. */
  recheck({ written, leakers }: Pick<FootprintWriter, 'written' | 'leakers'>): number[] {
    const hasher = this.#hasher;
    const hashNow = memoize((key: string) => hasher.lookAgain(key).hash);
    const writtenModule = memoize((id: string): string | undefined => {
      const { file, content } = this.#store.group(id)?.module ?? {};
      return file && written.has(hasher.pathOf(file)) && hashNow(`file:${file}`) !== content
        ? `file:${file}`
        : undefined;
    });
    const before = [...this.decisions];
    // What a file leaves changed is new, unless the file ran only because it did so before.
    const leaker = this.#asked.files.find(
      ({ path: file }, at) => leakers.has(file) && (before[at] as Change).reason !== LEAKING,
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
      else if (leaker) this.decisions[at] = { reason: `${hasher.nameOf(leaker.path)} leaves something changed for it` };
    }
    return [...before.keys()].filter((at) => before[at] !== this.decisions[at]);
  }

  #keepTogether(): void {
    const { decisions } = this;
    const together = [...this.#asked.files.entries()].filter(([, file]) => rerunsWithOthers(this.#asked, file));
    const running = together.flatMap(([at]) => (decisions[at] && 'reason' in decisions[at] ? decisions[at] : []));
    if (!running.length) return;
    // If one of them always runs, so do all.
    const { cause } = running.find((one) => one.cause) ?? {};
    const reason = this.#asked.coverage ? 'coverage needs every file' : SHARING;
    for (const [at] of together) {
      const own = decisions[at];
      if (!own || 'pass' in own || (cause && !own.cause)) decisions[at] = { reason, cause };
    }
  }
}
