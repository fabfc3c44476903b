import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { namesOf, possibleSplits } from '@testwire/core/analysis';
import type { Invocation, Reach, RunResult, TestResult } from '@testwire/core/model';
import { manifestIn, now, Workspace, wallTime } from '@testwire/core/system';
import { bareMessageOf, groupBy, isWithin, messageOf, relativeTo, UsageError } from '@testwire/core/util';
import { reasonToStop, withTempFolder } from '@testwire/driver/process';
import { type Trial, TrialRunner } from '@testwire/driver/trial';
import { formerIds, isSnapshotFile } from '@testwire/history';
import { Checkpoint } from './copy/checkpoint.ts';
import { LoadWatch } from './copy/load-watch.ts';
import { ProjectCopy } from './copy/project-copy.ts';
import { WriteGuard } from './copy/write-guard.ts';
import type { Edit } from './edits/edit-list.ts';
import { filesWith, filesWithout } from './edits/edit-list.ts';
import { isScriptInput } from './edits/script-inputs.ts';
import type { KnownFailure } from './known-failures.ts';
import { emptyObservation, observe, type TrialObservation } from './observation.ts';
import { pauseWithin, stopIfDue } from './pause.ts';
import { type DiagnosisRequest, pathsFrom } from './request.ts';
import { Stopped } from './search/problem.ts';

/** Partly undone code can loop for ever. A trial may take this many times as long as the longest one that finished, plus this. */
const TRIAL_TIMEOUT = { factor: 3, ms: 5000 };
const NO_TEST = 'no test has this name';
/** These would lead a test that runs git to the real repository. A commit hook sets some of them. */
const GIT_VARIABLES = {
  GIT_DIR: undefined,
  GIT_COMMON_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_OBJECT_DIRECTORY: undefined,
};

/** A test file, by its path from the command's folder, and how to run it. A folder stands for the runner's files in it. */
export interface TrialFile extends Pick<KnownFailure, 'invocation' | 'flags'> {
  file: string;
  /** An earlier run of the file, whose ids its tests keep. */
  run?: Pick<RunResult, 'tests'>;
  /** Only these tests run, if every file of the trial has such a list. An empty list only loads the file. */
  only?: TestResult[];
}

export interface WatchedTrial extends TrialObservation {
  /** Says why the trial may not have run the code that it was meant to. */
  doubt?: string;
  /** The names of the installed packages that it loaded. */
  packages: Set<string>;
}

/** The result of starting a runner once. */
interface Attempt {
  known: TrialFile[];
  result?: RunResult;
  fault?: string;
  /** The first path of the real project that it tried to change. */
  refused?: string;
}

interface Filled {
  guard: WriteGuard;
  runner: TrialRunner;
  checkpoint: Checkpoint;
}

interface TrialSettings extends DiagnosisRequest {
  root: string;
  /** The temporary folder that holds the copy. */
  scratch: string;
}

interface TrialOptions {
  watch?: LoadWatch;
  /** Only the time limit of the whole inquiry applies. Tests that now fail at once may take long when they pass. */
  patient?: boolean;
  /** A missing snapshot is written, as in a plain run, and stays for all later trials. */
  writesSnapshots?: boolean;
  /** Gets what each test file reached, with the paths of the real project. */
  onReach?(reach: Reach): void;
}

/** Gives the tests whose names change with each run the ids that they have on record. */
function withKnownIds(result: RunResult, unedited: TrialFile[]): RunResult {
  const inFile = ({ tests }: Pick<RunResult, 'tests'>, name: string): RunResult['tests'] =>
    tests.filter(({ file }) => file === name);
  const former = new Map(
    unedited.flatMap(({ run, file }) => (run ? [...formerIds(inFile(run, file), inFile(result, file))] : [])),
  );
  return {
    ...result,
    tests: result.tests.map((test) => ({ ...test, testId: former.get(test.testId) ?? test.testId })),
  };
}

