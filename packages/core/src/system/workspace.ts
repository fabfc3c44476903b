import { existsSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { SourceFiles } from '../model/source-files.ts';
import { attempt } from '../util/errors.ts';
import { LIMITS } from '../util/limits.ts';
import { foldersUp, relativeTo } from '../util/paths.ts';
import { plainFile } from './plain-file.ts';

const WORKSPACE_MARKERS = [
  'pnpm-workspace.yaml',
  'pnpm-lock.yaml',
  'package-lock.json',
  'yarn.lock',
  'bun.lock',
  'bun.lockb',
];
/** The file cache is cleared when it exceeds both limits. Callers keep indexes of its lines, which take several times their memory. */
const CACHED = { files: 16, lines: 10_000 };

/** Reads a UTF-8 file, without its byte-order mark. */
export function readText(file: string): string {
  return new TextDecoder().decode(readFileSync(file));
}

/** Finds the nearest folder, from `start` upwards, that holds one of these names. */
export function findUp(start: string, names: string[]): string | undefined {
  return foldersUp(start).find((folder) => names.some((name) => existsSync(path.join(folder, name))));
}

/** The parts of a package.json that testwire reads. */
export interface Manifest {
  name?: string;
  version?: string;
  bin?: string | Record<string, string>;
  engines?: { node?: string };
  scripts?: Record<string, unknown>;
  dependencies?: object;
  devDependencies?: object;
  [other: string]: unknown;
}

/** Returns an empty manifest if the folder has no package.json that parses. */
export function manifestIn(folder: string): Manifest {
  return attempt(() => JSON.parse(readText(path.join(folder, 'package.json')))) ?? {};
}

/** Also returns an empty manifest for a named pipe, where reading would block. */
function plainManifestIn(folder: string): Manifest {
  return attempt(() => plainFile(path.join(folder, 'package.json'))) ? manifestIn(folder) : {};
}

function declaresWorkspace(folder: string): boolean {
  const markers = ['pnpm-workspace.yaml', 'lerna.json', 'nx.json', 'rush.json'];
  return markers.some((name) => existsSync(path.join(folder, name))) || Boolean(plainManifestIn(folder).workspaces);
}

/** Finds the root of the workspace that `cwd` is in, or else of its package. It looks no higher than the repository's root. */
export function projectRoot(cwd: string): string {
  const repository = findUp(cwd, ['.git']);
  const folders = foldersUp(cwd).filter((folder) => folder.length >= (repository?.length ?? 0));
  return (
    folders.findLast(declaresWorkspace) ??
    folders.find((folder) => existsSync(path.join(folder, 'package.json'))) ??
    cwd
  );
}

/** Knows where the user's files are and which of them are the project's own, and reads their lines. */
export class Workspace implements SourceFiles {
  readonly cwd: string;
  readonly gitRoot: string | undefined;
  /** This is the repository's root. Without git it is the workspace's root, or else the folder that the run started in. */
  readonly root: string;
  readonly #roots: string[];
  #lines = new Map<string, string[] | undefined>();
  #cached = 0;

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

  exists(file: string): boolean {
    return existsSync(this.absolute(file));
  }

  owns(file: string): boolean {
    const absolute = this.absolute(file);
    return this.#roots.some(
      (root) => absolute.startsWith(root) && !/(^|[\\/])(node_modules|\.yarn)[\\/]/.test(absolute.slice(root.length)),
    );
  }

  versionIn(folder: string): string | undefined {
    const { version } = plainManifestIn(this.absolute(folder));
    return typeof version === 'string' ? version : undefined;
  }

  /** Returns undefined for a file that is missing, huge, or outside the repository, also by way of a link. */
  lines(file: string): string[] | undefined {
    if (!this.#lines.has(file)) {
      if (this.#cached >= CACHED.lines && this.#lines.size >= CACHED.files)
        [this.#lines, this.#cached] = [new Map(), 0];
      const lines = attempt(() => this.#read(file));
      this.#lines.set(file, lines);
      this.#cached += lines?.length ?? 1;
    }
    return this.#lines.get(file);
  }

  #read(file: string): string[] | undefined {
    const real = realpathSync.native(this.absolute(file));
    const stats = plainFile(real);
    if (!this.owns(real) || !stats || stats.size > LIMITS.sourceFile) return undefined;
    return readText(real).split(/\r\n?|\n/);
  }
}
