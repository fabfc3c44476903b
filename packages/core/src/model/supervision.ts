import type { RunEvent } from './events.ts';
import type { FootprintEvent, FootprintSettings } from './footprint.ts';
import type { Mode } from './options.ts';

// `testwire run` and the runners beneath it talk through a private folder, the spool. The command writes one
// `SpoolSettings` there, and each runner process writes a file of `SpoolEvent`s, one JSON line each.

/** The arguments of `testwire run`, as one kind of runner parses them. */
export interface Narrowing {
  /** Files and folders, by their real paths. A line picks the test that is declared there. */
  paths: { path: string; line?: number }[];
  /** Each word is a filter for paths, in the runner's own syntax. */
  words: string[];
  /** The runner gets these as if they were on its command line. */
  flags: string[];
}

/** Picks one of the runners that a script starts. */
interface RunnerMatch {
  runner: string;
  /** The name of the package script that calls it directly. */
  step?: string;
  /** The number of runners of its kind that started in its folder before it. */
  ordinal?: number;
}

export interface SpoolSettings {
  /** The folder in which the command was started. */
  cwd: string;
  /** The folder with the command's built files. */
  dist: string;
  /** Identifies the script or command, so that a `testwire run` inside it does not start it again. */
  job: string;
  mode: Mode;
  /** No flag or variable has set the mode, so the config of a runner in `cwd` may. */
  configMaySetMode: boolean;
  /** The files that capture the command's stdout and stderr. A stream that goes to the terminal has none. */
  outputs: string[];
  /** The key is the name of a runner. */
  narrowing?: Record<string, Narrowing>;
  /** Variables that testwire sets for the package manager and the shell. The runner restores each to its value from before. */
  variables: Record<string, [ours: string, before?: string | null]>;
  /** A script that native code starts expands NODE_OPTIONS. So only Node processes get our option, and others find the spool through the PATH shim. */
  shimOnly?: boolean;
  /** Workers write the running test's name to a file, so that a time-out can name it. */
  notes?: boolean;
  /** In a trial no other reporter runs, and no snapshot is changed. */
  trial?: boolean;
  /** This trial still writes a missing snapshot, if a plain run would. */
  writesSnapshots?: boolean;
  /** These files run before each test file, in the same thread as its tests. */
  setupFiles?: string[];
  /** These files are loaded into every Node process. */
  preload?: string[];
  /** Each runner asks which of its files to run, and records what they depend on. */
  footprints?: FootprintSettings;
  /** Before a runner starts a file, it reads the `GateState` from the spool. */
  failFast?: boolean;
  /** Prepares a trial, so no test runs. The matching runner, if it has a selected file, reports how it was started and then pauses. */
  hold?: RunnerMatch;
}

/** Says whether runners may start more files. With `wait`, a failure is not certain yet, because the test may be retried. */
export type GateState = 'go' | 'wait' | 'stop';

/** How a process was started. The environment may hold secrets, so this is never stored or printed. */
export interface ProcessStart {
  program: string;
  args: string[];
  cwd: string;
  env: Record<string, string | undefined>;
}

export interface Joined extends RunnerMatch {
  type: 'joined';
  /** When it joined, in milliseconds since the epoch. */
  time: number;
  folder: string;
  /** The process is the runner's own command, and not a program that calls its API. */
  commandLine: boolean;
  /** Its stdout and stderr go straight to the command, so no other step of the script reads them. */
  direct: boolean;
}

/** `at` has the size of each capture file when the event was written, so that events and printed output can be put in order. */
export type SpoolEvent = { at?: number[] } & (
  | RunEvent
  | Joined
  | FootprintEvent
  /** The reporter's options, as the runner's config has them. */
  | { type: 'configured'; options: unknown }
  /** Another machine format owns stdout, so a person gets no summary. This comes before the start. */
  | { type: 'quiet' }
  /** The result of narrowing. `named` has the files that were asked for by their paths. */
  | { type: 'selected'; count: number; named: string[]; passesWithNone: boolean }
  /** `start` is missing if the process cannot be started again by itself. */
  | { type: 'held'; named: string[]; start?: ProcessStart }
  /** The runner has left this many files unstarted, because the `GateState` said so. */
  | { type: 'unstarted'; count: number }
  | { type: 'exit'; code: number }
);
