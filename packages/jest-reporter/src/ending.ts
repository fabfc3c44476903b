import type { AggregatedResult, Config } from '@jest/reporters';
import type { Session } from '@testwire/core/adapter';
import {
  LeftOutOfCoverage,
  lastErrorIn,
  parseErrorText,
  parseFrames,
  readCoverageMap,
  readThreshold,
  snapshotEvents,
} from '@testwire/core/analysis';
import type { Ending, RawError } from '@testwire/core/model';
import { onExit, onFinalExit, onSignal, onUncaught } from '@testwire/core/system';
import { plain } from '@testwire/core/util';
import { NOT_INSTRUMENTED } from './console.ts';
import { exitCause } from './errors.ts';
import { ExitWatchdog } from './exit-watchdog.ts';
import { isCommandLine } from './info.ts';
import { watchResults } from './internals.ts';
import { describeHandles, lateActivity } from './late.ts';
import { jestSyntax } from './syntax.ts';

/** No hook reports Jest's final verdict. This class watches for each way that a run can end, and ends the session once. */
export class EndWatch {
  readonly #session: Session;
  readonly #config: Config.GlobalConfig;
  #results: AggregatedResult;
  readonly #stopExit: () => void;
  readonly #stopUncaught: () => void;
  #stopSignals: (() => void) | undefined;
  readonly #leftOut = new LeftOutOfCoverage(NOT_INSTRUMENTED);
  readonly #watchdog: ExitWatchdog | undefined;
  readonly #inWorkers: boolean;
  #filesEnded = 0;
  #completed = false;
  /** Jest has assigned `success`, so only global teardown is left. */
  #hasVerdict = false;
  #uncaught: RawError | undefined;
  #late: RawError | undefined;

