function numbersOf(version: string): number[] {
  return /^v?(\d+)\.(\d+)\.(\d+)/.exec(version)?.slice(1).map(Number) ?? [];
}

/** By major, minor and patch; a release is newer than its pre-releases. False if either is no version. */
export function isNewer(version: string, than: string): boolean {
  const [a, b] = [numbersOf(version), numbersOf(than)];
  if (!a.length || !b.length) return false;
  const at = a.findIndex((part, index) => part !== b[index]);
  return at < 0 ? than.includes('-') && !version.includes('-') : (a[at] as number) > (b[at] as number);
}

/** Whether the step changes the first number that is not zero, which a caret range does not allow. */
export function isBreaking(from: string, to: string): boolean {
  const [a, b] = [numbersOf(from), numbersOf(to)];
  const first = a.findIndex(Boolean);
  return a.some((part, index) => (first < 0 || index <= first) && part !== b[index]);
}
