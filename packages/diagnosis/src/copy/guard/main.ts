import { closeSync, openSync, writeSync } from 'node:fs';
import { guardChildren } from './children.ts';
import type { Bounds } from './paths.ts';
import { guardWrites } from './writes.ts';

export interface GuardSettings extends Bounds {
  /** Each refused path is added to this file, as a line of JSON. */
  log: string;
  /** This file installs the guard with these settings. */
  preload: string;
}

// Tests may spy on the fs module later, so its functions are taken now.
const [open, write, close] = [openSync, writeSync, closeSync];

function append(log: string, file: string): void {
  try {
    const fd = open(log, 'a');
    write(fd, `${JSON.stringify(file)}\n`);
    close(fd);
  } catch {
    // A process can outlive the scratch folder. Its writes are still refused.
  }
}

/** Stops this thread, and every Node process and thread that it starts, from writing to the real project. */
export function install(settings: GuardSettings): void {
  guardWrites(settings, (file) => append(settings.log, file));
  guardChildren(settings.preload);
}
