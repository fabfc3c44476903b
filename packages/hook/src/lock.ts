import { readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { wallTime } from '@testwire/core/system';
import { attempt } from '@testwire/core/util';
import type { Limits } from '@testwire/driver/process';
import { reasonToStop } from '@testwire/driver/process';

// Each call that wants the lock writes a file named for its process id, and holds the lock if it then finds no other.
// So any call can remove the file of a killed one, and there is no race to take its place.

const TOUCH_MS = 1000;
/** The id of a killed process may be reused, so a file that has not been touched for this long is stale too. */
const STALE_MS = 10_000;
const POLL_MS = 50;

const isRunning = (pid: number): boolean => attempt(() => process.kill(pid, 0)) ?? false;

/** Says whether another call holds the lock or is trying to take it, and removes stale lock files. */
function isTaken(folder: string): boolean {
  return readdirSync(folder).some((name) => {
    const pid = Number(/^lock-([1-9]\d*)$/.exec(name)?.[1]);
    if (!pid || pid === process.pid) return false;
    const file = path.join(folder, name);
    const touched = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
    if (touched === undefined) return false;
    if (isRunning(pid) && Math.abs(wallTime() - touched) < STALE_MS) return true;
    rmSync(file, { force: true });
    return false;
  });
}

/** Does the work while no other call does. Returns undefined if a limit ends the wait. */
export async function withLock<T>(folder: string, limits: Limits, work: () => Promise<T>): Promise<T | undefined> {
  const own = path.join(folder, `lock-${process.pid}`);
  for (;;) {
    if (!isTaken(folder)) {
      writeFileSync(own, '', { mode: 0o600 });
      if (!isTaken(folder)) break;
      rmSync(own, { force: true });
    }
    // The delay is random, so that two calls that both backed off do not retry at the same moment.
    await sleep(POLL_MS * (1 + Math.random()));
    if (reasonToStop(limits)) return undefined;
  }
  // A step of the test script may remove the folder.
  const touching = setInterval(() => attempt(() => utimesSync(own, new Date(), new Date())), TOUCH_MS);
  try {
    return await work();
  } finally {
    clearInterval(touching);
    rmSync(own, { force: true });
  }
}
