import type { PackageChange } from '@testwire/core/model';
import { attempt, compareText, groupBy } from '@testwire/core/util';
import type { FileEdit } from '../model/runs.ts';

type Entry = [name: string, version: string];

const LOCKFILE = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?)$/;
const DEPENDENCIES = ['dependencies', 'devDependencies', 'optionalDependencies'];
/** These match a package's name and version in the lockfiles that are not plain JSON. */
const PNPM = /^ {2}['"]?\/?((?:@[^/\s]+\/)?[^@/\s'"]+)(?:@|\/(?=\d))([^(_'"\s]+?)(?:[(_]\S*?)?['"]?:(?: \{\})?$/gm;
const YARN = /^"?((?:@[^/\s]+\/)?[^@\s"]+)@.*:\n {2}version:? "?([^"\n]+)/gm;
const BUN = /^ {4}"[^"]+": \["((?:@[^/"]+\/)?[^@"]+)@([^"]+)"/gm;
/** A package of the project's own workspace has such a version. */
const OWN = /^(workspace:|link:|0\.0\.0-use\.local$)/;

export const isLockfile = (file: string): boolean => LOCKFILE.test(file);
export const isManifest = (file: string): boolean => /(^|\/)package\.json$/.test(file);

/** Says whether a package is testwire's own. Installing or removing it changes no test. */
export const isOurPackage = (name: string): boolean => /^@?testwire(\/|$)/.test(name);

/** Returns the package that an import or a path in node_modules leads to. */
export function packageOf(specifier: string): string | undefined {
  return /^(@[^/]+\/)?[^./][^/]*/.exec(specifier.replace(/.*node_modules\//, ''))?.[0];
}

/** Returns an empty object for text that is no JSON object. */
export function objectIn(text = ''): Record<string, unknown> {
  return Object(attempt(() => JSON.parse(text)));
}

function npmEntries(lock: Record<string, unknown>): Entry[] {
  // Version 1 of the format nests `dependencies`, and later ones list `packages` by their folders.
  return Object.entries(Object(lock.packages ?? lock.dependencies)).flatMap(([key, value]): Entry[] => {
    const { version, resolved, dependencies } = Object(value);
    if (typeof version !== 'string' || (lock.packages && !key.includes('node_modules/'))) return [];
    const commit = /#\w{7}/.exec(resolved)?.[0] ?? '';
    return [[packageOf(key) ?? key, version + commit], ...(lock.packages ? [] : npmEntries({ dependencies }))];
  });
}

function entriesOf(file: string, text = ''): Entry[] {
  const manifest = isManifest(file) && objectIn(text);
  if (manifest)
    return DEPENDENCIES.flatMap((kind) =>
      Object.entries(Object(manifest[kind])).map(([name, range]): Entry => [name, String(range)]),
    );
  if (file.endsWith('.json')) return npmEntries(objectIn(text));
  const pattern = file.endsWith('.yaml') ? PNPM : file.endsWith('yarn.lock') ? YARN : BUN;
  const matches = text.replaceAll('\r', '').matchAll(pattern);
  return Array.from(matches, ([, name = '', version = '']) => [name, version]);
}

/** Lists the packages whose versions differ between two versions of a lockfile or a package.json. */
export function packageChanges({ file, before, after }: Omit<FileEdit, 'fromCommit'>): PackageChange[] {
  if (!isLockfile(file) && !isManifest(file)) return [];
  const installed = (text?: string): Map<string, Entry[]> =>
    groupBy(
      entriesOf(file, text).filter(([, version]) => !OWN.test(version)),
      ([name]) => name,
    );
  const [old, now] = [installed(before), installed(after)];
  const only = (own: Entry[] = [], other: Entry[] = []): string | undefined => {
    const versions = own.flatMap(([, version]) => (other.some((entry) => entry[1] === version) ? [] : version));
    return [...new Set(versions)].join(', ') || undefined;
  };
  return [...new Set([...old.keys(), ...now.keys()])]
    .sort(compareText)
    .map((name) => ({ name, from: only(old.get(name), now.get(name)), to: only(now.get(name), old.get(name)) }))
    .filter(({ from, to }) => from ?? to);
}

export function describePackage({ name, from, to }: PackageChange): string {
  return from && to ? `${name} ${from} to ${to}` : `${name} ${from ? `${from} removed` : `${to} added`}`;
}
