import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import type { Failure } from '@testwire/core/model/failure';
import type { Invocation } from '@testwire/core/model/invocation';
import type { RunResult } from '@testwire/core/model/result';
import { now } from '@testwire/core/system/clock';
import { groupBy } from '@testwire/core/util/collections';
import { messageOf, UsageError } from '@testwire/core/util/errors';
import { relativeTo } from '@testwire/core/util/paths';
import type { Limits } from '@testwire/driver/limits';
import { reasonToStop } from '@testwire/driver/limits';
import { runTrial } from '@testwire/driver/trial';
import { LoadWatch } from './copy/load-watch.ts';
import { ProjectCopy } from './copy/project-copy.ts';
import type { Edit } from './edits/edit-list.ts';
import { filesWith, filesWithout } from './edits/edit-list.ts';
import type { KnownFailure } from './known-failures.ts';
import { identifyFailures, keyOf } from './known-failures.ts';
import type { Outcome } from './search/problem.ts';
import { Stopped } from './search/problem.ts';

/** Half an edit can loop for ever. A trial may take this many times as long as the longest one that finished, plus this. */
const PATIENCE = { factor: 3, ms: 5000 };
/** A commit hook sets these, and they would lead a test that runs git to the real repository. */
const GIT_VARIABLES = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

export interface Observation {
  outcome: Outcome;
  failures: Map<string, Failure>;
  /** The error with which a runner ended, if one did not start or did not finish. */
  fault?: string;
}

export interface TrialSettings extends Limits {
  cwd: string;
  root: string;
  scratch: string;
  redact: boolean;
  /** This is told of each trial before it starts. */
  onTrial?(trial: { number: number; undone: number; files: number }): void;
}

interface Manner {
  watch?: LoadWatch;
  /** Only the time limit of the whole inquiry applies. Tests that now fail at once may take long when they pass. */
  patient?: boolean;
}

function observe(result: RunResult, { outcome, failures }: Observation): void {
  const identified = identifyFailures(result);
  for (const { failure, testId } of identified) failures.set(keyOf(failure.file, testId), failure);
  const broken = new Set(identified.flatMap(({ failure, testId }) => (testId ? [] : failure.file)));
  const tests = groupBy(result.tests, ({ file }) => file);
  const isCut = result.errors.some(({ code }) => code === 'TIMED_OUT' || code === 'INTERRUPTED');
  for (const file of new Set([...result.suites.map((suite) => suite.file), ...broken])) {
    // The error of a run that was cut names the first files that were running.
    if (isCut && result.errors.some(({ message }) => message.includes(file) || / and \d+ more/.test(message))) continue;
    const judged = (tests.get(file) ?? []).flatMap(({ testId, status }) =>
      status === 'passed' || status === 'failed' ? [[keyOf(file, testId), status] as const] : [],
    );
    outcome.set(file, { broken: broken.has(file), tests: new Map(judged) });
  }
}

/** Runs test files in a copy of the project, with chosen edits undone. */
export class Trials {
  count = 0;
  readonly copy: ProjectCopy;
  readonly #settings: TrialSettings;
  readonly #byFile: Map<string, KnownFailure>;
  #filled = false;
  #longest: number | undefined;

  constructor(settings: TrialSettings, known: KnownFailure[]) {
    this.#settings = settings;
    this.#byFile = new Map(known.map((one) => [one.failure.file, one]));
    this.copy = new ProjectCopy(settings.root, settings.scratch);
  }

