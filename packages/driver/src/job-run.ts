import { isatty } from 'node:tty';
import type { Run } from '@testwire/core/engine';
import type { Ending, Joined, Options, RunInfo, RunnerDefinition, SpoolEvent } from '@testwire/core/model';
import { stderr, stdout, Workspace } from '@testwire/core/system';
import { clip, extendTail, messageOf, UsageError } from '@testwire/core/util';
import { placesOf } from '@testwire/footprints/places';
import type { Affected } from './affected.ts';
import { CachedTasks } from './cached-tasks.ts';
import type { CombinedRun } from './combined-run.ts';
import type { EarlyStop } from './early-stop.ts';
import { withJob } from './invocation.ts';
import type { Job } from './job.ts';
import type { Exit } from './process/limits.ts';
import { findRunner } from './project/registry.ts';
import { hasRunnerConfig } from './project/workspace.ts';
import { Relay } from './relay.ts';
import type { Configuration, RunRequest } from './request.ts';
import { configure } from './request.ts';
import type { Capture, StreamName } from './spool.ts';
import { supervise } from './supervise.ts';
import { usesTaskRunner } from './task-runners.ts';
import { endsWithOnlyRunner } from './tests-only.ts';
import { runnerThatPrinted, runsInBun } from './unfollowed.ts';

const MAX_HELD_PIECES = 10_000;

/** What was seen of a command, once it has exited. */
export interface JobOutcome {
  job: Job;
  exit: Exit;
  /** Each runner that joined, in the order of their starts. One that has no result has no ending. */
  runners: { relay: Relay; ending: Ending | undefined }[];
  /** No runner joined, but the output has the summary of this one. */
  unjoined: RunnerDefinition | undefined;
  /** The end of the command's output. */
  tail: string;
  cached: CachedTasks;
  /** The values that the runners found to be secrets. */
  secrets: string[];
  /** This is set under `--affected`. */
  affected: Affected | undefined;
}

/** What the commands of one run have in common. */
interface Shared {
  loadCombined(): Promise<CombinedRun>;
  /** The mode of the stream, if an earlier command has begun it. */
  mode: Configuration['mode'] | undefined;
  stop: EarlyStop | undefined;
}

/** Runs one command, with a `Relay` for each runner that joins beneath it. */
export class JobRun {
  readonly #job: Job;
  readonly #request: RunRequest;
  readonly #loadCombined: () => Promise<CombinedRun>;
  #combined!: CombinedRun;
  readonly #relays = new Map<string, Relay>();
  readonly #cached: CachedTasks;
  readonly #secrets: string[] = [];
  /** Output is buffered here until the mode is known. */
  #held: [string, StreamName][] | undefined;
  #mode: Configuration['mode'];
  #tail = '';
  #summarised: RunnerDefinition | undefined;
  #affected: Affected | undefined;
  readonly #stop: EarlyStop | undefined;

