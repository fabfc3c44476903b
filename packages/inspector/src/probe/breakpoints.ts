import type { Debugger as Protocol } from 'node:inspector';
import type { CallFrame, Debugger, Location } from './debugger.ts';
import { BRIDGE } from './debugger.ts';

export interface Listener {
  /** This is asked at every hit. It is far cheaper than stopping, but cannot see the frame. */
  wantsStop(): boolean;
  onStop(stack: CallFrame[]): void;
}

interface Breakpoint {
  id: string;
  listeners: Listener[];
  /** The listeners that asked to stop at the latest hit. */
  waiting: Listener[];
}

/** Lets several listeners share a place, for which V8 allows only one breakpoint. */
export class Breakpoints {
  readonly #debugger: Debugger;
  readonly #byPlace = new Map<string, Breakpoint>();
  readonly #all: Breakpoint[] = [];
  /** While this is true, hits are neither counted nor read. */
  muted = false;

  constructor(session: Debugger) {
    this.#debugger = session;
    session.bridge.stopsAt = (number) => {
      const breakpoint = this.#all[number] as Breakpoint;
      breakpoint.waiting = this.muted ? [] : breakpoint.listeners.filter((listener) => listener.wantsStop());
      return breakpoint.waiting.length > 0;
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
    const breakpoint = { id: breakpointId, listeners: [listener], waiting: [] };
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

  onStop(ids: string[], stack: CallFrame[]): void {
    for (const { id, waiting } of this.#all)
      if (ids.includes(id)) for (const listener of waiting.splice(0)) listener.onStop(stack);
  }
}
