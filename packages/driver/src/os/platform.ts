import type { ChildProcess, SpawnOptions } from 'node:child_process';

/** What a watchdog cleans up if this process dies first. */
export type Leftover = { process: number } | { folder: string };

/** All that differs between operating systems in starting, finding and ending processes. */
export interface Platform {
  /** These options start a process so that it can be ended with all that it starts. */
  spawnOptions: SpawnOptions;
  /** A package manager is a batch file here, which only a shell can start. */
  managerNeedsShell: boolean;
  /** The extensions that a program's file may have. */
  programExtensions: string[];
  /** Folders to try when the usual temporary folder cannot be used. */
  spareTempFolders: string[];
  /** Quotes a word for the system's shell. */
  quote(word: string): string;
  /** Signals a process and its descendants. `seen` collects descendants between calls, since they can be found only while their parents live. */
  signalTree(child: ChildProcess, signal: NodeJS.Signals, seen: Set<number>): void;
  /** Returns a command that cleans up when its input closes, unless it has read a line first. */
  watchdog(leftover: Leftover): [program: string, ...args: string[]];
  /**
   * Writes a `node` into `folder` that adds `option` to NODE_OPTIONS and then starts the next `node` on the PATH.
   * With a `tag`, it gives `pnpm pipeline` a version that no other run has, and so cache keys of its own.
   */
  writeNodeShim(folder: string, option: string, tag?: string): void;
}
