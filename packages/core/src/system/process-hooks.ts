export const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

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
 * Only for while no user code runs on this thread: a handler keeps a busy process from dying.
 */
export function onSignal(callback: (signal: NodeJS.Signals) => void): () => void {
  const stop = (): void => {
    for (const signal of SIGNALS) process.off(signal, listener);
  };
  const listener = (signal: NodeJS.Signals): void => {
    stop();
    callback(signal);
    if (!process.listenerCount(signal)) process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.prependListener(signal, listener);
  return stop;
}

/** Calls back with an error that nothing caught, without changing what it does to the process. */
export function onUncaught(callback: (error: unknown) => void): () => void {
  process.on('uncaughtExceptionMonitor', callback);
  return () => process.off('uncaughtExceptionMonitor', callback);
}
