import { largestThatFits } from '../../util/numbers.ts';

export function jsonSize(value: unknown): number {
  return JSON.stringify(value).length;
}

/**
 * Fits output to a budget. An allowance says how much of each part is shown, and `build` makes the output for one.
 * The fitter starts from the given allowance, and accepts a change only if the whole output then fits.
 */
export class Fitter<Allowance extends Record<keyof Allowance, number>, Output> {
  allowance: Allowance;
  readonly #budget: number;
  readonly #build: (allowance: Allowance) => Output;
  readonly #size: (output: Output) => number;

  constructor(
    budget: number,
    start: Allowance,
    build: (allowance: Allowance) => Output,
    size: (output: Output) => number = jsonSize,
  ) {
    this.allowance = start;
    this.#budget = budget;
    this.#build = build;
    this.#size = size;
  }

  fits(change: Partial<Allowance>): boolean {
    return this.#size(this.#build({ ...this.allowance, ...change })) <= this.#budget;
  }

  /** Applies the first of these changes that fits. Returns false if none does. */
  take(...changes: Partial<Allowance>[]): boolean {
    const change = changes.find((one) => this.fits(one));
    this.allowance = { ...this.allowance, ...change };
    return change !== undefined;
  }

  /** Raises one part as far as fits, up to `limit`. */
  grow(part: keyof Allowance, limit: number): void {
    const now = this.allowance[part];
    const extra = largestThatFits(limit - now, (count) => this.fits({ [part]: now + count } as Partial<Allowance>));
    this.allowance = { ...this.allowance, [part]: now + extra };
  }

  /** The output is over the budget only if the starting allowance was, and no change fitted. */
  output(): Output {
    return this.#build(this.allowance);
  }
}
