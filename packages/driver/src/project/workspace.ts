import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { declares, manifestIn, readText } from '@testwire/core/system';
import { messageOf, oneLine, UsageError } from '@testwire/core/util';
import { RUNNERS } from './registry.ts';

/** Lists the folders of the packages in the workspace whose root is `cwd`. The list is empty if `cwd` is no such root. */
export async function workspacePackages(cwd: string): Promise<string[]> {
  const { workspaces } = manifestIn(cwd);
  const pnpmFile = path.join(cwd, 'pnpm-workspace.yaml');
  const isPnpm = existsSync(pnpmFile);
  // pnpm also takes this file with nothing but comments, which the library does not.
  if (isPnpm ? !/^\s*[^#\s]/m.test(readText(pnpmFile)) : !workspaces) return [];
  // The library is large, and most runs are not at a workspace's root.
  const { PnpmTool, NpmTool, YarnTool } = await import('@manypkg/tools');
  // Only Yarn takes the form `{ packages: [...] }`.
  const tool = isPnpm ? PnpmTool : Array.isArray(workspaces) ? NpmTool : YarnTool;
  try {
    if (isPnpm && !(await tool.isMonorepoRoot(cwd))) return [];
    const { packages } = await tool.getPackages(cwd);
    return packages
      .map(({ dir }) => dir)
      .filter((dir) => dir !== cwd)
      .sort();
  } catch (error) {
    throw new UsageError(`cannot list the packages of this workspace: ${oneLine(messageOf(error), 300)}`);
  }
}

/** Says whether this folder has a config for any runner. */
export function hasRunnerConfig(folder: string): boolean {
  const [manifest, names] = [manifestIn(folder), readdirSync(folder).filter((name) => name !== 'package.json')];
  return RUNNERS.some(
    ({ configFile, manifestKey }) =>
      names.some((name) => configFile.test(name)) || (manifestKey && manifestKey in manifest),
  );
}

/** Says whether a package names a runner in a script, a dependency or a config's name. A Vite config alone says nothing of tests. */
export function namesRunner(folder: string, runner: string): boolean {
  const manifest = manifestIn(folder);
  const texts = [...Object.values(manifest.scripts ?? {}), ...Object.keys(manifest), ...readdirSync(folder)];
  return declares(manifest, runner) || texts.some((text) => String(text).includes(runner));
}

/** Lists the packages that have tests of their own, at the root of a workspace that has no runner config. */
export async function testedPackages(cwd: string): Promise<string[]> {
  const packages = hasRunnerConfig(cwd) ? [] : await workspacePackages(cwd);
  return packages.filter((folder) => RUNNERS.some(({ name }) => namesRunner(folder, name)));
}
