import type { RunEvent } from '../model/events.ts';
import { now } from '../system/clock.ts';

const TESTS_NOT_HELD = 200;
const LONGEST_HOLD_MS = 100;

/**
 * For tests that run on the reporter's own thread. Handling and writing each one's events between two tests costs
 * several times as much as handling them in a row, so those of quick tests that pass are held for a moment.
 * A run that is then killed outright lacks the passes of that moment; a small run, and failures, lose nothing.
 */
export class EventBatcher {
  readonly #handle: (event: RunEvent, at: number) => void;
  /** Called before a test starts, which may never give the thread back, unless events are being held. */
  readonly #checkpoint: () => void;
  readonly #events: RunEvent[] = [];
  #turn: NodeJS.Immediate | undefined;
  #tests = 0;
  #lastStart = 0;
  #holdUntil = 0;

  constructor(handle: (event: RunEvent, at: number) => void, checkpoint: () => void) {
    this.#handle = handle;
    this.#checkpoint = checkpoint;
  }

  add(event: RunEvent): void {
    this.#events.push(event);
    if (event.type === 'testStarted') {
      this.#lastStart = now();
      if (++this.#tests > TESTS_NOT_HELD && this.#lastStart < this.#holdUntil) this.#hold();
      else {
        this.#drain();
        this.#checkpoint();
        this.#holdUntil = this.#lastStart + LONGEST_HOLD_MS;
      }
    } else if (event.type === 'testFinished' && event.test.status !== 'failed') this.#hold();
    else {
      this.#drain();
      this.#holdUntil = 0;
    }
  }

  #hold(): void {
    this.#turn ??= setImmediate(() => {
      this.#turn = undefined;
      this.#drain();
    });
  }

  #drain(): void {
    for (const event of this.#events.splice(0)) this.#handle(event, this.#lastStart);
  }
}
