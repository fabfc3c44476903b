import { readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { Places } from '@testwire/core/model';
import { Workspace } from '@testwire/core/system';
import { attempt, foldersUp } from '@testwire/core/util';

/** A runner also creates node_modules just for its caches, whose names start with a dot. */
const hasPackages = (folder: string): unknown =>
  attempt(() => readdirSync(folder))?.some((name) => !name.startsWith('.'));

/** Finds the folders from which the paths in a project's footprints start. */
export function placesOf(cwd: string): Places {
  const { root } = new Workspace(realpathSync(cwd));
  const folders = foldersUp(root).map((folder) => path.join(folder, 'node_modules'));
  return { root, installed: folders.find(hasPackages) ?? (folders[0] as string) };
}
