import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, unlinkSync } from 'node:fs';
import path from 'node:path';
import type { Candidate, FileRef, RunEvent, TestOutcome } from '@testwire/core/model';
import type { BuilderSettings, BuiltInputs } from './builder.ts';
import { FootprintBuilder, filesIn, SECRET_NAME } from './builder.ts';
import type { Footprint, Inputs, SharedFootprint } from './footprint.ts';
import type { InputHasher } from './inputs/hasher.ts';
import { isAmong } from './recorder/paths.ts';
import type { Lookup, Report, TestReport } from './recorder/report.ts';
import { FAILED } from './select.ts';
import { SharedBuilder } from './shared-builder.ts';
import type { FootprintSink } from './store.ts';

type Finished = Extract<RunEvent, { type: 'fileFinished' }>;

export interface WriterSettings extends BuilderSettings {
  /** All of the runner's test files, and the hashes of each project's config. */
  candidates: Candidate[];
  configs: Inputs[];
  /** More inputs that count for every file. */
  inputs: string[];
}

/** A test file that runs. */
interface RunningFile {
  candidate: Candidate;
  /** If it is not recorded, or a filter leaves out some of its tests, only a failure is stored. */
  storesPass: boolean;
  /** Its result, until the footprint is stored. */
  finished?: Finished;
  report?: TestReport;
  uncacheableReason?: string;
  /** Its footprint, as it was last stored. */
  saved?: Footprint;
}

const keyOf = ({ path: file, project }: Pick<FileRef, 'path' | 'project'>): string =>
  `${path.resolve(file)}\0${project ?? ''}`;

function reasonIn({ tests, problems }: Finished): string | undefined {
  if (problems.length || tests.some(({ status }) => status === 'failed')) return FAILED;
  if (tests.some(({ retries }) => retries)) return 'it passed only on a retry';
  return tests.some(({ notRun }) => notRun) ? 'some of its tests did not run' : undefined;
}

function storedForm({ suites, name, occurrence, status, duration }: TestOutcome): TestOutcome {
  return { suites, name, occurrence, status, duration: Math.round(duration) };
}

/** Joins the result of each test file of one runner with its report, and stores its footprint. */
export class FootprintWriter {
  /** The files that the tests have written. */
  readonly written = new Set<string>();
  /** The test files that leaked state into their process. */
  readonly leakingFiles = new Set<string>();
  readonly #run = randomBytes(8).toString('hex');
  readonly #settings: WriterSettings;
  readonly #sink: FootprintSink;
  readonly #hasher: InputHasher;
  readonly #builder: FootprintBuilder;
  readonly #shared: SharedBuilder;
  readonly #files = new Map<string, RunningFile>();
  readonly #configIds: string[] = [];
  /** The answers about each file's imports, and the plain modules. Each key starts with the project's scope. */
  readonly #lookups = new Map<string, Map<string, Lookup>>();
  readonly #plain = new Set<string>();
  readonly #modules = new Set<string | undefined>();
  #hasSetup = false;

