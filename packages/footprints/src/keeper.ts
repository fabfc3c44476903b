import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Candidate, FileRef, RunEvent, TestOutcome } from '@testwire/core/model';
import { foldersUp } from '@testwire/core/util';
import type { BuilderSettings } from './builder.ts';
import { FootprintBuilder } from './builder.ts';
import type { Footprint, SharedFootprint } from './footprint.ts';
import { INPUTS_OF_EVERY_RUN, packageFolderOf } from './inputs.ts';
import type { Present } from './present.ts';
import type { Observed, Report } from './recorder/observed.ts';
import { Observations } from './recorder/observed.ts';
import { isInstalled } from './recorder/places.ts';
import { FAILED } from './select.ts';
import type { Store } from './store.ts';

type Finished = Extract<RunEvent, { type: 'fileFinished' }>;
export type Shelf = Pick<Store, 'keep' | 'keepGroup' | 'keepShared'>;

export interface KeeperSettings extends BuilderSettings {
  /** When the runner started. */
  began: number;
  /** When it asked which files to run. */
  chosen: number;
  /** More inputs that count for every file. */
  inputs: string[];
  /** A filter leaves out some tests, so only failures are stored. */
  filtered: boolean;
  /** Says whether text holds no secret, and so may be stored. */
  isClean(text: string): boolean;
}

/** A test file that runs. */
interface Running {
  candidate: Candidate;
  finished?: Finished;
  report?: NonNullable<Report['test']>;
  doubt?: string;
  /** Its footprint, as it was last stored. */
  kept?: Footprint;
}

const keyOf = ({ path: file, project }: Pick<FileRef, 'path' | 'project'>): string =>
  `${path.resolve(file)}\0${project ?? ''}`;

function doubtIn({ tests, problems }: Finished): string | undefined {
  if (problems.length || tests.some(({ status }) => status === 'failed')) return FAILED;
  if (tests.some(({ retries }) => retries)) return 'it passed only on a retry';
  return tests.some(({ notRun }) => notRun) ? 'some of its tests did not run' : undefined;
}

/** Joins the result of each test file of one runner with its report, and stores its footprint. */
export class Keeper {
  readonly #run = randomBytes(8).toString('hex');
  readonly #settings: KeeperSettings;
  readonly #shelf: Shelf;
  readonly #present: Present;
  readonly #builder: FootprintBuilder;
  readonly #files = new Map<string, Running>();
  readonly #shared = new Observations();
  readonly #toolFiles = new Set<string>();
  readonly #manifests = new Set<string>();
  /** The modules of all test files. */
  readonly #modules = new Set<string>();
  #sharedKey = '';
  #state: Pick<SharedFootprint, 'doubt' | 'ended'> = {};
  #sawExit = false;

  constructor(files: Candidate[], settings: KeeperSettings, shelf: Shelf, present: Present) {
    this.#settings = settings;
    this.#shelf = shelf;
    this.#present = present;
    this.#builder = new FootprintBuilder(present, settings, (group) => shelf.keepGroup(group));
    for (const candidate of files) {
      const doubt = this.#files.has(keyOf(candidate)) ? 'it runs twice under one name' : undefined;
      this.#files.set(keyOf(candidate), { candidate, doubt });
    }
  }

  /** What the config or the global setup does that keeps every pass from being reused. */
  get obstacle(): string | undefined {
    const [doubt] = this.#shared.doubts;
    return doubt && `the config or the global setup ${doubt}`;
  }

