import type { Debugger as Protocol, Runtime } from 'node:inspector';
import type { CaughtError } from '../protocol.ts';
import { LIMITS } from '../protocol.ts';
import { describeThrown, isError, isSameError } from './properties.ts';
import type { Tools } from './watch.ts';

type Place = Pick<CaughtError, 'file' | 'line'>;

/** Notes the errors that are thrown in the project's code or into it, such as the one behind a status of 500. */
export class Caught {
  readonly #tools: Tools;
  readonly #clean: (text: string) => string;
  /** An error that is thrown again counts once, at the first place. */
  readonly #seen: (Place & { value: unknown })[] = [];
  /** A package has thrown this beneath the project's frame at `depth`. It may yet catch it itself. */
  #underWay: { value: unknown; place: Place; depth: number } | undefined;

  constructor(tools: Tools, clean: (text: string) => string) {
    this.#tools = tools;
    this.#clean = clean;
  }

  /** The debugger is to stop at the next statement, which is where the error is caught. */
  get wantsStep(): boolean {
    return this.#underWay !== undefined;
  }

  /** Call this first at every stop. */
  onStop({ callFrames }: Protocol.PausedEventDataType): void {
    const thrown = this.#underWay;
    this.#underWay = undefined;
    if (thrown && callFrames.length <= thrown.depth) this.#add(thrown.value, thrown.place);
  }

  onThrow({ callFrames, asyncStackTrace, data, reason }: Protocol.PausedEventDataType): void {
    const { scripts, session, loading } = this.#tools;
    const [frame] = loading ? [] : scripts.framesOf(callFrames);
    // A promise that a package rejects later has the project's code only among the calls that led to it.
    const isRejection = reason === 'promiseRejection' && !loading;
    const place = frame
      ? { file: frame.script.file, line: frame.script.tree.lineAt(frame.offset) }
      : isRejection && this.#startOf(asyncStackTrace);
    if (!place) return;
    const [value] = session.valuesOf([data as Runtime.RemoteObject]);
    if (frame?.depth === callFrames.length || (isRejection && isError(value))) this.#add(value, place);
    else if (frame) this.#underWay = { value, place, depth: frame.depth };
  }

  /** Writes the last of them, without those that failed the test. */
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
    this.#tools.write({ type: 'caught', errors: [...errors.values()].slice(-LIMITS.caught) });
  }

  #add(value: unknown, place: Place): void {
    if (typeof value !== 'object' || !this.#seen.some((one) => one.value === value))
      this.#seen.push({ ...place, value });
  }

  #startOf(trace: Runtime.StackTrace | undefined): Place | undefined {
    for (const call of trace?.callFrames ?? []) {
      const script = this.#tools.scripts.get(call.scriptId, { quietly: true });
      const offset = script?.offsetOf(call);
      if (script && offset !== undefined) return { file: script.file, line: script.tree.lineAt(offset) };
    }
    return trace?.parent && this.#startOf(trace.parent);
  }
}
