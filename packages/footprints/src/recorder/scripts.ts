import type { Profiler, Session } from 'node:inspector';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import vm from 'node:vm';
import { wrapCalls } from '@testwire/core/system';

/** While V8 counts calls it keeps every test file's context alive. Starting again frees them, but takes time. */
const MOST_GROWTH_BYTES = 300_000_000;

/** Calls back for each script that is compiled under a name. What it returns is added to the code. */
export function watchScripts(onScript: (name: string, code: string, isEsm: boolean) => string): void {
  const optionsAt = { Script: 1, SourceTextModule: 1, runInThisContext: 1, runInContext: 2, compileFunction: 2 };
  for (const [api, at] of Object.entries(optionsAt))
    wrapCalls(vm, api, (args, proceed) => {
      const { filename, identifier } = (args[at] ?? {}) as { filename?: unknown; identifier?: unknown };
      const [code, name] = [args[0], filename ?? identifier];
      if (typeof code === 'string' && typeof name === 'string')
        args[0] = code + onScript(name.startsWith('file://') ? fileURLToPath(name) : name, code, !filename);
      return proceed();
    });
}

const watched = new WeakSet<object>();

/** Calls back with the text of each function that code in this realm turns into a string. */
export function watchFunctionText(
  { Function: { prototype } }: typeof globalThis,
  onText: (text: string) => void,
): void {
  if (watched.has(prototype)) return;
  watched.add(prototype);
  const original = prototype.toString;
  wrapCalls(prototype, 'toString', (_, proceed, self) => {
    const text = self === wrapped ? original.call(original) : (proceed() as string);
    onText(text);
    return text;
  });
  const wrapped = prototype.toString;
}

/** Asks V8 which functions have run. It reports each function as run only once, which keeps the code optimised. */
export class Coverage {
  readonly #session: Session;
  #heapAtStart = 0;

  constructor() {
    // Loading the module takes time, and only a thread that runs tests needs it.
    this.#session = new (createRequire(import.meta.url)('node:inspector').Session)();
    this.#session.connect();
    this.#session.post('Profiler.enable');
    this.#start();
  }

  /** Call this between test files that share no code. */
  limitMemory(): void {
    if (process.memoryUsage().heapUsed - this.#heapAtStart < MOST_GROWTH_BYTES) return;
    this.#session.post('Profiler.stopPreciseCoverage');
    this.#start();
  }

  /** Lists, for each script that has run since the last call, its name and its functions as `ObservedScript.ranges` has them. */
  take(): [name: string, ranges: number[]][] {
    let scripts: Profiler.ScriptCoverage[] = [];
    // A session on its own thread answers before `post` returns.
    this.#session.post('Profiler.takePreciseCoverage', (_, answer) => {
      scripts = answer?.result ?? [];
    });
    return scripts.map(({ url, functions }) => [
      url.startsWith('file:///') ? fileURLToPath(url.replaceAll('?', '%3F').replaceAll('#', '%23')) : url,
      functions.flatMap(({ ranges: [own] }) => (own ? [own.startOffset, own.endOffset, own.count && 1] : [])),
    ]);
  }

  #start(): void {
    this.#heapAtStart = process.memoryUsage().heapUsed;
    this.#session.post('Profiler.startPreciseCoverage', { callCount: false, detailed: false });
  }
}
