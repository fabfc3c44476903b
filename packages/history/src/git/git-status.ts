import { existsSync } from 'node:fs';
import path from 'node:path';
import { Git } from './git.ts';

export const STATUS = [
  'status',
  '--porcelain=v2',
  '--branch',
  '--no-ahead-behind',
  '-z',
  '--untracked-files=all',
  '--no-renames',
  '--ignore-submodules=none',
];

/** An ordinary entry has its path after 8 fields, and an unmerged one after 10. The third field starts with S for a submodule. */
const TRACKED = /^(?:1 \S+ (\S)\S+(?: \S+){5}|u \S+ (\S)\S+(?: \S+){7}) (.*)$/s;

export interface GitStatus {
  commit?: string;
  branch?: string;
  tracked: string[];
  untracked: string[];
  /** The commit that is checked out in each submodule that has changed. */
  submodules: Record<string, string>;
}

/** Lists the uncommitted files of a repository and of its submodules. Returns undefined if git gives no answer. */
export function readStatus(root: string, git: Git = new Git(root)): GitStatus | undefined {
  const entries = git.ask(STATUS)?.split('\0');
  if (!entries) return undefined;
  const header = (name: string): string | undefined =>
    entries.find((entry) => entry.startsWith(`# branch.${name} `))?.split(' ')[2];
  const commit = header('oid') === '(initial)' ? undefined : header('oid');
  const branch = header('head') === '(detached)' ? commit : header('head');
  const status: GitStatus = { commit, branch, tracked: [], untracked: [], submodules: {} };
  for (const entry of entries) {
    // A name that ends in a slash is another repository, which is not this project's code.
    if (entry[0] === '?' && !entry.endsWith('/')) status.untracked.push(entry.slice(2));
    const [, kind, unmergedKind, file] = TRACKED.exec(entry) ?? [];
    if (file === undefined) continue;
    const folder = path.join(root, file);
    const inner = (kind ?? unmergedKind) === 'S' && isRepository(folder) ? readStatus(folder) : undefined;
    if (!inner?.commit) {
      status.tracked.push(file);
      continue;
    }
    status.submodules[file] = inner.commit;
    for (const [name, oid] of Object.entries(inner.submodules)) status.submodules[`${file}/${name}`] = oid;
    for (const list of ['tracked', 'untracked'] as const)
      for (const name of inner[list]) status[list].push(`${file}/${name}`);
  }
  return status;
}

export function isRepository(folder: string): boolean {
  return existsSync(path.join(folder, '.git'));
}
