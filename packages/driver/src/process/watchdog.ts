import { spawn } from 'node:child_process';
import path from 'node:path';
import { os } from '../os/index.ts';
import type { Leftover } from '../os/platform.ts';

export interface Watchdog {
  /** Ends the watchdog without cleaning up. */
  release(): void;
  /** Makes it clean up now. */
  trigger(): void;
}

/** Starts a process that cleans up if this one is killed. It learns of that when its input closes. */
export function startWatchdog(leftover: Leftover): Watchdog {
  const [program, ...args] = os.watchdog(leftover);
  const watchdog = spawn(program, args, {
    cwd: path.parse(process.execPath).root,
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.on('error', () => {}).unref();
  const { stdin } = watchdog;
  stdin.on('error', () => {});
  // Some sandboxes forbid half-closing a pipe, so it is closed outright.
  return { release: () => stdin.write('\n', () => stdin.destroy()), trigger: () => stdin.destroy() };
}
