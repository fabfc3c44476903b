import type { Entry, FrameReading, ProbePlan } from '../protocol.ts';
import { LIMITS } from '../protocol.ts';
import type { Breakpoints } from './breakpoints.ts';
import type { Debugger } from './debugger.ts';
import type { FrameReader } from './frame-reader.ts';
import type { Printer } from './printer.ts';
import type { Script } from './script.ts';
import type { Frame, Scripts } from './scripts.ts';

/** The objects that all parts of the probe share. */
export interface ProbeContext {
  plan: ProbePlan;
  session: Debugger;
  scripts: Scripts;
  breakpoints: Breakpoints;
  reader: FrameReader;
  printer: Printer;
  write(entry: Entry): void;
  /** The test file is still loading. */
  loading: boolean;
}

/** Watches one target of the plan, and counts its hits. */
export abstract class Watch {
  protected readonly context: ProbeContext;
  protected readonly target: number;
  protected count = 0;
  /** The breakpoints are removed at the first hit beyond this. */
  protected limit: number;

  constructor(context: ProbeContext, target: number) {
    this.context = context;
    this.target = target;
    this.limit = context.plan.overflows ? LIMITS.readHits : LIMITS.countedHits;
  }

  /** Sets breakpoints in a script of the target's file, and returns the line that they are on. A file may load more than once. */
  abstract place(script: Script): number | undefined;

  /** `frames` are the project's frames at a throw, and `value` is what was thrown. */
  onThrow(_frames: Frame[], _value: unknown): void {}

  /** Returns the hit that started the work which is running now, if that is known. */
  waitingHit(): number | undefined {
    return undefined;
  }

  /** Writes the number of hits to the journal. */
  flush(): void {
    const count = Math.min(this.count, this.limit);
    this.context.write({ type: 'count', target: this.target, count, capped: this.count > count || undefined });
  }

  /** Counts a hit, and says whether to pause: either to sample it, or because the limit is reached. */
  protected countHit(): boolean {
    const total = this.context.plan.totals[this.target];
    const hit = ++this.count;
    const wanted = total === undefined ? hit <= LIMITS.readHits : hit <= 3 || (hit <= total && hit > total - 2);
    // A test that never ends still gets a count that is nearly up to date.
    if (hit % 100 === 0) this.flush();
    return wanted || hit >= this.limit - 1;
  }

  protected writeSample(frame: FrameReading): void {
    this.context.write({
      type: 'sample',
      target: this.target,
      hit: this.count,
      loading: this.context.loading || undefined,
      frame,
    });
  }
}
