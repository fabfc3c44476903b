import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { TextCleaner } from '@testwire/core/analysis';
import type {
  Candidate,
  Candidates,
  FileRef,
  FootprintSettings,
  Reach,
  RunEvent,
  Selected,
  SelectionReply,
  SpoolEvent,
} from '@testwire/core/model';
import { attempt, hash, messageOf } from '@testwire/core/util';
import { isSecretFile } from '@testwire/history';
import type { Decision } from './chooser.ts';
import { Chooser, configsOf } from './chooser.ts';
import type { Footprint, Inputs, ReuseStatus, SharedFootprint } from './footprint.ts';
import { InputHasher } from './inputs/hasher.ts';
import { EVERY_RUN, EVERY_SOURCE } from './inputs/keys.ts';
import { MemoryStore } from './memory-store.ts';
import {
  changesEveryRun,
  changingInput,
  describeChanging,
  describeLastingReruns,
  stillChanging,
} from './not-reused.ts';
import { planRun } from './order/plan.ts';
import { reachReader } from './reach.ts';
import { FAILED } from './select.ts';
import { keyOf, Store } from './store.ts';
import { FootprintWriter } from './writer.ts';

export interface FootprintRules {
  settings: FootprintSettings;
  /** The runner's name, and its folder. */
  runner: string;
  cwd: string;
  /** The folder in which the runner's threads leave their reports. */
  reports: string;
  /** When the runner started. */
  began: number;
  /** The state folder, if passes are to be reused and stored. */
  stateDir: string | undefined;
  /** This is set if footprints are only to be recorded, and gets each at the end. */
  onReach?(reach: Reach): void;
  /** Gets the results of the reused files, and the reasons why the other files run. */
  onEvents(events: RunEvent[]): void;
  /** The test files that failed when they last ran. */
  failing: Set<string>;
  comparesFailures: boolean;
  /** A person is to be told how many files run. */
  showsPlan: boolean;
  /** The text of modules may be stored. */
  keepsSource: boolean;
  redactor: Pick<TextCleaner, 'addSecrets' | 'redact'>;
}

const OUTSIDE_TESTS = 'it caused an error outside its tests';

/** Chooses the test files of one runner by their stored footprints, and records new ones for those that run. */
export class RunnerFootprints {
  readonly #rules: FootprintRules;
  readonly #candidates: Candidates;
  readonly #hasher: InputHasher;
  readonly #configs: Inputs[];
  readonly #sink: Store | MemoryStore;
  readonly #writer: FootprintWriter;
  readonly #statusKey: string;
  #chooser: Chooser | undefined;
  #decisions: Decision[] = [];
  #changing: ReuseStatus['changing'];
  #fault: string | undefined;

