import { readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { attempt } from '../util/errors.ts';
import { wallTime } from './clock.ts';

export interface StoredFile {
  name: string;
  path: string;
  size: number;
  modified: number;
}

/** What a store may hold. A limit that is left out does not apply. */
interface StoreLimits {
  files?: number;
  bytes?: number;
  milliseconds?: number;
}

/** Lists the files of a folder whose names match, newest first. Other runs may add and remove some meanwhile. */
export function listStored(folder: string, pattern: RegExp): StoredFile[] {
  const names = (attempt(() => readdirSync(folder)) ?? []).filter((name) => pattern.test(name));
  const files = names.flatMap((name) => {
    const file = path.join(folder, name);
    const stats = attempt(() => statSync(file));
    return stats?.isFile() ? { name, path: file, size: stats.size, modified: stats.mtimeMs } : [];
  });
  return files.sort((a, b) => b.modified - a.modified);
}

/** Keeps the files that fit within the limits, in the given order, and removes the others and those that are not wanted. */
export function prune(
  stored: StoredFile[],
  { files = Infinity, bytes = Infinity, milliseconds = Infinity }: StoreLimits,
  isWanted: (file: StoredFile) => boolean = () => true,
): void {
  const room = { files, bytes };
  for (const file of stored) {
    const fits = room.files > 0 && file.size <= room.bytes && wallTime() - file.modified < milliseconds;
    if (isWanted(file) && fits) [room.files, room.bytes] = [room.files - 1, room.bytes - file.size];
    else rmSync(file.path, { force: true });
  }
}
