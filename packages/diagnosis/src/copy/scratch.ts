import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { messageOf, UsageError } from '@testwire/core/util/errors';

// This shell removes the folder if our pipe closes unannounced. It tries twice, because a runner may still be writing.
const WATCHDOG = 'read -r released || { rm -rf -- "$1"; sleep 0.3; chmod -R u+w -- "$1"; rm -rf -- "$1"; }';

/** Gives `work` a private temporary folder, and removes it afterwards, even if this process is killed. */
export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  let folder: string;
  try {
    // The name is short because tests may make sockets in it, whose paths have a low limit.
    folder = path.join(realpathSync(tmpdir()), `testwire-${randomBytes(4).toString('hex')}`);
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    throw new UsageError(
      `cannot make a folder for a copy of the project: ${messageOf(error)}. TMPDIR chooses its place.`,
    );
  }
  const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'testwire-watchdog', folder], {
    cwd: path.parse(folder).root,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.on('error', () => {}).unref();
  watchdog.stdin.on('error', () => {});
  try {
    return await work(folder);
  } finally {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
      watchdog.stdin.end('\n');
    } catch {
      // A test may have left a folder that cannot be written. The watchdog removes that too.
      watchdog.stdin.end();
    }
  }
}
