import type { RunEvent } from '../model/events.ts';
import type { Mode } from '../model/options.ts';

/** Set by `testwire run` for the runner that it starts, to a Supervisor as JSON. */
export const SUPERVISOR_VARIABLE = 'TESTWIRE_SUPERVISOR';
/** The reporter then sends its events here, one JSON line each, and prints nothing itself. */
export const EVENTS_FD = 3;

/** What the reporter sends. `quiet`, before the start: another machine format owns stdout, so a person gets no summary. */
export type Relayed = RunEvent | { type: 'quiet' };

export interface Supervisor {
  pid: number;
  mode: Mode;
  /** With --timeout: a folder where workers can note the test that they are in. */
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
