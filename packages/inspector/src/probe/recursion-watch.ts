import { LIMITS } from '../protocol.ts';
import type { CallFrame } from './debugger.ts';
import { LineWatch } from './line-watch.ts';

/** The stack's depth can be read only while paused, and pausing at every hit would be slow. */
const HITS_PER_PAUSE = 100;

/** Watches a position on the stack of an overflow, and reads the frames once the recursion is deep. */
export class RecursionWatch extends LineWatch {
  override shouldPause(): boolean {
    return ++this.count % HITS_PER_PAUSE === 0;
  }

  override onPause(stack: CallFrame[]): void {
    const { breakpoints, scripts, reader, write } = this.context;
    const isDeep = stack.length >= LIMITS.depth;
    if (isDeep) write({ type: 'recursion', ...reader.readStack(scripts.framesOf(stack)) });
    if (isDeep || this.count >= LIMITS.countedHits) breakpoints.remove(this);
  }
}
