import { ChildProcess } from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';
import type { WorkerOptions } from 'node:worker_threads';
import threads from 'node:worker_threads';
import { nativeBinding, wrapCalls } from '@testwire/core/system';

/** What Node is about to start a process with. Changes to it take effect. */
export interface SpawnCall {
  file?: string;
  /** The first of these is the program's name. */
  args?: string[];
  cwd?: string;
  envPairs?: string[];
  detached?: boolean;
  uid?: number | null;
  gid?: number | null;
}

/** Calls back before each process starts. Every function of node:child_process ends in one of these two calls. In the first, `starter` is the `ChildProcess`. */
export function interceptSpawns(onSpawn: (call: SpawnCall, starter: unknown) => void): void {
  for (const owner of [ChildProcess.prototype, nativeBinding('spawn_sync')])
    wrapCalls(owner, 'spawn', ([call], proceed, self) => {
      if (call && typeof call === 'object') onSpawn(call, self);
      return proceed();
    });
}

export function environmentOf({ envPairs = [] }: SpawnCall): Record<string, string | undefined> {
  return Object.fromEntries(envPairs.map((pair) => pair.split(/=(.*)/s, 2)));
}

export function setEnvironment(call: SpawnCall, env: Record<string, string | undefined>): void {
  call.envPairs = Object.entries(env).map(([name, value]) => `${name}=${value}`);
}

/** Calls back in place of each `new Worker`. `start` makes the thread, with the options that it is given. */
export function interceptWorkers(
  onWorker: (script: unknown, options: WorkerOptions, start: (options: WorkerOptions) => unknown) => unknown,
): void {
  wrapCalls(threads, 'Worker', (args, proceed) =>
    onWorker(args[0], args[1] ?? {}, (options) => {
      args[1] = options;
      return proceed();
    }),
  );
  syncBuiltinESMExports();
}
