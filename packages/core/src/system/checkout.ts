import { fstatSync, lstatSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import path from 'node:path';
import type { ChangedLines, CodeChanges, CodeState } from '../model/history.ts';
import { hash, hashJson } from '../util/hash.ts';
import { Git } from './git.ts';

const STATUS = [
  'status',
  '--porcelain=v2',
  '--branch',
  '--no-ahead-behind',
  '-z',
  '--untracked-files=all',
  '--no-renames',
  '--ignore-submodules=dirty',
];
/** Past these, a file is known by its size and time instead of its content. */
const MOST_BYTES_HASHED = 20_000_000;
const MOST_FILES_HASHED = 1000;

// Plumbing, because `git diff` rewrites the index when it finds it stale.
const diffFrom = (commit: string): string[] => [
  'diff-index',
  '--patch',
  '--unified=0',
  '--no-renames',
  '--no-prefix',
  '--ignore-submodules',
  commit,
  '--',
];

function unquote(name: string): string {
  const bare = name.replace(/\t$/, '');
  try {
    return bare.startsWith('"') ? JSON.parse(bare) : bare;
  } catch {
    return bare;
  }
}

/** The lines of each file that a patch adds or changes. A removal counts as the line after which it stood. */
function parsePatch(patch: string): Map<string, ChangedLines> {
  const files = new Map<string, ChangedLines>();
  for (const section of patch.split(/^diff --git /m).slice(1)) {
    const names = /^--- (.+)\n\+\+\+ (.+)$/m.exec(section);
    if (!names) continue;
    const lines = { changed: [] as number[], removedAfter: [] as number[] };
    const deleted = names[2] === '/dev/null';
    for (const [, start, length = 1] of deleted ? [] : section.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)) {
      if (Number(length) === 0) lines.removedAfter.push(Math.max(1, Number(start)));
      for (let offset = 0; offset < Number(length); offset++) lines.changed.push(Number(start) + offset);
    }
    files.set(unquote(names[deleted ? 1 : 2] as string), lines);
  }
  return files;
}

/** Whether a file is where this process's own output is being redirected. */
function isOurOutput({ ino, dev }: Stats): boolean {
  return [1, 2].map((fd) => fstatSync(fd)).some((stats) => stats.isFile() && stats.ino === ino && stats.dev === dev);
}

/** The state of the code in a git checkout. Paths here are from the repository's root. */
export class Checkout implements CodeChanges {
  readonly root: string;
  readonly #git: Git;
  readonly #outputs: string[];
  #snapshot: { code: CodeState; untracked: Set<string> } | null | undefined;

  /** `outputs`: absolute paths of what a run writes, which is not code. */
  constructor(root: string, outputs: string[]) {
    this.root = root;
    this.#git = new Git(root);
    this.#outputs = outputs.filter((output) => output.startsWith(root + path.sep));
    this.#git.prefetch(STATUS, () => this.#read());
  }

  get code(): CodeState | undefined {
    return this.#read()?.code;
  }

  isUntracked(file: string): boolean {
    return this.#read()?.untracked.has(file) ?? false;
  }

  prefetchEdits(): void {
    const code = this.#snapshot?.code;
    if (code?.commit && Object.keys(code.dirty).length) this.#git.prefetch(diffFrom(code.commit));
  }

  /** How tracked files differ from a commit; undefined if git does not have it. */
  editsSince(commit: string): ReturnType<typeof parsePatch> | undefined {
    const { code } = this;
    if (code?.commit === commit && !Object.keys(code.dirty).length) return new Map();
    const patch = this.#git.ask(diffFrom(commit));
    return patch === undefined ? undefined : parsePatch(patch);
  }

  /** Empty for a file that is gone. */
  hashOf(file: string, byContent = true): string {
    try {
      const absolute = path.join(this.root, file);
      const stats = lstatSync(absolute);
      if (stats.isSymbolicLink()) return hash(readlinkSync(absolute), 12);
      return hash(
        byContent && stats.isFile() && stats.size <= MOST_BYTES_HASHED
          ? readFileSync(absolute)
          : `${stats.size} ${stats.mtimeMs}`,
        12,
      );
    } catch {
      return '';
    }
  }

  #isCode(file: string): boolean {
    const absolute = path.join(this.root, file);
    if (
      /(^|\/)node_modules(\/|$)/.test(file) ||
      this.#outputs.some((output) => absolute === output || absolute.startsWith(output + path.sep))
    )
      return false;
    try {
      return !isOurOutput(lstatSync(absolute));
    } catch {
      return false;
    }
  }

  #read(): { code: CodeState; untracked: Set<string> } | null {
    if (this.#snapshot !== undefined) return this.#snapshot;
    const entries = this.#git.ask(STATUS)?.split('\0');
    this.#snapshot = null;
    if (!entries) return null;
    const header = (name: string): string | undefined =>
      entries.find((entry) => entry.startsWith(`# branch.${name} `))?.split(' ')[2];
    const untracked = entries.flatMap((entry) =>
      entry[0] === '?' && this.#isCode(entry.slice(2)) ? [entry.slice(2)] : [],
    );
    // The path follows 8 fields in an ordinary entry, and 10 in an unmerged one.
    const tracked = entries.flatMap((entry) =>
      /^[1u]/.test(entry)
        ? [
            entry
              .split(' ')
              .slice(entry[0] === '1' ? 8 : 10)
              .join(' '),
          ]
        : [],
    );
    const files = [...tracked, ...untracked].sort();
    const dirty = Object.fromEntries(files.map((file) => [file, this.hashOf(file, files.length <= MOST_FILES_HASHED)]));
    const commit = header('oid') === '(initial)' ? undefined : header('oid');
    const branch = header('head') === '(detached)' ? commit : header('head');
    this.#snapshot = {
      code: { id: hashJson([commit, dirty], 12), commit, branch, dirty },
      untracked: new Set(untracked),
    };
    return this.#snapshot;
  }
}
