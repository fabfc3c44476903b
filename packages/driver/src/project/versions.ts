import gt from 'semver/functions/gt.js';
import satisfies from 'semver/functions/satisfies.js';
import valid from 'semver/functions/valid.js';

/** Returns false if either text is not a version, such as "linked" or "git". */
export function isNewer(version: string, than: string): boolean {
  return Boolean(valid(version) && valid(than)) && gt(version, than);
}

/** Says whether a caret range on `from` would refuse the newer version `to`. */
export function isBreaking(from: string, to: string): boolean {
  return !satisfies(to, `^${from}`, { includePrerelease: true });
}
