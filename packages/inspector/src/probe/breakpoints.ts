import type { Debugger as Protocol } from 'node:inspector';
import type { CallFrame, Debugger, Location } from './debugger.ts';
import { BRIDGE } from './debugger.ts';

export interface Listener {
  /** This is asked once for every hit. It cannot see the frame. */
  wantsStop(): boolean;
  onStop(stack: CallFrame[]): void;
}

interface Breakpoint {
  id: string;
  listeners: Listener[];
  /** The listeners that asked to stop at the latest hit. It is missing if they have not been asked yet. */
  waiting?: Listener[];
}

/**
 * Lets several listeners share a place, for which V8 allows only one breakpoint.
 *
 * Asking them in the breakpoint's condition is far cheaper than stopping. But while V8 stops at throws, it also checks the
 * condition when the statement throws, and drops the throw if the answer is no. So during that time every hit stops.
 */
export class Breakpoints {
  readonly #debugger: Debugger;
  readonly #byPlace = new Map<string, Breakpoint>();
  readonly #all: Breakpoint[] = [];
  /** While this is true, hits are neither counted nor read. */
  muted = false;

  constructor(session: Debugger) {
    this.#debugger = session;
    session.bridge.stopsAt = (number) => {
      if (this.muted) return false;
      const breakpoint = this.#all[number] as Breakpoint;
      breakpoint.waiting = session.stopsAtThrows ? undefined : ask(breakpoint);
      return breakpoint.waiting?.length !== 0;
    };
  }

  /** Returns false if V8 would stop somewhere else, as it does for a place at which an inner function starts. */
  add({ scriptId, lineNumber, columnNumber }: Location, listener: Listener): boolean {
    const key = `${scriptId}:${lineNumber}:${columnNumber}`;
    const known = this.#byPlace.get(key);
    if (known) return known.listeners.push(listener) > 0;
    const { breakpointId, actualLocation } = this.#debugger.post<Protocol.SetBreakpointReturnType>(
      'Debugger.setBreakpoint',
      {
        location: { scriptId, lineNumber, columnNumber },
        condition: `${BRIDGE}.stopsAt(${this.#all.length})`,
      },
    );
    if (actualLocation.lineNumber !== lineNumber || actualLocation.columnNumber !== columnNumber) {
      this.#debugger.post('Debugger.removeBreakpoint', { breakpointId });
      return false;
    }
    const breakpoint = { id: breakpointId, listeners: [listener] };
    this.#byPlace.set(key, breakpoint);
    this.#all.push(breakpoint);
    return true;
  }

  remove(listener: Listener): void {
    for (const [key, breakpoint] of this.#byPlace) {
      breakpoint.listeners = breakpoint.listeners.filter((one) => one !== listener);
      if (breakpoint.listeners.length) continue;
      this.#debugger.post('Debugger.removeBreakpoint', { breakpointId: breakpoint.id });
      this.#byPlace.delete(key);
    }
  }

  /** Hands a stop to the listeners that want it, and says whether there were any. */
  onStop(ids: string[], stack: CallFrame[]): boolean {
    const waiting = this.#all.filter(({ id }) => ids.includes(id)).flatMap((one) => one.waiting ?? ask(one));
    for (const listener of waiting) listener.onStop(stack);
    return waiting.length > 0;
  }
}

function ask({ listeners }: Breakpoint): Listener[] {
  return listeners.filter((listener) => listener.wantsStop());
}
