import type { RunEvent } from '../model/events.ts';
import { stderr } from '../system/writer.ts';
import { messageOf } from '../util/errors.ts';
import type { EventHandler } from './engine-file.ts';

/** Long enough for the runner to give its workers their next files and become idle. */
const DELAY_MS = 25;

/**
 * A runner waits for its reporters before it starts a worker or gives one its next file. So this class only queues the
 * events, and the engine starts and handles them a moment later, while the workers are busy. The end is handled at once.
 */
export class DeferredRun implements EventHandler {
  readonly #start: () => EventHandler;
  readonly #queue: RunEvent[] = [];
  #run: EventHandler | undefined;
  #timer: NodeJS.Timeout | undefined;
  #ended = false;

  constructor(start: () => EventHandler) {
    this.#start = start;
    this.#flushLater();
  }

  handle(event: RunEvent): void {
    this.#queue.push(event);
    this.#ended ||= event.type === 'end';
    if (this.#ended) this.#flush();
    else this.#flushLater();
  }

  #flushLater(): void {
    this.#timer ??= setTimeout(() => this.#flush(), DELAY_MS).unref();
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    try {
      this.#run ??= this.#start();
    } catch (error) {
      // An error thrown from a timer would end the user's test run.
      this.#run = { handle() {} };
      stderr.write(`testwire could not start, so this run has no stream: ${messageOf(error)}\n`);
    }
    for (const event of this.#queue.splice(0)) this.#run.handle(event);
  }
}
