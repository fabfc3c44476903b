import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UsageError } from '@testwire/core/util';
import { builtFile } from '@testwire/driver/process';
import type { GuardNote, GuardSettings } from './guard/main.ts';

/** Keeps the Node code of trials from writing to the real project, and tells what it tried to write. */
export class WriteGuard {
  /** This script must run first in each thread and process of a trial. */
  readonly script: string;
  readonly #log: string;

  constructor(roots: string[], scratch: string) {
    // Runners do not transform what is in a folder of this name.
    const folder = path.join(scratch, 'guard', 'node_modules');
    mkdirSync(folder, { recursive: true });
    this.script = path.join(folder, 'preload.cjs');
    this.#log = path.join(folder, 'refused.ndjson');
    const settings: GuardSettings = { roots, scratch, log: this.#log, preload: this.script };
    // Under Plug'n'Play the bundle is in an archive, which a first preload cannot read.
    writeFileSync(path.join(folder, 'guard.cjs'), readFileSync(builtFile('write-guard.cjs')));
    writeFileSync(this.script, `require('./guard.cjs').install(${JSON.stringify(settings)});\n`);
    writeFileSync(this.#log, '');
  }

  /** Returns the first path that was refused since the last call. It throws if the guard has failed its self-test. */
  takeRefusal(): string | undefined {
    const [first] = readFileSync(this.#log, 'utf8').split('\n', 1);
    if (!first) return undefined;
    writeFileSync(this.#log, '');
    const note: GuardNote = JSON.parse(first);
    if (typeof note !== 'string') throw new UsageError(`${note.fault}.`);
    return note;
  }
}
