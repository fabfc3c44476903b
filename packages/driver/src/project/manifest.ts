import { createRequire } from 'node:module';
import path from 'node:path';
import type { Manifest } from '@testwire/core/system';
import { findUp, manifestIn } from '@testwire/core/system';
import { attempt, foldersUp } from '@testwire/core/util';

/** Returns the nearest package.json, or an empty object if none can be parsed. */
export function manifestAbove(start: string): Manifest {
  return manifestIn(findUp(start, ['package.json']) ?? start);
}

/** The folder of a package that the project in `cwd` can load. */
export function findPackage(cwd: string, name: string): string | undefined {
  const inModules = `node_modules/${name}/package.json`;
  const above = findUp(cwd, [inModules]);
  if (above) return path.dirname(path.join(above, inModules));
  // Outside Plug'n'Play, resolving would also search NODE_PATH, which pnpm points at our own peers.
  if (!process.versions.pnp) return undefined;
  // A workspace's package can use a runner that only the root declares.
  for (const folder of foldersUp(cwd)) {
    const manifest = attempt(() => createRequire(path.join(folder, '_')).resolve(`${name}/package.json`));
    if (manifest) return path.dirname(manifest);
  }
  return undefined;
}
