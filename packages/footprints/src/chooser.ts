import type { Candidate, Candidates, Choice, CompileRequest } from '@testwire/core/model';
import { hashJson } from '@testwire/core/util';
import type { Footprint } from './footprint.ts';
import type { Present } from './present.ts';
import type { Condition, Verdict } from './select.ts';
import { FAILED, Selector } from './select.ts';
import type { Store } from './store.ts';
import { keyOf } from './store.ts';

export type Decision = Candidate & ({ reason: string } | { pass: Pick<Footprint, 'tests' | 'duration' | 'run'> });

export interface ChoiceRules {
  /** The runner collects coverage that must be whole. */
  keepsCoverage: boolean;
  /** The test files that failed when they last ran, in any run. */
  failing: Set<string>;
}

const SHARING = 'it shares its modules with a file that runs';

/** Returns each candidate with the hash that its footprint needs. Files that stand or fall together all count for each. */
export function withSetups(
  { files, coverage }: Candidates,
  { keepsCoverage }: ChoiceRules,
  present: Present,
): Candidate[] {
  const namesOf = (some: Candidate[]): string[] => some.map(({ path }) => present.nameOf(path)).sort();
  const together = hashJson(
    [keepsCoverage && coverage?.hasThresholds, namesOf(files.filter((one) => keepsCoverage || one.sharesModules))],
    8,
  );
  return files.map((one) => (keepsCoverage || one.sharesModules ? { ...one, setup: one.setup + together } : one));
}

/** Decides which of one runner's test files run. The runner first compiles the modules that a pass has conditions on. */
export class Chooser {
  readonly decisions: Decision[] = [];
  readonly #store: Store;
  readonly #rules: ChoiceRules;
  /** For each module to compile, the candidates that depend on it, and the code that each needs. */
  readonly #checks = new Map<string, CompileRequest & { users: [number, Condition][] }>();

  constructor(files: Candidate[], rules: ChoiceRules, store: Store, present: Present) {
    this.#store = store;
    this.#rules = rules;
    const selector = new Selector({
      hashOf: (key) => present.look(key).hash,
      fingerprintOf: (file, keepsTypes) =>
        present.moduleOf(file, present.look(`file:${file}`).hash, keepsTypes)?.fingerprint,
      group: (id) => store.group(id),
      shared: (run) => store.shared(run),
    });
    for (const [at, candidate] of files.entries()) {
      const { path, project, setup, readsTypes = false } = candidate;
      const footprints = store.footprintsOf(keyOf({ file: present.nameOf(path), project }));
      const verdict: Verdict = rules.failing.has(path)
        ? { reason: FAILED }
        : selector.judge(footprints, setup, readsTypes);
      if ('reason' in verdict) {
        this.decisions.push({ ...candidate, ...verdict });
        continue;
      }
      const { tests, duration, run } = verdict.pass;
      this.decisions.push({ ...candidate, pass: { tests, duration, run } });
      for (const condition of verdict.conditions) {
        const { file, isEsm, compiled } = condition;
        const key = [setup, file, isEsm, compiled].join();
        if (!this.#checks.has(key))
          this.#checks.set(key, { candidate: at, file: present.pathOf(file), isEsm, users: [] });
        this.#checks.get(key)?.users.push([at, condition]);
      }
    }
  }

  /** Gives the first answer to the runner. */
  begin(): Choice {
    this.#keepTogether();
    for (const [key, { users }] of this.#checks)
      if (users.every(([at]) => 'reason' in (this.decisions[at] as Decision))) this.#checks.delete(key);
    return this.#checks.size
      ? { compile: [...this.#checks.values()].map(({ users, ...request }) => request) }
      : this.#finish();
  }

  compiled(hashes: (string | null)[]): Choice {
    for (const [index, { users }] of [...this.#checks.values()].entries())
      for (const [at, { file, compiled }] of users) {
        const hash = hashes[index];
        if (!hash?.startsWith(compiled))
          this.#run(at, `${file} ${hash ? 'compiles to other code' : 'does not compile'}`);
      }
    return this.#finish();
  }

  #finish(): Choice {
    const { decisions } = this;
    const endings = decisions.map((one) => ('pass' in one ? this.#store.shared(one.pass.run)?.ended : 'runs'));
    // A runner with no file to run skips its global setup and teardown, so those must have been seen to work.
    if (this.#rules.keepsCoverage ? endings.some((one) => one !== 'ok') : !endings.some(Boolean)) {
      const durations = decisions.map((one) => ('pass' in one ? one.pass.duration : 0));
      this.#run(
        durations.indexOf(durations.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY)),
        'the run of its pass did not end well',
      );
    }
    this.#keepTogether();
    const run = decisions.flatMap((one, at) => ('reason' in one ? at : []));
    return { run, keepsCoverage: this.#rules.keepsCoverage && run.length > 0 };
  }

  #keepTogether(): void {
    const { keepsCoverage } = this.#rules;
    const together = [...this.decisions.entries()].filter(([, one]) => keepsCoverage || one.sharesModules);
    if (together.some(([, one]) => 'reason' in one))
      for (const [at] of together) this.#run(at, keepsCoverage ? 'coverage needs every file' : SHARING);
  }

  #run(at: number, reason: string): void {
    const decision = this.decisions[at];
    if (!decision || !('pass' in decision)) return;
    const { pass, ...candidate } = decision;
    this.decisions[at] = { ...candidate, reason };
  }
}
