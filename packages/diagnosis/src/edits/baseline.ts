import { compareText, UsageError } from '@testwire/core/util';
import type { Checkout, CodeState, FileVersion } from '@testwire/history';
import { CheckoutChanges, FILES_PER_CALL, Git, isLfsPointer, stateOfCommit } from '@testwire/history';

/** Every version of every edited file is held in memory, so a larger file is never undone. */
const MOST_BYTES = { file: 20_000_000, total: Number.POSITIVE_INFINITY };

/** A file that differs from the baseline. Its path is from the repository's root, and a version that does not exist is left out. */
export interface FileChange {
  file: string;
  before?: FileVersion;
  after?: FileVersion;
  /** The path that the file had, if it was renamed. */
  from?: string;
}

export interface Unrestorable {
  /** This is a file's path from the root. It names the commit if even the list of its files is missing. */
  name: string;
  /** The repository is a partial clone that has not fetched it. */
  unfetched: boolean;
}

export interface BaselineDiff {
  files: FileChange[];
  /** These files differ too, but their earlier content is unavailable. */
  unrestorable: Unrestorable[];
}

/** The code that edits are measured from. */
export interface Baseline {
  code: CodeState;
  /** The folder whose edit store has this code's uncommitted files. A baseline that is only a commit has none. */
  stateDir?: string;
}

export function baselineAt(commit: string): Baseline {
  return { code: stateOfCommit(commit) };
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

export function isSameVersion(one?: FileVersion | null, other?: FileVersion | null): boolean {
  return one && other ? one.mode === other.mode && one.content.equals(other.content) : !one && !other;
}

/** Lists the files that differ between a baseline and the checkout. Returns undefined if git no longer has the baseline's commit. */
export async function changesSince(
  { code, stateDir }: Baseline,
  checkout: Checkout,
  pause?: () => Promise<void>,
): Promise<BaselineDiff | undefined> {
  const [changes, git] = [new CheckoutChanges(checkout, stateDir), new Git(checkout.root)];
  const edited = changes.filesEditedSince(code);
  if (!edited && changes.commits.isIncomplete(code))
    return { files: [], unrestorable: [{ name: `commit ${code.commit?.slice(0, 7)}`, unfetched: true }] };
  if (!edited) return undefined;
  const names = edited.filter((file) => !/(^|\/)(\.\.|\.git|node_modules)?(\/|$)/.test(file)).sort(compareText);

  const diff: BaselineDiff = { files: [], unrestorable: [] };
  for (let start = 0; start < names.length; start += FILES_PER_CALL) {
    const versions = changes.readVersions(code, names.slice(start, start + FILES_PER_CALL), MOST_BYTES);
    const unread = versions.flatMap(({ file, before }) => (before === undefined ? file : []));
    const unfetched = changes.commits.unfetched(code, unread);
    for (const { file, before: stored, after, isKept, fromCommit } of versions) {
      await pause?.();
      // If an uncommitted version was not kept, the committed one is used, if there is one.
      let before = isLfsPointer(stored) || (fromCommit && !stored) ? undefined : stored;
      if (fromCommit || before === undefined || after === undefined)
        diff.unrestorable.push({ name: file, unfetched: unfetched.has(file) });
      if (before === undefined || after === undefined) continue;
      // Git may convert line endings, or decrypt a file, as it checks it out.
      const mayBeConverted = after?.content.includes('\r') !== false || before?.content.includes(0);
      if (before && !isKept && mayBeConverted && before.mode !== 'link')
        before = {
          ...before,
          content: git.bytes(['cat-file', '--filters', `${code.commit}:${file}`]) ?? before.content,
        };
      if (!isSameVersion(before, after))
        diff.files.push({ file, before: before ?? undefined, after: after ?? undefined });
    }
  }
  return diff;
}
