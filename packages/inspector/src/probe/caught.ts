import type { Debugger as Protocol, Runtime } from 'node:inspector';
import type { CaughtError } from '../protocol.ts';
import { LIMITS } from '../protocol.ts';
import { describeThrown, isError, isSameError } from './properties.ts';
import type { ProbeContext } from './watch.ts';

type Place = Pick<CaughtError, 'file' | 'line'>;

/** Collects the caught errors that pass through the project's code, such as the one behind an HTTP status of 500. */
export class CaughtErrors {
  readonly #context: ProbeContext;
  readonly #clean: (text: string) => string;
  /** An error that is thrown again counts once, at the first position. */
  readonly #seen: (Place & { value: unknown })[] = [];
  /** A dependency has thrown this below the project's frame at `depth`, and may still catch it itself. */
  #inFlight: { value: unknown; place: Place; depth: number } | undefined;

  constructor(context: ProbeContext, clean: (text: string) => string) {
    this.#context = context;
    this.#clean = clean;
  }

  /** The debugger should step to the next statement, which is where the error is caught. */
  get wantsStep(): boolean {
    return this.#inFlight !== undefined;
  }

  /** Call this first at every pause. */
  onPause({ callFrames }: Protocol.PausedEventDataType): void {
    const thrown = this.#inFlight;
    this.#inFlight = undefined;
    if (thrown && callFrames.length <= thrown.depth) this.#add(thrown.value, thrown.place);
  }

  onThrow({ callFrames, asyncStackTrace, data, reason }: Protocol.PausedEventDataType): void {
    const { scripts, session, loading } = this.#context;
    const [frame] = loading ? [] : scripts.framesOf(callFrames);
    // When a dependency rejects a promise later, the project's code appears only in the async stack trace.
    const isRejection = reason === 'promiseRejection' && !loading;
    const place = frame
      ? { file: frame.script.file, line: frame.script.tree.lineAt(frame.offset) }
      : isRejection && this.#startOf(asyncStackTrace);
    if (!place) return;
    const [value] = session.valuesOf([data as Runtime.RemoteObject]);
    if (frame?.depth === callFrames.length || (isRejection && isError(value))) this.#add(value, place);
    else if (frame) this.#inFlight = { value, place, depth: frame.depth };
  }

  /** Writes the most recent errors to the journal, except those that failed the test. */
  report(fatal: unknown[]): void {
    const errors = new Map<string, CaughtError>();
    for (const { value, file, line } of this.#seen.filter(
      (one) => !fatal.some((error) => isSameError(one.value, error)),
    )) {
      const error = this.#clean(describeThrown(value));
      const key = JSON.stringify([file, line, error]);
      const count = (errors.get(key)?.count ?? 0) + 1;
      errors.delete(key);
      errors.set(key, { file, line, error, count });
    }
    this.#context.write({ type: 'caught', errors: [...errors.values()].slice(-LIMITS.caught) });
  }

  #add(value: unknown, place: Place): void {
    if (typeof value !== 'object' || !this.#seen.some((one) => one.value === value))
      this.#seen.push({ ...place, value });
  }

  #startOf(trace: Runtime.StackTrace | undefined): Place | undefined {
    for (const call of trace?.callFrames ?? []) {
      const script = this.#context.scripts.get(call.scriptId, { quietly: true });
      const offset = script?.offsetOf(call);
      if (script && offset !== undefined) return { file: script.file, line: script.tree.lineAt(offset) };
    }
    return trace?.parent && this.#startOf(trace.parent);
  }
}
