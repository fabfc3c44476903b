import { stderr } from '../io/writer.ts';
import { sliceWhole } from '../text.ts';

/** Enough for a warning or a crash, and small beside the stream's 8,000. */
const ECHOED = 1000;

/** Passes the start of other writers' text on to stderr. */
export class Echo {
  #left = ECHOED;
  #midLine = false;

  /** Returns the part that was not passed on. */
  write(text: string): string {
    const shown = sliceWhole(text, 0, this.#left);
    if (shown) {
      stderr.write(shown);
      this.#midLine = !shown.endsWith('\n');
    }
    this.#left = Math.max(0, this.#left - text.length);
    return text.slice(shown.length);
  }

  /** Ends an open line, so that a message starts on its own when stderr is joined to stdout. */
  endLine(): void {
    if (this.#midLine) stderr.write('\n');
    this.#midLine = false;
  }
}
