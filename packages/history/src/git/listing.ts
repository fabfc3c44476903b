import { readdirSync } from 'node:fs';
import path from 'node:path';
import { lstatOf, readText } from '@testwire/core/system';
import { attempt } from '@testwire/core/util';
import { Git } from './git.ts';
import { isRepository } from './git-status.ts';

// Every listing of a checkout is here. Paths are relative to the given folder, and have forward slashes.

/** Unlike `git status`, this also shows the files whose edits git was told to overlook: `-v` gives them a tag other than H. */
const LIST = ['ls-files', '-z', '-v', '--stage', '--modified', '--deleted', '--others', '--exclude-standard'];
const IN_NODE_MODULES = /(^|\/)node_modules(\/|$)/;

/** Tools read the files whose names start with this, and git usually ignores them. */
export const ENV_FILE_PREFIX = '.env';

const entriesOf = (output = ''): string[] => output.split('\0').slice(0, -1);
const withoutSlash = (name: string): string => name.replace(/\/$/, '');
const excluding = (patterns: string[]): string[] => patterns.map((pattern) => `--exclude=${pattern}`);

/**
 * Lists the tracked and untracked files of one repository, without ignored and deleted ones. A submodule or a nested
 * repository is one entry. A regular file that is as in the index maps to its `<mode> <blob id>`.
 * Untracked files in node_modules or in the `excluded` folders are left out. It throws a `UsageError` if git fails.
 */
export function listRepository(folder: string, excluded: string[] = []): Map<string, string | undefined> {
  const files = new Map<string, string | undefined>();
  const deleted: string[] = [];
  for (const entry of entriesOf(new Git(folder).require([...LIST, ...excluding(['node_modules', ...excluded])]))) {
    // An untracked file is "? <name>". A tracked one is "<tag> <mode> <id> <stage>\t<name>", and comes again if it has changed.
    const start = entry[0] === '?' ? 2 : entry.indexOf('\t') + 1;
    const name = withoutSlash(entry.slice(start));
    files.set(name, entry.startsWith('H 100') ? entry.slice(2, start - 3) : undefined);
    if (entry[0] === 'R' || entry[0] === 'r') deleted.push(name);
  }
  for (const name of deleted) files.delete(name);
  return files;
}

/** Lists what git ignores. An ignored folder is one entry. It throws a `UsageError` if git fails. */
export function listIgnored(folder: string): string[] {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  return entriesOf(new Git(folder).require(args)).map(withoutSlash);
}

/** Lists the untracked `.env*` files, whatever ignores them or their folder. A nested repository is one entry that ends in a slash. */
export function listEnvFiles(folder: string, excluded: string[]): string[] {
  // The last pattern that matches decides.
  const patterns = ['*', '!*/', `!${ENV_FILE_PREFIX}*`, 'node_modules', ...excluded];
  return entriesOf(new Git(folder).ask(['ls-files', '-z', '--others', ...excluding(patterns)]));
}

/** Lists the files beneath a folder without git, and leaves out node_modules and hidden folders. */
export function listFromDisk(root: string, folder = ''): string[] {
  return readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return folder + entry.name;
    return /^(node_modules$|\.)/.test(entry.name) ? [] : listFromDisk(root, `${folder}${entry.name}/`);
  });
}

/** Lists a project's files, also those in submodules and nested repositories. Where git lists nothing, it reads the disk. */
export function listProject(root: string): string[] {
  const listed = attempt(() => listRepository(root));
  if (!listed?.size) return listFromDisk(root);
  return [...listed].flatMap(([name, blob]) => {
    if (IN_NODE_MODULES.test(name)) return [];
    const folder = path.join(root, name);
    const isNested = !blob && isRepository(folder) && !worktreeGitDir(folder) && !lstatOf(folder)?.isSymbolicLink();
    return isNested ? listProject(folder).map((inner) => `${name}/${inner}`) : name;
  });
}

/** If `folder` is the root of a linked worktree, returns its git folder, such as `<main checkout>/.git/worktrees/<name>`. */
export function worktreeGitDir(folder: string): string | undefined {
  const link = attempt(() => /^gitdir: (.+)/.exec(readText(path.join(folder, '.git')))?.[1]?.trim());
  return link && /[\\/]worktrees[\\/][^\\/]+$/.test(link) ? path.resolve(folder, link) : undefined;
}
