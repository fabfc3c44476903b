import type { Debugger as Protocol, Runtime } from 'node:inspector';
import { LIMITS } from '../protocol.ts';
import { isObject, isSameError, messageOfThrown } from './properties.ts';
import type { Frame } from './scripts.ts';
import type { ProbeContext, Watch } from './watch.ts';

/** Reads the project's frames at each throw, and finds out at the end which throw failed the test. */
export class ThrowWatch {
  readonly #context: ProbeContext;
  readonly #watches: Watch[];
  readonly #clean: (text: string) => string;
  readonly #seen = new Map<unknown, { id: number; site: string }>();
  #count = 0;
  /** The number of throws that may still be read. */
  #left: number;
  #watching = false;

  constructor(context: ProbeContext, watches: Watch[], clean: (text: string) => string) {
    this.#context = context;
    this.#watches = watches;
    this.#clean = clean;
    this.#left = context.plan.throws;
  }

  watch(): void {
    this.#watching = true;
    this.#context.session.pausesOnThrow = this.#left > 0;
  }

  /** After a sampled hit, the next few throws are likely to matter. For hits that are only counted, pausing on throws must be off. */
  onHit(wasRead: boolean): void {
    if (wasRead) this.#left = Math.max(this.#left, LIMITS.throwsAfterHit);
    this.#context.session.pausesOnThrow = wasRead && this.#watching;
  }

  onThrow({ callFrames, data, reason }: Protocol.PausedEventDataType): void {
    const { scripts, session, reader, plan, write, loading } = this.#context;
    const frames = scripts.framesOf(callFrames);
    if (!frames.length) return;
    const [value] = session.valuesOf([data as Runtime.RemoteObject]);
    // V8 also reports a real throw as a promise rejection, if it predicts that the throw will reject one.
    const unwinds = reason === 'exception' || !this.#isRejectCall(frames[0] as Frame, callFrames.length);
    if (unwinds) for (const watch of this.#watches) watch.onThrow(frames, value);
    // While the file loads, the runner throws and catches errors of its own beneath each import.
    if (loading && frames[0]?.depth !== callFrames.length && !plan.watchLoading) return;
    const id = ++this.#count;
    if (--this.#left === 0) {
      write({ type: 'tooManyThrows' });
      this.watch();
    }
    const site = JSON.stringify(callFrames[0]?.location);
    // An error that is rethrown keeps the frames of its first throw.
    if (isObject(value) && (this.#seen.get(value)?.site ?? site) !== site) return;
    this.#seen.set(value, { id, site });
    write({
      type: 'throw',
      id,
      message: this.#clean(messageOfThrown(value)),
      ...reader.readStack(frames),
      waitingHits: this.#watches.map((watch) => watch.waitingHit() ?? 0),
    });
  }

  conclude(error: unknown): void {
    const latestFirst = [...this.#seen].sort(([, a], [, b]) => b.id - a.id);
    const found = this.#seen.get(error) ?? latestFirst.find(([value]) => isSameError(value, error))?.[1];
    this.#context.write({ type: 'failed', id: found?.id ?? null });
  }

  #isRejectCall({ script: { tree }, offset, depth }: Frame, stackSize: number): boolean {
    return depth === stackSize && /^(Promise\.)?reject\b/.test(tree.text.slice(offset, offset + 20));
  }
}
