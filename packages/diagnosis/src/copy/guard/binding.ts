export type Native = (...args: unknown[]) => unknown;

/** Returns the native binding of one of Node's modules. Tests that spy on the module do not see changes to them. */
export function bindingOf(name: 'fs' | 'spawn_sync'): Record<string, unknown> {
  // Under --pending-deprecation the call would print a warning, and under --throw-deprecation it would throw.
  const wasQuiet = Reflect.get(process, 'noDeprecation');
  Reflect.set(process, 'noDeprecation', true);
  try {
    return (process as unknown as { binding(name: string): Record<string, unknown> }).binding(name);
  } finally {
    if (!wasQuiet) Reflect.deleteProperty(process, 'noDeprecation');
  }
}

/** Sends each call of a function through `around`. It does nothing if this version of Node lacks the function. */
export function intercept(
  owner: object,
  name: string,
  around: (args: unknown[], proceed: () => unknown) => unknown,
): void {
  const original = Reflect.get(owner, name) as Native | undefined;
  if (!original) return;
  Reflect.set(owner, name, function (this: unknown, ...args: unknown[]) {
    return around(args, () => original.apply(this, args));
  });
}
