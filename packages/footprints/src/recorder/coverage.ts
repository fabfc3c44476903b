import type { Profiler, Session } from 'node:inspector';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import v8 from 'node:v8';

// Tests may spy on this function later, so it is taken now.
const { getHeapStatistics } = v8;

/** Precise coverage keeps every test file's context alive. Restarting it frees them but is slow, so it waits for this much growth. */
const MAX_GROWTH_OF_HEAP_LIMIT = 1 / 8;

export interface ScriptRun {
  name: string;
  /** The script's length, if its top level is among what has run. */
  length: number | undefined;
  /** The offset of each function that has run. */
  starts: number[];
}

/** Asks V8 which functions have run. It reports each function only once, since counting calls would turn the optimiser off. */
export class Coverage {
  readonly #session: Session;
  #heapAtStart = 0;

  constructor() {
    // Loading the module takes time, and only a thread that runs tests needs it.
    this.#session = new (createRequire(__filename)('node:inspector').Session)();
    this.#session.connect();
    this.#session.post('Profiler.enable');
    this.#start();
  }

  /** Call this after `take`, and only between test files that share no code. */
  limitMemory(): void {
    const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
    if (used - this.#heapAtStart < limit * MAX_GROWTH_OF_HEAP_LIMIT) return;
    this.#session.post('Profiler.stopPreciseCoverage');
    this.#start();
  }

  /** Lists the scripts that have run since the last call. */
  take(): ScriptRun[] {
    let scripts: Profiler.ScriptCoverage[] = [];
    // A session on its own thread answers before `post` returns.
    this.#session.post('Profiler.takePreciseCoverage', (_, answer) => {
      scripts = answer?.result ?? [];
    });
    return scripts.map(({ url, functions }) => {
      const ran = functions.flatMap(({ ranges: [own] }) => (own?.count ? own : []));
      return {
        name: url.startsWith('file:///') ? fileURLToPath(url.replaceAll('?', '%3F').replaceAll('#', '%23')) : url,
        length: ran[0]?.startOffset === 0 ? ran[0].endOffset : undefined,
        starts: ran.map(({ startOffset }) => startOffset),
      };
    });
  }

  #start(): void {
    this.#heapAtStart = getHeapStatistics().used_heap_size;
    this.#session.post('Profiler.startPreciseCoverage', { callCount: false, detailed: false });
  }
}
