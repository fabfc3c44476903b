import { lstatSync, type Stats, statSync } from 'node:fs';
import { attempt } from '../util/errors.ts';

/** Returns undefined for a file that does not exist or cannot be reached. */
export function statOf(file: string): Stats | undefined {
  return attempt(() => statSync(file, { throwIfNoEntry: false }));
}

/** Like `statOf`, but it does not follow a link. */
export function lstatOf(file: string): Stats | undefined {
  return attempt(() => lstatSync(file, { throwIfNoEntry: false }));
}
