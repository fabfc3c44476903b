export function sum<T>(items: Iterable<T>, value: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

/** Makes a function that returns how many times it was called with the same key before. */
export function counter(): (key: string) => number {
  const seen = new Map<string, number>();
  return (key) => {
    const before = seen.get(key) ?? 0;
    seen.set(key, before + 1);
    return before;
  };
}

/** Replaces Map.groupBy, which Node 20 lacks. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Turns an empty list into undefined, so that JSON leaves it out. */
export function unlessEmpty<T>(items: T[] | undefined): T[] | undefined {
  return items?.length ? items : undefined;
}

/** Caches a function's result for each argument. */
export function memoize<K, V>(work: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => (known.has(key) ? known : known.set(key, work(key))).get(key) as V;
}

/** Caches a function's result for each object, without keeping the object alive. */
export function memoizeWeakly<K extends object, V>(work: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => (known.has(key) ? known : known.set(key, work(key))).get(key) as V;
}

/** Adds an item to a set, and says whether it was new. */
export function addNew<T>(set: { has(item: T): boolean; add(item: T): unknown }, item: T): boolean {
  if (set.has(item)) return false;
  set.add(item);
  return true;
}

/** Copies these keys of an object, in this order. */
export function pick<T extends object, K extends keyof T>(value: T, ...keys: K[]): Pick<T, K> {
  return Object.fromEntries(keys.map((key) => [key, value[key]])) as Pick<T, K>;
}

/** Adds up each of these fields over all items. A missing field counts as 0. */
export function sumFields<K extends string>(
  items: Partial<Record<NoInfer<K>, number>>[],
  ...keys: K[]
): Record<K, number> {
  return Object.fromEntries(keys.map((key) => [key, sum(items, (item) => item[key] ?? 0)])) as Record<K, number>;
}
