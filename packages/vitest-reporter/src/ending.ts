import type { Session } from '@testwire/core/adapter';
import { LeftOutOfCoverage, lastErrorIn, parseFrames } from '@testwire/core/analysis';
import type { Ending, RawError } from '@testwire/core/model';
import { onExit, onFinalExit, onSignal, onUncaught } from '@testwire/core/system';
import { plain } from '@testwire/core/util';
import type { Vitest } from 'vitest/node';
import { NOT_INSTRUMENTED } from './console.ts';
import { toRawError } from './errors.ts';
import { isCommandLine } from './info.ts';
import { fileFilters, majorOf, watchClose, watchLogger } from './internals.ts';

/** What `onTestRunEnd` saw. Its `reason` is not the verdict: thresholds and teardown come later. */
export interface RunEnd {
  reason: 'passed' | 'failed' | 'interrupted';
  specs: number;
  modules: number;
  failures: boolean;
  unhandled: readonly unknown[];
}

/** Vitest seldom source-maps the stack of global setup or teardown, so its file is right and its lines are not. */
function globalFailure(what: string, error: RawError | undefined): { message: string; error?: RawError } {
  const frame = parseFrames(error?.stack ?? '').find(({ file }) => !file.includes('/node_modules/'));
  return {
    message: `Global ${what} failed${frame ? ` in ${frame.file}` : ''}`,
    error: error && { ...error, stack: '' },
  };
}

/** Finds out how each run of one Vitest instance ends, and ends the session for it. */
export class EndWatch {
  readonly #session: Session;
  readonly #vitest: Vitest;
  /** Starts a run that Vitest never announced. */
  readonly #start: () => void;
  readonly #stopExit: () => void;
  #stopSignals: (() => void) | undefined;
  readonly #leftOut = new LeftOutOfCoverage(NOT_INSTRUMENTED);
  #runs = 0;
  #runEnd: RunEnd | undefined;
  #thresholds: string[] = [];
  #printed: unknown;
  #teardown: unknown;
  #closes = false;
  #closing = false;

