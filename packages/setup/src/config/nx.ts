import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { attempt } from '@testwire/core/util';

// An Nx task starts the runner in one project, with that project's config. It never reads the root's config.

export const usesNx = (root: string): boolean => existsSync(path.join(root, 'nx.json'));

/** Lists the folders below this one that have a project.json. Nx runs them even if they are not workspace packages. */
export function nxProjects(folder: string): string[] {
  return (attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [])
    .filter((entry) => entry.isDirectory() && !/^(\.|(node_modules|dist|tmp)$)/.test(entry.name))
    .map(({ name }) => path.join(folder, name))
    .flatMap((inner) => [...(existsSync(path.join(inner, 'project.json')) ? [inner] : []), ...nxProjects(inner)]);
}
