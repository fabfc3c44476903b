import { createRequire } from 'node:module';
import path from 'node:path';
import { findUp, readText } from '@testwire/core/system/workspace';

interface Manifest {
  name?: string;
  version?: string;
  bin?: string | Record<string, string>;
  engines?: { node?: string };
  dependencies?: object;
  devDependencies?: object;
}

export function manifestIn(folder: string): Manifest {
  try {
    return JSON.parse(readText(path.join(folder, 'package.json')));
  } catch {
    return {};
  }
}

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
