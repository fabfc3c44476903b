import { types } from 'node:util';
import { attempt } from '@testwire/core/util';

// These functions read from the test's objects without running a getter or a proxy trap.

/** Reads a data property of an object or its prototypes. An accessor gives undefined. */
export function dataProperty(object: unknown, key: PropertyKey): unknown {
  for (let holder = object; isObject(holder) && !types.isProxy(holder); holder = Object.getPrototypeOf(holder)) {
    const found = Object.getOwnPropertyDescriptor(holder, key);
    if (found) return found.value;
  }
  return undefined;
}

export function stringProperty(object: unknown, key: string): string {
  const value = dataProperty(object, key);
  return typeof value === 'string' ? value : '';
}

export function symbolNamed(object: object, description: string): symbol | undefined {
  return Object.getOwnPropertySymbols(object).find((symbol) => symbol.description === description);
}

export function isObject(value: unknown): value is object {
  return typeof value === 'function' || (typeof value === 'object' && value !== null);
}

export const constructorOf = (value: object): unknown => dataProperty(Object.getPrototypeOf(value), 'constructor');
export const classNameOf = (value: object): string => stringProperty(constructorOf(value), 'name');

/** Older packages make their errors with a function of their own, which only inherits from `Error`. */
export function isError(value: unknown): value is object {
  if (!isObject(value) || types.isProxy(value)) return false;
  return types.isNativeError(value) || classNameOf(value) === 'Error' || isError(Object.getPrototypeOf(value));
}

const messageOfDomException = Object.getOwnPropertyDescriptor(globalThis.DOMException?.prototype ?? {}, 'message')?.get;

/** Returns the message of a thrown value, without running any of its code. */
export function messageOfThrown(value: unknown): string {
  if (!isObject(value)) return String(value);
  const isDomException = !types.isProxy(value) && classNameOf(value) === 'DOMException';
  return (
    stringProperty(value, 'message') || (isDomException && attempt(() => messageOfDomException?.call(value))) || ''
  );
}

/** Gives the type and the message of a thrown value. */
export function describeThrown(value: unknown): string {
  const type = isObject(value) && !types.isProxy(value) ? classNameOf(value) : '';
  return [type, messageOfThrown(value)].filter(Boolean).join(': ');
}

/** Only an error's stack is read as a property, because newer versions of V8 keep it behind a getter of their own. */
function stackOf(value: unknown): unknown {
  return types.isNativeError(value) ? value.stack : stringProperty(value, 'stack');
}

/** A runner gives the probe either the error that failed the test or a copy of it, which has the same stack. */
export function isSameError(thrown: unknown, error: unknown): boolean {
  if (thrown === error) return true;
  return stackOf(thrown) ? stackOf(thrown) === stackOf(error) : messageOfThrown(thrown) === messageOfThrown(error);
}
