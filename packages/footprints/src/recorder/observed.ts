import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { attempt, foldersUp } from '@testwire/core/util';
import type { Access } from './files.ts';

// Tests may spy on these functions later, so they are taken now.
const [exists, lstat, realpath] = [existsSync, lstatSync, realpathSync.native];

/** A module of the project that the runner compiled and ran. */
export interface ObservedScript {
  file: string;
  /** Names the file in the reports' folder that holds the compiled code. */
  code: string;
  isEsm?: boolean;
  /**
   * Lists of functions, as V8 reported them: the start, the end, and 1 if it ran or else 0.
   * This is missing if it is not known which functions matter.
   */
  ranges?: number[][];
}

/** What some code was seen to depend on. All paths are absolute. */
export interface Observed {
  /** Files that were loaded as modules, and whose whole content counts. */
  loaded: string[];
  /** Files and folders that were read or looked for, and whether each existed then. */
  read: Record<string, boolean>;
  listed: string[];
  variables: string[];
  listsVariables: boolean;
  /** A module came from a plugin and not from a file, so it may depend on which files there are. */
  hasVirtualModule: boolean;
  /** What the code did whose inputs cannot be seen, such as "starts a process". */
  doubts: string[];
}

/** Each thread that records writes these as files, and the command reads them. */
export interface Report {
  test?: Observed & { path: string; project?: string; started: number; scripts: ObservedScript[] };
  /** What the config, the global setup and the toolchain have depended on since this thread's last report. */
  shared: Observed;
  /** Files that the toolchain has read since then. They count for every test file, unless they are tests' modules. */
  toolFiles: string[];
  /** Each package.json that it has read since then only to find modules and settings. */
  manifests: string[];
  /** What the config and the global setup have written since then. */
  written: string[];
  /** The runner's own process is exiting. */
  isLast?: boolean;
}

/** Collects an `Observed`. */
export class Observations {
  readonly loaded = new Set<string>();
  readonly read = new Map<string, boolean>();
  readonly listed = new Set<string>();
  readonly variables = new Set<string>();
  readonly doubts = new Set<string>();
  /** What the code wrote or removed before it read it. Paths beneath a folder that it made count too. */
  readonly written = new Set<string>();
  /** Each is the start of the name of a temporary folder that the code made. */
  readonly #temporary: string[] = [];
  listsVariables = false;
  hasVirtualModule = false;
  readonly #taken = new Map<object, number>();

  hasMade(file: string): boolean {
    return (
      this.#temporary.some((start) => file.startsWith(start)) ||
      (this.written.size > 0 && foldersUp(file).some((one) => this.written.has(one)))
    );
  }

  /** Call this before the access. */
  note(given: string, access: Access | 'load'): void {
    const isWrite = access === 'replace' || access === 'create' || access === 'temporary';
    // A link that the code has made may lead to something that it has not.
    const file = !isWrite && this.hasMade(given) && exists(given) ? realpath(given) : given;
    if (this.hasMade(file)) return;
    if (access === 'temporary') this.#temporary.push(file.replace(/X{6}$/, ''));
    else if (access === 'load') this.loaded.add(file);
    else if (access === 'replace') this.written.add(file);
    else {
      const existed = this.read.get(file) ?? attempt(() => lstat(file, { throwIfNoEntry: false })) !== undefined;
      this.read.set(file, existed);
      if (access === 'create' && !existed) this.written.add(file);
      if (access === 'list' && existed) this.listed.add(file);
    }
  }

  /** Returns what was added to a collection since the last call. */
  news<T>(all: Iterable<T>): T[] {
    const items = [...all];
    const from = this.#taken.get(all) ?? 0;
    this.#taken.set(all, items.length);
    return items.slice(from);
  }

  take(only: 'new' | 'all'): Observed {
    const list = <T>(all: Iterable<T>): T[] => (only === 'new' ? this.news(all) : [...all]);
    return {
      loaded: list(this.loaded),
      read: Object.fromEntries(list(this.read)),
      listed: list(this.listed),
      variables: list(this.variables),
      listsVariables: this.listsVariables,
      hasVirtualModule: this.hasVirtualModule,
      doubts: list(this.doubts),
    };
  }
}
