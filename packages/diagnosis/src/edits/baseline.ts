import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import type { SavedHistory } from '@testwire/core/engine/saved-history';
import type { CodeState } from '@testwire/core/model/history';
import type { Checkout } from '@testwire/core/system/checkout';
import { Commits } from '@testwire/core/system/commits';
import { Git } from '@testwire/core/system/git';
import { UsageError } from '@testwire/core/util/errors';
import { compareText } from '@testwire/core/util/text';

const FILES_A_QUESTION = 100;
/** Every version of every edited file is held in memory, so a larger file stays as it is. */
const LARGEST_FILE = 20_000_000;
const LFS_POINTER = 'version https://git-lfs.';

export interface Version {
  /** For a symbolic link, this is the path that it leads to. */
  content: Buffer;
  mode: 'file' | 'program' | 'link';
}

/** A file that differs from the baseline. Its path is from the repository's root, and a version that does not exist is left out. */
export interface FileChange {
  file: string;
  before?: Version;
  after?: Version;
  /** The path that the file had, if it was renamed. */
  from?: string;
}

export interface Unrestorable {
  /** This is a file's path from the root. It names the commit if even the list of its files is missing. */
  name: string;
  /** The repository is a partial clone that has not fetched it. */
  unfetched: boolean;
}

export interface Changes {
  files: FileChange[];
  /** These files differ too, but their earlier content is not at hand. */
  unrestorable: Unrestorable[];
}

/** The code that edits are measured from. */
export interface Baseline {
  code: CodeState;
  /** The history in which the tests passed on this code. A baseline that is only a commit has none. */
  history?: SavedHistory;
}

export function baselineAt(commit: string): Baseline {
  return { code: { id: commit, commit, dirty: {} } };
}

/** Returns the commit that a revision names, or undefined if the repository has no such commit. */
export function findCommit(root: string, revision: string): string | undefined {
  return new Git(root).ask(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`])?.trim();
}

export function requireCommit(root: string | undefined, revision: string): string {
  const commit = root && findCommit(root, revision);
  if (commit) return commit;
  const cause = root ? 'git knows no such commit here' : 'this folder is not in a git repository';
  throw new UsageError(`--since is "${revision}", but ${cause}.`);
}

/** Returns null for a file that does not exist, and undefined for one that cannot be read. */
function readVersion(file: string): Version | null | undefined {
  try {
    const stats = lstatSync(file);
    if (stats.isSymbolicLink()) return { content: readlinkSync(file, 'buffer'), mode: 'link' };
    if (stats.isDirectory()) return null;
    if (!stats.isFile() || stats.size > LARGEST_FILE) return undefined;
    return { content: readFileSync(file), mode: stats.mode & 0o100 ? 'program' : 'file' };
  } catch (error) {
    return /^(ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? '') ? null : undefined;
  }
}

function modesIn(git: Git, commit: string | undefined, files: string[]): Map<string, Version['mode']> {
  const listing = (commit && git.ask(['ls-tree', '-z', commit, '--', ...files])) ?? '';
  const modes: Record<string, Version['mode']> = { 100755: 'program', 120000: 'link' };
  return new Map(
    [...listing.matchAll(/(\d+) [^\t]+\t([^\0]+)\0/g)].map(([, mode = '', file = '']) => [file, modes[mode] ?? 'file']),
  );
}

/** Lists the files that differ between a baseline and the checkout. Returns undefined if git no longer has the baseline's commit. */
export function changesSince({ code, history }: Baseline, checkout: Checkout): Changes | undefined {
  const { root } = checkout;
  const [commits, git] = [new Commits(root), new Git(root)];
  const committed = checkout.code && commits.changedFiles(code, checkout.code);
  if (!committed && commits.isIncomplete(code))
    return { files: [], unrestorable: [{ name: `commit ${code.commit?.slice(0, 7)}`, unfetched: true }] };
  if (!committed) return undefined;
  const wasDirty = (file: string): boolean => Object.hasOwn(code.dirty, file);
  const isUnchanged = (file: string): boolean =>
    wasDirty(file)
      ? checkout.matches(file, code.dirty[file] as string)
      : (checkout.uncommitted.get(file)?.mtimeMs ?? Number.POSITIVE_INFINITY) < (code.unlisted?.time ?? 0);
  const names = [...new Set([...committed, ...checkout.uncommitted.keys(), ...Object.keys(code.dirty)])]
    .filter((file) => !isUnchanged(file) && !/(^|\/)(\.\.|\.git|node_modules)?(\/|$)/.test(file))
    .sort(compareText);

  const changes: Changes = { files: [], unrestorable: [] };
  for (let start = 0; start < names.length; start += FILES_A_QUESTION) {
    const some = names.slice(start, start + FILES_A_QUESTION);
    const [stored, modes] = [commits.read(code, some), modesIn(git, code.commit, some)];
    const unfetched = commits.unfetched(
      code,
      some.filter((file) => !stored.has(file)),
    );
    for (const file of some) {
      const after = readVersion(path.join(root, file));
      const kept = history?.keptContent(code, file);
      let content = kept === undefined ? stored.get(file) : kept;
      // An uncommitted version that was not kept gives way to the committed one, if there is one.
      const isLost = wasDirty(file) && kept === undefined;
      if (content?.toString('latin1', 0, LFS_POINTER.length) === LFS_POINTER || (isLost && !content))
        content = undefined;
      if (isLost || content === undefined || after === undefined)
        changes.unrestorable.push({ name: file, unfetched: unfetched.has(file) });
      if (content === undefined || after === undefined) continue;
      // Git may convert line endings, or decrypt a file, as it checks it out.
      const mayBeConverted = after?.content.includes('\r') !== false || content?.includes(0);
      if (content && !kept && mayBeConverted && modes.get(file) !== 'link')
        content = git.bytes(['cat-file', '--filters', `${code.commit}:${file}`]) ?? content;
      const mode = (!kept && modes.get(file)) || (after?.mode ?? 'file');
      const before = content ? { content, mode } : undefined;
      const isSame =
        before && after ? before.mode === after.mode && before.content.equals(after.content) : !before && !after;
      if (!isSame) changes.files.push({ file, before, after: after ?? undefined });
    }
  }
  return changes;
}
