import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Failure, Invocation, Reach, TestResult } from '@testwire/core/model';
import { findUp } from '@testwire/core/system';
import { addNew, groupBy, hash, relativeTo } from '@testwire/core/util';
import { installedRunners } from '@testwire/driver/project';
import { usualInvocation } from '@testwire/driver/trial';
import { isSourceFile, isTestFile } from '@testwire/history';
import { type Loads, LoadWatch } from '../copy/load-watch.ts';
import type { Edit } from '../edits/edit-list.ts';
import { keyOf } from '../known-failures.ts';
import { addObservation, emptyObservation, type TrialObservation } from '../observation.ts';
import type { TrialFile, Trials } from '../trials.ts';
import type { Change } from './change.ts';
import { executes, unaffectedTestFiles } from './reach.ts';
import { editsFor, editTo } from './source-edits.ts';
import type { Unit } from './unit.ts';

const TYPE_ERROR = /\bTS\d{4,5}\b/;

/** The runs of the code as it is. Paths are from the command's folder. */
export interface PresentRun extends TrialObservation {
  /** Says why each file that did not run was left out. */
  faults: Map<string, string>;
  /** Footprints are recorded, and each file has one for each project that runs it. */
  records: boolean;
  reaches: Map<string, Reach[]>;
  loads: Loads;
  /** A script that the tests loaded, that git ignores and that the test script did not write. */
  stale?: string;
}

export const keyOfTest = ({ file, testId }: TestResult): string => keyOf(file, testId);

export const passedIn = ({ tests }: TrialObservation): Set<string> =>
  new Set(tests.filter(({ status }) => status === 'passed').map(keyOfTest));

/** Returns the failure of a file that is not the result of a test. */
export const failureOfFile = ({ failures }: Pick<TrialObservation, 'failures'>, file: string): Failure | undefined =>
  failures.get(keyOf(file));

/** Says whether any process of a run used a file, by its path from the root. A runner reads scripts that no test loads. */
export const isLoaded = ({ loads }: PresentRun, file: string): boolean =>
  loads.scripts.includes(file) || (!isSourceFile(file) && loads.data.includes(file));

/** Runs test files that no record knows, as they are and with units taken out. Paths are from the command's folder. */
export class TestRuns {
  readonly trials: Trials;
  readonly #change: Change;
  readonly #cwd: string;
  readonly #scratch: string;
  readonly #files = new Map<string, TrialFile>();
  /** For each set of edits, the files that have run without it, and what they showed together. */
  readonly #done = new Map<string, { files: Set<string>; seen: TrialObservation }>();
  /** These files had a type error in a trial, by their paths from the root. */
  readonly #untyped = new Set<string>();
  #hasTriedBuild = false;