  constructor(session: Session, vitest: Vitest, start: () => void) {
    this.#session = session;
    this.#vitest = vitest;
    this.#start = start;
    const stopExit = onExit((code) => session.shield('exit', () => this.#exiting(code)));
    const stopFinal = onFinalExit((code) =>
      session.shield('exit', () => code && this.#runs && !session.running && this.#exiting(code)),
    );
    // Node prints the error that ends the process only after the exit listeners.
    const stopUncaught = onUncaught((error) => (this.#printed = error));
    this.#stopExit = () => [stopExit(), stopFinal(), stopUncaught()];
    session.shield('watching the logger', () =>
      watchLogger(vitest, {
        printError: (error) => (this.#printed = error),
        error: ([text, error]) => {
          const line = typeof text === 'string' ? plain(text) : '';
          this.#leftOut.read(line);
          if (line.startsWith('error during close')) this.#teardown ??= error;
          else if (/^ERROR: (Coverage for|Uncovered) /.test(line)) this.#thresholds.push(line.slice('ERROR: '.length));
        },
      }),
    );
    session.shield('watching the close', () =>
      watchClose(vitest, {
        closing: () => (this.#closing = true),
        closed: (error) => session.shield('close', () => this.#closed(error)),
      }),
    );
  }

  /** `closes` says that Vitest will close when this run is over. Otherwise it is watching, or a program may start more runs. */
  runStarted(closes: boolean): void {
    this.#runs++;
    [this.#closes, this.#runEnd, this.#printed, this.#thresholds] = [closes, undefined, undefined, []];
    // Vitest handles SIGINT and SIGTERM on this thread anyway, so these handlers make it no harder to kill.
    this.#stopSignals = onSignal((signal) =>
      this.#end({ failed: true, cut: { code: 'INTERRUPTED', cause: signal, signalled: true } }),
    );
  }

  runEnded(runEnd: RunEnd): void {
    this.#runEnd = runEnd;
    if (this.#closes) return;
    // Coverage is reported after this hook. When files ran in watch mode, `onWatcherStart` comes after the coverage.
    if (!runEnd.modules) setTimeout(() => this.settle(), 100);
    else if (!this.#vitest.config.coverage?.enabled) this.settle();
  }

  /** Ends a run without looking at the exit code, which may be left over from an earlier run or belong to a program that embeds Vitest. */
  settle(): void {
    const runEnd = this.#runEnd;
    if (!runEnd || !this.#session.running) return;
    const unhandled = runEnd.unhandled.length > 0 && !this.#vitest.config.dangerouslyIgnoreUnhandledErrors;
    this.#finished(
      runEnd,
      runEnd.reason !== 'passed' ||
        unhandled ||
        this.#thresholds.length > 0 ||
        this.#teardownFails ||
        (runEnd.specs > 0 && !runEnd.modules),
    );
  }

  /** Vitest is restarting with a new config, and a new reporter. */
  restarted(): void {
    this.settle();
    this.#end({ failed: true, cut: { code: 'INTERRUPTED', cause: 'Vitest restarted' } });
    this.#stopExit();
  }

  /** Vitest 4 exits 0 after a failed teardown. */
  get #teardownFails(): boolean {
    return this.#teardown !== undefined && majorOf(this.#vitest) !== 4;
  }

  #closed(error: unknown): void {
    this.#teardown ??= error;
    if (!this.#closes || !isCommandLine()) this.settle();
    this.#conclude(error !== undefined || Boolean(Number(process.exitCode)), 'Vitest closed early');
    // A program that embeds Vitest has an exit code of its own.
    if (!isCommandLine()) {
      this.#stopExit();
      this.#session.release();
    }
  }

  #exiting(code: number): void {
    const session = this.#session;
    if (!session.running && this.#runs) {
      if (code && this.#closes) session.emit({ type: 'lateExit', code });
      return;
    }
    if (!this.#closes || !isCommandLine()) this.settle();
    if (session.running && this.#runEnd && !this.#closing)
      session.fault(
        'the end of the run',
        'Vitest did not say when it had closed, so the verdict is from its exit code',
      );
    this.#conclude(code !== 0, `Vitest exited early with code ${code}`);
  }

  #conclude(failed: boolean, early: string): void {
    const session = this.#session;
    const error = this.#printed ? toRawError(this.#printed) : lastErrorIn(session.tail);
    if (!this.#runs) {
      // Vitest gave up before its first hook, for example on a `file:line` that names no file. Vitest 3 and 4 then exit with 0.
      if (!isCommandLine()) return;
      this.#runs++;
      this.#start();
      session.emit({ type: 'error', code: 'STARTUP_FAILED', message: 'Vitest did not start the run', error });
      this.#end({ failed: true });
    } else if (this.#runEnd) this.#finished(this.#runEnd, failed);
    else this.#end({ failed: true, cut: { code: 'INTERRUPTED', cause: early, error } });
  }

  #finished({ reason, specs, modules, failures, unhandled }: RunEnd, failed: boolean): void {
    const session = this.#session;
    if (!session.running) return;
    const cause = unhandled[0] ?? this.#printed;
    const atLimit = failures && Boolean(this.#vitest.config.bail);
    const bailed = reason === 'interrupted' && (atLimit || Boolean(session.supervisor?.gate?.unstarted));
    if (specs && !modules && reason !== 'interrupted') {
      const error = cause ? toRawError(cause) : lastErrorIn(session.tail);
      const inPool = error?.message.startsWith('[vitest-pool');
      const notice = inPool ? { message: 'No worker started', error } : globalFailure('setup', error);
      session.emit({ type: 'error', code: 'STARTUP_FAILED', ...notice });
    } else if (!specs && !modules && failed) {
      const message = ['No test file matched', ...fileFilters(this.#vitest)].join(' ');
      session.emit({ type: 'error', code: 'NO_TESTS_FOUND', message });
    }
    if (this.#thresholds.length)
      session.emit({ type: 'error', code: 'COVERAGE_THRESHOLD', message: this.#thresholds.join('; ') });
    if (this.#teardown !== undefined) {
      const { message, error } = globalFailure('teardown', toRawError(this.#teardown));
      if (failed && this.#teardownFails) session.emit({ type: 'error', code: 'TEARDOWN_FAILED', message, error });
      else session.emit({ type: 'warning', code: 'TEARDOWN_FAILED', message: `${message}: ${error?.message}` });
    }
    const cut =
      reason === 'interrupted' && !bailed
        ? ({ code: 'INTERRUPTED', cause: 'The run was cancelled' } as const)
        : undefined;
    this.#end({ failed, bailed, cut });
  }

  #end(ending: Ending): void {
    this.#stopSignals?.();
    for (const event of this.#leftOut.take()) this.#session.emit(event);
    this.#session.end(ending);
    if (!isCommandLine()) this.#session.release();
  }
}
