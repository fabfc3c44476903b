import { promiseHooks } from 'node:v8';
import type { Debugger } from './debugger.ts';

type OnSettled = (rejected: boolean, value: unknown) => void;

/** Reports how a promise settles. It adds no handler, since that would hide an unhandled rejection and reorder the test's microtasks. */
export class PromiseWatch {
  /** The promise that was created last. On entering an async function, it is the one that this call returns. */
  latest: object | undefined;
  readonly #debugger: Debugger;
  readonly #followed = new WeakMap<object, OnSettled[]>();
  #settled: object[] = [];
  readonly stop: () => void;

  constructor(session: Debugger, guard: (work: () => void) => void) {
    this.#debugger = session;
    this.stop = promiseHooks.createHook({
      init: (promise) => {
        this.latest = promise;
      },
      // A promise does not have its value yet at this point. It is read before the next handler can change it.
      settled: (promise) => this.#followed.has(promise) && void this.#settled.push(promise),
      before: () => this.#settled.length > 0 && guard(() => this.flush()),
    }) as () => void;
  }

  follow(promise: object, onSettled: OnSettled): void {
    this.#followed.set(promise, [...(this.#followed.get(promise) ?? []), onSettled]);
    this.#settled.push(promise);
  }

  flush(): void {
    for (const promise of this.#settled.splice(0)) {
      const slots = this.#debugger.hiddenFields(promise);
      const state = slots.get('[[PromiseState]]');
      if (state === 'pending') continue;
      for (const listener of this.#followed.get(promise) ?? [])
        listener(state === 'rejected', slots.get('[[PromiseResult]]'));
      this.#followed.delete(promise);
    }
  }
}
