/** Returns the largest number up to `limit` that fits, or 0. It starts with small numbers, so a large limit does not make it slow. */
export function most(limit: number, fits: (count: number) => boolean): number {
  let [good, bad] = [0, limit + 1];
  while (bad - good > 1) {
    const next = Math.min(good * 2 + 1, Math.floor((good + bad) / 2));
    if (fits(next)) good = next;
    else bad = next;
  }
  return good;
}
