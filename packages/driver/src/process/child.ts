import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { ProcessStart } from '@testwire/core/model';
import { os } from '../os/index.ts';
import type { Watchdog } from './watchdog.ts';
import { startWatchdog } from './watchdog.ts';

/** With `shell`, the program is shell text. */
export type Start = ProcessStart & { shell?: boolean };

/** A process that can be ended with all that it started. A watchdog does that if this process is killed. */
export class Child {
  /** Rejects if it could not be started. */
  readonly exited: Promise<[code: number | null, signal: NodeJS.Signals | null]>;
  readonly #process: ChildProcess;
  readonly #watchdog: Watchdog | undefined;
  readonly #descendants = new Set<number>();

  constructor({ program, args, ...options }: Start, stdio: StdioOptions) {
    this.#process = spawn(program, args, { ...options, ...os.spawnOptions, stdio });
    this.exited = once(this.#process, 'exit') as Child['exited'];
    const { pid } = this.#process;
    this.#watchdog = pid ? startWatchdog({ process: pid }) : undefined;
  }

  signal(signal: NodeJS.Signals): void {
    os.signalTree(this.#process, signal, this.#descendants);
  }

  /** Stops watching the process, and lets whatever is still running go on. */
  release(): void {
    this.#watchdog?.release();
  }
}
