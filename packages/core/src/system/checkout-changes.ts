import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import type { CodeChanges, CodeState, FileEdit } from '../model/history.ts';
import { LIMITS } from '../util/limits.ts';
import { Checkout } from './checkout.ts';
import { Commits } from './commits.ts';
import { keptContent } from './edit-store.ts';

/** One call of `readEdits` reads no more than this from the working tree. */
const MOST_BYTES_READ = 20_000_000;
/** The commit holds only this pointer for a file that Git LFS stores. */
const LFS_POINTER = 'version https://git-lfs.github.com/spec/';

/** A file that does not exist is null, and one that was not read is undefined. */
type Content = Buffer | null | undefined;

function textOf(content: Content): string | undefined {
  if (content === null) return '';
  const text = content && !content.includes(0) ? new TextDecoder().decode(content) : undefined;
  return text?.startsWith(LFS_POINTER) ? undefined : text;
}

/** Compares the checkout with earlier states, from git's commits and from the edit store. */
export class CheckoutChanges implements CodeChanges {
  readonly root: string;
  readonly #checkout: Checkout;
  readonly #commits: Commits;
  readonly #stateDir: string | undefined;

  /** `stateDir` is the folder whose edit store may be read. */
  constructor(checkout: Checkout, stateDir: string | undefined) {
    this.root = checkout.root;
    this.#checkout = checkout;
    this.#commits = new Commits(checkout.root);
    this.#stateDir = stateDir;
  }

  get code(): CodeState | undefined {
    return this.#checkout.code;
  }

  refreshed(): CodeChanges {
    return new CheckoutChanges(new Checkout(this.root, this.#checkout.outputs), this.#stateDir);
  }

  filesEditedSince(baseline: CodeState): string[] | undefined {
    const { code, uncommitted } = this.#checkout;
    if (code?.id === baseline.id) return [];
    const committed = code && this.#commits.changedFiles(baseline, code);
    if (!committed) return undefined;
    return [...new Set([...committed, ...uncommitted.keys(), ...Object.keys(baseline.dirty)])].filter((file) => {
      if (Object.hasOwn(baseline.dirty, file)) return !this.#checkout.matches(file, baseline.dirty[file] as string);
      const written = uncommitted.get(file)?.mtimeMs;
      return !(baseline.unlisted && written !== undefined && written < baseline.unlisted.time);
    });
  }

  readEdits(baseline: CodeState, files: string[]): FileEdit[] {
    const kept = new Map(files.map((file) => [file, keptContent(this.#stateDir, baseline, file)]));
    const committed = this.#commits.read(
      baseline,
      files.filter((file) => kept.get(file) === undefined),
    );
    let room = MOST_BYTES_READ;
    return files.flatMap((file) => {
      const fromCommit = kept.get(file) === undefined && Object.hasOwn(baseline.dirty, file);
      const then = committed.has(file) ? committed.get(file) : kept.get(file);
      const now = this.#current(file, room);
      room -= now?.length ?? 0;
      const same = then && now ? then.equals(now) : then === null && now === null;
      return same && !fromCommit ? [] : { file, before: textOf(then), after: textOf(now), fromCommit };
    });
  }

  #current(file: string, room: number): Content {
    const absolute = path.join(this.root, file);
    try {
      const stats = lstatSync(absolute, { throwIfNoEntry: false });
      if (!stats) return null;
      // Git stores a link as the text of its target, and the target itself may be outside the repository.
      if (stats.isSymbolicLink()) return readlinkSync(absolute, 'buffer');
      return stats.isFile() && stats.size <= Math.min(LIMITS.sourceFile, room) ? readFileSync(absolute) : undefined;
    } catch {
      return undefined;
    }
  }
}