  constructor(trials: Trials, change: Change, cwd: string, scratch: string) {
    [this.trials, this.#change, this.#cwd, this.#scratch] = [trials, change, cwd, scratch];
  }

  fromCwd(file: string): string {
    return this.trials.fromCwd(file);
  }

  /** Runs files with nothing taken out, and so learns which runner has each. A script may start several runners. */
  async present(files: string[], records: boolean): Promise<PresentRun> {
    const run = this.#newRun(records);
    await this.#runEach(files, run);
    return run;
  }

  /** Runs every test file, except those whose `kept` footprints show that they execute none of these units. */
  async presentSuite(kept: Reach[], units: Unit[], present: PresentRun): Promise<PresentRun> {
    const change = this.#change;
    const named = change.scripts().filter((file) => change.isAtHome(file) && change.belongsToTests(file));
    const known = new Set(named.map((file) => path.join(change.root, file)));
    // If some test files are not named like tests, only their runner can list them.
    const areNamed = kept.every(({ file }) => known.has(file) || !existsSync(file));
    const apart = unaffectedTestFiles(areNamed ? kept : [], units, this.trials.copy);
    // The files that have run need not run again if they were recorded, unless the whole folder runs.
    const run = apart.size && present.records ? present : this.#newRun(true);
    if (!apart.size) {
      const folder = relativeTo(this.#cwd, change.home) || '.';
      const sample = named[0] ? this.fromCwd(named[0]) : path.join(folder, 'package.json');
      const [invocation] = [
        ...Array.from(this.#files.values(), (one) => one.invocation),
        ...this.#invocationsFor(sample),
      ];
      if (invocation) await this.#runWith(invocation, [folder], run);
      run.faults.delete(folder);
    }
    const wereRun = new Set(kept.map(({ file }) => file));
    const left = [...known].filter((file) => !apart.has(file) && !run.outcome.has(relativeTo(this.#cwd, file)));
    const mayBeTests = (file: string): boolean =>
      wereRun.has(file) || isTestFile(path.basename(file)) || change.declaresTests(relativeTo(change.root, file));
    await this.#runEach(
      left.filter(mayBeTests).map((file) => relativeTo(this.#cwd, file)),
      run,
    );
    return run;
  }

  /** Runs files with these units taken out. A file that has run so before is not run again. */
  async without(units: Unit[], files: string[]): Promise<TrialObservation> {
    const edits = editsFor(units);
    const contents = edits.map(({ change }) => [change.file, change.before && hash(change.before.content, 16)]).sort();
    const key = JSON.stringify(contents);
    const done = this.#done.get(key) ?? { files: new Set(), seen: emptyObservation() };
    this.#done.set(key, done);
    const left = files.filter((file) => addNew(done.files, file));
    return left.length ? addObservation(done.seen, await this.#withoutTypeErrors(edits, left)) : done.seen;
  }

  /** Picks the files that execute a unit, or may. */
  executing(run: PresentRun, unit: Unit, files: string[]): string[] {
    // A footprint names the built files and not their sources.
    if (this.trials.builds) return files;
    // A file that could not be recorded may run source that Node never loads, such as a part of a bundle.
    const isUnseen = (reach?: Reach): boolean => run.records && !reach && isSourceFile(unit.change.file);
    const mayExecute = (reach?: Reach): boolean =>
      executes(reach, unit, this.#change.root) ?? (isUnseen(reach) || isLoaded(run, unit.change.file));
    return files.filter((file) => (run.reaches.get(file) ?? [undefined]).some(mayExecute));
  }

  /** Runs only these tests of a file, with these units taken out. With no test, the file only loads. */
  async only(units: Unit[], file: string, tests: TestResult[]): Promise<TrialObservation> {
    const whole = this.#files.get(file) as TrialFile;
    this.trials.add([{ ...whole, only: tests }]);
    return this.#withoutTypeErrors(editsFor(units), [file]).finally(() => this.trials.add([whole]));
  }

  /** Runs test files as they were before the change. `names` maps the present path of each to its earlier one. */
  earlier(edits: Edit[], names: Map<string, string>): Promise<TrialObservation> {
    for (const [now, file] of names)
      if (file !== now) this.trials.add([{ ...(this.#files.get(now) as TrialFile), file, run: undefined }]);
    return this.trials.run(edits, [...names.values()]);
  }

  /** Says whether the test script builds a file after all. An incremental build writes nothing until a source differs. */
  async isBuilt(file: string, units: Unit[], files: string[]): Promise<boolean> {
    if (!this.trials.builds && !this.#hasTriedBuild) await this.trials.runWatched(editsFor(units), files);
    this.#hasTriedBuild = true;
    return this.trials.copy.wasWritten(file);
  }

  async #withoutTypeErrors(edits: Edit[], files: string[]): Promise<TrialObservation> {
    const untouched = [...this.#untyped].filter((file) => !edits.some(({ change }) => change.file === file));
    const unchecked = untouched.map((file) => {
      const text = this.#change.textOf(file);
      return editTo({ file, after: { content: Buffer.from(text), mode: 'file' } }, text);
    });
    const observation = await this.trials.run([...edits, ...unchecked], files);
    const known = this.#untyped.size;
    for (const { kind, error, file, source } of observation.failures.values())
      if (kind === 'load' && TYPE_ERROR.test(error.message))
        this.#untyped.add(this.trials.fromRoot(source?.file ?? file));
    return this.#untyped.size > known ? this.#withoutTypeErrors(edits, files) : observation;
  }

  #newRun(records: boolean): PresentRun {
    const loads = { scripts: [], data: [], inProject: [], packages: new Set<string>() };
    return { ...emptyObservation(), faults: new Map(), records, reaches: new Map(), loads };
  }

  #invocationsFor(file: string): Invocation[] {
    const folder = findUp(path.dirname(path.resolve(this.#cwd, file)), ['package.json']) ?? this.#cwd;
    return installedRunners(folder).map(({ definition }) => usualInvocation(this.#cwd, file, definition.name));
  }

  async #runEach(files: string[], run: PresentRun): Promise<void> {
    const fruitless = new Set<string>();
    for (const file of files) {
      for (const usual of this.#invocationsFor(file))
        while (!run.outcome.has(file) && !fruitless.has(JSON.stringify(usual))) {
          const left = files.filter((one) => !run.outcome.has(one));
          // The list makes this another start of the script, which goes on to a runner that has one of these files.
          await this.#runWith({ ...usual, files: left }, left, run);
          if (!left.some((one) => run.outcome.has(one))) fruitless.add(JSON.stringify(usual));
        }
      if (!run.outcome.has(file) && !run.faults.has(file)) run.faults.set(file, 'no test runner has this file.');
    }
  }

  async #runWith(invocation: Invocation, files: string[], run: PresentRun): Promise<void> {
    this.trials.add(files.map((file) => ({ file, invocation })));
    const watch = new LoadWatch(this.trials.copy, this.#scratch);
    const onReach = (reach: Reach): void => {
      const file = relativeTo(this.#cwd, reach.file);
      run.reaches.set(file, [...(run.reaches.get(file) ?? []), reach]);
    };
    const seen = await this.trials.run([], files, {
      watch,
      patient: true,
      writesSnapshots: true,
      onReach: run.records ? onReach : undefined,
    });
    const loads = watch.loads();
    for (const kind of ['scripts', 'data', 'inProject'] as const) run.loads[kind] = run.loads[kind].concat(loads[kind]);
    run.stale ??= watch.staleScript();
    const byFile = groupBy(seen.tests, ({ file }) => file);
    addObservation(run, seen);
    for (const file of seen.outcome.keys()) {
      run.faults.delete(file);
      this.#files.set(file, { file, invocation, run: { tests: byFile.get(file) ?? [] } });
    }
    this.trials.add([...this.#files.values()]);
    for (const file of files) if (seen.fault && !seen.outcome.has(file)) run.faults.set(file, seen.fault);
  }
}
