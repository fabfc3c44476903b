import { lstatSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { FileVersion } from '@testwire/history';

/** Lists the folders that lead to a file, outermost first. */
function foldersTo(root: string, file: string): string[] {
  const names = file.split('/').slice(0, -1);
  return names.map((_, at) => path.join(root, ...names.slice(0, at + 1)));
}

const isFolder = (folder: string): boolean => lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** Removes a file under `root`. It never follows a link, because a link may lead out of a copy. */
export function removeFile(root: string, file: string): void {
  if (foldersTo(root, file).every(isFolder)) rmSync(path.join(root, file), { force: true, recursive: true });
}

/** Puts a version of a file under `root`, in place of whatever is in its way. It never follows a link either. */
export function writeVersion(root: string, file: string, { content, mode }: FileVersion): void {
  for (const folder of foldersTo(root, file)) {
    if (isFolder(folder)) continue;
    rmSync(folder, { force: true });
    mkdirSync(folder);
  }
  removeFile(root, file);
  if (mode === 'link') symlinkSync(content, path.join(root, file));
  else writeFileSync(path.join(root, file), content, { mode: mode === 'program' ? 0o755 : 0o644 });
}
