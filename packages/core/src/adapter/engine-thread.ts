import type { TextCleaner } from '../analysis/secrets/redact.ts';
import { terminalSink } from '../engine/sinks/terminal.ts';
import type { RunEvent, RunInfo } from '../model/events.ts';
import type { RunResult } from '../model/result.ts';
import type { RunnerSyntax } from '../model/runner.ts';
import { startThread, type Thread } from '../system/bundled-code.ts';
import { now } from '../system/clock.ts';
import { processState } from '../system/process-state.ts';
import { createTextCleaner } from '../system/text-cleaner.ts';
import { messageOf } from '../util/errors.ts';
import { clip } from '../util/text.ts';
import { DeferredRun } from './deferred-run.ts';
import type { EngineSettings, EventHandler } from './engine-file.ts';
import { engineFile, loadEngine } from './engine-file.ts';
import { EventBatcher } from './event-batcher.ts';
import { noteFailure, type RecordHandle, type TestFinished } from './failure-note.ts';

// When tests run in the reporter's process, they share its clocks and Node's modules, and may replace or spy on any of
// them. Whatever the reporter does there also takes time from them. So the engine then runs on a thread of its own,
// which has its own copy of all those things.

/** Indexes into the shared `Int32Array`. */
export const [READY, HANDLED, FIRST_COUNT] = [0, 1, 2];
/** After each batch, the engine stores these counts in that array. */
export const COUNTS = ['completed', 'total', 'passed', 'failed', 'elapsed', 'completedFiles'] as const;
type Count = (typeof COUNTS)[number];
/** Timeout of a checkpoint, at which a test waits for the engine to write the earlier events. */
const CHECKPOINT_MS = 500;
const START_UP_MS = 20_000;
/** Timeout for writing `complete`. It is long because stdout's reader may be slow, and finite because the thread may have died. */
const LAST_LINE_MS = 600_000;

/** What the engine's thread is given when it starts. */
export interface Assignment {
  settings: EngineSettings;
  info: RunInfo;
  state: Pick<typeof processState, 'runs' | 'replaced'>;
  cells: Int32Array;
}

/** The main thread's side. It takes events as a `Run` does, and returns from the last one only when the output is written. */
export class EngineThread implements EventHandler {
  readonly #runner: RunnerSyntax;
  readonly #settings: EngineSettings;
  readonly #info: RunInfo;
  readonly #cells = new Int32Array(new SharedArrayBuffer(4 * (FIRST_COUNT + COUNTS.length)));
  readonly #thread: Thread;
  readonly #batcher = new EventBatcher((events, urgent) => this.#send(events, urgent));
  readonly #cleaner: TextCleaner;
  /** The thread's first message. */
  #record: RecordHandle | undefined;
  #sent = 0;
  /** After a checkpoint times out, stop waiting until this batch has been handled. */
  #lagsUntil = 0;
  /** Events are kept until the thread has started, in case it never does. */
  #unconfirmed: RunEvent[] | undefined = [];
  /** The fallback engine on the main thread, used if the worker thread fails. */
  #local: EventHandler | undefined;

  constructor(runner: RunnerSyntax, settings: EngineSettings, info: RunInfo) {
    this.#runner = runner;
    this.#settings = settings;
    this.#info = info;
    this.#cleaner = createTextCleaner(settings.cwd, settings.options.redact);
    const state = { runs: processState.runs++, replaced: processState.replaced };
    const assignment: Assignment = { settings, info, state, cells: this.#cells };
    this.#thread = startThread(engineFile(runner.name), assignment, (error) => this.#takeOver(messageOf(error)));
  }

  handle(event: RunEvent): void {
    if (event.type === 'secrets') this.#cleaner.addSecrets(event.values);
    const hasFailed = event.type === 'testFinished' && event.test.status === 'failed';
    if (hasFailed && !this.#batcher.waitsAnyway && !this.#note(event)) this.#batcher.waitBeforeNextTest();
    this.#batcher.add(event);
    if (this.#local || (event.type !== 'end' && event.type !== 'lateExit')) return;
    if (Atomics.wait(this.#cells, READY, 0, START_UP_MS) === 'timed-out') this.#takeOver('it did not start');
    else this.#waitForEngine(LAST_LINE_MS);
    this.#record ??= this.#thread.take() as RecordHandle | undefined;
    const result = this.#thread.take() as RunResult | undefined;
    if (result) terminalSink({ ...this.#settings, runner: this.#runner })?.onEnd(result);
  }

  close(): void {
    this.#thread.stop();
  }

  /** Names a failed test in the record, unless the engine is busy and may be writing to it. Says whether it did. */
  #note(event: TestFinished): boolean {
    const { cwd, options } = this.#settings;
    this.#record ??= this.#thread.take() as RecordHandle | undefined;
    const isIdle = !this.#local && Atomics.load(this.#cells, HANDLED) === this.#sent;
    // Only runs in band would have the line, so a deterministic run has none.
    if (!this.#record || !isIdle || options.deterministic) return false;
    const counts = Object.fromEntries(COUNTS.map((name, at) => [name, Atomics.load(this.#cells, FIRST_COUNT + at)]));
    noteFailure(this.#record, event, { cwd, cleaner: this.#cleaner, counts: counts as Record<Count, number> });
    return true;
  }

  #send(events: RunEvent[], urgent: boolean): void {
    if (this.#local) {
      for (const event of events) this.#local.handle(event);
      return;
    }
    if (Atomics.load(this.#cells, READY)) this.#unconfirmed = undefined;
    this.#unconfirmed?.push(...events);
    this.#thread.post(JSON.stringify(events));
    this.#sent++;
    if (urgent && Atomics.load(this.#cells, HANDLED) >= this.#lagsUntil && !this.#waitForEngine(CHECKPOINT_MS))
      this.#lagsUntil = this.#sent;
  }

  /** Returns whether the engine has handled everything in time. */
  #waitForEngine(timeout: number): boolean {
    const deadline = now() + timeout;
    for (
      let handled = Atomics.load(this.#cells, HANDLED);
      handled < this.#sent;
      handled = Atomics.load(this.#cells, HANDLED)
    )
      if (Atomics.wait(this.#cells, HANDLED, handled, deadline - now()) === 'timed-out') return false;
    return true;
  }

  #takeOver(cause: string): void {
    if (this.#local) return;
    this.close();
    this.#local = new DeferredRun(() => loadEngine(this.#runner.name)(this.#settings, this.#info));
    this.#local.handle({
      type: 'warning',
      code: 'REPORTER_FAULT',
      message: `testwire's own thread failed: ${clip(cause, 200)}`,
    });
    this.#send(this.#unconfirmed ?? [], false);
  }
}
