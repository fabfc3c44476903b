import type { SpoolSettings } from '@testwire/core/model';
import {
  addSpoolVariables,
  mayRunOnlySome,
  removeAttachOption,
  removeSpoolVariables,
  SPOOL_VARIABLE,
} from '@testwire/core/system';
import type { Start } from './process/child.ts';
import { Child } from './process/child.ts';
import type { Exit, Limits } from './process/limits.ts';
import { GRACE_MS, waitWithin } from './process/limits.ts';
import { withTempFolder } from './process/temp-folder.ts';
import { needsShimOnly } from './shim-only.ts';
import type { Capture, SpoolListener } from './spool.ts';
import { Spool } from './spool.ts';
import { wrapperVariables } from './task-runners.ts';

const POLL_MS = 20;

interface Supervision extends Limits, SpoolListener {
  start: Start;
  settings: Omit<SpoolSettings, 'outputs' | 'dist' | 'variables'>;
  capture: Capture;
  /** Called once the command has started. No event or output is passed on until it resolves. */
  onStart?(spool: string): Promise<void>;
  /** Called after the last event, while the spool still exists. Return true to kill the processes that are left. */
  onExit(exit: Exit): boolean;
}

/** Runs a command to its end, whatever that is, and passes on its output and the events of each runner beneath it. */
export async function supervise(supervision: Supervision): Promise<Exit> {
  const { start, settings, capture } = supervision;
  const shimOnly = await needsShimOnly(start);
  // Nothing is awaited in here before the command starts, so that it starts ahead of the folder's watchdog.
  return withTempFolder(async (folder) => {
    const env = { ...start.env };
    if (env[SPOOL_VARIABLE]) removeSpoolVariables(env, env[SPOOL_VARIABLE], {});
    const variables = wrapperVariables(env, mayRunOnlySome(settings));
    for (const [name, [ours]] of Object.entries(variables)) env[name] = ours;
    addSpoolVariables(env, folder);
    if (shimOnly) removeAttachOption(env, folder);
    const spool = new Spool(folder, { ...settings, variables, shimOnly }, capture, supervision);
    const child = new Child({ ...start, env }, spool.stdio);
    let fault: unknown;
    const read = (): void => {
      try {
        if (!fault) spool.read();
      } catch (error) {
        // Without its spool, as after a step that empties the temporary folder, the command's exit is still known.
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') return;
        fault = error;
        child.signal('SIGKILL');
      }
    };
    let timer: NodeJS.Timeout | undefined;
    try {
      const exiting = waitWithin(child, supervision, settings.trial ? GRACE_MS.trial : undefined);
      await supervision.onStart?.(folder);
      timer = setInterval(read, POLL_MS);
      const exit = await exiting;
      read();
      if (fault) throw fault;
      if (supervision.onExit(exit)) child.signal('SIGKILL');
      return exit;
    } finally {
      clearInterval(timer);
      child.release();
      spool.close();
    }
  });
}
