import gt from 'semver/functions/gt.js';
import satisfies from 'semver/functions/satisfies.js';
import valid from 'semver/functions/valid.js';
import type { Runner } from './installed.ts';

/** Returns false if either text is not a version, such as "linked" or "git". */
export function isNewer(version: string, than: string): boolean {
  return Boolean(valid(version) && valid(than)) && gt(version, than);
}

/** Says whether a caret range on `from` would refuse the newer version `to`. */
export function isBreaking(from: string, to: string): boolean {
  return !satisfies(to, `^${from}`, { includePrerelease: true });
}

/** Returns a sentence that says so, if the runner is older than the supported versions. */
export function tooOld({ definition: { name, supported }, version }: Runner): string | undefined {
  return supported && isNewer(supported.lowest, version)
    ? `${name} ${version} is older than the supported ${supported.lowest} to ${supported.highestMajor}.x`
    : undefined;
}
