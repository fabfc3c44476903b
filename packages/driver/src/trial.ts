import { realpathSync } from 'node:fs';
import path from 'node:path';
import { REDACTED, selectorArgs } from '@testwire/core/analysis';
import type { Invocation, RunnerDefinition, RunResult, TestSelector } from '@testwire/core/model';
import type { OptionSources } from '@testwire/core/system';
import { createTextCleaner, findUp, requireOption, withOption } from '@testwire/core/system';
import { clipStart, listSome, oneLine, UsageError } from '@testwire/core/util';
import type { HeldRunner } from './held-runner.ts';
import { holdRunner } from './held-runner.ts';
import type { Job } from './job.ts';
import { chooseJobs, runnerAlone, scriptText } from './job.ts';
import { narrowed } from './narrowing.ts';
import type { Limits } from './process/limits.ts';
import { describeExit, reasonToStop } from './process/limits.ts';
import { chooseRunner } from './project/installed.ts';
import { findRunner } from './project/registry.ts';
import type { RunRequest } from './request.ts';
import { runJobs } from './session.ts';
import { folderWithTestScript } from './tests-only.ts';

export interface TrialSite extends Limits {
  /** The folder that the paths of tests, invocations and results start from. It may be in a copy of the project. */
  cwd: string;
  /** These variables override those of the environment. */
  env?: NodeJS.ProcessEnv;
  /** These files are loaded into every Node process of the script and of the trials. */
  preload?: string[];
  flags?: OptionSources['flags'];
}

export interface Trial extends Pick<RunRequest, 'timeout' | 'onReach'> {
  invocation: Invocation;
  tests: TestSelector[];
  /** These files run before each test file, in the same thread as its tests. */
  setupFiles?: string[];
  /** These files are loaded into every Node process of this trial. */
  preload?: string[];
  /** A missing snapshot is written if a plain run would write it. */
  writesSnapshots?: boolean;
}

const usable = (flags: string[] = []): string[] => flags.filter((flag) => !flag.includes(REDACTED));

function withPreload(env: NodeJS.ProcessEnv, files: string[] = []): NodeJS.ProcessEnv {
  const options = files.map(requireOption).reduce<string | undefined>(withOption, env.NODE_OPTIONS);
  return { ...env, NODE_OPTIONS: options };
}

/** Returns the invocation to use for a file that no record has one for. */
export function usualInvocation(cwd: string, file: string, runner?: string): Invocation {
  const folder = findUp(path.dirname(path.resolve(cwd, file)), ['package.json']) ?? cwd;
  const { definition, version } = chooseRunner(folder, runner);
  const separator = definition.separator(version);
  return { runner: definition.name, folder: path.relative(cwd, folder), flags: [], separator };
}

/**
 * Runs some tests again to learn from them. Nothing is printed or stored, and no other reporter runs.
 * The script is started once, up to the runner that has the tests, and each trial starts as that runner was started.
 */
export class TrialRunner {
  readonly #site: TrialSite;
  readonly #env: NodeJS.ProcessEnv;
  readonly #jobs = new Map<string, Promise<Job>>();
  /** The runners that wait, by the key of their job. */
  readonly #held = new Map<string, HeldRunner>();
  /** The jobs whose script has reached its runner before. They never fall back to the runner alone. */
  readonly #scripted = new Set<string>();

  constructor(site: TrialSite) {
    this.#site = site;
    // The scripts that started this command are not those of the trials.
    this.#env = withPreload({ ...process.env, npm_lifecycle_event: undefined, ...site.env }, site.preload);
  }