  constructor(settings: WriterSettings, sink: FootprintSink, hasher: InputHasher) {
    [this.#settings, this.#sink, this.#hasher] = [settings, sink, hasher];
    this.#builder = new FootprintBuilder(hasher, settings, sink);
    const testFiles = settings.candidates.map((candidate) => candidate.path);
    this.#shared = new SharedBuilder(this.#builder, hasher, testFiles, settings.isClean);
  }

  /** Says that a file is about to run. */
  add(candidate: Candidate, storesPass: boolean): void {
    const isTwice = this.#files.has(keyOf(candidate));
    this.#files.set(keyOf(candidate), {
      candidate,
      storesPass,
      uncacheableReason: isTwice ? 'it runs twice under one name' : undefined,
    });
  }

  /** Hashes what the config and the global setup have used. Call it before the tests can change that. */
  takeSetup(): void {
    if (this.#hasSetup) return;
    this.#shared.addInputs(this.#settings.inputs);
    this.#readReports(true);
    this.#hasSetup = true;
  }

  /** Says why a file that has run will have to run again. */
  causeOf(candidate: Candidate): Pick<Footprint, 'cause' | 'uncacheableReason'> | undefined {
    const both = [this.#shared.cause, this.savedFootprintOf(candidate)];
    return both.find((one) => one?.cause) ?? both.find((one) => one?.uncacheableReason);
  }

  /** Gives the footprint that this run has stored for a file. */
  savedFootprintOf(candidate: Candidate): Footprint | undefined {
    return this.#files.get(keyOf(candidate))?.saved;
  }

  finished(event: Finished): void {
    const file = this.#files.get(keyOf(event.file));
    if (!file) return;
    file.finished = event;
    const names = event.tests.map(({ suites, name }) => [...suites, name].join('\n')).join('\n');
    const reason = reasonIn(event) ?? (!file.storesPass || this.#settings.isClean(names) ? undefined : SECRET_NAME);
    if (reason) this.#revokeFile(file, reason);
  }

  /** Revokes the pass of a file, or of every file if the error cannot be traced to one. */
  revoke(file: string | undefined, reason: string): void {
    const matching = [...this.#files.values()].filter(({ candidate }) => candidate.path === file);
    for (const one of matching) this.#revokeFile(one, reason);
    if (!matching.length) this.#shared.revoke(reason);
    this.#saveShared();
  }

  /** Stores the footprints of the files that have both a result and a report by now. */
  collect(): void {
    const waiting = [...this.#files.values()].filter(({ finished }) => finished);
    if (!this.#hasSetup || !waiting.length) return;
    this.#readReports(false);
    this.#saveShared();
    for (const file of waiting) if (file.report) this.#save(file);
  }

  /**
   * `ended` is missing if the runner did not reach its end. `outputs` are inputs that the run itself has written.
   * The modules in `compared` were compiled to choose the files, and not for any test.
   */
  end(ended: SharedFootprint['ended'], outputs: string[], compared: string[]): void {
    if (this.#hasSetup) this.#readReports(false);
    for (const file of this.#files.values()) if (file.finished) this.#save(file);
    // After an early end, the effect of these files on the others is only partly known.
    for (const file of ended ? [] : this.#files.values())
      if (file.saved && (file.saved.leaks || file.candidate.sharesModules))
        this.#revokeFile(file, 'its run ended early');
    const change = this.#builder.lateChange();
    if (change) this.#shared.revoke(change);
    this.#shared.addInputs(outputs);
    this.#shared.end(ended, new Set([...this.#modules, ...compared]));
    this.#saveShared();
  }

  #revokeFile(file: RunningFile, reason: string): void {
    file.uncacheableReason ??= reason;
    if (!file.saved || file.saved.uncacheableReason) return;
    file.saved = { ...file.saved, uncacheableReason: reason, tests: [] };
    this.#sink.save(file.saved);
  }

  #saveShared(): void {
    if (this.#hasSetup && this.#shared.isNew) this.#sink.saveShared(this.#run, this.#shared.take());
  }

  #readReports(isSetup: boolean): void {
    const { reports } = this.#settings;
    for (const name of readdirSync(reports).filter((one) => one.endsWith('.json'))) {
      const report: Report = JSON.parse(readFileSync(path.join(reports, name), 'utf8'));
      unlinkSync(path.join(reports, name));
      this.#shared.add(report, isSetup);
      for (const [scope, question] of report.plain) this.#plain.add(`${scope}\0${question}`);
      for (const [scope, importer, question, answer, specifier] of report.lookups) {
        const known = this.#lookups.get(`${scope}\0${importer}`) ?? new Map<string, Lookup>();
        // If the answer has changed during the run, none holds.
        known.set(question, [question, (known.get(question)?.[1] ?? answer) === answer ? answer : '', specifier]);
        this.#lookups.set(`${scope}\0${importer}`, known);
      }
      const { test } = report;
      const file = test && this.#files.get(keyOf(test));
      if (file) file.report = test;
      if (test?.leaks) this.leakingFiles.add(test.path);
      for (const [kind, written] of test?.inputs ?? []) if (kind === 'output') this.written.add(written);
    }
  }

  #build(report: TestReport): BuiltInputs {
    const { scope, modules, importers, made } = report;
    const [builder, hasher] = [this.#builder, this.#hasher];
    const files = new Set(modules.map(({ file }) => file));
    const built = builder.build(report, files);
    const tags = `tags:${hasher.nameOf(report.path)}`;
    built.inputs[tags] = hasher.refresh(tags).hash;
    for (const file of files) this.#modules.add(file);
    for (const module of modules) builder.addModule(built, module, this.#plain.has(`${scope}\0${module.question}`));
    // Files that the test generates do not exist when the resolver is asked again.
    const own = new Set(made);
    const isOwn = (answer: string): boolean => own.size > 0 && filesIn(answer).some((file) => isAmong(own, file));
    if (importers.some((file) => isAmong(own, file))) built.loadsIndirectly = true;
    for (const importer of importers.filter((file) => !isAmong(own, file))) {
      const lookups = [...(this.#lookups.get(`${scope}\0${importer}`)?.values() ?? [])].filter(
        ([, answer]) => !isOwn(answer),
      );
      if (lookups.length) builder.addLookups(built, importer, lookups);
    }
    const isSeen = files.has(report.path) || `file:${hasher.nameOf(report.path)}` in built.inputs;
    if (!this.#settings.isClean(Object.keys(built.inputs).join('\n')))
      return { inputs: {}, groups: [], uncacheableReason: SECRET_NAME };
    return isSeen ? built : { ...built, uncacheableReason: 'the runner loads it in a way that cannot be seen' };
  }

  #save(file: RunningFile): void {
    const { candidate, report, storesPass } = file;
    file.report = undefined;
    const { tests, duration, preparation } = file.finished as Finished;
    file.finished = undefined;
    if (!storesPass && !file.uncacheableReason) return;
    const built = report
      ? this.#build(report)
      : { inputs: {}, groups: [], uncacheableReason: 'its footprint cannot be taken' };
    const unseen = report?.unseen;
    const uncacheableReason = file.uncacheableReason ?? (unseen ? `it ${unseen.what}` : built.uncacheableReason);
    const suspected = unseen?.callers.length ? [] : (report?.modules.flatMap((module) => module.file ?? []) ?? []);
    this.#configIds[candidate.config] ??= this.#sink.saveGroup({
      inputs: this.#settings.configs[candidate.config] ?? {},
    });
    file.saved = {
      ...{ file: this.#hasher.nameOf(candidate.path), project: candidate.project, run: this.#run, ...built },
      config: this.#configIds[candidate.config] as string,
      isPartial: !report || unseen !== undefined || built.uncacheableReason === SECRET_NAME || undefined,
      leaks: report?.leaks,
      reloads: report?.reloads,
      uncacheableReason,
      cause:
        unseen && !file.uncacheableReason ? this.#builder.causeOf(unseen, [candidate.path, ...suspected]) : undefined,
      tests: uncacheableReason ? [] : tests.map(storedForm),
      duration: Math.round(duration),
      preparation: preparation && Math.round(preparation),
    };
    this.#sink.save(file.saved);
  }
}
