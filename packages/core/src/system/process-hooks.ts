const WINDOWS = process.platform === 'win32';

/** The signals that ask a process to end. Windows sends SIGBREAK for Ctrl+Break, and SIGHUP when the console closes. */
export const SIGNALS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', ...(WINDOWS ? (['SIGBREAK'] as const) : [])];

/**
 * Calls back with the exit code, ahead of other listeners: one of those may end the process at once.
 * With `last`, a process that ends by itself calls back after them instead, since one of them may set the code.
 */
export function onExit(callback: (code: number) => void, last = false): () => void {
  const listener = (code: number): void => callback(Number(process.exitCode ?? code));
  const moveLast = (): unknown => process.off('exit', listener).on('exit', listener);
  process.prependListener('exit', listener);
  if (last) process.on('beforeExit', moveLast);
  return () => process.off('exit', listener).off('beforeExit', moveLast);
}

/**
 * Calls back on a signal that ends a process, and then lets it do so.
 * Use it only while no user code runs on this thread: with a handler, a signal cannot kill a process that is stuck in a loop.
 */
export function onSignal(callback: (signal: NodeJS.Signals) => void): () => void {
  const stop = (): void => {
    for (const signal of SIGNALS) process.off(signal, listener);
  };
  const listener = (signal: NodeJS.Signals): void => {
    stop();
    callback(signal);
    // Windows cannot send SIGHUP or SIGBREAK, and there every signal that it can send ends the process outright.
    if (!process.listenerCount(signal)) process.kill(process.pid, WINDOWS ? 'SIGTERM' : signal);
  };
  for (const signal of SIGNALS) process.prependListener(signal, listener);
  return stop;
}

/** Calls back with an error that nothing caught, without changing what it does to the process. */
export function onUncaught(callback: (error: unknown) => void): () => void {
  process.on('uncaughtExceptionMonitor', callback);
  return () => process.off('uncaughtExceptionMonitor', callback);
}

/**
 * Calls back with the exit code once nothing can change it any more, which is after the last exit listener.
 * A listener cannot make sure of being the last, so this wraps the two functions that a process ends through.
 */
export function onFinalExit(callback: (code: number) => void): () => void {
  let active = true;
  const host = process as unknown as Record<'emit' | 'reallyExit', (...args: unknown[]) => unknown>;
  const { emit, reallyExit } = host;
  host.emit = function (this: unknown, ...args) {
    const result = emit.apply(this, args);
    // A runner may give its tests a copy of `process`, and an event on that copy ends nothing.
    if (active && args[0] === 'exit' && this === process) callback(Number(process.exitCode ?? args[1] ?? 0));
    return result;
  };
  // A listener that calls `process.exit` gets here without returning to `emit`.
  host.reallyExit = (code) => {
    if (active) callback(Number(code ?? 0));
    return reallyExit.call(process, code);
  };
  return () => (active = false);
}
