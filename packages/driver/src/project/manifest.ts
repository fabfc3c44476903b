import { createRequire } from 'node:module';
import path from 'node:path';
import type { Manifest } from '@testwire/core/system/launcher';
import { manifestIn } from '@testwire/core/system/launcher';
import { findUp } from '@testwire/core/system/workspace';

/** The nearest package.json; empty if there is none that parses. */
export function manifestAbove(start: string): Manifest {
  return manifestIn(findUp(start, ['package.json']) ?? start);
}

/** The folder of a package that the project in `cwd` can load. */
export function findPackage(cwd: string, name: string): string | undefined {
  const inModules = `node_modules/${name}/package.json`;
  const above = findUp(cwd, [inModules]);
  if (above) return path.dirname(path.join(above, inModules));
  try {
    // Only under Plug'n'Play: elsewhere this would also search NODE_PATH, which pnpm points at our own peers.
    return process.versions.pnp
      ? path.dirname(createRequire(path.join(cwd, '_')).resolve(`${name}/package.json`))
      : undefined;
  } catch {
    return undefined;
  }
}
