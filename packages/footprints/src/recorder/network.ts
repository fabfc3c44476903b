import { nativeBinding, wrapCalls } from '@testwire/core/system';

const LOCAL = /^(localhost|127\.[\d.]+|::1?|::ffff:127\.[\d.]+|0\.0\.0\.0)$/;
const CONNECTS = 'connects to something that it does not serve itself';

interface Handle {
  bytesWritten?: number;
  getsockname(address: { port?: number }): number;
}

interface NetworkWatch {
  guarded(work: () => unknown): void;
  onUnseen(what: string): void;
  /** Says whether a child of the test listens on a port or a path. */
  childServes(address: unknown): boolean;
}

const prototypeOf = (binding: string, name: string): object =>
  (nativeBinding(binding)[name] as { prototype: object }).prototype;

/** Follows the connections of a thread. */
export class Network {
  /** The ports and the paths on which the running test file listens. */
  readonly served = new Set<unknown>();
  /** A keep-alive connection may serve a later test file. Each maps to the bytes written to it at the last check. */
  readonly #open = new Map<Handle, number>();
  readonly #onUnseen: (what: string) => void;

  constructor({ guarded, onUnseen, childServes }: NetworkWatch) {
    const isServed = (address: unknown): boolean => {
      let isOwn = this.served.has(address);
      if (!isOwn) guarded(() => (isOwn = childServes(address)));
      return isOwn;
    };
    this.#onUnseen = onUnseen;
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
      guarded(() => this.served.add(address.port));
    });
    before(pipe, ['bind'], ([path]) => guarded(() => this.served.add(path)));
    before(tcp, ['connect', 'connect6'], ([, host, port], handle) => {
      if (LOCAL.test(String(host)) && isServed(port)) return;
      onUnseen(CONNECTS);
      this.#open.set(handle, 0);
      before(handle, ['close'], () => this.#check(handle) && this.#open.delete(handle));
    });
    before(pipe, ['connect'], ([, path]) => isServed(path) || onUnseen(CONNECTS));
    before(prototypeOf('udp_wrap', 'UDP'), ['send', 'send6'], () => onUnseen(CONNECTS));
    before(nativeBinding('cares_wrap'), ['getaddrinfo'], ([, host]) => LOCAL.test(String(host)) || onUnseen(CONNECTS));
    const queries = Object.getOwnPropertyNames(resolver).filter((name) => /^(query|getHostByAddr)/.test(name));
    before(resolver, queries, () => onUnseen(CONNECTS));
  }

  /** A server that started before a test file does not belong to that file. */
  forgetServers(): void {
    this.served.clear();
  }

  /** Call this when a test file ends. */
  settle(): void {
    for (const handle of this.#open.keys()) this.#check(handle);
    this.forgetServers();
  }

  #check(handle: Handle): true {
    const written = handle.bytesWritten ?? 0;
    if (written > (this.#open.get(handle) ?? written)) this.#onUnseen(CONNECTS);
    this.#open.set(handle, written);
    return true;
  }
}
