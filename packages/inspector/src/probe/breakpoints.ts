import type { Debugger as Protocol } from 'node:inspector';
import type { CallFrame, Debugger, Location } from './debugger.ts';
import { BRIDGE } from './debugger.ts';

export interface Listener {
  /** Called once for every hit, before any pause. It cannot see the frame. */
  shouldPause(): boolean;
  onPause(stack: CallFrame[]): void;
}

interface Breakpoint {
  id: string;
  listeners: Listener[];
  /** The listeners that wanted to pause at the latest hit. It is missing if they have not been asked yet. */
  waiting?: Listener[];
}

/**
 * Lets several listeners share a location, since V8 allows only one breakpoint there.
 *
 * Asking them from the breakpoint's condition is far cheaper than pausing. But while V8 pauses on exceptions, it also checks the
 * condition when the statement throws, and skips the exception if it is false. So during that time every hit pauses.
 */
export class Breakpoints {
  readonly #debugger: Debugger;
  readonly #byPlace = new Map<string, Breakpoint>();
  readonly #all: Breakpoint[] = [];
  /** While this is true, hits are neither counted nor read. */
  muted = false;

  constructor(session: Debugger) {
    this.#debugger = session;
    session.bridge.pausesAt = (number) => {
      if (this.muted) return false;
      const breakpoint = this.#all[number] as Breakpoint;
      breakpoint.waiting = session.pausesOnThrow ? undefined : ask(breakpoint);
      return breakpoint.waiting?.length !== 0;
    };
  }

  /** Returns false if V8 would move the breakpoint, as it does at the start of an inner function. */
  add({ scriptId, lineNumber, columnNumber }: Location, listener: Listener): boolean {
    const key = `${scriptId}:${lineNumber}:${columnNumber}`;
    const known = this.#byPlace.get(key);
    if (known) return known.listeners.push(listener) > 0;
    const { breakpointId, actualLocation } = this.#debugger.post<Protocol.SetBreakpointReturnType>(
      'Debugger.setBreakpoint',
      {
        location: { scriptId, lineNumber, columnNumber },
        condition: `${BRIDGE}.pausesAt(${this.#all.length})`,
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

  /** Passes a pause to the listeners that want it, and says whether there were any. */
  onPause(ids: string[], stack: CallFrame[]): boolean {
    const waiting = this.#all.filter(({ id }) => ids.includes(id)).flatMap((one) => one.waiting ?? ask(one));
    for (const listener of waiting) listener.onPause(stack);
    return waiting.length > 0;
  }
}

function ask({ listeners }: Breakpoint): Listener[] {
  return listeners.filter((listener) => listener.shouldPause());
}
