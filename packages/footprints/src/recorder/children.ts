import type { ChildProcess } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Worker, WorkerOptions } from 'node:worker_threads';
import { threadId } from 'node:worker_threads';
import { attempt } from '@testwire/core/util';
import type { SpawnCall } from '@testwire/intercept';
import { environmentOf, interceptSpawns, interceptWorkers, setEnvironment } from '@testwire/intercept';
import type { Attribution } from './attribution.ts';
import { afterFlags, nodeCommandOf } from './node-command.ts';
import type { ObservationDelta } from './observations.ts';
import { childPreload } from './preload.ts';
import type { UnseenWork } from './report.ts';
import type { ChildStart, RecorderSettings } from './settings.ts';
import type { TestObservations } from './test-file.ts';

// A test's Node child or worker thread gets its own recorder, which logs continuously because it may be killed. Its
// inputs count for the test. Any other child is unseen work: its inputs cannot be recorded.

// Tests may spy on these functions later, so they are taken now.
const [read, write, cwd] = [readFileSync, writeFileSync, process.cwd];

/** One line of a child's log. */
export interface ChildLogEntry extends ObservationDelta {
  /** The ports and the paths on which it listens. */
  served: unknown[];
  /** It has a child of its own whose log has not been collected. */
  hasChildren: boolean;
}

interface Child {
  test: TestObservations;
  log: string;
  /** What to report if its log is missing or incomplete. */
  unseen: UnseenWork;
  /** The number of bytes of the log that were read, and the last line of those. */
  offset: number;
  last?: ChildLogEntry;
  state(): 'running' | 'killed' | 'ended';
}

export interface ChildWatch {
  settings: RecorderSettings;
  seen: Attribution;
  guarded(work: () => unknown): void;
  /** Returns undefined unless a script is one of the runner's workers, and then the files to load into it. */
  preloadFor(script: string): string[] | undefined;
}

const [PROCESS, THREAD] = ['starts a process', 'starts a worker thread'];

/** The binding that starts a process and waits for it has none of these fields. */
function stateOfProcess({ pid, exitCode, signalCode, killed }: Partial<ChildProcess>): ReturnType<Child['state']> {
  if (pid === undefined || exitCode !== null || signalCode !== null) return 'ended';
  return killed ? 'killed' : 'running';
}

/** Follows the processes and threads that this thread starts. */
export class Children {
  readonly #watch: ChildWatch;
  #open: Child[] = [];
  #count = 0;

  constructor(watch: ChildWatch) {
    this.#watch = watch;
    const flagsFor = (script: unknown): string[] | undefined =>
      watch.preloadFor(String(script))?.flatMap((file) => ['--require', file]);
    interceptSpawns((call, starter) => {
      const flags = flagsFor(call.args?.at(-1));
      if (flags) call.args?.splice(1, 0, ...flags);
      else watch.guarded(() => this.#followProcess(call, starter) || watch.seen.unseen(PROCESS));
    });
    interceptWorkers((script, options, start) => {
      let [flags, worker] = [flagsFor(script), undefined as Worker | undefined];
      const state = (): ReturnType<Child['state']> => ((worker?.threadId ?? -1) < 0 ? 'ended' : 'running');
      if (!flags)
        watch.guarded(() => {
          flags = this.#followThread(script, options, state);
          if (!flags) watch.seen.unseen(THREAD);
        });
      if (!flags?.length) return start(options);
      const execArgv = [...flags, ...(options.execArgv ?? process.execArgv)];
      // `execArgv` may hold V8 flags, which a thread inherits but cannot be given. The thread then runs unrecorded.
      worker = attempt(() => start({ ...options, execArgv }) as Worker);
      return worker ?? start(options);
    });
  }

  get areOpen(): boolean {
    return this.#open.length > 0;
  }

  /** Says whether a child that still runs listens on this port or path. */
  serves(address: unknown): boolean {
    for (const child of this.#open) this.#read(child);
    return this.#open.some(({ last }) => last?.served.includes(address));
  }

  /** Merges the logs of the children that have ended. At the end of a test file, it merges those of all children. */
  collect(isEnd = false): void {
    this.#open = this.#open.filter((child) => {
      const state = child.state();
      if (state !== 'ended' && !isEnd) return true;
      this.#read(child);
      const { test, unseen, last } = child;
      if (state === 'running' || last?.hasChildren)
        test.unseen ??= { ...unseen, what: `${unseen.what} that outlives it` };
      else if (!last) test.unseen ??= unseen;
      return false;
    });
  }

  #followProcess(call: SpawnCall, starter: unknown): boolean {
    const { file = '', args = [], uid, gid, detached } = call;
    const [env, folder] = [environmentOf(call), path.resolve(cwd(), call.cwd ?? '')];
    const isOrdinary = !detached && (uid ?? gid ?? undefined) === undefined;
    const command = isOrdinary
      ? nodeCommandOf([file, ...args.slice(1)], folder, env, this.#watch.settings.root)
      : undefined;
    const preload = command && this.#add(PROCESS, command.script, folder, () => stateOfProcess(starter as object));
    if (!preload) return false;
    for (const one of command.looked) this.#watch.seen.file(one, 'look');
    const others = env.NODE_OPTIONS === undefined ? '' : ` ${env.NODE_OPTIONS}`;
    setEnvironment(call, { ...env, NODE_OPTIONS: `--require ${JSON.stringify(preload)}${others}` });
    return true;
  }

  #followThread(script: unknown, options: WorkerOptions, state: Child['state']): string[] | undefined {
    if (options.resourceLimits || afterFlags(options.execArgv ?? [])?.length !== 0) return undefined;
    const file = typeof script === 'string' ? path.resolve(cwd(), script) : attempt(() => fileURLToPath(script as URL));
    const preload = this.#add(THREAD, options.eval ? undefined : file, cwd(), state);
    return preload ? ['--require', preload] : undefined;
  }

  /** Returns the file that the child has to load first, unless it cannot be followed. */
  #add(what: string, script: string | undefined, folder: string, state: Child['state']): string | undefined {
    const { settings, seen } = this.#watch;
    const [test, callers] = seen.starterOfChild() ?? [];
    if (!test || !callers) return undefined;
    this.collect();
    seen.file(folder, 'look');
    if (script) test.addLookup('near', script);
    else for (const kind of ['settings', 'installed'] as const) test.addLookup(kind, folder);
    const name = path.join(settings.folder, `child-${process.pid}-${threadId}-${this.#count++}`);
    const start: ChildStart = { settings, log: `${name}.log`, own: test.own };
    write(`${name}.cjs`, childPreload(start, what === THREAD));
    this.#open.push({ test, log: start.log, unseen: { what, callers }, offset: 0, state });
    return `${name}.cjs`;
  }

  #read(child: Child): void {
    const bytes = attempt(() => read(child.log));
    // A child that cannot write its log removes it.
    if (!bytes) child.last = undefined;
    if (!bytes) return;
    const end = bytes.lastIndexOf('\n') + 1;
    for (const line of bytes.toString('utf8', child.offset, end).split('\n').slice(0, -1)) {
      child.last = JSON.parse(line) as ChildLogEntry;
      child.test.merge(child.last);
    }
    child.offset = end;
  }
}