  constructor(job: Job, request: RunRequest, { loadCombined, mode, stop }: Shared) {
    this.#stop = stop;
    this.#job = job;
    this.#request = request;
    this.#loadCombined = loadCombined;
    this.#cached = new CachedTasks(job.text);
    this.#mode = mode ?? configure(request).mode;
    // The config decides the mode only when no flag or variable has set it.
    const isOpen = configure(request, { mode: this.#mode === 'ai' ? 'human' : 'ai' }).mode !== this.#mode;
    this.#held = isOpen && !mode && hasRunnerConfig(request.cwd) ? [] : undefined;
  }

  async run(): Promise<JobOutcome> {
    const { cwd, signal, timeout, trial } = this.#request;
    const job = this.#job;
    const footprints =
      this.#request.selection?.affected || this.#request.onReach
        ? { ...placesOf(cwd), script: job.text, hasLaterStep: !job.runner && !endsWithOnlyRunner(job.text, job.script) }
        : undefined;
    let runners: JobOutcome['runners'] = [];
    const exit = await supervise({
      ...{ start: job.start, signal, timeout, capture: this.#capture() },
      settings: {
        ...{ ...trial, cwd, job: job.id, mode: this.#mode, narrowing: job.narrowing, trial: trial && true },
        configMaySetMode: this.#held !== undefined,
        footprints,
        failFast: this.#stop && true,
        notes: timeout && !trial,
      },
      onStart: async (spool) => {
        this.#stop?.enter(spool);
        this.#combined = await this.#loadCombined();
        if (footprints) this.#affected = new (await import('./affected.ts')).Affected(this.#request, footprints);
      },
      onEvent: (source, event) => this.#take(source, event),
      onOutput: (text, stream) => this.#printed(text, stream),
      onExit: (exit) => {
        this.#stop?.leave();
        const relays = [...this.#relays.values()];
        for (const relay of relays) relay.takeNotes();
        const isUnfinished = relays.some((relay) => relay.hasRun && !relay.finishedByItself);
        this.#settleMode(this.#mode);
        runners = relays.map((relay) => ({ relay, ending: relay.settle(exit, this.#stop) }));
        this.#affected?.end(exit, runners);
        return Boolean(trial) || isUnfinished;
      },
    });
    const tail = exit.fault ?? this.#tail;
    const unjoined = runners.length ? undefined : this.#summarised;
    return {
      job,
      exit,
      runners,
      unjoined,
      tail,
      cached: this.#cached,
      secrets: this.#secrets,
      affected: this.#affected,
    };
  }

  #capture(): Capture {
    if (this.#mode === 'ai') return this.#held ? ['stdout', 'stderr'] : 'together';
    // A person's terminal goes to the runner, for its colours and live status. But only a task runner's output says what it replayed,
    // and in Bun only the output shows that a runner ran.
    const keepsTerminal =
      !usesTaskRunner(new Workspace(this.#request.cwd).root, this.#job.text) && !runsInBun(this.#job);
    return (['stdout', 'stderr'] as const).filter((_, at) => !(keepsTerminal && isatty(at + 1)));
  }

  #take(source: string, event: SpoolEvent): void {
    if (event.type === 'joined') this.#relays.set(source, this.#relayFor(source, event));
    else if (event.type === 'secrets') this.#secrets.push(...event.values);
    const relay = this.#relays.get(source);
    if (!relay) return;
    try {
      const showsPlan = this.#mode === 'human' && relay.joined.direct;
      this.#affected?.take(event, relay, showsPlan);
      relay.take(event);
      this.#stop?.take(event, relay, this.#affected);
    } catch (error) {
      if (error instanceof UsageError) throw error;
      const message = `testwire failed at ${event.type}: ${clip(messageOf(error), 200)}`;
      relay.take({ type: 'warning', code: 'REPORTER_FAULT', message });
    }
  }

  #relayFor(source: string, joined: Joined): Relay {
    const [request, combined, { folder }] = [this.#request, this.#combined, joined];
    const runner = findRunner(joined.runner) as RunnerDefinition;
    const takeConfig = (config: unknown): Options | undefined => {
      try {
        const own = configure(request, config);
        this.#settleMode(this.#held && folder === request.cwd ? own.mode : this.#mode);
        return own.options;
      } catch (error) {
        // A usage error can be thrown only before the stream has begun. Later the runner fails on the option by itself.
        if (!(error instanceof UsageError) || !combined.mode) throw error;
        return undefined;
      }
    };
    const startRun = (info: RunInfo, quiet: boolean): Run => {
      this.#settleMode(this.#mode);
      const mode = quiet && joined.direct ? 'quiet' : this.#mode;
      const settings = { cwd: folder, runner, options: relay.options, mode };
      const described = withJob(info, { job: this.#job, joined, runner, request, self: combined.self });
      return combined.startRun(settings, described);
    };
    const { options } = configure(request);
    const relay: Relay = new Relay(source, joined, runner, { options, configure: takeConfig, startRun });
    return relay;
  }

  #settleMode(mode: Configuration['mode']): void {
    const held = this.#held ?? [];
    [this.#mode, this.#held] = [mode, undefined];
    for (const [text, stream] of held) this.#show(text, stream);
  }

  #show(text: string, stream: StreamName): void {
    if (this.#held && this.#held.length < MAX_HELD_PIECES) this.#held.push([text, stream]);
    else if (!this.#held && this.#mode !== 'ai') ({ stdout, stderr })[stream].write(text);
  }

  /** An agent gets what a runner prints, as its tests' logs. What the other steps print is kept only to explain a failure. */
  #printed(text: string, stream: StreamName): void {
    if (!this.#relays.size) this.#summarised ??= runnerThatPrinted(this.#tail.slice(-100) + text);
    this.#tail = extendTail(this.#tail, text);
    this.#cached.take(text);
    this.#show(text, stream);
    const relays = [...this.#relays.values()];
    const author = this.#mode === 'ai' && relays.findLast((relay) => relay.isRunning && relay.joined.direct);
    const afterTests = relays.length > 0 && relays.every((relay) => !relay.isRunning && relay.joined.direct);
    this.#request.onOutput?.(text, { duringTests: Boolean(author), afterTests });
    // Node prints a fatal error after the exit listeners have run, so the last runner gets output even after its exit event.
    for (const relay of relays) if (relay.isRunning || relay === relays.at(-1)) relay.printed(text, relay === author);
  }
}
