// Vitest gives the values of `define` to the tests as globals. Each is a dependency only of the test files that read it.

/** Only constant-style names are tracked. Another may replace a global that Vitest or an environment reads early, so all files depend on it. */
export const isTracked = (key: string): boolean =>
  /^[A-Z_$][A-Z\d_$]*$|^__\w+__$/.test(key) && !/^(JSON|URL|CSS)$/.test(key);

/** Returns the name under which a `define` value is stored among a footprint's variables. */
export const defineName = (project: string | undefined, key: string): string =>
  `of ${key} in ${project ? `${project}'s ` : ''}define`;

/**
 * Calls back at the first use of each of these globals, which is an ordinary property again from then on.
 * Call the returned function with each script before it runs. A script that has a name in quotes could inspect the property, so that counts as a use.
 */
export function watchDefines(realm: object, keys: string[], onRead: (key: string) => void): (script: string) => void {
  const waiting = new Map<string, () => unknown>();
  for (const key of keys.filter(isTracked)) {
    const plain = Reflect.getOwnPropertyDescriptor(realm, key);
    const get = (): unknown => {
      onRead(key);
      waiting.delete(key);
      if (Reflect.getOwnPropertyDescriptor(realm, key)?.get === get) Reflect.defineProperty(realm, key, plain ?? {});
      return plain?.value;
    };
    const set = (value: unknown): void => {
      get();
      Reflect.defineProperty(realm, key, { ...plain, value });
    };
    if (plain?.writable && Reflect.defineProperty(realm, key, { get, set })) waiting.set(key, get);
    else onRead(key);
  }
  return (script) => {
    for (const [key, use] of waiting) if (script.includes(`'${key}'`) || script.includes(`"${key}"`)) use();
  };
}
