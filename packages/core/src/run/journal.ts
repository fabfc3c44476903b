import { SCHEMA_VERSION, type Stamp } from '../format/document.ts';
import type { ErrorNotice } from '../format/envelope.ts';
import type { CompleteMessage, ErrorMessage, ProgressMessage, StartMessage, TestResult } from '../format/messages.ts';
import { type Extras, fit, serialise } from '../format/render.ts';
import type { Failure } from '../format/results.ts';
import type { Options } from '../io/options.ts';
import type { RunRecord } from '../io/record.ts';
import type { Ledger } from './ledger.ts';
import type { Outlet } from './outlet.ts';
import { Stream } from './stream.ts';

/** Writes a run down: every message to the record, and those that the options ask for to stdout. */
export class Journal {
  readonly stream: Stream;
  readonly #began = performance.now();
  readonly #stamp: Stamp;
  readonly #options: Options;
  readonly #ledger: Ledger;
  readonly #record: RunRecord;
  readonly #outlet: Outlet;
  #mostCompleted = 0;

  constructor(stamp: Stamp, options: Options, ledger: Ledger, record: RunRecord, outlet: Outlet) {
    this.#stamp = stamp;
    this.#options = options;
    this.#ledger = ledger;
    this.#record = record;
    this.#outlet = outlet;
    this.stream = new Stream(
      options,
      (text) => outlet.message(text),
      () => this.#progress(),
    );
  }

  /** Milliseconds since the start, as the output gives them. */
  get elapsed(): number {
    return this.#stamp.deterministic ? 0 : Math.round(performance.now() - this.#began);
  }

  start(metadata: StartMessage['metadata']): void {
    const { executionId, timestamp } = this.#stamp;
    const start: StartMessage = {
      streamType: 'start',
      schemaVersion: SCHEMA_VERSION,
      outputType: 'test_results_stream',
      executionId,
      timestamp,
      metadata,
    };
    this.#record.add(start);
    this.#record.flush();
    this.stream.start(start);
  }

  result(result: TestResult, failure: Failure | undefined): void {
    const line = this.#progress();
    line.result = result;
    this.#record.add(line);
    this.stream.test(result);
    if (failure) this.stream.failure(failure);
  }

  problem(problem: Failure): void {
    this.note({ problem });
    this.stream.failure(problem);
  }

  /** Adds a `progress` line that only the record gets. */
  note(fields: Partial<ProgressMessage>): void {
    this.#record.add(Object.assign(this.#progress(), fields));
  }

  error(error: ErrorNotice): void {
    const message = this.#errorMessage(error);
    this.#record.add(message);
    this.stream.error(message);
  }

  /** `build` is asked twice, so that stdout can say that the record's own last line could not be written. */
  complete(build: () => CompleteMessage, extras: Extras): CompleteMessage {
    this.#record.add(fit(build(), 0, (shown) => shown) as CompleteMessage);
    this.#record.close();
    const result = build();
    this.#outlet.complete(result, extras);
    return result;
  }

  /** For the last line when `complete` failed, and for an error that follows the last line. */
  append(message: CompleteMessage | ErrorNotice): void {
    const line = 'streamType' in message ? message : this.#errorMessage(message);
    this.#record.add(line);
    this.#record.close();
    this.#outlet.message(serialise(line, this.#options));
  }

  #progress(): ProgressMessage {
    const { counts, completed, expected, completedFiles } = this.#ledger;
    this.#mostCompleted = Math.max(this.#mostCompleted, completed);
    return {
      streamType: 'progress',
      executionId: this.#stamp.executionId,
      completed: this.#mostCompleted,
      total: Math.max(this.#mostCompleted, expected),
      passed: counts.passed,
      failed: counts.failed,
      elapsed: this.elapsed,
      completedFiles,
    };
  }

  #errorMessage(error: ErrorNotice): ErrorMessage {
    const { executionId, timestamp, deterministic } = this.#stamp;
    return { streamType: 'error', executionId, timestamp: deterministic ? timestamp : new Date().toISOString(), error };
  }
}
