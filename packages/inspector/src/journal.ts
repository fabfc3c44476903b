import type { CallOutcome, CaughtError, Entry, FrameReading, RanFunction, StackReading } from './protocol.ts';

export interface Hit {
  hit: number;
  loading?: true;
  frame: FrameReading;
  outcome?: CallOutcome;
}

/** The hits that the probe recorded at one target. */
export interface TargetHits {
  /** The line of the breakpoint. It is null if the file loaded but no breakpoint could be set, and missing if it never loaded. */
  line?: number | null;
  count: number;
  capped?: true;
  hits: Map<number, Hit>;
}

export type Throw = Extract<Entry, { type: 'throw' }>;

/** The probe's journal entries from one run. */
export class Journal {
  started = false;
  tooManyThrows = false;
  /** The id of the throw that failed the test. It is null if that throw was not read, and missing if the probe could not tell. */
  failedBy: number | null | undefined;
  ran: RanFunction[] = [];
  caught: CaughtError[] = [];
  recursion: StackReading | undefined;
  /** The targets in the order of their samples. */
  readonly sampled: number[] = [];
  readonly throws: Throw[] = [];
  readonly faults = new Set<string>();
  /** The files that lack a source map, by their absolute paths. */
  readonly unmapped = new Set<string>();
  readonly #targets = new Map<number, TargetHits>();

  constructor(text: string) {
    // The last line is incomplete if the run was killed.
    for (const line of text.split('\n').slice(0, -1)) this.#take(JSON.parse(line));
  }

  of(target: number): TargetHits {
    const recorded = this.#targets.get(target) ?? { count: 0, hits: new Map() };
    this.#targets.set(target, recorded);
    return recorded;
  }

  #take(entry: Entry): void {
    if (entry.type === 'started') this.started = true;
    else if (entry.type === 'tooManyThrows') this.tooManyThrows = true;
    else if (entry.type === 'failed') this.failedBy = entry.id;
    else if (entry.type === 'ran') this.ran = entry.functions;
    else if (entry.type === 'caught') this.caught = entry.errors;
    else if (entry.type === 'throw') this.throws.push(entry);
    else if (entry.type === 'recursion') this.recursion ??= entry;
    else if (entry.type === 'unmapped') this.unmapped.add(entry.file);
    else if (entry.type === 'fault') this.faults.add(entry.message);
    else {
      const seen = this.of(entry.target);
      if (entry.type === 'placed') seen.line ??= entry.line;
      else if (entry.type === 'count') Object.assign(seen, { count: entry.count, capped: entry.capped });
      else if (entry.type === 'outcome') Object.assign(seen.hits.get(entry.hit) ?? {}, { outcome: entry.outcome });
      else {
        seen.hits.set(entry.hit, { hit: entry.hit, loading: entry.loading, frame: entry.frame });
        this.sampled.push(entry.target);
        seen.count = Math.max(seen.count, entry.hit);
      }
    }
  }
}