  constructor(candidates: Candidates, rules: FootprintRules) {
    const { settings, cwd, stateDir, onReach, reports, redactor, keepsSource } = rules;
    [this.#rules, this.#candidates] = [rules, candidates];
    this.#hasher = new InputHasher(
      { root: settings.root, installed: settings.installed },
      candidates.variables,
      rules.runner,
    );
    this.#configs = configsOf(candidates, this.#hasher);
    this.#sink = stateDir && !onReach ? new Store(cwd, stateDir) : new MemoryStore();
    this.#statusKey = hash(`${rules.runner} ${this.#hasher.nameOf(cwd)}`, 16);
    const isPrivate = this.#sink instanceof MemoryStore;
    const isClean = (text: string): boolean => isPrivate || redactor.redact(text) === text;
    const writing = {
      ...{ reports, chosen: candidates.time, candidates: candidates.files, configs: this.#configs, isClean },
      configuredFiles: candidates.configuredFiles,
      // A file that git ignores may hold a secret of any form.
      mayStoreText: (name: string, texts: string[]) =>
        isPrivate || (keepsSource && this.#hasher.files.has(name) && !isSecretFile(name) && texts.every(isClean)),
      inputs: candidates.coverage ? [EVERY_RUN, EVERY_SOURCE] : [EVERY_RUN],
    };
    this.#writer = new FootprintWriter(writing, this.#sink, this.#hasher);
  }

  /** Gives the first answer to the runner. */
  begin(): SelectionReply {
    const [candidates, sink] = [this.#candidates, this.#sink];
    if (sink instanceof Store)
      this.#changing = stillChanging(sink.status(this.#statusKey)?.changing, candidates, this.#hasher);
    const reason = this.#obstacle ?? (candidates.filtered ? 'a filter selects some of its tests' : undefined);
    if (!reason && sink instanceof Store)
      this.#chooser = new Chooser(candidates, { ...this.#rules, configs: this.#configs }, sink, this.#hasher);
    else this.#decisions = candidates.files.map(() => ({ reason: reason ?? '' }));
    return this.#next([]);
  }

  /** Takes an event of the runner, and returns the answer if it is a question. */
  take(event: SpoolEvent): SelectionReply | undefined {
    if (event.type === 'answers') return this.#next(event.hashes);
    if (event.type === 'ran') {
      this.collect();
      return this.#select(this.#chooser?.recheck(this.#writer) ?? []);
    }
    if (event.type === 'secrets') this.#rules.redactor.addSecrets(event.values);
    this.#storing((writer) => {
      if (event.type === 'fileFinished') writer.finished(event);
      else if (event.type === 'problem') writer.revoke(event.file?.path, OUTSIDE_TESTS);
      else if (event.type === 'distrust') writer.revoke(event.path, OUTSIDE_TESTS);
      else if (event.type === 'error' && event.code !== 'COVERAGE_THRESHOLD')
        writer.revoke(undefined, `its run ended with ${event.code}`);
    });
    return undefined;
  }

  /** Says that a file's last footprint is of a failure, and that nothing in it has changed. */
  failsUnchanged({ path: file, project }: FileRef): boolean {
    const at = this.#candidates.files.findIndex((one) => one.path === file && one.project === project);
    return this.#chooser?.failsUnchanged.get(at) === true;
  }

  /** Each file has a footprint, from this run or from the one whose pass was reused. */
  get hasRecordedAll(): boolean {
    return !this.#candidates.filtered && this.#footprints().length === this.#candidates.files.length;
  }

  /** The files that have just run come first. */
  *reaches(): Generator<Reach> {
    const read = reachReader(this.#rules.settings.root, this.#sink);
    for (const footprint of this.#footprints()) yield read(footprint);
  }

  /** Stores the passes that have come in since the last call. */
  collect(): void {
    this.#storing((writer) => writer.collect());
  }

  /** `unexplained` says that the runner failed, and none of its files did. Returns the warnings. */
  end(ended: SharedFootprint['ended'], unexplained: boolean): RunEvent[] {
    const [sink, { onReach, settings }] = [this.#sink, this.#rules];
    this.#storing((writer) => {
      if (unexplained) writer.revoke(undefined, 'its run failed outside the tests');
      writer.end(ended, this.#coverageReports(), this.#editedModules);
    });
    const warning = onReach ? undefined : this.#notReusedWarning();
    if (sink instanceof MemoryStore)
      for (const one of [...sink.footprints.values()].map(reachReader(settings.root, sink))) onReach?.(one);
    else
      this.#storing(() => {
        if (!this.#candidates.filtered) sink.saveStatus(this.#statusKey, { warning, changing: this.#changing });
        sink.prune();
      });
    const fault = this.#fault && `Cannot store passes: ${this.#fault}`;
    return [
      ...(fault ? [{ type: 'warning', code: 'STATE_UNAVAILABLE', message: fault } as const] : []),
      ...(warning ? [{ type: 'warning', code: 'NOT_REUSED', message: warning } as const] : []),
    ];
  }

  /** Why nothing is reused or recorded. */
  get #obstacle(): string | undefined {
    const { stateDir, onReach } = this.#rules;
    if (!stateDir && !onReach) return 'stateDir is off; --state-dir=.testwire allows it';
    const changing = this.#changing;
    return (
      this.#candidates.obstacle ??
      (changesEveryRun(changing) && !changing.sparesSome ? describeChanging(changing) : undefined)
    );
  }

  get #editedModules(): string[] {
    return (this.#chooser?.editedFiles ?? []).map((name) => this.#hasher.pathOf(name));
  }

  #footprints(): Footprint[] {
    const fresh = this.#candidates.files.flatMap((file) => this.#writer.savedFootprintOf(file) ?? []);
    return [...fresh, ...this.#decisions.flatMap((one) => ('pass' in one ? one.pass : []))];
  }

  #plan(run: number[]): Pick<Selected, 'first' | 'notice'> {
    const [candidates, sink, hasher] = [this.#candidates, this.#sink, this.#hasher];
    const { onReach, failing, showsPlan, cwd } = this.#rules;
    if (onReach) return {};
    const lastOf = ({ path: file, project }: Candidate): Footprint | undefined => {
      const [last] = sink instanceof Store ? sink.footprintsOf(keyOf({ file: hasher.nameOf(file), project })) : [];
      return last;
    };
    return planRun({ candidates, run, cwd, failing, edited: this.#editedModules, lastOf, showsPlan });
  }

  #next(answers: string[]): SelectionReply {
    const [chooser, sink] = [this.#chooser, this.#sink];
    const questions = chooser?.ask(answers) ?? [];
    if (questions.length) return { questions };
    if (chooser && sink instanceof Store) {
      this.#decisions = chooser.decisions as Decision[];
      const before = sink.status(this.#statusKey)?.changing;
      this.#changing = changingInput(this.#decisions, before, [this.#candidates, this.#hasher, this.#rules.began]);
    }
    const indexes = [...this.#decisions.keys()];
    const selected = this.#select(indexes.filter((at) => 'reason' in (this.#decisions[at] as Decision)));
    const reused = selected.reused.map(
      ({ at, tests }): RunEvent => ({
        type: 'fileFinished',
        file: this.#refOf(at),
        tests,
        problems: [],
        duration: 0,
        reused: true,
      }),
    );
    this.#rules.onEvents(reused);
    return { ...selected, ...this.#plan(selected.run) };
  }

  #select(run: number[]): Selected & { run: number[] } {
    const { files, filtered } = this.#candidates;
    const changeAt = (at: number): Extract<Decision, { reason: string }> => this.#decisions[at] as never;
    const unrecorded = new Set(run.filter((at) => this.#obstacle || changeAt(at).cause));
    const storesPass = !filtered || this.#sink instanceof MemoryStore;
    for (const at of run) this.#writer.add(files[at] as Candidate, storesPass && !unrecorded.has(at));
    if (unrecorded.size < run.length) this.#storing((writer) => writer.takeSetup());
    if (!this.#rules.onReach)
      this.#rules.onEvents(
        run.map((at) => ({ type: 'fileChosen', file: this.#refOf(at), reason: changeAt(at).reason })),
      );
    const reused = this.#decisions.flatMap((one, at) =>
      'pass' in one ? { at, tests: one.pass.tests, duration: one.pass.duration } : [],
    );
    return { run, unrecorded: [...unrecorded], reused };
  }

  #refOf(at: number): Pick<Candidate, 'path' | 'project'> {
    const { path: file, project } = this.#candidates.files[at] as Candidate;
    return { path: file, project };
  }

  /** A run that reuses everything writes no report, so a later step gets those of this run. */
  #coverageReports(): string[] {
    const folder = this.#rules.settings.hasLaterStep ? this.#candidates.coverage?.folder : undefined;
    const names = folder ? ['', ...(attempt(() => readdirSync(folder)) ?? [])] : [];
    return names.map((name) => `file:${this.#hasher.nameOf(path.join(folder as string, name))}`);
  }

  /** Describes what prevented reuse in this run and will do so again. */
  #notReusedWarning(): string | undefined {
    if (this.#obstacle) return `No pass can be reused: ${this.#obstacle}`;
    if (changesEveryRun(this.#changing)) return `Most passes cannot be reused: ${describeChanging(this.#changing)}`;
    const running = this.#candidates.files.flatMap((file, at) => {
      const [decision, found] = [this.#decisions[at], this.#writer.causeOf(file)];
      if (!decision || 'pass' in decision) return [];
      return {
        ...decision,
        ...(found?.cause && { cause: found.cause, reason: found.uncacheableReason ?? '' }),
        isLasting:
          Boolean(found?.cause ?? decision.cause) ||
          (found?.uncacheableReason === decision.reason && decision.reason !== FAILED),
        sharesModules: file.sharesModules,
      };
    });
    return describeLastingReruns(this.#candidates, running);
  }

  /** A store that cannot be written must not stop the tests. */
  #storing(work: (writer: FootprintWriter) => void): void {
    try {
      work(this.#writer);
    } catch (error) {
      this.#fault ??= messageOf(error);
    }
  }
}
