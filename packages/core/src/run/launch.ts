import type { RunEvent, RunInfo } from './events.ts';

/** A runner as it is installed in a project. */
export interface Installation {
  folder: string;
  /** The script of its command. */
  bin: string;
  version: string;
}

/** What the command needs to know to start a runner. Each adapter has one. */
export interface Launch {
  name: RunInfo['framework'];
  /** The versions that the adapter is tested with. */
  supported: { lowest: string; highestMajor: number };
  configFile: RegExp;
  /** The runner's arguments for one run, never in watch mode. `reporter` is a path to put in place of the configured ones. */
  args(given: string[], reporter?: string): string[];
  /** Arguments for Node that print the resolved config. */
  probeArgs(installation: Installation, given: string[]): string[];
  /** The reporters in what the probe printed. An instance of ours is named `testwire`. */
  readProbe(output: string): [name: string, options: unknown][];
  /** What it prints when no file matches and the reporter is never loaded. */
  noTests: RegExp;
  /** Events that the workers could not send; see Supervisor.notes. */
  readNotes?(folder: string): RunEvent[];
}
