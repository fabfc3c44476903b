const EARLY_MS = [5000, 15_000, 45_000];
const STEADY_FROM_MS = 135_000;
const INTERVAL_MS = 120_000;

/** How many heartbeats come out of the space that the messages before `complete` share. */
export const EARLY_HEARTBEATS: number = EARLY_MS.length;

/** Milliseconds into the run at which a heartbeat is due, counted from 0. */
export function heartbeatTime(number: number): number {
  return EARLY_MS[number] ?? STEADY_FROM_MS + (number - EARLY_HEARTBEATS) * INTERVAL_MS;
}

/** Calls `beat` with the number of each heartbeat as it falls due. It never keeps the process alive. */
export class Heartbeat {
  readonly #began = performance.now();
  readonly #beat: (number: number) => void;
  #next = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(beat: (number: number) => void) {
    this.#beat = beat;
    this.check();
  }

  /** For a thread on which timers get no turn, as between synchronous tests. */
  check(): void {
    const elapsed = performance.now() - this.#began;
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
