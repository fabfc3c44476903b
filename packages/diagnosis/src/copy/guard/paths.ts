import { lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { attempt, isWithin } from '@testwire/core/util';

/** All of these are real paths. */
export interface Bounds {
  /** Nothing in these folders may change. */
  roots: string[];
  /** This folder may change, even if it lies in a root. */
  scratch: string;
}

// Tests may spy on the fs module later, so its functions are taken now.
const [lstat, readdir, readlink, realpath] = [lstatSync, readdirSync, readlinkSync, realpathSync.native];
/** The operating system also rejects a longer chain of symbolic links. */
const MOST_LINKS = 40;

/** Resolves every link in a path, also one whose target does not exist yet. */
export function targetOf(file: string, links = 0): string {
  const real = attempt(() => realpath(file));
  if (real !== undefined) return real;
  const entry = inRealParent(file, links);
  const link = links < MOST_LINKS ? attempt(() => readlink(entry)) : undefined;
  if (link === undefined) return entry;
  // `path.join` would drop a `..` before the link in front of it is resolved.
  return targetOf(path.isAbsolute(link) ? link : path.dirname(entry) + path.sep + link, links + 1);
}

function inRealParent(file: string, links = 0): string {
  const parent = path.dirname(file);
  return parent === file ? file : path.join(targetOf(parent, links), path.basename(file));
}

/** Resolves a path for a call that acts on a link itself. A final slash makes the system follow the link after all. */
export function entryOf(file: string): string {
  return file.endsWith('/') || file.endsWith(path.sep) ? targetOf(file) : inRealParent(file);
}

export const exists = (file: string): boolean => attempt(() => lstat(file)) !== undefined;

/** Only Linux tells which file a descriptor is open on. */
export const fileOfDescriptor = (fd: number): string | undefined => attempt(() => readlink(`/proc/self/fd/${fd}`));

/** Lists what copying a folder would write. A link that is already in the destination may lead anywhere. */
export function targetsOfCopy(from: string, to: string): string[] {
  const names = exists(to) ? (attempt(() => readdir(from)) ?? []) : [];
  return [targetOf(to), ...names.flatMap((name) => targetsOfCopy(from + path.sep + name, to + path.sep + name))];
}

export function isProtected({ roots, scratch }: Bounds, file: string): boolean {
  return !isWithin(scratch, file) && roots.some((root) => isWithin(root, file));
}
