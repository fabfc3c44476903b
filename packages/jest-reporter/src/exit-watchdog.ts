import { createHook } from 'node:async_hooks';
import type { Config } from '@jest/reporters';
import type { Session } from '@testwire/core/adapter';
import { onResultsProcessed } from './internals.ts';

/** Jest is ended if a leaked handle keeps it alive for this many seconds after the run. A failing test often leaks one, and trials are many. */
const LINGER_SECONDS = { run: 10, trial: 1 };
/** Work that began after the last test gets this longer limit, because it may be an upload or a write that nothing awaits. */
const LATE_WORK_SECONDS = 60;
/** The types of async resource that such work waits on. */
const WAITS = new Set(['Timeout', 'PROCESSWRAP', 'TCPWRAP', 'WORKER']);

/** Under `testwire run`, ends a Jest that has finished and does not exit. Vitest does that itself, after its `teardownTimeout`. */
export class ExitWatchdog {
  readonly #session: Session;
  readonly #config: Config.GlobalConfig;
  readonly #lateWork = new Map<number, { hasRef?(): boolean }>();
  readonly #tracker = createHook({
    init: (id, type, _trigger, resource) => void (WAITS.has(type) && this.#lateWork.set(id, resource)),
    destroy: (id) => void this.#lateWork.delete(id),
  });

  constructor(session: Session, config: Config.GlobalConfig) {
    this.#session = session;
    this.#config = config;
  }

  /** Tracks the work that starts from now on, if the project has code that runs after the tests. */
  testsEnded(): void {
    const { globalTeardown, testResultsProcessor, reporters = [] } = this.#config;
    // Jest's own reporters are listed by name, and the others by path. One of the paths is ours.
    const custom = reporters.filter(([name]) => /[\\/]/.test(name));
    if (globalTeardown || testResultsProcessor || custom.length > 1) this.#tracker.enable();
  }

  /** Starts the wait. The reporters and the teardown are done by now, but Jest has no exit code until the results processor is. */
  runEnded(): void {
    if (this.#config.testResultsProcessor) onResultsProcessed(() => this.#wait(0));
    else this.#wait(0);
  }

  #wait(seconds: number): void {
    const isWorking = (): boolean => [...this.#lateWork.values()].some((resource) => resource.hasRef?.());
    const least = LINGER_SECONDS[this.#session.supervisor?.settings.trial ? 'trial' : 'run'];
    if (seconds < least || (seconds < LATE_WORK_SECONDS && isWorking()))
      setTimeout(() => this.#wait(seconds + 1), 1000).unref();
    else this.#exit(seconds);
  }

  #exit(seconds: number): void {
    // Stdout and stderr are always there.
    const kinds = [...new Set(process.getActiveResourcesInfo())].filter((kind) => !/^(Pipe|TTY)Wrap$/.test(kind));
    const message = `The runner finished ${seconds} s ago, but something keeps it alive, so it was ended`;
    const details = kinds.length ? `Still open: ${kinds.join(', ')}` : undefined;
    this.#session.emit({ type: 'warning', code: 'OPEN_HANDLES', message, details });
    this.#session.emit({ type: 'strayText', text: `testwire: ${message}.\n` });
    // Jest's own exit listener sets the code.
    process.exit();
  }
}
