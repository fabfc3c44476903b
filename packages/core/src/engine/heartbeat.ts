import { heartbeatTime } from '../model/heartbeat.ts';
import { now } from '../system/clock.ts';

/** Calls `beat` with the number of each heartbeat as it falls due. It never keeps the process alive. */
export class Heartbeat {
  readonly #began = now();
  readonly #beat: (number: number) => void;
  #next = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(beat: (number: number) => void) {
    this.#beat = beat;
    this.check();
  }

  /** For a thread on which timers get no turn, as between synchronous tests. */
  check(): void {
    const elapsed = now() - this.#began;
    const due = elapsed >= heartbeatTime(this.#next);
    if (this.#timer && !due) return;
    // A blocked thread may have missed several; one stands for them all.
    while (elapsed >= heartbeatTime(this.#next)) this.#next++;
    this.stop();
    this.#timer = setTimeout(
      () => {
        this.#timer = undefined;
        this.check();
      },
      heartbeatTime(this.#next) - elapsed + 1,
    ).unref();
    if (due) this.#beat(this.#next - 1);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