/** Runs test files in a copy of the project, with chosen edits undone. */
export class Trials {
  count = 0;
  /** The tests load what the script builds, so the script starts again for each trial. */
  builds = false;
  readonly copy: ProjectCopy;
  /** The files of the real project. */
  readonly sources: Workspace;
  /** Long loops await this. It throws `Stopped` when the time limit or a signal ends the inquiry. */
  readonly pause: () => Promise<void>;
  readonly fromCwd: (file: string) => string;
  readonly #settings: TrialSettings;
  readonly #byFile = new Map<string, TrialFile>();
  /** These are made when the copy has been filled. */
  #filled: Filled | undefined;
  /** Takes back what the last runner has left in the copy. Until the next trial, its files may still be looked at. */
  #cleanUp: (() => Promise<void>) | undefined;
  /** The first write that the guard refused while the script was starting. It invalidates the trials of that start. */
  #refusedAtStart: string | undefined;
  #longest: number | undefined;
  /** The edits that were undone when the script was last started, and when it had reached its runner. */
  #started = { undone: [] as Edit[], time: 0 };
  /** It is known of these test files whether they load what the script builds. */
  readonly #watched = new Set<string>();

  constructor(settings: TrialSettings, known: KnownFailure[]) {
    this.#settings = settings;
    this.pause = pauseWithin(settings);
    this.fromCwd = pathsFrom(settings.cwd, settings.root);
    this.add(known.map((one) => ({ ...one, file: one.failure.file })));
    this.sources = new Workspace(settings.cwd);
    this.copy = new ProjectCopy(settings.root, settings.scratch);
  }

  /** Says how later trials run these files. */
  add(files: TrialFile[]): void {
    for (const one of files) this.#byFile.set(one.file, one);
  }

