import path from 'node:path';

/** Lists `start` and each folder above it, with the nearest first. */
export function foldersUp(start: string): string[] {
  const parent = path.dirname(start);
  return parent === start ? [start] : [start, ...foldersUp(parent)];
}

export function relativeTo(folder: string, file: string): string {
  const inside = file.startsWith(folder + path.sep) && !file.includes('..');
  const relative = inside ? file.slice(folder.length + 1) : path.relative(folder, path.resolve(folder, file));
  return path.sep === '/' ? relative : relative.replaceAll(path.sep, '/');
}

/** Says whether `file` is `folder` itself or lies in it. Both paths are absolute. */
export function isWithin(folder: string, file: string): boolean {
  return `${file}${path.sep}`.startsWith(folder + path.sep);
}
