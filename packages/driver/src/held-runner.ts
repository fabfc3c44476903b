import type { ProcessStart, SpoolEvent, SpoolSettings } from '@testwire/core/model';
import { extendTail } from '@testwire/core/util';
import type { Job } from './job.ts';
import type { Exit, Limits } from './process/limits.ts';
import { supervise } from './supervise.ts';

/** A runner that a script has started, paused before its tests. Whatever the script started around it, such as a server, still runs. */
export interface HeldRunner extends Pick<Extract<SpoolEvent, { type: 'held' }>, 'named'> {
  start?: ProcessStart;
  /** Ends the script. */
  release(): Promise<void>;
}

/** Runs a narrowed script up to the runner that has a selected file. If the script ends first, this returns how. */
export function holdRunner(
  job: Job,
  settings: Pick<SpoolSettings, 'cwd' | 'hold' | 'preload'>,
  { signal, timeout }: Limits,
): Promise<HeldRunner | (Exit & { tail: string })> {
  const stop = new AbortController();
  const onAbort = (): void => stop.abort(signal?.reason);
  if (signal?.aborted) onAbort();
  signal?.addEventListener('abort', onAbort);
  let tail = '';
  return new Promise((resolve, reject) => {
    const release = async (): Promise<void> => {
      stop.abort('SIGTERM');
      await ended;
    };
    const ended: Promise<void> = supervise({
      ...{ start: job.start, signal: stop.signal, timeout, capture: 'together' },
      settings: {
        ...settings,
        job: job.id,
        mode: 'ai',
        configMaySetMode: false,
        narrowing: job.narrowing,
        trial: true,
      },
      onEvent: (_, event) => event.type === 'held' && resolve({ start: event.start, named: event.named, release }),
      onOutput: (text) => (tail = extendTail(tail, text)),
      onExit: () => true,
    })
      .then((exit) => resolve({ ...exit, tail: exit.fault ?? tail }), reject)
      .finally(() => signal?.removeEventListener('abort', onAbort));
  });
}
