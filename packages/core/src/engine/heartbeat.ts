import { heartbeatTime } from '../model/heartbeat.ts';
import { now } from '../system/clock.ts';

/** Calls `beat` with the number of each heartbeat as it falls due. It never keeps the process alive. */
export class Heartbeat {
  readonly #began = now();
  readonly #beat: (number: number) => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(beat: (number: number) => void) {
    this.#beat = beat;
    this.#schedule(0);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #schedule(first: number): void {
    const fire = (): void => {
      // A blocked thread may have missed several heartbeats. One stands for them all.
      let number = first;
      while (now() - this.#began >= heartbeatTime(number + 1)) number++;
      this.#schedule(number + 1);
      this.#beat(number);
    };
    this.#timer = setTimeout(fire, heartbeatTime(first) - (now() - this.#began) + 1).unref();
  }
}
