import path from 'node:path';
import type { TestProject, Vitest } from 'vitest/node';

/** These differ between two runs with the same result. */
const PASSING =
  'coverage testNamePattern passWithNoTests maxWorkers includeTaskLocation inspector watch isAgent disableColors';

/** Vitest 3 has this setting for each pool. */
export function isIsolated({ config }: TestProject): boolean {
  const { poolOptions } = config as {
    poolOptions?: Record<string, { isolate?: boolean; singleFork?: boolean; singleThread?: boolean }>;
  };
  const { isolate = config.isolate, singleFork, singleThread } = poolOptions?.[config.pool] ?? {};
  return config.pool.startsWith('vm') || (isolate !== false && !singleFork && !singleThread);
}

const byName = (key: string, values: object = {}): object =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`${key}.${name}`, value]));

/** Returns what a project's workers are told, and the settings of Vite that decide what they get. */
export function settingsOf({ serializedConfig: given, vite, config }: TestProject, ownSetupFolder: string): object {
  const { resolve, define, esbuild, oxc, json, plugins, ssr } = vite.config as typeof vite.config & { oxc?: object };
  const { execArgv, poolOptions } = config as { execArgv?: string[]; poolOptions?: object };
  const acting = plugins.filter(({ resolveId, load, transform }) => resolveId || load || transform);
  return {
    // These come first, so that a change is named as exactly as it can be.
    ...byName('define', { ...define, ...given.defines }),
    ...byName('env', given.env),
    ...given,
    ...Object.fromEntries(PASSING.split(' ').map((name) => [name, undefined])),
    sequence: { ...given.sequence, seed: undefined },
    setupFiles: given.setupFiles.filter((file) => !file.startsWith(path.dirname(ownSetupFolder))),
    ...{ resolve, esbuild, oxc, json, execArgv, poolOptions },
    ...{ server: [config.server, ssr], globalSetup: config.globalSetup, plugins: acting.map(({ name }) => name) },
  };
}

/** Lists the folders in which Vitest keeps compiled code. */
export function cacheFolders(vitest: Vitest): string[] {
  type Keeper = {
    tmpDir?: string;
    _tmpDir?: string;
    config: { fsModuleCachePath?: string; experimental?: { fsModuleCachePath?: string } };
  };
  return [vitest, ...vitest.projects].flatMap((owner) => {
    const { tmpDir, _tmpDir, config } = owner as Keeper;
    const folders = [
      // The packages that Vite has bundled lie beside this file, and they do count.
      path.join(owner.vite.config.cacheDir, 'results.json'),
      tmpDir,
      _tmpDir,
      config.fsModuleCachePath,
      config.experimental?.fsModuleCachePath,
    ];
    return folders.flatMap((folder) => (folder ? path.resolve(folder) : []));
  });
}