  constructor(session: Session, config: Config.GlobalConfig, results: AggregatedResult, inWorkers: boolean) {
    this.#session = session;
    this.#config = config;
    this.#results = results;
    this.#inWorkers = inWorkers;
    this.#watchdog = session.supervisor?.commandLine ? new ExitWatchdog(session, config) : undefined;
    // This listener comes last, because on an ordinary red run Jest sets the exit code in an exit listener of its own.
    const stopExit = onExit((code) => session.shield('exit', () => this.#exiting(code)), true);
    const stopFinal = onFinalExit((code) =>
      session.shield('exit', () => code && !session.running && this.#exiting(code)),
    );
    this.#stopExit = () => [stopExit(), stopFinal()];
    session.watchStderr = (text) => this.#printed(text);
    if (this.#watching)
      session.emit({
        type: 'warning',
        code: 'WATCHING',
        message: 'Jest stays in watch mode; for one run, use --watch=false --watchAll=false',
      });
    this.#stopUncaught = onUncaught((error) => {
      this.#uncaught = parseErrorText(
        error instanceof Object && 'stack' in error ? String(error.stack) : String(error),
      );
      // If the process is still alive by then, Jest has turned the error into a test's failure.
      setImmediate(() => (this.#uncaught = undefined)).unref();
    });
    if (inWorkers)
      this.#stopSignals = onSignal((signal) =>
        this.#end({ failed: true, cut: { code: 'INTERRUPTED', cause: signal, signalled: true } }),
      );
    session.shield('watching the results', () =>
      watchResults(results, {
        success: () => (this.#hasVerdict = true),
        openHandles: () => session.shield('the end of the run', () => this.#settled()),
      }),
    );
  }

  /** Other reporters get `onRunComplete` before this one, so the tracking of their work has to start at the last file's result. */
  fileEnded(): void {
    if (++this.#filesEnded === this.#results.numTotalTestSuites) this.#watchdog?.testsEnded();
  }

  /** Handles Jest's `onRunComplete`. Under --bail that hook comes early, and may come again. */
  completed(results: AggregatedResult): void {
    this.#completed = true;
    this.#watchdog?.testsEnded();
    this.#results = results;
    // Teardown is the user's code on this thread, and a signal must be able to end it.
    if (this.#config.globalTeardown) this.#stopSignals?.();
  }

  get #watching(): boolean {
    return this.#config.watch || this.#config.watchAll;
  }

  get #bailed(): boolean {
    return this.#config.bail > 0 && this.#results.numFailedTests >= this.#config.bail;
  }

  #printed(text: string): void {
    this.#leftOut.read(text);
    const late = lateActivity(text);
    this.#late ??= late;
    if (late && !this.#inWorkers) this.#distrust();
    if (text.includes('A worker process has failed to exit gracefully'))
      this.#session.emit({
        type: 'warning',
        code: 'OPEN_HANDLES',
        message: 'Something kept a worker alive, so Jest ended it; --detectOpenHandles gives the place',
      });
  }

  /** Tells `--affected` to store no pass, because code outside the tests fails the run. If a test failed too, the command could not see that. */
  #distrust(): void {
    this.#session.supervisor?.send({ type: 'distrust' });
  }

  /** Code that runs after its test has ended fails the run through the exit code alone. */
  #exitCodeWasSet(): boolean {
    if (this.#watching || !isCommandLine() || !Number(process.exitCode)) return false;
    const message = this.#late
      ? 'Code ran after its test had ended'
      : `Something set the exit code to ${process.exitCode}`;
    this.#session.emit({ type: 'error', code: 'NONZERO_EXIT', message, error: this.#late });
    this.#late = undefined;
    return true;
  }

  #settled(): void {
    const { success, numTotalTestSuites, wasInterrupted } = this.#results;
    // With no test files, `success` is true whether or not Jest is about to exit 1.
    if (!this.#hasVerdict || (!numTotalTestSuites && !this.#watching && !this.#config.passWithNoTests)) return;
    if (Number(process.exitCode)) this.#distrust();
    if (wasInterrupted && !this.#bailed)
      this.#end({ failed: true, cut: { code: 'INTERRUPTED', cause: 'The run was interrupted' } });
    else this.#finished(!success || this.#exitCodeWasSet());
    if (this.#watching || !isCommandLine()) this.#stopExit();
  }

  #exiting(code: number): void {
    const session = this.#session;
    if (!session.running) {
      if (code) session.emit({ type: 'lateExit', code });
    } else if (!this.#completed || (this.#uncaught && !this.#hasVerdict)) {
      const error = this.#uncaught ?? exitCause(session.tail);
      const cause = this.#uncaught ? 'Jest crashed' : `Jest exited early with code ${code}`;
      this.#end({ failed: true, cut: { code: 'INTERRUPTED', cause, error } });
    } else if (!this.#results.numTotalTestSuites) {
      if (code) session.emit({ type: 'error', code: 'NO_TESTS_FOUND', message: 'No test file matched' });
      this.#end({ failed: code !== 0 });
    } else {
      const inTeardown = this.#hasVerdict && Boolean(this.#config.globalTeardown);
      // A program that embeds Jest has an exit code of its own, and may have caught the teardown's error.
      const embedded = !isCommandLine();
      const threw = inTeardown && (code !== 0 || embedded);
      const failed = code !== 0 || threw || ((this.#hasVerdict || embedded) && !this.#results.success);
      if (threw) {
        session.emit({
          type: 'error',
          code: 'TEARDOWN_FAILED',
          message: 'Global teardown failed',
          error: this.#uncaught ?? lastErrorIn(session.tail),
        });
      } else if (!this.#bailed && !inTeardown) {
        session.fault(
          'the end of the run',
          'this Jest did not say when it had finished, so the verdict is from its exit code',
        );
      }
      this.#finished(failed);
    }
  }

  #finished(failed: boolean): void {
    this.#session.shield('snapshots and coverage', () => this.#explain(failed));
    this.#end({ failed, bailed: this.#bailed });
  }

  #explain(failed: boolean): void {
    const session = this.#session;
    const { snapshot, coverageMap, runExecError, openHandles } = this.#results;
    if (openHandles?.length)
      session.emit({ type: 'warning', code: 'OPEN_HANDLES', message: describeHandles(openHandles) });
    // In a worker, late code does not fail the run, but it is a sign of a missing `await` all the same.
    if (this.#late)
      session.emit({
        type: 'warning',
        code: 'OPEN_HANDLES',
        message: this.#late.message,
        details: this.#late.stack
          ?.split('\n')
          .find((frame) => parseFrames(frame).length)
          ?.trim(),
      });
    if (runExecError)
      session.emit({
        type: 'error',
        code: 'INTERRUPTED',
        message: 'Jest stopped',
        error: parseErrorText(runExecError.stack || runExecError.message),
      });
    const obsolete = [
      ...snapshot.uncheckedKeysByFile.flatMap(({ filePath, keys }) => keys.map((key) => `${filePath} > ${key}`)),
      ...(snapshot.filesRemovedList ?? []),
    ];
    const left = snapshot.didUpdate ? [] : obsolete;
    for (const event of snapshotEvents(jestSyntax, snapshot.added, left, failed && snapshot.failure))
      session.emit(event);
    if (coverageMap && this.#config.collectCoverage) {
      session.emit({
        type: 'coverage',
        files: readCoverageMap(coverageMap),
        threshold: readThreshold(this.#config.coverageThreshold?.global),
      });
    }
    // A missed threshold shows nowhere but on stderr.
    const missed = plain(session.tail).match(/(?<=^Jest: ).{0,500}(threshold|Coverage data for).*$/gm);
    if (failed && missed) session.emit({ type: 'error', code: 'COVERAGE_THRESHOLD', message: missed.join('; ') });
  }

  #end(ending: Ending): void {
    this.#stopSignals?.();
    this.#stopUncaught();
    for (const event of this.#leftOut.take()) this.#session.emit(event);
    if (this.#session.running && !ending.cut) this.#watchdog?.runEnded();
    this.#session.end(ending);
    if (!isCommandLine()) this.#session.release();
  }
}
