import { types } from 'node:util';
import type { ClassMethod, Function as FunctionNode } from '@babel/types';
import { endOf, functionsOf, lineOf, startOf } from '@testwire/syntax';
import { LIMITS } from '../protocol.ts';
import { entryOf } from '../source/functions.ts';
import type { Listener } from './breakpoints.ts';
import type { CallFrame } from './debugger.ts';
import type { PromiseWatch } from './promises.ts';
import type { Script } from './script.ts';
import type { Frame } from './scripts.ts';
import type { ProbeContext } from './watch.ts';
import { Watch } from './watch.ts';

/** A sampled call that has not returned yet. */
interface OpenCall {
  hit: number;
  /** The size of the stack at its start. */
  depth: number;
  /** An error was thrown during the call. A library deeper in the stack may still catch it, and then the call returns normally. */
  threw?: boolean;
}

/** Says whether the event loop called this frame, as it does to resume an async function. */
function isResumed(frames: Frame[]): boolean {
  return frames.length === 1;
}

/** Reads the arguments of a function's calls, and what each call returns or throws. */
export class CallWatch extends Watch {
  readonly #start: number;
  readonly #promises: PromiseWatch;
  #function: FunctionNode | undefined;
  /** The function starts with a loop, so its entry breakpoint is hit on each iteration. Only the stack tells that from a new call, so each hit pauses. */
  #repeats = false;
  #pauses = 0;
  #open: OpenCall[] = [];
  /** The number of unsampled calls in progress. Their returns need no pause. */
  #unread = 0;

  readonly #entry: Listener = {
    shouldPause: () => {
      const wanted = this.#repeats || this.countHit();
      this.#unread = wanted ? 0 : this.#unread + 1;
      return wanted;
    },
    onPause: (stack) => this.#onEntry(stack),
  };

  readonly #exit: Listener = {
    shouldPause: () => (this.#unread ? this.#unread-- < 0 : this.#open.length > 0),
    onPause: (stack) => this.#onReturn(stack),
  };

  constructor(context: ProbeContext, index: number, start: number, promises: PromiseWatch) {
    super(context, index);
    this.#start = start;
    this.#promises = promises;
  }

  place(script: Script): number | undefined {
    const { breakpoints } = this.context;
    const node = functionsOf(script.tree, this.#start, this.#start).find(
      (one) => startOf(one.node) === this.#start,
    )?.node;
    if (!node) return undefined;
    const { from, repeats } = entryOf(node);
    this.#function = node;
    this.#repeats = repeats;
    const first = script
      .breakLocationsIn(from, endOf(node))
      .find(
        ({ offset, location }) => script.tree.functionAt(offset) === node && breakpoints.add(location, this.#entry),
      );
    if (!first) return undefined;
    // A generator that was compiled to a state machine returns the compiler's opcodes, not its values.
    if (!this.#isAsync() && (!node.generator || script.keepsGenerators()))
      for (const location of script.returnsFrom(first.location)) breakpoints.add(location, this.#exit);
    return lineOf(node);
  }

  override onThrow(frames: Frame[], value: unknown): void {
    this.#unread = 0;
    if (this.#isAsync()) return;
    for (const { script, offset, depth } of this.#open.length ? frames : []) {
      const owner = script.tree.functionAt(offset);
      if (script.tree.catchesAt(offset) || (owner?.async && owner !== this.#function)) return;
      const call = owner === this.#function ? this.#callAt(depth) : undefined;
      if (!call) continue;
      call.threw = true;
      this.#writeOutcome(call.hit, true, value);
    }
  }

  #isAsync(): boolean {
    return Boolean(this.#function?.async && !this.#function.generator);
  }

  /** A generator is resumed from anywhere, so the depth of its stack says nothing. */
  #callAt(depth: number): OpenCall | undefined {
    return this.#open.findLast((call) => call.depth === depth || this.#function?.generator);
  }

  #onEntry(stack: CallFrame[]): void {
    const { breakpoints, scripts, reader, plan } = this.context;
    const promise = this.#isAsync() ? this.#promises.latest : undefined;
    // An endless loop must not keep pausing the test.
    if (this.#repeats && ++this.#pauses > 10 * LIMITS.readHits) this.limit = this.count++;
    else if (this.#repeats && (this.#isSameCall(stack, promise) || !this.#countRepeating(stack, promise))) return;
    if (this.count > this.limit) {
      breakpoints.remove(this.#entry);
      breakpoints.remove(this.#exit);
      this.flush();
      return;
    }
    const hit = this.count;
    const [frame] = scripts.framesOf(stack, 1);
    if (frame) this.writeSample(reader.read(frame, plan.budget.sample * 0.6, { parametersOnly: true }));
    if (promise) this.#follow(hit, promise);
    else if (!this.#repeats) this.#push({ hit, depth: stack.length });
  }

  #push(call: OpenCall): void {
    this.#open = [...this.#open.filter(({ depth }) => depth < call.depth), call];
  }

  #isSameCall(stack: CallFrame[], promise: object | undefined): boolean {
    const call = this.#callAt(stack.length);
    if (promise && this.#open.length && isResumed(this.context.scripts.framesOf(stack))) return true;
    return call !== undefined && !call.threw && (!promise || promise === this.#lastPromise);
  }

  #lastPromise: object | undefined;

  #countRepeating(stack: CallFrame[], promise: object | undefined): boolean {
    const wanted = this.countHit();
    this.#lastPromise = promise;
    this.#push({ hit: this.count, depth: stack.length });
    return wanted;
  }

  #onReturn(stack: CallFrame[]): void {
    const call = this.#callAt(stack.length);
    const returned = stack[0]?.returnValue;
    this.#open = this.#open.filter((one) => one !== call && one.depth < stack.length);
    if (!call || !returned) return;
    const isConstructed = returned.type === 'undefined' && (this.#function as ClassMethod).kind === 'constructor';
    const [value] = this.context.session.valuesOf([isConstructed ? (stack[0] as CallFrame).this : returned]);
    this.#writeOutcome(call.hit, false, value);
    if (types.isPromise(value)) this.#follow(call.hit, value);
  }

  #follow(hit: number, promise: object): void {
    this.#promises.follow(promise, (rejected, value) => this.#writeOutcome(hit, rejected, value));
  }

  #writeOutcome(hit: number, threw: boolean, value: unknown): void {
    const { printer, plan, write } = this.context;
    const text = printer.print(value, Math.min(plan.budget.value, plan.budget.sample * 0.4));
    write({ type: 'outcome', target: this.target, hit, outcome: threw ? { threw: text } : { returned: text } });
  }
}
