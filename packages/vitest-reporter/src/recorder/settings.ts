import path from 'node:path';
import type { TestProject, Vitest } from 'vitest/node';
import { isTracked } from './defines.ts';

/** These choose the files, or say how to run and report them. The last three are compared value by value. Every other key counts. */
const IGNORED_KEYS =
  `include exclude dir project projects resolvedProjects workspace shard filters _cliFilters changed related
  t testNamePattern passWithNoTests includeTaskLocation -- run watch cliOptions cliExclude providedOptions
  maxWorkers minWorkers fileParallelism reporter reporters outputFile coverage silent open clearScreen
  api browser inspector cache isAgent disableColors provide defines viteDefine`.split(/\s+/);

const byName = (key: string, values: object = {}): object =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`${key}.${name}`, value]));

/** Returns a project's resolved config, and the settings of Vite that decide what its workers get. */
export function settingsOf({ serializedConfig: given, vite, config }: TestProject, ownSetupFolder: string): object {
  const { resolve, define, esbuild, oxc, json, plugins, ssr } = vite.config as typeof vite.config & { oxc?: object };
  const acting = plugins.filter(({ resolveId, load, transform }) => resolveId || load || transform);
  const tracked = Object.keys(given.defines ?? {}).flatMap((key) => (isTracked(key) ? [[key, true]] : []));
  return {
    // These come first, so that a change is named as exactly as it can be.
    ...byName('define', { ...define, ...given.defines, ...Object.fromEntries(tracked) }),
    ...byName('env', given.env),
    ...config,
    ...given,
    ...Object.fromEntries(IGNORED_KEYS.map((name) => [name, undefined])),
    sequence: { ...given.sequence, seed: undefined },
    setupFiles: given.setupFiles.filter((file) => !file.startsWith(path.dirname(ownSetupFolder))),
    ...{ resolve, esbuild, oxc, json, ssr, plugins: acting.map(({ name }) => name) },
    'the list of config files': vite.config.configFileDependencies.toSorted(),
  };
}

/** Lists the folders in which Vitest keeps compiled code, and the one in which Vitest 5's workers leave their coverage. */
export function cacheFolders(vitest: Vitest): string[] {
  type Keeper = {
    tmpDir?: string;
    _tmpDir?: string;
    config: { fsModuleCachePath?: string; experimental?: { fsModuleCachePath?: string } };
  };
  const { coverage, root } = vitest.config;
  return [vitest, ...vitest.projects].flatMap((owner) => {
    const { tmpDir, _tmpDir, config } = owner as Keeper;
    const folders = [
      // Only this file is ignored, because the pre-bundled packages in the same folder are real dependencies.
      path.join(owner.vite.config.cacheDir, 'results.json'),
      tmpDir,
      _tmpDir,
      config.fsModuleCachePath,
      config.experimental?.fsModuleCachePath,
      coverage?.enabled && path.resolve(root, coverage.reportsDirectory, '.tmp'),
    ];
    return folders.flatMap((folder) => (folder ? path.resolve(folder) : []));
  });
}
