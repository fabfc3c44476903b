import type { PackageChange } from '@testwire/core/model';
import { listSome } from '@testwire/core/util';
import { describePackage, isLockfile, isManifest, isOurPackage, packageChanges } from '@testwire/history';
import type { Edit } from './edit-list.ts';
import { textOf } from './edit-list.ts';

/** A package manager applies such a file to an installed package. A lockfile with this name is binary. */
const CHANGES_PACKAGES = /(^|\/)(patches\/.*\.patch|bun\.lockb)$/;

/**
 * Trials use the packages that are installed now. This names those that the baseline had in another version, the ones
 * in `loaded` first. A package that was added counts only if it was loaded.
 */
export function packagesNotUndone(edits: Edit[], loaded: Set<string> = new Set()): string | undefined {
  const changes = [...new Set(edits.map(({ change }) => change))];
  const listedIn = (isKind: (file: string) => boolean): PackageChange[] =>
    changes.flatMap(({ file, before, after }) =>
      isKind(file) && before && after ? packageChanges({ file, before: textOf(before), after: textOf(after) }) : [],
    );
  const locked = listedIn(isLockfile);
  const names = (locked.length ? locked : listedIn(isManifest))
    .filter(({ name, from }) => !isOurPackage(name) && (from !== undefined || loaded.has(name)))
    .sort((a, b) => Number(loaded.has(b.name)) - Number(loaded.has(a.name)))
    .map(describePackage);
  const all = [...new Set(names), ...changes.flatMap(({ file }) => (CHANGES_PACKAGES.test(file) ? file : []))];
  return all.length ? `the trials did not have the baseline's packages: ${listSome(all, 3)}` : undefined;
}
