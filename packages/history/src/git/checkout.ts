import type { Stats } from 'node:fs';
import path from 'node:path';
import { lstatOf, plainFile, wallTime } from '@testwire/core/system';
import { groupBy, hash, hashJson, LIMITS, relativeTo } from '@testwire/core/util';
import { isSecretFile, isSourceFile } from '../edits/file-kinds.ts';
import type { CodeState } from '../model/runs.ts';
import { readVersion } from './checkout-file.ts';
import { Git } from './git.ts';
import { readStatus, STATUS } from './git-status.ts';

const HASH_LENGTH = 12;
/** Hashing this much takes about a tenth of a second. Past it, a file is identified by its size and modification time. */
const MAX_BYTES_HASHED = 32_000_000;
/** Every run in the history lists its uncommitted files, so the list must stay short. */
const MAX_FILES_LISTED = 1000;
/** Untracked files that are not source are usually generated when there are more than this. */
const MAX_OTHERS_LISTED = 100;
/** These limit the content that one run offers to the edit store. */
const KEPT = { fileBytes: 1_000_000, bytes: 5_000_000 };

/** A deleted file has no entry. */
type SizeAndTime = Pick<Stats, 'size' | 'mtimeMs'> | undefined;

interface Snapshot {
  code: CodeState;
  uncommitted: Map<string, SizeAndTime>;
  contents: Map<string, Buffer>;
}

export function contentHash(content: string | Uint8Array): string {
  return hash(content, HASH_LENGTH);
}

function statsHash(stats: SizeAndTime): string {
  return stats ? contentHash(`${stats.size} ${stats.mtimeMs}`) : '';
}

/** Picks the files that a state lists by name, tracked source files first. */
function chooseListed(tracked: string[], untracked: string[]): string[] {
  const others = untracked.filter((file) => !isSourceFile(file));
  const leastCrowded = (files: string[]): string[] =>
    [...groupBy(files, (file) => path.posix.dirname(file)).values()].sort((a, b) => a.length - b.length).flat();
  return [
    ...tracked.filter(isSourceFile),
    ...tracked.filter((file) => !isSourceFile(file)),
    ...leastCrowded(untracked.filter(isSourceFile)),
    ...leastCrowded(others).slice(0, MAX_OTHERS_LISTED),
  ].slice(0, MAX_FILES_LISTED);
}

/** The state of the code in a git checkout, read once. Paths here are from the repository's root. */
export class Checkout {
  readonly root: string;
  /** The files and folders that a run writes, which are not code. */
  readonly outputs: string[];
  readonly #project: string;
  readonly #git: Git;
  readonly #began = wallTime();
  #bytesLeft = MAX_BYTES_HASHED;
  #snapshot: Snapshot | null | undefined;

  /** `project` is the folder whose files may be kept. A repository may hold far more, such as a whole home folder. */
  constructor(root: string, outputs: string[] = [], project: string = root) {
    this.root = root;
    this.outputs = outputs;
    this.#project = project === root ? '' : `${relativeTo(root, project)}/`;
    this.#git = new Git(root);
  }

  /** Starts to read the state in the background. Without this, it is read when it is first needed. */
  prefetch(): void {
    this.#git.prefetch(STATUS, () => this.#read());
  }

  get code(): CodeState | undefined {
    return this.#read()?.code;
  }

  /** Every uncommitted file, also those that `code` does not list. */
  get uncommitted(): Map<string, SizeAndTime> {
    return this.#read()?.uncommitted ?? new Map();
  }

  /** The content of the project's uncommitted files that are small and not named like secrets, by hash. */
  get contents(): Map<string, Buffer> {
    return this.#read()?.contents ?? new Map();
  }

  /** Says whether a file now has the content for which an earlier state gave this hash. */
  matches(file: string, earlier: string): boolean {
    const dirty = this.code?.dirty ?? {};
    if (Object.hasOwn(dirty, file) && dirty[file] === earlier) return true;
    const stats = lstatOf(path.join(this.root, file));
    return statsHash(stats) === earlier || (!Object.hasOwn(dirty, file) && this.#hash(file).hash === earlier);
  }

  #hash(file: string): { hash: string; content?: Buffer } {
    const absolute = path.join(this.root, file);
    const version = readVersion(absolute, Math.min(LIMITS.sourceFile, this.#bytesLeft));
    // A file that cannot be read is identified by its size and time.
    if (!version) return { hash: statsHash(lstatOf(absolute)) };
    const { content, mode } = version;
    if (mode === 'link') return { hash: contentHash(content) };
    this.#bytesLeft -= content.length;
    return { hash: contentHash(content), content };
  }

  #read(): Snapshot | null {
    if (this.#snapshot === undefined) this.#snapshot = this.#take();
    return this.#snapshot;
  }

  #take(): Snapshot | null {
    const status = readStatus(this.root, this.#git);
    if (!status) return null;
    const { commit, branch, tracked } = status;
    const uncommitted = new Map<string, SizeAndTime>();
    const note = (file: string, stats: Stats | undefined): unknown =>
      uncommitted.set(file, stats && { size: stats.size, mtimeMs: stats.mtimeMs });
    for (const file of tracked) note(file, lstatOf(path.join(this.root, file)));
    // This process's own output may be redirected to a file in the checkout.
    const redirected = [1, 2].flatMap((fd) => plainFile(fd) ?? []);
    const untracked = status.untracked.filter((file) => {
      const stats = this.#isGenerated(file) ? undefined : lstatOf(path.join(this.root, file));
      if (!stats || redirected.some(({ ino, dev }) => Number(ino) === stats.ino && Number(dev) === stats.dev))
        return false;
      note(file, stats);
      return true;
    });

    const contents = new Map<string, Buffer>();
    let room = KEPT.bytes;
    const hashes = new Map(
      chooseListed(tracked, untracked).map((file) => {
        const { hash, content } = this.#hash(file);
        const mayBeKept = file.startsWith(this.#project) && !isSecretFile(file);
        if (mayBeKept && content && content.length <= Math.min(KEPT.fileBytes, room)) {
          room -= content.length;
          contents.set(hash, content);
        }
        return [file, hash];
      }),
    );
    const dirty = Object.fromEntries(hashes);
    const rest = [...uncommitted].flatMap(([file, stats]) =>
      hashes.has(file) ? [] : `${file} ${stats?.size} ${stats?.mtimeMs}`,
    );
    const submodules = Object.keys(status.submodules).length ? status.submodules : undefined;
    // A state with neither of these keeps the id that release 0.1.0 gave it.
    const more = submodules || rest.length ? [submodules, contentHash(rest.join('\0'))] : [];
    const id = hashJson([commit, dirty, ...more], HASH_LENGTH);
    const unlisted = rest.length ? { count: rest.length, time: this.#began } : undefined;
    return { code: { id, commit, branch, dirty, submodules, unlisted }, uncommitted, contents };
  }

  #isGenerated(file: string): boolean {
    return (
      /(^|\/)(node_modules|__screenshots__|__traces__)(\/|$)/.test(file) ||
      this.outputs.some((output) => file === output || file.startsWith(`${output}/`))
    );
  }
}
