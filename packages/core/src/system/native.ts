/** Returns the native binding of one of Node's modules. Tests that spy on the module do not see changes to it. */
export function nativeBinding(name: string): Record<string, unknown> {
  // Under --pending-deprecation the call would print a warning, and under --throw-deprecation it would throw.
  const wasQuiet = Reflect.get(process, 'noDeprecation');
  Reflect.set(process, 'noDeprecation', true);
  try {
    return (process as unknown as { binding(name: string): Record<string, unknown> }).binding(name);
  } finally {
    if (!wasQuiet) Reflect.deleteProperty(process, 'noDeprecation');
  }
}

const originals = new WeakMap<object, unknown>();

/** Returns the function that `wrapCalls` has wrapped in this one, or else the value itself. */
export function unwrapped(value: unknown): unknown {
  return originals.has(value as object) ? unwrapped(originals.get(value as object)) : value;
}

/** Sends each call of a function or a class through `around`. It does nothing if this version of Node lacks the name. */
export function wrapCalls(
  owner: object,
  name: string,
  around: (args: unknown[], proceed: () => unknown, self: unknown) => unknown,
): void {
  const original = Reflect.get(owner, name);
  if (typeof original !== 'function') return;
  const { apply, construct } = Reflect;
  const wrapped = new Proxy(original, {
    apply: (target, self, args) => around(args, () => apply(target, self, args), self),
    construct: (target, args, subclass) => around(args, () => construct(target, args, subclass), undefined) as object,
  });
  originals.set(wrapped, original);
  Reflect.set(owner, name, wrapped);
}
