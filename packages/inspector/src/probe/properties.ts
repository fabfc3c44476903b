import { types } from 'node:util';

// These functions read from the test's objects without running a getter or a proxy trap.

/** Finds a property that holds a value, on an object or its prototypes. */
export function dataOf(object: object | null, key: PropertyKey): unknown {
  for (let holder = object; holder && !types.isProxy(holder); holder = Object.getPrototypeOf(holder)) {
    const found = Object.getOwnPropertyDescriptor(holder, key);
    if (found) return found.value;
  }
  return undefined;
}

export function textOf(object: unknown, key: string): string {
  const value = isObject(object) ? dataOf(object, key) : undefined;
  return typeof value === 'string' ? value : '';
}

export function isObject(value: unknown): value is object {
  return typeof value === 'function' || (typeof value === 'object' && value !== null);
}

/** Returns what a thrown value says, without running any of its code. */
export function messageOfThrown(value: unknown): string {
  return isObject(value) ? textOf(value, 'message') : String(value);
}
