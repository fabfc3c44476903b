import { StringDecoder } from 'node:string_decoder';
import { processState } from './process-state.ts';

type StreamName = 'stdout' | 'stderr';
export type Listener = NonNullable<typeof processState.listener>;

/**
 * Passes every write to these streams to `listener`, which may swallow it. It replaces any earlier listener.
 * Call it again after something may have put the original `write` back, as Jest's default reporter does.
 */
export function intercept(listener: Listener, names: StreamName[]): void {
  processState.listener = listener;
  for (const name of names) {
    const stream = process[name];
    if (processState.patches.has(stream.write)) continue;
    const previous = stream.write;
    const decoder = new StringDecoder('utf8');
    const write = (...args: [string | Uint8Array, unknown?, unknown?]): boolean => {
      const [chunk] = args;
      const text = typeof chunk === 'string' ? chunk : ArrayBuffer.isView(chunk) ? decoder.write(chunk) : undefined;
      if (text === undefined || processState.listener?.(name, text) !== 'taken')
        return Reflect.apply(previous, stream, args);
      const callback = args.find((arg) => typeof arg === 'function');
      if (callback) process.nextTick(callback);
      // Always true: a stream that is piped here would wait for a 'drain' that never comes.
      return true;
    };
    processState.patches.add(write);
    stream.write = write as typeof stream.write;
  }
}

/** Lets text through again, unless another listener has taken over. */
export function release(listener: Listener): void {
  if (processState.listener === listener) processState.listener = undefined;
}
