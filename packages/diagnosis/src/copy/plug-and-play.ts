import path from 'node:path';
import { isWithin, relativeTo } from '@testwire/core/util';

const LOCATION = /(?<="packageLocation": ")[^"]+(?=")/g;
/** Yarn writes a package with peers as `<folder>/__virtual__/<hash>/<n>/<path>`, where the path starts n folders above `folder`. */
const VIRTUAL = /^(.*)\/__virtual__\/([^/]+)\/(\d+)\/(.*)/;

export const isPackageMap = (file: string): boolean => /(^|\/)\.pnp\.(cjs|data\.json)$/.test(file);

/**
 * Yarn's Plug'n'Play finds packages by relative paths, which leave the project for its global cache.
 * This rewrites those paths for a map that moves from the folder `from`, in `project`, to the folder `to`.
 */
export function movedPackageMap(text: string, project: string, from: string, to: string): string {
  return text.replace(LOCATION, (location) => {
    const [, folder, hash, depth, rest = location] = VIRTUAL.exec(location) ?? [];
    const target = path.resolve(from, folder ?? '', '../'.repeat(Number(depth ?? 0)), rest);
    if (isWithin(project, target)) return location;
    const moved = `${relativeTo(path.resolve(to, folder ?? ''), target)}/`;
    const [climb] = /^(\.\.\/)*/.exec(moved) as RegExpExecArray;
    return folder === undefined
      ? moved
      : `${folder}/__virtual__/${hash}/${climb.length / 3}/${moved.slice(climb.length)}`;
  });
}
