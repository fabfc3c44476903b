import { ChildProcess } from 'node:child_process';
import threads from 'node:worker_threads';
import { bindingOf, wrapCalls } from '@testwire/core/system';

// Watches for what takes code beyond its own thread, where its inputs cannot be seen.

const LOCAL = /^(localhost|127\.[\d.]+|::1?|::ffff:127\.[\d.]+|0\.0\.0\.0)$/;
const CONNECTS = 'connects to something that it does not serve itself';

interface Handle {
  bytesWritten?: number;
  getsockname(address: { port?: number }): number;
}

const prototypeOf = (binding: string, name: string): object =>
  (bindingOf(binding)[name] as { prototype: object }).prototype;

/** Follows the connections of a thread. */
export class Network {
  /** The ports and the paths on which the running test file listens. */
  readonly #served = new Set<unknown>();
  /** A connection that is kept alive may serve a later test file. Each has the bytes that were written to it before. */
  readonly #open = new Map<Handle, number>();
  readonly #onDoubt: (doubt: string) => void;

  constructor(onDoubt: (doubt: string) => void) {
    this.#onDoubt = onDoubt;
    const before = (owner: object, names: string[], observe: (args: unknown[], handle: Handle) => unknown): void => {
      for (const name of names)
        wrapCalls(owner, name, (args, proceed, self) => {
          observe(args, self as Handle);
          return proceed();
        });
    };
    const [tcp, pipe] = [prototypeOf('tcp_wrap', 'TCP'), prototypeOf('pipe_wrap', 'Pipe')];
    const resolver = prototypeOf('cares_wrap', 'ChannelWrap');
    before(tcp, ['listen'], (_, handle) => {
      const address: { port?: number } = {};
      handle.getsockname(address);
      this.#served.add(address.port);
    });
    before(pipe, ['bind'], ([path]) => this.#served.add(path));
    before(tcp, ['connect', 'connect6'], ([, host, port], handle) => {
      if (LOCAL.test(String(host)) && this.#served.has(port)) return;
      onDoubt(CONNECTS);
      this.#open.set(handle, 0);
      before(handle, ['close'], () => this.#check(handle) && this.#open.delete(handle));
    });
    before(pipe, ['connect'], ([, path]) => this.#served.has(path) || onDoubt(CONNECTS));
    before(prototypeOf('udp_wrap', 'UDP'), ['send', 'send6'], () => onDoubt(CONNECTS));
    before(bindingOf('cares_wrap'), ['getaddrinfo'], ([, host]) => LOCAL.test(String(host)) || onDoubt(CONNECTS));
    const queries = Object.getOwnPropertyNames(resolver).filter((name) => /^(query|getHostByAddr)/.test(name));
    before(resolver, queries, () => onDoubt(CONNECTS));
  }

  /** Call this when a test file ends. */
  settle(): void {
    for (const handle of this.#open.keys()) this.#check(handle);
    this.#served.clear();
  }

  #check(handle: Handle): true {
    const written = handle.bytesWritten ?? 0;
    if (written > (this.#open.get(handle) ?? written)) this.#onDoubt(CONNECTS);
    this.#open.set(handle, written);
    return true;
  }
}

/**
 * Calls back when a process or a thread starts, or native code is loaded.
 * `preloadFor` returns the file to load into a script, if that script is one of the runner's workers.
 */
export function watchChildren(
  onDoubt: (doubt: string) => void,
  preloadFor: (script: string) => string | undefined,
): void {
  wrapCalls(ChildProcess.prototype, 'spawn', ([options], proceed) => {
    const { args = [] } = (options ?? {}) as { args?: string[] };
    const preload = preloadFor(String(args.at(-1)));
    if (preload) args.splice(-1, 0, '--require', preload);
    else onDoubt('starts a process');
    return proceed();
  });
  wrapCalls(threads, 'Worker', (args, proceed) => {
    const preload = preloadFor(String(args[0]));
    if (!preload) onDoubt('starts a worker thread');
    if (!preload) return proceed();
    const options = args[1] as threads.WorkerOptions | undefined;
    try {
      args[1] = { ...options, execArgv: [...(options?.execArgv ?? process.execArgv), '--require', preload] };
      return proceed();
    } catch {
      // A thread inherits flags of V8 that it cannot be given. Its test files then have no footprint.
      args[1] = options;
      return proceed();
    }
  });
  const doubts = [
    [bindingOf('spawn_sync'), 'spawn', 'starts a process'],
    [process, 'dlopen', 'loads native code'],
  ] as const;
  for (const [owner, name, doubt] of doubts)
    wrapCalls(owner, name, (_, proceed) => {
      onDoubt(doubt);
      return proceed();
    });
}
