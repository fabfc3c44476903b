export function round2(value: number): number {
  return Math.round(value * 100) / 100;
}

export function percent(part: number, whole: number): number {
  return whole ? round2((100 * part) / whole) : 0;
}

/** Writes ascending line numbers as ranges, such as "12-14,30". */
export function toRanges(lines: number[]): string {
  const ranges: [number, number][] = [];
  for (const line of lines) {
    const last = ranges.at(-1);
    if (last && line <= last[1] + 1) last[1] = line;
    else ranges.push([line, line]);
  }
  return ranges.map(([from, to]) => (from === to ? `${from}` : `${from}-${to}`)).join(',');
}

/** Finds the largest number up to `limit` that fits, or 0. The search is exponential, so a large limit does not make it slow. */
export function largestThatFits(limit: number, fits: (count: number) => boolean): number {
  let [good, bad] = [0, limit + 1];
  while (bad - good > 1) {
    const next = Math.min(good * 2 + 1, Math.floor((good + bad) / 2));
    if (fits(next)) good = next;
    else bad = next;
  }
  return good;
}
