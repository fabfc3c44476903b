import type { CodeState } from '@testwire/core/model/history';
import type { Checkout } from '@testwire/core/system/checkout';
import { CheckoutChanges, isLfsPointer } from '@testwire/core/system/checkout-changes';
import type { FileVersion } from '@testwire/core/system/checkout-file';
import { FILES_PER_CALL } from '@testwire/core/system/commits';
import { Git } from '@testwire/core/system/git';
import { UsageError } from '@testwire/core/util/errors';
import { compareText } from '@testwire/core/util/text';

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

function modesIn(git: Git, commit: string | undefined, files: string[]): Map<string, FileVersion['mode']> {
  const listing = (commit && git.ask(['ls-tree', '-z', commit, '--', ...files])) ?? '';
  const modes: Record<string, FileVersion['mode']> = { 100755: 'program', 120000: 'link' };
  return new Map(
    [...listing.matchAll(/(\d+) [^\t]+\t([^\0]+)\0/g)].map(([, mode = '', file = '']) => [file, modes[mode] ?? 'file']),
  );
}

/** Lists the files that differ between a baseline and the checkout. Returns undefined if git no longer has the baseline's commit. */
export function changesSince({ code, stateDir }: Baseline, checkout: Checkout): BaselineDiff | undefined {
  const [changes, git] = [new CheckoutChanges(checkout, stateDir), new Git(checkout.root)];
  const edited = changes.filesEditedSince(code);
  if (!edited && changes.commits.isIncomplete(code))
    return { files: [], unrestorable: [{ name: `commit ${code.commit?.slice(0, 7)}`, unfetched: true }] };
  if (!edited) return undefined;
  const names = edited.filter((file) => !/(^|\/)(\.\.|\.git|node_modules)?(\/|$)/.test(file)).sort(compareText);

  const diff: BaselineDiff = { files: [], unrestorable: [] };
  for (let start = 0; start < names.length; start += FILES_PER_CALL) {
    const some = names.slice(start, start + FILES_PER_CALL);
    const [versions, modes] = [changes.readVersions(code, some, MOST_BYTES), modesIn(git, code.commit, some)];
    const unread = versions.flatMap(({ file, before }) => (before === undefined ? file : []));
    const unfetched = changes.commits.unfetched(code, unread);
    for (const { file, before: stored, after, isKept, fromCommit } of versions) {
      // If an uncommitted version was not kept, the committed one is used, if there is one.
      let content = isLfsPointer(stored) || (fromCommit && !stored) ? undefined : stored;
      if (fromCommit || content === undefined || after === undefined)
        diff.unrestorable.push({ name: file, unfetched: unfetched.has(file) });
      if (content === undefined || after === undefined) continue;
      // Git may convert line endings, or decrypt a file, as it checks it out.
      const mayBeConverted = after?.content.includes('\r') !== false || content?.includes(0);
      if (content && !isKept && mayBeConverted && modes.get(file) !== 'link')
        content = git.bytes(['cat-file', '--filters', `${code.commit}:${file}`]) ?? content;
      const mode = (!isKept && modes.get(file)) || (after?.mode ?? 'file');
      const before = content ? { content, mode } : undefined;
      const isSame =
        before && after ? before.mode === after.mode && before.content.equals(after.content) : !before && !after;
      if (!isSame) diff.files.push({ file, before, after: after ?? undefined });
    }
  }
  return diff;
}
