import { mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { now, Workspace } from '@testwire/core/system';
import { isWithin, messageOf, UsageError } from '@testwire/core/util';
import { os } from '../os/index.ts';
import { type Limits, reasonToStop } from './limits.ts';
import { startWatchdog, type Watchdog } from './watchdog.ts';

/** A temporary folder is used only if this many bytes can be written to it. */
const ROOM_BYTES = 64_000;
/** Once a command has been told to stop, it spends this long on removing a folder. The watchdog removes the rest. */
const LATE_MS = 400;

/** A folder inside the project is the last choice, because the project's own tools would find our files there. */
function makeFolder(): string {
  const project = new Workspace(process.cwd()).root;
  const faults: unknown[] = [];
  const usual = [tmpdir(), ...os.spareTempFolders];
  for (const [at, parent] of [...usual, tmpdir()].entries()) {
    let folder: string | undefined;
    try {
      const real = realpathSync(parent);
      if (at < usual.length && isWithin(project, real)) continue;
      // The name is short because tests may make sockets in it, whose paths have a low limit.
      folder = mkdtempSync(path.join(real, 'testwire-'));
      writeFileSync(path.join(folder, 'room'), Buffer.alloc(ROOM_BYTES));
      rmSync(path.join(folder, 'room'));
      return folder;
    } catch (error) {
      faults.push(error);
      if (folder) rmSync(folder, { recursive: true, force: true });
    }
  }
  throw new UsageError(`cannot make a temporary folder: ${messageOf(faults[0])}. TMPDIR chooses its place.`);
}

/** Removes the files in a folder that may be large. It throws if that goes on for too long after a limit has run out. */
async function emptyWithin(top: string, limits: Limits): Promise<void> {
  let [stoppedAt, count] = [Number.POSITIVE_INFINITY, 0];
  const empty = async (folder: string): Promise<void> => {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (++count % 200 === 0) await nextTurn();
      if (reasonToStop(limits)) stoppedAt = Math.min(stoppedAt, now());
      if (now() > stoppedAt + LATE_MS) throw new Error('no time is left');
      if (entry.isDirectory()) await empty(path.join(folder, entry.name));
      rmSync(path.join(folder, entry.name), { recursive: true, force: true });
    }
  };
  await empty(top);
}

/**
 * Gives `work` a private temporary folder outside the project, and removes it afterwards, even if this process is killed.
 * With `limits`, the removal does not keep the command from ending in time.
 */
export async function withTempFolder<T>(work: (folder: string) => Promise<T>, limits?: Limits): Promise<T> {
  const folder = makeFolder();
  let watchdog: Watchdog | undefined;
  try {
    // Starting a process takes time, so `work` gets to start its own first.
    const working = work(folder);
    watchdog = startWatchdog({ folder });
    return await working;
  } finally {
    try {
      if (limits) await emptyWithin(folder, limits);
      rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
      watchdog?.release();
    } catch {
      watchdog?.trigger();
    }
  }
}
