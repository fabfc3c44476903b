import { closeSync, openSync, writeSync } from 'node:fs';
import path from 'node:path';
import { guardChildren } from './children.ts';
import { offerLoadWatch } from './loads.ts';
import type { Bounds } from './paths.ts';
import { faultOfGuard } from './self-test.ts';
import { guardWrites } from './writes.ts';

export { selfTest } from './self-test.ts';

export interface GuardSettings extends Bounds {
  /** Each `GuardNote` is added to this file, as a line of JSON. */
  log: string;
  /** This file installs the guard with these settings. */
  preload: string;
}

/** A path that was refused, or the reason why a process was not allowed to start. */
export type GuardNote = string | { fault: string };

// Tests may spy on the fs module later, so its functions are taken now.
const [open, write, close] = [openSync, writeSync, closeSync];

function append(log: string, note: GuardNote): void {
  try {
    const fd = open(log, 'a');
    write(fd, `${JSON.stringify(note)}\n`);
    close(fd);
  } catch {
    // A process can outlive the scratch folder. Its writes are still refused.
  }
}

/**
 * Stops this thread, and every Node process and thread that it starts, from writing to the real project.
 * It throws if the guard does not work in this Node, so that no code runs unguarded.
 */
export function install(settings: GuardSettings): void {
  const cause = faultOfGuard(__filename, path.dirname(settings.log));
  if (cause) {
    const fault = `testwire cannot keep a trial from changing the project under Node ${process.version}: ${cause}`;
    append(settings.log, { fault });
    throw new Error(fault);
  }
  guardWrites(settings, (file) => append(settings.log, file));
  guardChildren(settings.preload);
  offerLoadWatch();
}