  /** Turns a path from the command's folder into one from the repository's root. */
  fromRoot(file: string): string {
    return relativeTo(this.#settings.root, path.resolve(this.#settings.cwd, file));
  }

  /** Runs one trial. It throws `Stopped` when the time limit or a signal ends the inquiry. */
  async run(undone: Edit[], files: string[], manner: Manner = {}): Promise<Observation> {
    if (!this.#filled) await this.#fill();
    this.#stopIfDue();
    this.copy.show(filesWithout(undone), filesWith(undone));
    const observation: Observation = { outcome: new Map(), failures: new Map() };
    const present = files.filter((file) => existsSync(path.join(this.copy.root, this.fromRoot(file))));
    for (const file of files)
      if (!present.includes(file)) observation.outcome.set(file, { broken: false, tests: new Map() });
    if (!present.length) return observation;
    this.#settings.onTrial?.({ number: ++this.count, undone: undone.length, files: present.length });
    const known = present.map((file) => this.#byFile.get(file) as KnownFailure);
    for (const together of groupBy(known, ({ invocation }) => JSON.stringify(invocation)).values())
      await this.#start(together, observation, manner);
    return observation;
  }

  /** Runs a trial and watches what it loads. `doubt` says why it may not have run the code that it was meant to. */
  async runWatched(undone: Edit[], files: string[]): Promise<Observation & { doubt?: string }> {
    const watch = new LoadWatch(this.copy, this.#settings.scratch);
    const observation = await this.run(undone, files, { watch, patient: true });
    const ran = files.filter((file) => observation.outcome.get(file)?.tests.size);
    const doubt = watch.doubt(
      ran.map((file) => this.fromRoot(file)),
      new Set(filesWith(undone).keys()),
    );
    return { ...observation, doubt };
  }

  #stopIfDue(): void {
    const reason = reasonToStop(this.#settings);
    if (reason) throw new Stopped(reason.signalled ? `The search was stopped by ${reason.cause}` : reason.cause);
  }

  async #fill(): Promise<void> {
    try {
      mkdirSync(path.join(this.#settings.scratch, 'tmp'), { recursive: true });
      await this.copy.fill(() => this.#stopIfDue());
      this.#filled = true;
    } catch (error) {
      throw error instanceof Stopped ? error : new UsageError(`cannot copy the project: ${messageOf(error)}.`);
    }
  }

  #inCopy({ prefix, nodeFlags = [], flags, ...rest }: Invocation, preload: string[]): Invocation {
    const redirect = (text: string): string => this.copy.redirect(text);
    return {
      ...rest,
      prefix: prefix && redirect(prefix),
      nodeFlags: [...preload, ...nodeFlags.map(redirect)],
      flags: flags.map(redirect),
    };
  }

  async #start(
    known: [KnownFailure, ...KnownFailure[]],
    observation: Observation,
    { watch, patient }: Manner,
  ): Promise<void> {
    const { scratch, signal, timeout, redact } = this.#settings;
    const began = now();
    const patience =
      patient || this.#longest === undefined ? Number.POSITIVE_INFINITY : PATIENCE.factor * this.#longest + PATIENCE.ms;
    const at = Math.min(timeout?.at ?? Number.POSITIVE_INFINITY, began + patience);
    const preload = watch ? ['--require', watch.script] : [];
    const NODE_OPTIONS =
      [...preload.map((word) => JSON.stringify(word)), process.env.NODE_OPTIONS].join(' ').trim() || undefined;
    try {
      const result = await runTrial({
        cwd: path.join(this.copy.root, this.fromRoot('.')),
        invocation: this.#inCopy(known[0].invocation, preload),
        tests: known.map(({ failure, flags }) => ({ file: failure.file, flags })),
        // What runners cache about the copy is removed with it.
        env: { ...GIT_VARIABLES, NODE_OPTIONS, TMPDIR: path.join(scratch, 'tmp') },
        setupFiles: watch && [watch.script],
        flags: { redact },
        signal,
        timeout: Number.isFinite(at) ? { text: `${Math.ceil((at - began) / 1000)}s`, at } : undefined,
      });
      if (!result.errors.some(({ code }) => code === 'TIMED_OUT'))
        this.#longest = Math.max(this.#longest ?? 0, now() - began);
      observe(result, observation);
      observation.fault ??= result.errors[0]?.message;
    } catch (error) {
      // With an edit undone, the config may have a bad option, or the package may not be there.
      if (!(error instanceof UsageError)) throw error;
      observation.fault ??= error.message;
    }
    if (known.some(({ failure }) => !observation.outcome.has(failure.file))) this.#stopIfDue();
  }
}
