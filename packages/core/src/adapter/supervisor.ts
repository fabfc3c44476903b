import type { RunEvent } from '../model/events.ts';
import type { Mode } from '../model/options.ts';
import { Writer } from '../system/writer.ts';
import { messageOf } from '../util/errors.ts';
import { clip } from '../util/text.ts';

/** `testwire run` sets this variable for the runner that it starts. Its value is a `Supervisor` as JSON. */
export const SUPERVISOR_VARIABLE = 'TESTWIRE_SUPERVISOR';
/** The reporter then sends its events here, one JSON line each, and prints nothing itself. */
export const EVENTS_FD = 3;

/** What the runner's process sends to its supervisor. */
export type Relayed =
  | RunEvent
  /** These are the reporter's options in the runner's config, as they were written there. */
  | { type: 'configured'; options: unknown }
  /** Another machine format owns stdout, so a person gets no summary. This comes before the start. */
  | { type: 'quiet' };

export interface Supervisor {
  pid: number;
  /** Without this, the options in the runner's config decide. */
  mode?: Mode;
  /** In a trial, no other reporter runs, so that the project's reports are not overwritten. */
  trial?: boolean;
  /** These files run before each test file, in the same thread as its tests. */
  setupFiles?: string[];
  /** With --timeout, workers note in this folder which test they are running. */
  notes?: string;
}

/** The variable is inherited by whatever tests start, so it counts only in the supervisor's own child. */
export function findSupervisor(): Supervisor | undefined {
  try {
    const supervisor = JSON.parse(process.env[SUPERVISOR_VARIABLE] ?? '') as Supervisor;
    return supervisor.pid === process.ppid ? supervisor : undefined;
  } catch {
    return undefined;
  }
}

const channel = new Writer(EVENTS_FD);

/** Returns only when the supervisor has been given all of the events, since the process may be killed next. */
export function tellSupervisor(...events: Relayed[]): void {
  channel.write(events.map((event) => `${JSON.stringify(event)}\n`).join(''));
  channel.flush();
}

/** Tells the supervisor the options that the config has for the reporter. Those that are not plain data are left out. */
export function tellOptions(options: unknown): void {
  try {
    tellSupervisor({ type: 'configured', options });
  } catch {
    tellSupervisor({ type: 'configured', options: {} });
  }
}

/** For a start script that could not add the reporter to the config. It says so, and returns the flags to use instead. */
export function startedByFlag(error: unknown, flags: string[]): string[] {
  const message = `The reporter replaced the configured ones, because it could not be added to them: ${clip(messageOf(error), 150)}`;
  tellSupervisor({ type: 'configured', options: {} }, { type: 'warning', code: 'REPORTER_FAULT', message });
  return flags;
}
