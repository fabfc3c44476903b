import type { RunEvent } from '../model/events.ts';
import { now } from '../system/clock.ts';

/** The events of a run's first tests are sent at once, and fewer of those tests also wait until the events are stored. */
const [TESTS_NOT_HELD, TESTS_THAT_WAIT] = [200, 20];
const LONGEST_HOLD_MS = 100;
const MOST_HELD = 200;

/**
 * Groups the events of tests that run on the reporter's own thread, where sending each one would slow the run down.
 * Only the events of quick tests that pass are held, so a run that is killed lacks at most a moment's passes.
 */
export class EventBatcher {
  /** `urgent` means that the next test may kill the process, so the events should be stored before it starts. */
  readonly #send: (events: RunEvent[], urgent: boolean) => void;
  #events: RunEvent[] = [];
  /** A start is sent only if its test is still running when the event loop turns. */
  #starts: Extract<RunEvent, { type: 'testStarted' }>[] = [];
  #turn: NodeJS.Immediate | undefined;
  #tests = 0;
  #holdUntil = 0;
  #mustWait = false;

  constructor(send: (events: RunEvent[], urgent: boolean) => void) {
    this.#send = send;
  }

  get waitsAnyway(): boolean {
    return this.#tests < TESTS_THAT_WAIT;
  }

  /** Makes the next test start only when the engine has stored all events. */
  waitBeforeNextTest(): void {
    this.#mustWait = true;
  }

  add(event: RunEvent): void {
    if (event.type === 'testStarted' && ++this.#tests <= TESTS_NOT_HELD)
      this.#flush(this.#mustWait || this.#tests <= TESTS_THAT_WAIT, event);
    else if (event.type === 'testStarted') {
      if (this.#mustWait || this.#events.length >= MOST_HELD || now() >= this.#holdUntil) this.#flush(this.#mustWait);
      this.#starts.push(event);
      this.#flushLater();
    } else if (event.type === 'testFinished') {
      const held = this.#starts.findIndex(({ test }) => test.name === event.test.name);
      if (held >= 0) this.#starts.splice(held, 1);
      this.#events.push(event);
      // If its start was sent, send its result before the next test, or the engine would still name it as running.
      if (held < 0 || event.test.status === 'failed') this.#holdUntil = 0;
      this.#flushLater();
    } else {
      // A run that ends in the middle of a test has to name that test.
      const open = this.#starts.splice(0);
      this.#flush(false, ...(event.type === 'fileFinished' ? [] : open), event);
    }
  }

  #flushLater(): void {
    this.#turn ??= setImmediate(() => {
      this.#turn = undefined;
      this.#flush(false, ...this.#starts.splice(0));
    });
  }

  #flush(urgent: boolean, ...more: RunEvent[]): void {
    const events = [...this.#events.splice(0), ...more];
    if (events.length || urgent) this.#send(events, urgent);
    this.#holdUntil = now() + LONGEST_HOLD_MS;
    if (urgent) this.#mustWait = false;
  }
}
