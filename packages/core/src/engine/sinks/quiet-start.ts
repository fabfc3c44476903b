import type { RunningItem } from '../../model/progress.ts';
import { now } from '../../system/clock.ts';
import type { RunUpdate } from '../sink.ts';

const STALLED_MS = 15_000;
const LONG_RUN_MS = 60_000;
const CHECK_MS = 1000;
/** A regular heartbeat that comes this soon after the first one would only repeat it. */
const TOO_SOON_MS = 5000;

/**
 * Holds back every message before the last line, until the run seems stuck or has lasted long.
 * From then on it lets the start and the heartbeats through, so that a test which hangs is still named.
 */
export class QuietStart {
  readonly #pass: (update: RunUpdate) => void;
  readonly #began = now();
  readonly #timer: NodeJS.Timeout;
  #start: RunUpdate | undefined;
  #lastResult = this.#began;
  #spokeAt: number | undefined;

  constructor(pass: (update: RunUpdate) => void, running: () => RunningItem[]) {
    this.#pass = pass;
    this.#timer = setInterval(() => {
      if (now() - this.#lastResult < STALLED_MS && now() - this.#began < LONG_RUN_MS) return;
      this.stop();
      this.#spokeAt = now();
      if (this.#start) pass(this.#start);
      pass({ type: 'heartbeat', number: 1, running: running() });
    }, CHECK_MS).unref();
  }

  take(update: RunUpdate): void {
    if (update.type === 'start') this.#start = update;
    else if (update.type === 'test' || update.type === 'fileFinished') this.#lastResult = now();
    else if (update.type === 'strayText' || update.type === 'lateError') this.#pass(update);
    else if (update.type === 'heartbeat' && this.#spokeAt && now() - this.#spokeAt > TOO_SOON_MS) this.#pass(update);
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
