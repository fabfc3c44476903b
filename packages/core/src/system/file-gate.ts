import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { GateState, SpoolEvent } from '../model/supervision.ts';
import { attempt } from '../util/errors.ts';
import { SPOOL_FILES } from './spool-variables.ts';

// Tests that run in this process may mock or spy on these functions later, so the originals are saved here.
const [exists, read, sleep] = [existsSync, readFileSync, setTimeout];

const POLL_MS = 10;
/** The wait is limited, because a killed process looks alive until its parent reaps it. */
const MAX_WAIT_MS = 120_000;
/** A runner has a file with this extension in the spool until it exits. The file holds its process id. */
const RUNNING = '.running';

/** Tells a runner under `--fail-fast` whether it may start another test file. */
export class FileGate {
  /** The command writes the `GateState` to this file. */
  readonly file: string;
  /** The number of files that the runner has left unstarted. */
  unstarted = 0;
  readonly #running: string;
  readonly #send: (event: SpoolEvent) => void;

  /** `name` is the runner's path in the spool, without an extension. */
  constructor(name: string, send: (event: SpoolEvent) => void) {
    this.file = path.join(path.dirname(name), SPOOL_FILES.gate);
    this.#running = name + RUNNING;
    this.#send = send;
    writeFileSync(this.#running, String(process.pid));
  }

  get #state(): GateState {
    return (exists(this.file) && (attempt(() => read(this.file, 'utf8')) as GateState)) || 'go';
  }

  get isClosed(): boolean {
    return this.#state === 'stop';
  }

  async mayStart(): Promise<boolean> {
    while (this.#state === 'wait') await sleep(POLL_MS);
    return !this.isClosed;
  }

  addUnstarted(count: number): void {
    this.unstarted += count;
    if (count) this.#send({ type: 'unstarted', count });
  }

  release(): void {
    attempt(() => rmSync(this.#running));
  }

  /** A task runner kills its other tasks when one fails. So after a stop, a runner exits only once the others have ended too. */
  leave(): void {
    this.release();
    const spool = path.dirname(this.file);
    const isRunning = (name: string): unknown =>
      name.endsWith(RUNNING) && attempt(() => process.kill(Number(read(path.join(spool, name), 'utf8')) || NaN, 0));
    for (
      let left = MAX_WAIT_MS;
      left > 0 && this.isClosed && attempt(() => readdirSync(spool).some(isRunning));
      left -= POLL_MS
    )
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  }
}
