import { now, SIGNALS } from '@testwire/core/system';
import { UsageError } from '@testwire/core/util';

const UNITS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** Node's timers overflow past this. */
const LONGEST_MS = 2 ** 31 - 1;

function parseTimeout(text: string): number {
  const [, amount, unit = 's'] = /^(\d+(?:\.\d+)?) ?(ms|s|m|h)?$/.exec(text) ?? [];
  const milliseconds = Math.ceil(Number(amount) * (UNITS[unit] as number));
  if (!(milliseconds > 0))
    throw new UsageError(`--timeout is "${text}", but must be a time such as 500ms, 90s, 5m or 1h.`);
  return Math.min(milliseconds, LONGEST_MS);
}

/** Turns the value of --timeout into a deadline that starts now. */
export function deadlineOf(text: string): { text: string; at: number } {
  return { text: /\d$/.test(text) ? `${text}s` : text, at: now() + parseTimeout(text) };
}

/** Runs work that starts child processes. Meanwhile a signal aborts the work instead of ending this process. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const interruption = new AbortController();
  const interrupt = (signal: NodeJS.Signals): void => interruption.abort(signal);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work(interruption.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
