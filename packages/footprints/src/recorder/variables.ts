import os from 'node:os';
import v8 from 'node:v8';
import { MessagePort } from 'node:worker_threads';
import { AGENT_VARIABLES, wrapCalls } from '@testwire/core/system';

type Variables = Record<string, string | undefined>;

const OF_A_SHELL =
  /^(_|(OLD)?PWD|SHLVL|PATH|INIT_CWD|NODE|(COLOR)?TERM(_\w+)?|COLUMNS|LINES|(GIT_|GH_)?(PAGER|EDITOR)|SSH_\w+|TMUX\w*|WINDOWID)$/i;
const OF_A_TOOL = /^(npm|PNPM|COREPACK|BERRY|TURBO|NX|VSCODE|AQE|TESTWIRE)_/i;
const OF_AN_AGENT = /^(CLAUDE|CODEX|COPILOT|CURSOR|GEMINI_(CLI|CWD|PLANS|PROJECT|SESSION))(?!\w*(KEY|TOKEN)$)/;

/** Says whether a variable differs between two shells of one person. It counts only if the project's code asks for it by name. */
export function isIncidental(name: string): boolean {
  return OF_A_SHELL.test(name) || OF_A_TOOL.test(name) || OF_AN_AGENT.test(name) || AGENT_VARIABLES.includes(name);
}

const originals = new WeakMap<object, Variables>();

/** Replaces `process.env` with a proxy that calls back on each read. */
export function watchVariables(owner: { env: Variables }, onRead: (name: string) => void, onList: () => void): void {
  const { get, set, has, ownKeys, getOwnPropertyDescriptor } = Reflect;
  const seen = <T>(name: string | symbol, value: T): T => {
    if (typeof name === 'string') onRead(name);
    return value;
  };
  const { env } = owner;
  owner.env = new Proxy(env, {
    get: (target, name) => seen(name, get(target, name)),
    has: (target, name) => seen(name, has(target, name)),
    getOwnPropertyDescriptor: (target, name) => seen(name, getOwnPropertyDescriptor(target, name)),
    // Node changes the real environment only if the receiver is the real object.
    set: (target, name, value, receiver) => set(target, name, value, originals.has(receiver) ? target : receiver),
    ownKeys(target) {
      onList();
      return ownKeys(target);
    },
  });
  originals.set(owner.env, env);
}

/** Node reads the home folder from the real environment, and not through `process.env`. */
export function watchHome(onRead: (name: string) => void): void {
  wrapCalls(os, 'homedir', (_, proceed) => {
    onRead(process.platform === 'win32' ? 'USERPROFILE' : 'HOME');
    return proceed();
  });
}

/** Returns the value with a plain copy in place of each watched `process.env`, down to this depth. */
function withPlainVariables(value: unknown, depth: number): unknown {
  if (typeof value !== 'object' || !value) return value;
  if (originals.has(value)) return { ...value };
  const entries = depth ? Object.entries(value) : [];
  const copies = entries.map(([key, inner]) => [key, withPlainVariables(inner, depth - 1)]);
  if (copies.every(([, copy], at) => Object.is(copy, entries[at]?.[1]))) return value;
  return Object.assign(Array.isArray(value) ? [] : {}, Object.fromEntries(copies));
}

/** A proxy cannot be cloned, but `process.env` can. Workers and channels send their data through a `MessagePort`. */
export function keepVariablesCloneable(): void {
  const cloners: [object, string][] = [
    [globalThis, 'structuredClone'],
    [MessagePort.prototype, 'postMessage'],
    [v8, 'serialize'],
  ];
  for (const [owner, name] of cloners)
    wrapCalls(owner, name, (args, proceed) => {
      try {
        return proceed();
      } catch {
        args[0] &&= withPlainVariables(args[0], 5);
        return proceed();
      }
    });
}
