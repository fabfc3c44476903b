import { manifestIn } from '@testwire/core/system';
import { groupBy, relativeTo } from '@testwire/core/util';
import type { Manager } from '@testwire/driver/project';
import { workspacePackages } from '@testwire/driver/project';
import valid from 'semver/functions/valid.js';
import ltr from 'semver/ranges/ltr.js';
import validRange from 'semver/ranges/valid.js';

/** A package and the version to upgrade it to. */
export interface PackageVersion {
  /** The name that the project imports it by. */
  name: string;
  /** Its name in the registry, if `name` is an alias. */
  real?: string;
  version: string;
}

/** One entry in the dependencies of a package.json. */
export interface Declaration {
  /** The folder is relative to the project, and is "" for the project itself. */
  folder: string;
  name: string;
  real?: string;
  range: string;
}

/** Lists the dependencies of the project and of its workspace packages. */
export async function readDeclarations(cwd: string): Promise<Declaration[]> {
  const folders = new Set([cwd, ...(await workspacePackages(cwd).catch(() => []))]);
  return [...folders].flatMap((folder) => {
    const { dependencies, devDependencies } = manifestIn(folder);
    return Object.entries({ ...dependencies, ...devDependencies }).map(([name, given]) => {
      const [, real, range = String(given)] = /^npm:(@?[^@]+)(?:@(.*))?$/.exec(String(given)) ?? [];
      return { folder: folder === cwd ? '' : relativeTo(cwd, folder), name, real, range };
    });
  });
}

/** Finds the entries that ask for an older version of the target. A report may know an alias by either of its names. */
function outdatedDeclarations(target: PackageVersion, declared: Declaration[]): Omit<Declaration, 'range'>[] {
  const isAhead = (range: string): boolean =>
    Boolean(valid(target.version) && validRange(range)) && ltr(target.version, range);
  const outdated = declared.filter(
    ({ name, real, range }) =>
      (name === target.name || (!target.real && real === target.name)) &&
      !/^(workspace|file|link):/.test(range) &&
      !isAhead(range),
  );
  return outdated.length ? outdated : [{ folder: '', name: target.name, real: target.real }];
}

/** Returns a command that upgrades packages to these versions, in each package.json that depends on them. */
export function upgradeCommand(
  targets: PackageVersion[],
  manager: Manager,
  declared: Declaration[],
  recursive = false,
): string {
  const upgrades = targets.flatMap((target) =>
    outdatedDeclarations(target, declared).map(({ folder, name, real }) => ({
      folder,
      spec: `${name}@${real ? `npm:${real}@` : ''}${target.version}`,
    })),
  );
  const specsOf = (some: typeof upgrades): string[] => [...new Set(some.map(({ spec }) => spec))];
  // npm needs `add`, since its `update` takes no versions. Yarn's `add` would move a package out of devDependencies.
  if (manager.name !== 'npm') {
    const everywhere = manager.name === 'pnpm' && (recursive || upgrades.some(({ folder }) => folder));
    return manager.command('upgrade', [...(everywhere ? ['--recursive'] : []), ...specsOf(upgrades)]);
  }
  // npm adds each package to every workspace that is named, so only workspaces with the same needs share a command.
  const needs = [...groupBy(upgrades, ({ folder }) => folder)].map(([folder, own]) => ({
    folder,
    specs: specsOf(own),
  }));
  return [...groupBy(needs, ({ folder, specs }) => `${Boolean(folder)} ${specs}`).values()]
    .map((same) => {
      const workspaces = same.flatMap(({ folder }) => (folder ? `--workspace=${folder}` : []));
      return manager.command('add', [...same[0].specs, ...workspaces]);
    })
    .join(' && ');
}