  finished(event: Finished): void {
    const file = this.#files.get(keyOf(event.file));
    if (!file) return;
    file.finished = event;
    const names = event.tests.map(({ suites, name }) => [...suites, name].join('\n')).join('\n');
    const doubt = doubtIn(event) ?? (this.#settings.isClean(names) ? undefined : "a test's name holds a secret");
    if (doubt) this.#doubt(file, doubt);
  }

  /** Takes back the pass of a file, or of every file if the error cannot be traced to one. */
  revoke(file: string | undefined, reason: string): void {
    const guilty = [...this.#files.values()].filter(({ candidate }) => candidate.path === file);
    for (const one of guilty) this.#doubt(one, reason);
    if (!guilty.length) this.#state.doubt ??= reason;
    if (!guilty.length) this.#keepShared();
  }

  /** Stores the footprints of the files that have both a result and a report by now. */
  collect(): void {
    const { reports } = this.#settings;
    for (const name of readdirSync(reports).filter((one) => one.endsWith('.json'))) {
      this.#take(JSON.parse(readFileSync(path.join(reports, name), 'utf8')));
      rmSync(path.join(reports, name));
    }
    const ready = [...this.#files.values()].filter(({ finished, report }) => finished && report);
    if (!ready.length) return;
    this.#present.refresh();
    this.#keepShared();
    for (const file of ready) this.#keep(file);
  }

  /** `ended` is missing if the runner did not reach its end. `outputs` are inputs that the run itself has written. */
  end(ended: SharedFootprint['ended'], outputs: string[]): void {
    this.collect();
    this.#present.refresh();
    this.#state.ended = this.#sawExit ? ended : undefined;
    this.#keepShared(outputs);
    for (const file of this.#files.values()) if (file.finished && !file.kept) this.#keep(file);
  }

  #doubt(file: Running, doubt: string): void {
    file.doubt ??= doubt;
    if (!file.kept || file.kept.doubt) return;
    file.kept = { ...file.kept, doubt, tests: [] };
    this.#shelf.keep(file.kept);
  }

  #take({ test, shared, toolFiles, manifests, written, isLast }: Report): void {
    const all = this.#shared;
    for (const kind of ['loaded', 'listed', 'variables', 'doubts'] as const)
      for (const item of shared[kind]) all[kind].add(item);
    for (const [file, existed] of Object.entries(shared.read)) all.read.has(file) || all.read.set(file, existed);
    all.listsVariables ||= shared.listsVariables;
    all.hasVirtualModule ||= shared.hasVirtualModule;
    for (const file of written) all.written.add(file);
    for (const file of toolFiles) this.#toolFiles.add(file);
    for (const file of manifests) this.#manifests.add(file);
    this.#sawExit ||= isLast === true;
    if (!test) return;
    for (const module of [...test.scripts.map(({ file }) => file), ...test.loaded]) this.#modules.add(module);
    const file = this.#files.get(keyOf(test));
    if (file) file.report = test;
  }

  /** Leaves out what the global setup has made, since its own inputs stand for that. */
  #withoutWritten(seen: Observed): Observed {
    const isInput = (file: string): boolean => !this.#isWritten(file);
    const read = Object.fromEntries(Object.entries(seen.read).filter(([file]) => isInput(file)));
    return { ...seen, loaded: seen.loaded.filter(isInput), listed: seen.listed.filter(isInput), read };
  }

  #isWritten(file: string): boolean {
    const { written } = this.#shared;
    return written.size > 0 && foldersUp(file).some((one) => written.has(one));
  }

  #keepShared(outputs: string[] = []): void {
    const { began, inputs: more } = this.#settings;
    const seen = this.#shared.take('all');
    const keysOf = (kind: string, files: Set<string>): string[] =>
      [...files]
        .filter((file) => !this.#modules.has(file) && !this.#isWritten(file))
        .map((file) => `${kind}:${this.#present.nameOf(file)}`);
    const packages = new Set([...this.#toolFiles].filter(isInstalled).map(packageFolderOf));
    const keys = [
      ...keysOf('file', this.#toolFiles),
      ...keysOf('links', packages),
      ...keysOf('manifest', this.#manifests),
    ];
    const key = JSON.stringify([seen, keys, this.#state]);
    if (key === this.#sharedKey) return;
    this.#sharedKey = key;
    const { loaded } = this.#withoutWritten(seen);
    const built = this.#builder.build({ ...seen, loaded }, [], [began, began], false, [
      ...INPUTS_OF_EVERY_RUN,
      ...more,
      ...keys,
    ]);
    for (const output of outputs) built.inputs[output] = this.#present.look(output).hash;
    this.#state.doubt ??= built.doubt?.replace(/^it /, 'the config or the global setup ');
    this.#shelf.keepShared(this.#run, { inputs: built.inputs, groups: built.groups.map(([id]) => id), ...this.#state });
  }

  #keep(file: Running): void {
    const { candidate, report } = file;
    file.report = undefined;
    if (this.#settings.filtered && !file.doubt) return;
    const { tests, duration } = file.finished as Finished;
    const scripts = report?.scripts.filter((script) => !this.#isWritten(script.file)) ?? [];
    const built = report
      ? this.#builder.build(
          this.#withoutWritten(report),
          scripts,
          [this.#settings.chosen, report.started],
          candidate.readsTypes ?? false,
        )
      : { inputs: {}, groups: [], doubt: 'its footprint cannot be taken' };
    const doubt = file.doubt ?? built.doubt;
    const stored = ({ suites, name, occurrence, status, duration: took }: TestOutcome): TestOutcome => ({
      suites,
      name,
      occurrence,
      status,
      duration: Math.round(took),
    });
    file.kept = {
      ...{
        file: this.#present.nameOf(candidate.path),
        project: candidate.project,
        run: this.#run,
        setup: candidate.setup,
      },
      ...built,
      isPartial: !report || report.doubts.length > 0 || undefined,
      doubt,
      tests: doubt ? [] : tests.map(stored),
      duration: Math.round(duration),
    };
    this.#shelf.keep(file.kept);
  }
}
