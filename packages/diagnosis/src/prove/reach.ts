import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Reach } from '@testwire/core/model';
import { hash, memoize, relativeTo } from '@testwire/core/util';
import { isSourceFile } from '@testwire/history';
import type { ProjectCopy } from '../copy/project-copy.ts';
import type { Unit } from './unit.ts';

/** Says whether a test file executed a unit. If its footprint is incomplete, the answer is true or undefined. */
export function executes(reach: Reach | undefined, { change, body }: Unit, root: string): boolean | undefined {
  const file = reach?.files.get(path.join(root, change.file));
  const isSame = ({ firstLine, lastLine }: NonNullable<Unit['body']>): boolean =>
    firstLine === body?.firstLine && lastLine === body.lastLine;
  const own = (body && file?.functions?.().filter(isSame)) ?? [];
  const isListed = !change.before && reach?.folders.includes(path.dirname(path.join(root, change.file)));
  if (isListed || (file && (!own.length || own.some(({ ran }) => ran)))) return true;
  return reach?.complete ? false : undefined;
}

/** Lists the test files whose stored footprints show that they execute none of these units. Paths are absolute. */
export function unaffectedTestFiles(kept: Reach[], units: Unit[], copy: ProjectCopy): Set<string> {
  const hashOf = memoize((file: string) => (statSync(file).isFile() ? hash(readFileSync(file), 12) : ''));
  const isCurrent = ([file, { content }]: [string, { content: string }]): boolean => {
    if (!existsSync(file)) return !/[\da-f]{12}/.test(content);
    // The test only checked that it exists.
    if (/(file\d+|folder)$/.test(content)) return true;
    // Build output may hold any of the units.
    const mayBeBuilt = isSourceFile(file) && copy.isIgnored(relativeTo(copy.original, file));
    return !mayBeBuilt && content.includes(hashOf(file));
  };
  const isUnaffected = (reach: Reach): boolean =>
    units.every((unit) => executes(reach, unit, copy.original) === false) && [...reach.files].every(isCurrent);
  const involved = new Set(kept.filter((reach) => !isUnaffected(reach)).map(({ file }) => file));
  return new Set(kept.map(({ file }) => file).filter((file) => !involved.has(file)));
}
