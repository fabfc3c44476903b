import os from 'node:os';
import { inspect, types } from 'node:util';
import v8 from 'node:v8';
import { MessagePort } from 'node:worker_threads';
import { wrapCalls } from '@testwire/core/system';

type Variables = Record<string, string | undefined>;

export interface VariableListener {
  read(name: string): void;
  list(): void;
}

/**
 * Copying `process.env` lists the names, and then reads each in that order. Those are not reads by name, so reads
 * are held back until it is known whether they cover the whole list.
 */
class CopyDetector {
  #names: (string | symbol)[] = [];
  #next = 0;

  /** Returns the reads that were held back, and turn out to be reads by name. */
  restart(names: (string | symbol)[] = []): (string | symbol)[] {
    const held = this.#next < this.#names.length ? this.#names.slice(0, this.#next) : [];
    [this.#names, this.#next] = [names, 0];
    return held;
  }

  step(name: string | symbol): (string | symbol)[] {
    if (this.#names[this.#next] !== name) return [...this.restart(), name];
    this.#next++;
    return [];
  }
}

/** The proxies whose underlying object can be cloned. */
const cloneable = new WeakSet<object>();

/** Replaces `process.env` with a proxy that calls back on each read. Returns a function that passes on any held reads. */
export function watchVariables(owner: { env: Variables }, on: VariableListener): () => void {
  const { env } = owner;
  const copies = { values: new CopyDetector(), descriptors: new CopyDetector() };
  const tell = (names: (string | symbol)[]): void => {
    for (const name of names) if (typeof name === 'string') on.read(name);
  };
  const restart = (names?: (string | symbol)[]): void =>
    tell([...copies.values.restart(names), ...copies.descriptors.restart(names)]);
  // `util.inspect` reads a proxy's target without its traps, so the target is a stand-in.
  const target: Record<string | symbol, unknown> = {
    [inspect.custom]() {
      on.list();
      return env;
    },
  };
  /** Keeps the proxy invariants: the target must have each property that can no longer change. */
  const mirror = (name: string | symbol): true => {
    const descriptor = Reflect.getOwnPropertyDescriptor(env, name);
    if (descriptor && !(descriptor.configurable && Object.isExtensible(env)))
      Reflect.defineProperty(target, name, descriptor);
    return true;
  };
  const watched: object = new Proxy(target, {
    get(_, name) {
      if (typeof name === 'string') tell(copies.values.step(name));
      return Reflect.get(env, name);
    },
    getOwnPropertyDescriptor(_, name) {
      tell(copies.descriptors.step(name));
      return Reflect.getOwnPropertyDescriptor(env, name);
    },
    has(_, name) {
      tell([name]);
      return Reflect.has(env, name);
    },
    ownKeys() {
      const names = Reflect.ownKeys(env);
      restart(names);
      on.list();
      return names;
    },
    // Node changes the real environment only if the receiver is the real object.
    set: (_, name, value, receiver) => Reflect.set(env, name, value, receiver === watched ? env : receiver),
    deleteProperty: (_, name) => Reflect.deleteProperty(env, name) && Reflect.deleteProperty(target, name),
    defineProperty: (_, name, descriptor) => Reflect.defineProperty(env, name, descriptor) && mirror(name),
    getPrototypeOf: () => Reflect.getPrototypeOf(env),
    setPrototypeOf: (_, prototype) => Reflect.setPrototypeOf(env, prototype),
    preventExtensions() {
      if (!Reflect.preventExtensions(env)) return false;
      delete target[inspect.custom];
      Reflect.setPrototypeOf(target, Reflect.getPrototypeOf(env));
      return Reflect.ownKeys(env).every(mirror) && Reflect.preventExtensions(target);
    },
  });
  if (!types.isProxy(env)) cloneable.add(watched);
  owner.env = watched as Variables;
  return () => restart();
}

/** Node reads these variables from the real environment, and not through `process.env`. */
export function watchNativeReads(onRead: (name: string) => void): void {
  const variables = {
    homedir: [process.platform === 'win32' ? 'USERPROFILE' : 'HOME'],
    tmpdir: ['TMPDIR', 'TMP', 'TEMP'],
  };
  for (const [name, read] of Object.entries(variables))
    wrapCalls(os, name, (_, proceed) => {
      for (const variable of read) onRead(variable);
      return proceed();
    });
}

/** Returns the value with a plain copy in place of each watched `process.env`, down to this depth. */
function withPlainVariables(value: unknown, depth: number): unknown {
  if (typeof value !== 'object' || !value) return value;
  if (cloneable.has(value)) return { ...value };
  const entries = depth ? Object.entries(value) : [];
  const copies = entries.map(([key, inner]) => [key, withPlainVariables(inner, depth - 1)]);
  if (copies.every(([, copy], at) => Object.is(copy, entries[at]?.[1]))) return value;
  return Object.assign(Array.isArray(value) ? [] : {}, Object.fromEntries(copies));
}

/** A proxy cannot be cloned, but `process.env` can. Workers and channels send their data through a `MessagePort`. */
export function keepVariablesCloneable(realm: typeof globalThis): void {
  const cloners: [object, string][] = [
    [realm, 'structuredClone'],
    [MessagePort.prototype, 'postMessage'],
    [v8, 'serialize'],
  ];
  for (const [owner, name] of cloners)
    wrapCalls(owner, name, (args, proceed) => {
      try {
        return proceed();
      } catch (error) {
        const plain = withPlainVariables(args[0], 5);
        if (plain === args[0]) throw error;
        args[0] = plain;
        return proceed();
      }
    });
}
