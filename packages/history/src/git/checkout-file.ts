import { lstatSync, readFileSync, readlinkSync } from 'node:fs';

export interface FileVersion {
  /** For a symbolic link this is its target's path, as in git. The target is never read, since it may be outside the repository. */
  content: Buffer;
  mode: 'file' | 'program' | 'link';
}

/** Returns null for a file that does not exist, and undefined for one that cannot be read or has more than `largest` bytes. */
export function readVersion(file: string, largest: number): FileVersion | null | undefined {
  try {
    const stats = lstatSync(file);
    if (stats.isSymbolicLink()) return { content: readlinkSync(file, 'buffer'), mode: 'link' };
    if (stats.isDirectory()) return null;
    if (!stats.isFile() || stats.size > largest) return undefined;
    return { content: readFileSync(file), mode: stats.mode & 0o100 ? 'program' : 'file' };
  } catch (error) {
    return /^(ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? '') ? null : undefined;
  }
}
