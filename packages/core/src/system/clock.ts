import { randomBytes } from 'node:crypto';
import type { Stamp } from '../model/result.ts';
import { hashJson } from '../util/hash.ts';

// Tests that run in this process may mock these functions later, so the originals are saved here.
const sinceStart = performance.now.bind(performance);
const sinceEpoch = Date.now;

/** Returns milliseconds on a clock that never goes back. Use it to measure durations. */
export function now(): number {
  return sinceStart();
}

/** Returns milliseconds since 1970. */
export function wallTime(): number {
  return sinceEpoch();
}

/** Makes the stamp of a new execution. With a `seed`, for deterministic output, its id depends on the seed alone. */
export function newStamp(seed?: unknown): Stamp {
  const { NODE_ENV } = process.env;
  const environment = NODE_ENV === 'production' || NODE_ENV === 'staging' ? NODE_ENV : undefined;
  return seed === undefined
    ? {
        executionId: `exec_${randomBytes(4).toString('hex')}`,
        timestamp: new Date(wallTime()).toISOString(),
        environment,
      }
    : {
        executionId: `exec_${hashJson(seed, 8)}`,
        timestamp: new Date(0).toISOString(),
        deterministic: true,
        environment,
      };
}
