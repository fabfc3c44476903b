import type { Listener } from '../system/intercept.ts';
import { intercept, release } from '../system/intercept.ts';
import { onExit } from '../system/process-hooks.ts';
import { processState } from '../system/process-state.ts';
import { stdout } from '../system/writer.ts';

/** A reporter that is constructed may never be used, as when a flag replaces an instance in the config. */
const LONGEST_HOLD_MS = 10_000;

/** Holds back stdout until it is known whose it is. If nobody takes the text, it is printed as it was. */
export function holdStdout(): void {
  if (processState.takeHeld) return;
  let held = '';
  const listener: Listener = (stream, text) => {
    if (stream === 'stderr') return 'pass';
    held += text;
    timer ??= setTimeout(giveUp, LONGEST_HOLD_MS).unref();
    return 'taken';
  };
  const giveUp = (): void => {
    stdout.write(takeHeldStdout());
    stdout.flush();
  };
  const stop = onExit(giveUp);
  let timer: NodeJS.Timeout | undefined;
  processState.takeHeld = () => {
    stop();
    clearTimeout(timer);
    release(listener);
    return held;
  };
  intercept(listener, ['stdout']);
}

export function takeHeldStdout(): string {
  const held = processState.takeHeld?.() ?? '';
  processState.takeHeld = undefined;
  return held;
}