  /** Turns a path from the command's folder into one from the repository's root. */
  fromRoot(file: string): string {
    return relativeTo(this.#settings.root, path.resolve(this.#settings.cwd, file));
  }

  /** Runs one trial. It throws `Stopped` when the time limit or a signal ends the inquiry. */
  async run(undone: Edit[], files: string[], options: TrialOptions = {}): Promise<TrialObservation> {
    this.#filled ??= await this.#fill();
    stopIfDue(this.#settings);
    const gone = filesWithout(undone);
    const exists = (file: string): boolean =>
      gone.has(file) ? gone.get(file) !== undefined : existsSync(path.join(this.#settings.root, file));
    const present = files.filter((file) => exists(this.fromRoot(file)));
    const observation = emptyObservation();
    for (const file of files)
      if (!present.includes(file)) observation.outcome.set(file, { broken: false, tests: new Map() });
    if (!present.length) return observation;
    this.#settings.onTrial?.({ number: ++this.count, undone: undone.length, files: present.length });
    const known = present.map((file) => this.#byFile.get(file) as TrialFile);
    const groups = [...groupBy(known, ({ invocation }) => JSON.stringify(invocation)).values()];
    await this.#cleanUp?.();
    await this.#prepare(undone, groups);
    const mayLoadBuild =
      !this.builds && this.#filled.runner.usesScript && present.some((file) => !this.#watched.has(file));
    const watch = options.watch ?? (mayLoadBuild ? new LoadWatch(this.copy, this.#settings.scratch) : undefined);
    for (const together of groups) {
      for (const attempt of await this.#isolate(await this.#start(together, { ...options, watch }), options))
        this.#record(attempt, observation, gone);
      if (together.some(({ file }) => !observation.outcome.has(file))) stopIfDue(this.#settings);
    }
    if (!mayLoadBuild || !watch) return observation;
    for (const file of present) this.#watched.add(file);
    const { scripts, data } = watch.loads();
    const isBuilt = (file: string): boolean =>
      !this.copy.wasShown(file) && this.copy.wasWritten(file, this.#started.time);
    this.builds = [...scripts, ...data].some(isBuilt);
    return this.builds && undone.length ? this.run(undone, files, options) : observation;
  }

  /** Runs a trial and watches what it loads. */
  async runWatched(undone: Edit[], files: string[]): Promise<WatchedTrial> {
    const watch = new LoadWatch(this.copy, this.#settings.scratch);
    const observation = await this.run(undone, files, { watch, patient: true });
    const ran = files.filter((file) => observation.outcome.get(file)?.tests.size);
    const doubt = watch.doubt(
      ran.map((file) => this.fromRoot(file)),
      new Set(filesWith(undone).keys()),
    );
    const [refusal] = observation.refusals.values();
    const watched = { ...observation, doubt: refusal ?? doubt, packages: watch.loads().packages };
    const stale = !this.builds && this.#filled?.runner.usesScript && watch.staleScript();
    if (!stale) return watched;
    // An incremental build wrote nothing while no edit was undone.
    this.builds = true;
    const rebuilt = await this.runWatched(undone, files);
    this.builds = this.copy.wasWritten(stale);
    return this.builds ? rebuilt : watched;
  }

  /** Ends the script that was started in the copy. */
  async close(): Promise<void> {
    this.#filled?.checkpoint.close();
    await this.#filled?.runner.close();
  }

  /** Undoes the edits in the copy. If the script would do something else without them, it is started again. */
  async #prepare(undone: Edit[], groups: TrialFile[][]): Promise<void> {
    const { guard, runner } = this.#filled as Filled;
    const folders = ['.', ...groups.map(([first]) => first?.invocation.folder ?? '.')];
    const scripts = JSON.stringify(
      folders.map((folder) => manifestIn(path.resolve(this.#settings.cwd, folder)).scripts),
    );
    // A step such as a linter may refuse half of a change, so the script sees only the edits that matter to it.
    const forScript = this.builds ? undone : undone.filter((edit) => isScriptInput(edit, scripts));
    const show = (edits: Edit[]): Promise<void> => this.copy.show(filesWithout(edits), filesWith(edits), this.pause);
    const before = this.#started.undone;
    if (forScript.length !== before.length || forScript.some((edit, at) => edit !== before[at])) {
      await runner.close();
      this.#refusedAtStart = undefined;
    }
    const trials = groups.map((known) => this.#trialOf(known));
    if (trials.some((trial) => !runner.isPrepared(trial))) {
      await show(forScript);
      // A script that does not start is reported by its trial.
      for (const trial of trials) await runner.prepare(trial).catch(() => {});
      this.#refusedAtStart ??= guard.takeRefusal();
      this.#started = { undone: forScript, time: wallTime() + 1 };
    }
    // Build output may be tracked by git, and must then stay as the script built it.
    if (!this.builds) await show(undone);
  }

  #trialOf(known: TrialFile[]): Pick<Trial, 'invocation' | 'tests'> {
    const invocation = this.#inCopy((known[0] as TrialFile).invocation);
    const tests = known.flatMap(({ file, flags, only }) => {
      const picked = only?.flatMap((test) => possibleSplits(namesOf(test)));
      return picked ? [...picked, [NO_TEST]].map((names) => ({ file, flags, names })) : { file, flags };
    });
    return { invocation, tests };
  }

  async #fill(): Promise<Filled> {
    const {
      scratch,
      signal,
      timeout,
      options: { redact },
    } = this.#settings;
    try {
      mkdirSync(path.join(scratch, 'tmp'), { recursive: true });
      await this.copy.fill(this.pause);
      const guard = new WriteGuard(this.copy.realFolders(), scratch);
      const site = { cwd: this.#cwd(), env: this.#env(), preload: [guard.script], flags: { redact }, signal, timeout };
      const places = { root: this.copy.root, temporary: path.join(scratch, 'tmp'), store: path.join(scratch, 'saved') };
      const checkpoint = new Checkpoint(places, (file) => this.copy.copyAgain(file));
      return { guard, checkpoint, runner: new TrialRunner(site) };
    } catch (error) {
      throw error instanceof Stopped ? error : new UsageError(`cannot copy the project: ${messageOf(error)}.`);
    }
  }

  #inCopy({ script, nodeFlags, flags, ...rest }: Invocation): Invocation {
    const redirect = (text: string): string => this.copy.redirect(text);
    return {
      ...rest,
      script: script && {
        ...script,
        command: script.command && redirect(script.command),
        flags: script.flags?.map(redirect),
      },
      nodeFlags: nodeFlags?.map(redirect),
      flags: flags.map(redirect),
    };
  }

  /** The command's folder in the copy. */
  #cwd(): string {
    return path.join(this.copy.root, this.fromRoot('.'));
  }

  /** Gives the variables that a trial has in place of this process's. None of them leads to the real project. */
  #env(): NodeJS.ProcessEnv {
    // What runners cache about the copy is removed with it.
    const tmp = path.join(this.#settings.scratch, 'tmp');
    return {
      ...this.copy.redirectVariables(process.env),
      ...GIT_VARIABLES,
      ...{ INIT_CWD: this.#cwd(), PWD: this.#cwd() },
      ...{ TMPDIR: tmp, TMP: tmp, TEMP: tmp },
    };
  }

  async #start(known: TrialFile[], { watch, patient, onReach, writesSnapshots }: TrialOptions): Promise<Attempt> {
    const { guard, runner, checkpoint } = this.#filled as Filled;
    await this.#cleanUp?.();
    await checkpoint.set();
    this.#cleanUp = () => {
      this.#cleanUp = undefined;
      const wrote = attempt.result?.warnings.some(({ code }) => code === 'SNAPSHOTS_WRITTEN');
      return checkpoint.restore(wrote ? this.#snapshotKeeper(attempt.result as RunResult) : undefined);
    };
    const attempt: Attempt = { known };
    try {
      const began = now();
      const limit =
        patient || this.#longest === undefined
          ? Number.POSITIVE_INFINITY
          : TRIAL_TIMEOUT.factor * this.#longest + TRIAL_TIMEOUT.ms;
      const at = Math.min(this.#settings.timeout?.at ?? Number.POSITIVE_INFINITY, began + limit);
      const watching = watch && [watch.script];
      const timeout = Number.isFinite(at) ? { text: `${Math.ceil((at - began) / 1000)}s`, at } : undefined;
      const result = await runner.run({
        ...this.#trialOf(known),
        setupFiles: watching,
        preload: watching,
        timeout,
        writesSnapshots,
        onReach: onReach && ((reach) => onReach(this.copy.inOriginal(reach))),
      });
      if (!result.errors.some(({ code }) => code === 'TIMED_OUT'))
        this.#longest = Math.max(this.#longest ?? 0, now() - began);
      [attempt.result, attempt.fault] = [result, result.errors[0]?.message];
    } catch (error) {
      // With an edit undone, the config may have a bad option, or the package may not be there.
      if (!(error instanceof UsageError)) throw error;
      attempt.fault = bareMessageOf(error);
    }
    return { ...attempt, refused: guard.takeRefusal() ?? this.#refusedAtStart };
  }

  /** Returns a function that says whether a file of the copy holds a run's snapshots, and then keeps it for all later trials. */
  #snapshotKeeper({ suites }: RunResult): (file: string) => boolean {
    const tests = suites.map(({ file }) => this.fromRoot(file));
    const namingFiles = suites
      .map(({ file }) => this.sources.lines(file)?.join() ?? '')
      .filter((text) => /FileSnapshot/.test(text));
    return (absolute) => {
      const file = relativeTo(this.copy.root, absolute);
      const isNamed = namingFiles.some((text) => text.includes(path.basename(file)));
      const stays = isSnapshotFile(file) || tests.includes(file) || isNamed;
      if (stays) this.copy.adopt(file);
      return stays;
    };
  }

  /** After a refused write, runs the files again in halves, so that those which do not write can still get a verdict. */
  async #isolate(attempt: Attempt, options: TrialOptions): Promise<Attempt[]> {
    const { known, refused } = attempt;
    if (refused === undefined || known.length === 1 || this.#refusedAtStart) return [attempt];
    const middle = Math.ceil(known.length / 2);
    const halves: Attempt[] = [];
    for (const half of [known.slice(0, middle), known.slice(middle)]) {
      if (reasonToStop(this.#settings)) return [attempt];
      halves.push(await this.#start(half, options));
    }
    // A write that both halves make is likely to come from a setup file, and then every file makes it.
    if (halves.every((half) => half.refused === refused)) return halves;
    const attempts: Attempt[] = [];
    for (const half of halves) attempts.push(...(await this.#isolate(half, options)));
    return attempts;
  }

  #record(
    { known, result, fault, refused }: Attempt,
    observation: TrialObservation,
    edited: Map<string, unknown>,
  ): void {
    const unedited = known.filter(({ file }) => !edited.has(this.fromRoot(file)));
    if (result) observe(withKnownIds(result, unedited), observation);
    observation.tests = observation.tests.concat(result?.tests ?? []);
    if (!result?.errors.some(({ code }) => code === 'TIMED_OUT'))
      observation.ended.push(...(result?.unfinishedFiles ?? []));
    observation.fault ??= fault;
    if (refused === undefined) return;
    const { root, cwd } = this.#settings;
    const shown = isWithin(root, refused) ? relativeTo(cwd, refused) || '.' : refused;
    const reason = `A trial tried to change ${shown} in the real project. The write was refused, so the trial proves nothing.`;
    for (const { file } of known) observation.refusals.set(file, reason);
  }
}

/** Gives `work` trials in a new copy of the project, and removes the copy afterwards. */
export function withCopy<T>(
  settings: Omit<TrialSettings, 'scratch'>,
  known: KnownFailure[],
  work: (trials: Trials, scratch: string) => Promise<T>,
): Promise<T> {
  return withTempFolder(async (scratch) => {
    const trials = new Trials({ ...settings, scratch }, known);
    try {
      return await work(trials, scratch);
    } finally {
      await trials.close();
    }
  }, settings);
}
