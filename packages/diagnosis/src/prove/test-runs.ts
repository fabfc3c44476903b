import path from 'node:path';
import type { Failure, Invocation, TestResult } from '@testwire/core/model';
import { findUp } from '@testwire/core/system';
import { groupBy, hash, relativeTo } from '@testwire/core/util';
import { installedRunners } from '@testwire/driver/project';
import { usualInvocation } from '@testwire/driver/trial';
import { type Loads, LoadWatch } from '../copy/load-watch.ts';
import type { Edit } from '../edits/edit-list.ts';
import { keyOf } from '../known-failures.ts';
import type { TrialObservation, Trials } from '../trials.ts';
import type { Change } from './change.ts';
import { editsFor, editTo } from './source-edits.ts';
import type { Unit } from './unit.ts';

const TYPE_ERROR = /\bTS\d{4,5}\b/;

/** The runs of the code as it is. Paths are from the command's folder. */
export interface PresentRun extends Omit<TrialObservation, 'fault'> {
  /** Says why each file that did not run was left out. */
  faults: Map<string, string | undefined>;
  loads: Loads;
  /** A script that the tests loaded, that git ignores and that the test script did not write. */
  stale?: string;
}

export const keyOfTest = ({ file, testId }: TestResult): string => keyOf(file, testId);

/** Returns the failure of a file that is not the result of a test. */
export const failureOfFile = ({ failures }: Pick<TrialObservation, 'failures'>, file: string): Failure | undefined =>
  failures.get(keyOf(file));

/** Runs test files that no record knows, as they are and with units taken out. Paths are from the command's folder. */
export class TestRuns {
  readonly trials: Trials;
  readonly #change: Change;
  readonly #cwd: string;
  readonly #scratch: string;
  readonly #invocations = new Map<string, Invocation>();
  readonly #done = new Map<string, TrialObservation>();
  /** These files had a type error in a trial, by their paths from the root. */
  readonly #untyped = new Set<string>();
  #hasTriedBuild = false;

  constructor(trials: Trials, change: Change, cwd: string, scratch: string) {
    [this.trials, this.#change, this.#cwd, this.#scratch] = [trials, change, cwd, scratch];
  }

  fromCwd(file: string): string {
    return relativeTo(this.#cwd, path.join(this.#change.root, file));
  }

  /** Runs files with nothing taken out, and so learns which runner has each. A script may start several runners. */
  async present(files: string[]): Promise<PresentRun> {
    const run = this.#newRun();
    await this.#runEach(files, run);
    return run;
  }

  /** Runs every test file. The first runner chooses its own files, and any other is given those that look like tests. */
  async presentSuite(): Promise<PresentRun> {
    const [change, run] = [this.#change, this.#newRun()];
    const named = change.scripts().filter((file) => change.isAtHome(file) && change.belongsToTests(file));
    const folder = relativeTo(this.#cwd, change.home) || '.';
    const [known] = this.#invocations.values();
    const sample = named.map((file) => this.fromCwd(file))[0] ?? path.join(folder, 'package.json');
    const [invocation] = known ? [known] : this.#invocationsFor(sample);
    if (invocation) await this.#runWith(invocation, [folder], run);
    const left = named.filter((file) => !run.outcome.has(this.fromCwd(file)) && change.declaresTests(file));
    await this.#runEach(
      left.map((file) => this.fromCwd(file)),
      run,
    );
    return run;
  }

  /** Runs files with these units taken out. A trial that was made before is not repeated. */
  async without(units: Unit[], files: string[]): Promise<TrialObservation> {
    const edits = editsFor(units);
    const contents = edits.map(({ change }) => [change.file, change.before && hash(change.before.content, 16)]).sort();
    const key = JSON.stringify([contents, files.toSorted()]);
    const observation = this.#done.get(key) ?? (await this.#withoutTypeErrors(edits, files));
    this.#done.set(key, observation);
    return observation;
  }

  /** Runs test files as they were before the change. `names` maps the present path of each to its earlier one. */
  earlier(edits: Edit[], names: Map<string, string>): Promise<TrialObservation> {
    const moved = [...names].map(([now, file]) => ({ file, invocation: this.#invocations.get(now) as Invocation }));
    this.trials.add(moved);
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

  #newRun(): PresentRun {
    const loads = { scripts: [], data: [], inProject: [], packages: new Set<string>() };
    return { outcome: new Map(), tests: [], failures: new Map(), refusals: new Map(), faults: new Map(), loads };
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
      if (!run.outcome.has(file)) run.faults.set(file, run.faults.get(file));
    }
  }

  async #runWith(invocation: Invocation, files: string[], run: PresentRun): Promise<void> {
    this.trials.add(files.map((file) => ({ file, invocation })));
    const watch = new LoadWatch(this.trials.copy, this.#scratch);
    const seen = await this.trials.run([], files, { watch, patient: true });
    const loads = watch.loads();
    for (const kind of ['scripts', 'data', 'inProject'] as const) run.loads[kind] = run.loads[kind].concat(loads[kind]);
    run.stale ??= watch.staleScript();
    const byFile = groupBy(seen.tests, ({ file }) => file);
    for (const [file, outcome] of seen.outcome) {
      run.outcome.set(file, outcome);
      run.faults.delete(file);
      this.#invocations.set(file, invocation);
      this.trials.add([{ file, invocation, run: { tests: byFile.get(file) ?? [] } }]);
    }
    run.tests = run.tests.concat(seen.tests);
    for (const [key, failure] of seen.failures) run.failures.set(key, failure);
    for (const [file, refusal] of seen.refusals) run.refusals.set(file, refusal);
    for (const file of files) if (!seen.outcome.has(file)) run.faults.set(file, seen.fault);
  }
}
