import { setImmediate as nextTurn } from 'node:timers/promises';
import { now } from '@testwire/core/system';
import type { Limits } from '@testwire/driver/process';
import { reasonToStop } from '@testwire/driver/process';
import { Stopped } from './search/problem.ts';

const TURN_MS = 20;

export function stopIfDue(limits: Limits): void {
  const reason = reasonToStop(limits);
  if (reason) throw new Stopped(reason.signalled ? `The search was stopped by ${reason.cause}` : reason.cause);
}

/** Returns a function for long loops to await. It lets a signal arrive, and throws `Stopped` once a limit has run out. The first `free` calls do neither. */
export function pauseWithin(limits: Limits, free = 0): () => Promise<void> {
  let [last, calls] = [now(), 0];
  return async () => {
    if (++calls <= free || now() - last < TURN_MS) return;
    await nextTurn();
    last = now();
    stopIfDue(limits);
  };
}