  /** Starts the script for these tests, unless it runs already. It throws a `UsageError` if they cannot get its environment. */
  prepare({ invocation, tests }: Pick<Trial, 'invocation' | 'tests'>): Promise<Job> {
    const cwd = realpathSync(this.#site.cwd);
    const key = JSON.stringify(invocation);
    const files = [...new Set(tests.map(({ file }) => path.resolve(cwd, file)))];
    const job = this.#jobs.get(key) ?? this.#jobFor(invocation, files, cwd, key);
    this.#jobs.set(key, job);
    return job;
  }

  isPrepared({ invocation }: Pick<Trial, 'invocation'>): boolean {
    return this.#jobs.has(JSON.stringify(invocation));
  }

  /** It throws as `prepare` does. */
  async run({
    invocation,
    tests,
    setupFiles,
    preload = [],
    writesSnapshots,
    onReach,
    timeout = this.#site.timeout,
  }: Trial): Promise<RunResult> {
    const { signal, flags } = this.#site;
    const cwd = realpathSync(this.#site.cwd);
    const job = await this.prepare({ invocation, tests });
    const runner = findRunner(invocation.runner) as RunnerDefinition;
    // The process has the script's own flags already. Those of a runner that ran alone are only in the record.
    const own = usable(invocation.script ? invocation.script.flags : invocation.flags);
    const args = selectorArgs(tests.map(runner.selectable), {
      flags: own,
      separator: invocation.separator,
      runnerFlags: runner.flags,
    });
    const loaded = [...(this.#site.preload ?? []), ...preload];
    const start = { ...job.start, env: withPreload(job.start.env, loaded) };
    const request = {
      cwd,
      signal,
      timeout,
      onReach,
      flags: { ...flags, stateDir: false },
      trial: { setupFiles, preload: loaded, writesSnapshots },
    };
    const stopped = reasonToStop(this.#site);
    const refusal = stopped && { code: stopped.code, message: `${stopped.cause} before the first test` };
    return runJobs(request, [narrowed({ ...job, start }, args, cwd)], refusal);
  }

  /** Says whether any trial has had its environment from a script. */
  get usesScript(): boolean {
    return this.#scripted.size > 0;
  }

  /** Ends the scripts that were started. A later trial starts its script again. */
  async close(): Promise<void> {
    const held = [...this.#held.values()];
    this.#held.clear();
    for (const key of this.#scripted) this.#jobs.delete(key);
    await Promise.all(held.map((one) => one.release()));
  }

  async #jobFor(
    { runner, script, alone, nodeFlags, ...rest }: Invocation,
    files: string[],
    cwd: string,
    key: string,
  ): Promise<Job> {
    const folder = path.resolve(cwd, rest.folder);
    const withoutScript = (): Job => runnerAlone(folder, this.#env, runner, usable(nodeFlags));
    // Without a script on record, the project's test script says what environment the tests need.
    const hasScript = (one: string): boolean => scriptText(findUp(one, ['package.json']) ?? one, 'test') !== undefined;
    const usual = alone ? folderWithTestScript([cwd, folder]) : [cwd, folder].find(hasScript);
    const home = script ? path.resolve(folder, script.folder) : usual;
    if (!home) return withoutScript();
    const { name, command, testsOnly, step, ordinal } = script ?? {};
    const selection = { script: name === 'test' ? undefined : name, command, testsOnly };
    let fault = 'it does not run that runner';
    for (const job of await chooseJobs(home, selection, this.#env)) {
      if (job.runner && script && !alone)
        throw new UsageError('the script under which the tests ran no longer exists.');
      const asked = narrowed(job, files, cwd, { [runner]: usable(script?.flags) });
      const hold = { runner, step, ordinal };
      const held = await holdRunner(asked, { cwd, hold, preload: this.#site.preload }, this.#site);
      if ('release' in held) {
        const hasAll = !alone || held.named.length === files.length;
        if (hasAll) this.#scripted.add(key);
        if (held.start && hasAll) this.#held.set(key, held);
        else await held.release();
        if (hasAll) return held.start ? { ...job, start: held.start, runner: undefined } : job;
      } else {
        const said = createTextCleaner(cwd, true).clean(held.tail).trim();
        const end = oneLine(clipStart(said, 299), 300);
        const names = listSome(
          files.map((file) => path.relative(cwd, file)),
          3,
        );
        fault =
          held.code === 0
            ? `no runner of \`${job.label}\` has ${names}`
            : `\`${job.label}\` ${describeExit(held)} before it reached them: ${end}`;
      }
    }
    // After a timeout or an interruption the job never starts, so any job will do.
    if ((alone && !this.#scripted.has(key)) || reasonToStop(this.#site)) return withoutScript();
    throw new UsageError(`the tests cannot be given their script's environment, because ${fault}.`);
  }
}

/** Gives `work` a `TrialRunner`, and ends its scripts afterwards. */
export async function withTrials<T>(site: TrialSite, work: (trials: TrialRunner) => Promise<T>): Promise<T> {
  const trials = new TrialRunner(site);
  try {
    return await work(trials);
  } finally {
    await trials.close();
  }
}
