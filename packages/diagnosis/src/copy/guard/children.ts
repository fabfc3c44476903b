import { ChildProcess } from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';
import type { WorkerOptions } from 'node:worker_threads';
import threads from 'node:worker_threads';
import { bindingOf, wrapCalls } from '@testwire/core/system';

const VARIABLE = process.platform === 'win32' ? /^NODE_OPTIONS=/i : /^NODE_OPTIONS=/;

/** Loads `preload` into every process and thread that this one starts, whatever environment they are given. */
export function guardChildren(preload: string): void {
  const quoted = JSON.stringify(preload);
  const withGuard = (options = ''): string =>
    options.includes(quoted) ? options : `--require ${quoted} ${options}`.trim();

  const spawn = (args: unknown[], proceed: () => unknown): unknown => {
    const options = args[0] as { envPairs?: string[] } | undefined;
    if (options?.envPairs) {
      const given = options.envPairs.find((pair) => VARIABLE.test(pair))?.replace(VARIABLE, '');
      const others = options.envPairs.filter((pair) => !VARIABLE.test(pair));
      options.envPairs = [...others, `NODE_OPTIONS=${withGuard(given)}`];
    }
    return proceed();
  };
  wrapCalls(ChildProcess.prototype, 'spawn', spawn);
  wrapCalls(bindingOf('spawn_sync'), 'spawn', spawn);

  // A thread inherits its parent's preloads unless it is given `env` or `execArgv`.
  const guarded = (options: WorkerOptions): WorkerOptions => {
    const { env, execArgv } = options;
    if (env && typeof env === 'object')
      return { ...options, env: { ...env, NODE_OPTIONS: withGuard(env.NODE_OPTIONS) } };
    const isLost = Array.isArray(execArgv) && !process.env.NODE_OPTIONS?.includes(quoted);
    return isLost ? { ...options, execArgv: ['--require', preload, ...execArgv] } : options;
  };
  threads.Worker = new Proxy(threads.Worker, {
    construct: (Worker, [file, options], subclass) =>
      Reflect.construct(Worker, [file, guarded(options ?? {})], subclass),
  });
  syncBuiltinESMExports();
}
