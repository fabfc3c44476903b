import os from 'node:os';
import { isWithin } from '@testwire/core/util';
import type { FileAccess } from '@testwire/intercept';
import { interceptFiles } from '@testwire/intercept';
import type { Bounds } from './paths.ts';
import { entryOf, exists, fileOfDescriptor, isProtected, targetOf, targetsOfCopy } from './paths.ts';

/** Lists the real paths that a call would change. Making a folder that exists, or removing a file that does not, changes nothing. */
function changedBy({ use, file, from = '' }: FileAccess, { roots }: Bounds): string[] {
  switch (use) {
    case 'look':
    case 'probe':
    case 'stat':
    case 'read':
    case 'list':
    case 'listTree':
    case 'readTree':
      return [];
    case 'replace':
    case 'append':
    case 'update':
    case 'touch':
      return [targetOf(file)];
    case 'create':
    case 'moveTo':
    case 'touchLink':
      return [entryOf(file)];
    case 'makeFolder':
      return [targetOf(file)].filter((real) => !exists(real));
    case 'temporary':
      return [entryOf(`${file}XXXXXX`)];
    case 'remove':
    case 'clear':
    case 'moveFrom':
      return [entryOf(file)].filter(exists).flatMap((top) => [top, ...roots.filter((root) => isWithin(top, root))]);
    case 'copyTo':
      return targetsOfCopy(from, file);
    // A write to a hard link would change the file that it was made from.
    case 'alias':
      return [entryOf(file), targetOf(file)];
    case 'touchOpen':
      return [fileOfDescriptor(Number(file)) ?? []].flat();
  }
}

function refusal(syscall: string, file: string): Error {
  const message = `EACCES: a trial of testwire may not change the real project, ${syscall} '${file}'`;
  return Object.assign(new Error(message), { code: 'EACCES', errno: -os.constants.errno.EACCES, syscall, path: file });
}

/** Makes each call that would change a protected file fail. */
export function guardWrites(bounds: Bounds, onRefusal: (file: string) => void): void {
  interceptFiles((access) => {
    const file = changedBy(access, bounds).find((real) => isProtected(bounds, real));
    if (file === undefined) return undefined;
    onRefusal(file);
    return refusal(access.call, file);
  });
}
