// Vitest gives the values of `define` to the tests as globals. Each counts only for the test files that read it.

/** Any other name may replace a global that Vitest or an environment reads before a test file begins, so it counts for all. */
export const isFollowed = (key: string): boolean =>
  /^[A-Z_$][A-Z\d_$]*$|^__\w+__$/.test(key) && !/^(JSON|URL|CSS)$/.test(key);

/** Names a value of `define` among the variables. */
export const defineName = (project: string | undefined, key: string): string =>
  `of ${key} in ${project ? `${project}'s ` : ''}define`;

/**
 * Calls back at the first use of each of these globals, which is an ordinary property again from then on.
 * Returns a function that has to get each script before it runs. One that has a name in quotes could look at the property itself.
 */
export function watchDefines(realm: object, keys: string[], onRead: (key: string) => void): (script: string) => void {
  const waiting = new Map<string, () => unknown>();
  for (const key of keys.filter(isFollowed)) {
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
