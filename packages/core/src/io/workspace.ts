import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { LIMITS } from '../limits.ts';

const WORKSPACE_MARKERS = [
  'pnpm-workspace.yaml',
  'pnpm-lock.yaml',
  'package-lock.json',
  'yarn.lock',
  'bun.lock',
  'bun.lockb',
];
const FILES_CACHED = 200;

/** `start` and each folder above it, nearest first. */
export function foldersUp(start: string): string[] {
  const parent = path.dirname(start);
  return parent === start ? [start] : [start, ...foldersUp(parent)];
}

/** The nearest folder, from `start` upwards, that holds one of these names. */
export function findUp(start: string, names: string[]): string | undefined {
  return foldersUp(start).find((folder) => names.some((name) => existsSync(path.join(folder, name))));
}

export function relativeTo(folder: string, file: string): string {
  const inside = file.startsWith(folder + path.sep) && !file.includes('..');
  const relative = inside ? file.slice(folder.length + 1) : path.relative(folder, path.resolve(folder, file));
  return path.sep === '/' ? relative : relative.replaceAll(path.sep, '/');
}

/** The user's files: where they are, which are the project's own, and their lines. */
export class Workspace {
  readonly cwd: string;
  readonly gitRoot: string | undefined;
  /** The repository's root; without git, the workspace's; else the folder the run started in. */
  readonly root: string;
  readonly #roots: string[];
  readonly #lines = new Map<string, string[] | undefined>();

  constructor(cwd: string, runnerRoot: string = cwd) {
    this.cwd = cwd;
    this.gitRoot = findUp(cwd, ['.git']);
    this.root = this.gitRoot ?? findUp(cwd, WORKSPACE_MARKERS) ?? cwd;
    this.#roots = [this.root, path.resolve(runnerRoot)].map((root) =>
      root.endsWith(path.sep) ? root : root + path.sep,
    );
  }

  relative(file: string): string {
    return relativeTo(this.cwd, file);
  }

  absolute(file: string): string {
    return path.resolve(this.cwd, file);
  }

  /** Whether a file is in the repository, and not a dependency. */
  owns(file: string): boolean {
    const absolute = this.absolute(file);
    return this.#roots.some(
      (root) => absolute.startsWith(root) && !/(^|[\\/])(node_modules|\.yarn)[\\/]/.test(absolute.slice(root.length)),
    );
  }

  /** Undefined for a file that is missing, huge, or outside the repository, also by way of a link. */
  lines(file: string): string[] | undefined {
    if (!this.#lines.has(file)) {
      if (this.#lines.size >= FILES_CACHED) this.#lines.clear();
      this.#lines.set(file, this.#read(file));
    }
    return this.#lines.get(file);
  }

  #read(file: string): string[] | undefined {
    try {
      const real = realpathSync.native(this.absolute(file));
      const stats = statSync(real);
      if (!this.owns(real) || !stats.isFile() || stats.size > LIMITS.sourceFile) return undefined;
      return readFileSync(real, 'utf8')
        .replace(/^\ufeff/, '')
        .split(/\r\n?|\n/);
    } catch {
      return undefined;
    }
  }
}
