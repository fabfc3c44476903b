import path from 'node:path';
import { LIMITS } from '@testwire/core/util';
import type { CodeState, FileEdit } from '../model/runs.ts';
import { Checkout } from './checkout.ts';
import { type FileVersion, readVersion } from './checkout-file.ts';
import { Commits } from './commits.ts';
import { keptContent } from './edit-store.ts';

/** One call of `readEdits` reads no more than this from the working tree. */
const MAX_BYTES_READ = 20_000_000;
/** The commit holds only this pointer for a file that Git LFS stores. */
const LFS_POINTER = 'version https://git-lfs.';

/** In both versions, a file that does not exist is null, and one that could not be read is undefined. */
export interface FileVersions {
  file: string;
  before: FileVersion | null | undefined;
  after: FileVersion | null | undefined;
  /** `before` comes from the edit store, and not from the baseline's commit. */
  isKept: boolean;
  /** The earlier content was uncommitted and is not kept, so `before` is the content in the baseline's commit. */
  fromCommit: boolean;
}

function textOf(version: FileVersion | null | undefined): string | undefined {
  if (version === null) return '';
  return version && !version.content.includes(0) && !isLfsPointer(version)
    ? new TextDecoder().decode(version.content)
    : undefined;
}

/** Returns the state of a commit with nothing uncommitted. */
export function stateOfCommit(commit: string | undefined): CodeState {
  return { id: commit ?? '', commit, dirty: {} };
}

export function isLfsPointer(version: FileVersion | null | undefined): boolean {
  return version?.content.toString('latin1', 0, LFS_POINTER.length) === LFS_POINTER;
}

/** Compares the checkout with earlier states, from git's commits and from the edit store. Paths are from the repository's root. */
export class CheckoutChanges {
  readonly root: string;
  readonly commits: Commits;
  readonly #checkout: Checkout;
  readonly #stateDir: string | undefined;

  /** `stateDir` is the folder whose edit store may be read. */
  constructor(checkout: Checkout, stateDir?: string) {
    this.root = checkout.root;
    this.#checkout = checkout;
    this.commits = new Commits(checkout.root);
    this.#stateDir = stateDir;
  }

  get code(): CodeState | undefined {
    return this.#checkout.code;
  }

  /** Reads the checkout again, to see what the run itself has written. */
  refreshed(): CheckoutChanges {
    return new CheckoutChanges(new Checkout(this.root, this.#checkout.outputs), this.#stateDir);
  }

  /** Names the files that may differ from an earlier state. Returns undefined if git no longer has that state's commit. */
  filesEditedSince(baseline: CodeState): string[] | undefined {
    const { code, uncommitted } = this.#checkout;
    if (code?.id === baseline.id) return [];
    const committed = code && this.commits.changedFiles(baseline, code);
    if (!committed) return undefined;
    return [...new Set([...committed, ...uncommitted.keys(), ...Object.keys(baseline.dirty)])].filter((file) => {
      if (Object.hasOwn(baseline.dirty, file)) return !this.#checkout.matches(file, baseline.dirty[file] as string);
      const written = uncommitted.get(file)?.mtimeMs;
      return !(baseline.unlisted && written !== undefined && written < baseline.unlisted.time);
    });
  }

  /** Reads both versions of these files, and leaves out those that prove to be the same. Put the most wanted first. */
  readEdits(baseline: CodeState, files: string[]): FileEdit[] {
    const versions = this.readVersions(baseline, files, { file: LIMITS.sourceFile, total: MAX_BYTES_READ });
    return versions.flatMap(({ file, before, after, fromCommit }) => {
      const same = before && after ? before.content.equals(after.content) : before === null && after === null;
      return same && !fromCommit ? [] : { file, before: textOf(before), after: textOf(after), fromCommit };
    });
  }

  /** Reads the baseline's and the working tree's version of each file. `most` limits the bytes read from the working tree. */
  readVersions(baseline: CodeState, files: string[], most: { file: number; total: number }): FileVersions[] {
    const kept = new Map(files.map((file) => [file, keptContent(this.#stateDir, baseline, file)]));
    const committed = this.commits.read(
      baseline,
      files.filter((file) => kept.get(file) === undefined),
    );
    let room = most.total;
    return files.map((file) => {
      const content = kept.get(file);
      const isKept = content !== undefined;
      const after = readVersion(path.join(this.root, file), Math.min(most.file, room));
      room -= after?.content.length ?? 0;
      const fromCommit = !isKept && Object.hasOwn(baseline.dirty, file);
      // The edit store keeps no modes.
      const before = isKept ? content && { content, mode: after?.mode ?? 'file' } : committed.get(file);
      return { file, before, after, isKept, fromCommit };
    });
  }
}
