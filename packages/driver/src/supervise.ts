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
import { cacheOffVariables } from './task-runners.ts';

const POLL_MS = 20;

export interface Supervision extends Limits, SpoolListener {
  start: Start;
  settings: Omit<SpoolSettings, 'outputs' | 'dist' | 'variables'>;
  capture: Capture;
  /** This is called once the command has started. Nothing is passed on until it has settled. */
  onStart?(spool: string): Promise<void>;
  /** This is called after the last event, while the spool still exists. It says whether to kill what is still running. */
  onExit(exit: Exit): boolean;
}

/** Runs a command to its end, whatever that is, and passes on its output and the events of each runner beneath it. */
export function supervise(supervision: Supervision): Promise<Exit> {
  const { start, settings, capture } = supervision;
  return withTempFolder(async (folder) => {
    const env = { ...start.env };
    if (env[SPOOL_VARIABLE]) removeSpoolVariables(env, env[SPOOL_VARIABLE], {});
    const variables = mayRunOnlySome(settings) ? cacheOffVariables(env) : {};
    // On a terminal, Angular's `ng test` would wait for edits after its runner has ended.
    if (process.stdout.isTTY) variables.NG_FORCE_TTY = ['false', env.NG_FORCE_TTY ?? null];
    for (const [name, [ours]] of Object.entries(variables)) env[name] = ours;
    addSpoolVariables(env, folder);
    const shimOnly = await needsShimOnly(start);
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
