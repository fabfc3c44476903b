import { shared } from '../io/shared.ts';
import { stdout } from '../io/writer.ts';
import { intercept, type Listener, release } from './guard.ts';
import { onExit } from './process.ts';

/** Holds back stdout until it is known whose it is. If nobody takes the text, it is printed at exit as it was. */
export function holdStdout(): void {
  if (shared.takeHeld) return;
  let held = '';
  const listener: Listener = (stream, text) => {
    if (stream === 'stderr') return 'pass';
    held += text;
    return 'taken';
  };
  const stop = onExit(() => {
    stdout.write(takeHeldStdout());
    stdout.flush();
  });
  shared.takeHeld = () => {
    stop();
    release(listener);
    return held;
  };
  intercept(listener, ['stdout']);
}

export function takeHeldStdout(): string {
  const held = shared.takeHeld?.() ?? '';
  shared.takeHeld = undefined;
  return held;
}
