import { constants } from 'node:os';
import type { Ending } from '@testwire/core/model';
import { now } from '@testwire/core/system';
import { messageOf } from '@testwire/core/util';
import type { Child } from './child.ts';

/** How long a process gets to act on a signal before it is killed. A trial has no report to finish. */
export const GRACE_MS = { run: 2000, trial: 800 };

/** The two things that can stop a run early. */
export interface Limits {
  /** Aborting it ends the run. Its reason may name the signal to pass on. */
  signal?: AbortSignal;
  /** `at` is on the clock of `now()`, and `text` is the limit as the user wrote it. */
  timeout?: { text: string; at: number };
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  /** Why the supervisor ended the process, if it did. */
  stopped?: Ending['cut'];
  /** Why the process could not be started. */
  fault?: string;
}

function signalOf({ reason }: AbortSignal): NodeJS.Signals {
  return Object.hasOwn(constants.signals, String(reason)) ? reason : 'SIGTERM';
}

/** Returns the reason to stop, if there is one by now. */
export function reasonToStop({ signal, timeout }: Limits, expired = timeout && now() >= timeout.at): Ending['cut'] {
  if (signal?.aborted) return { code: 'INTERRUPTED', cause: signalOf(signal), signalled: true };
  return expired ? { code: 'TIMED_OUT', cause: `The limit of ${timeout?.text} ran out` } : undefined;
}

/** Waits for a process to end, and ends it with all that it started when a limit says so. */
export async function waitWithin(child: Child, limits: Limits, grace = GRACE_MS.run): Promise<Exit> {
  const { signal: abort, timeout } = limits;
  const exit: Exit = { code: 1, signal: null };
  const timers: NodeJS.Timeout[] = [];
  const onAbort = (): void => {
    exit.stopped ??= reasonToStop(limits);
    child.signal(signalOf(abort as AbortSignal));
    timers.push(setTimeout(() => child.signal('SIGKILL'), grace));
  };
  const expire = (): void => {
    exit.stopped ??= reasonToStop(limits, true);
    child.signal('SIGKILL');
  };
  abort?.addEventListener('abort', onAbort);
  if (abort?.aborted) onAbort();
  if (timeout) timers.push(setTimeout(expire, Math.max(0, timeout.at - now())));
  try {
    [exit.code, exit.signal] = await child.exited;
  } catch (error) {
    exit.fault = messageOf(error);
  }
  abort?.removeEventListener('abort', onAbort);
  for (const timer of timers) clearTimeout(timer);
  if (exit.stopped || exit.signal) child.signal('SIGKILL');
  return exit;
}

/** Returns the code that a shell would report for this ending. */
export function exitCodeOf({ code, signal, stopped }: Exit): number {
  const ender = stopped ? stopped.signalled && (stopped.cause as NodeJS.Signals) : signal;
  return ender ? 128 + constants.signals[ender] : (code ?? 1);
}

/** Returns the signal that ended a command. A shell reports a child's as 128 plus its number. */
export function signalIn({ code, signal }: Exit): NodeJS.Signals | null {
  const named = Object.entries(constants.signals).find(([, number]) => 128 + number === code)?.[0];
  return signal ?? (named as NodeJS.Signals | undefined) ?? null;
}

export function describeExit({ code, signal }: Exit): string {
  return signal ? `was killed by ${signal}` : `exited with code ${code}`;
}
