import {
  isMainThread,
  MessageChannel,
  type MessagePort,
  receiveMessageOnPort,
  Worker,
  workerData,
} from 'node:worker_threads';
import type { RunSettings } from '../engine/run.ts';
import { Run } from '../engine/run.ts';
import type { SinkFactory } from '../engine/sink.ts';
import { STANDARD_SINKS } from '../engine/sinks/standard.ts';
import { terminalSink } from '../engine/sinks/terminal.ts';
import type { RunEvent, RunInfo } from '../model/events.ts';
import type { RunResult } from '../model/result.ts';
import type { RunnerSyntax } from '../model/runner.ts';
import { now } from '../system/clock.ts';
import { processState } from '../system/process-state.ts';
import { messageOf } from '../util/errors.ts';
import { clip } from '../util/text.ts';
import { EventBatcher } from './event-batcher.ts';

// When tests run in the reporter's process, they share its clocks and Node's modules, and may replace or spy on any of
// them. Whatever the reporter does there also takes time from them. So the engine then runs on a thread of its own,
// which has its own copy of all those things.

/** These are the cells of the memory that both threads see. */
const [READY, HANDLED] = [0, 1];
/** The longest that a test waits for the engine to store what came before it. */
const CHECKPOINT_MS = 500;
const START_UP_MS = 20_000;
/** The last line waits for a slow reader, but not for ever, because a thread that has died never answers. */
const LAST_LINE_MS = 600_000;

type Settings = Pick<RunSettings, 'cwd' | 'options' | 'mode'>;

interface Assignment {
  /** The name of the runner whose reporter is to serve as the engine. */
  testwireEngine: string;
  settings: Settings;
  info: RunInfo;
  state: Pick<typeof processState, 'runs' | 'replaced'>;
  port: MessagePort;
  cells: Int32Array;
}

/** Runs the engine if this thread was started for it. Each reporter that can use the thread calls this as it loads. */
export function serveEngineThread(runner: RunnerSyntax): void {
  if (isMainThread || workerData?.testwireEngine !== runner.name) return;
  const { settings, info, state, port, cells } = workerData as Assignment;
  Object.assign(processState, state);
  // Only the main thread knows about the terminal, so it prints the summary for people itself.
  const handBack: SinkFactory = () => ({
    onEvent() {},
    onEnd: (result) =>
      port.postMessage({ ...result, tests: [], failures: [], historyEntry: undefined, coverageDetail: undefined }),
  });
  const sinks = STANDARD_SINKS.map((sink) => (sink === terminalSink && settings.mode === 'human' ? handBack : sink));
  const run = new Run({ ...settings, runner, sinks }, info);
  Atomics.store(cells, READY, 1);
  Atomics.notify(cells, READY);
  port.on('message', (batch: string) => {
    for (const event of JSON.parse(batch) as RunEvent[]) run.handle(event);
    run.checkpoint();
    Atomics.add(cells, HANDLED, 1);
    Atomics.notify(cells, HANDLED);
  });
}

/** The main thread's side. It takes events as a `Run` does, and returns from the last one only when the output is written. */
export class EngineThread {
  readonly #settings: Settings & { runner: RunnerSyntax };
  readonly #info: RunInfo;
  readonly #cells = new Int32Array(new SharedArrayBuffer(8));
  readonly #port: MessagePort;
  readonly #post: (batch: string) => void;
  readonly #worker: Worker;
  readonly #batcher = new EventBatcher((events, urgent) => this.#send(events, urgent));
  #sent = 0;
  /** The batch for which a test last waited in vain. Until the engine gets there, no other test waits. */
  #lagsUntil = 0;
  /** Events are kept until the thread has started, in case it never does. */
  #unconfirmed: RunEvent[] | undefined = [];
  /** This takes over on the main thread if the other one fails. */
  #local: Run | undefined;

  constructor({ runner, ...settings }: Settings & { runner: RunnerSyntax }, info: RunInfo) {
    this.#settings = { runner, ...settings };
    this.#info = info;
    const { port1, port2: port } = new MessageChannel();
    this.#port = port1;
    this.#post = port1.postMessage.bind(port1);
    const state = { runs: processState.runs++, replaced: processState.replaced };
    const assignment: Assignment = { testwireEngine: runner.name, settings, info, state, port, cells: this.#cells };
    // The reporter is one bundled file, so the thread loads the very file that this code is in.
    this.#worker = new Worker(new URL(import.meta.url), { workerData: assignment, transferList: [port], execArgv: [] });
    this.#worker.on('error', (error) => this.#takeOver(messageOf(error))).unref();
  }

  handle(event: RunEvent): void {
    this.#batcher.add(event);
    if (this.#local || (event.type !== 'end' && event.type !== 'lateExit')) return;
    if (Atomics.wait(this.#cells, READY, 0, START_UP_MS) === 'timed-out') this.#takeOver('it did not start');
    else this.#waitForEngine(LAST_LINE_MS);
    const result = receiveMessageOnPort(this.#port)?.message as RunResult | undefined;
    if (result) terminalSink(this.#settings)?.onEnd(result);
  }

  close(): void {
    void this.#worker.terminate();
  }

  #send(events: RunEvent[], urgent: boolean): void {
    if (this.#local) {
      for (const event of events) this.#local.handle(event);
      return;
    }
    if (Atomics.load(this.#cells, READY)) this.#unconfirmed = undefined;
    this.#unconfirmed?.push(...events);
    this.#post(JSON.stringify(events));
    this.#sent++;
    if (urgent && Atomics.load(this.#cells, HANDLED) >= this.#lagsUntil && !this.#waitForEngine(CHECKPOINT_MS))
      this.#lagsUntil = this.#sent;
  }

  /** Returns whether the engine has handled everything in time. */
  #waitForEngine(patience: number): boolean {
    const deadline = now() + patience;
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
    this.#local = new Run({ ...this.#settings, sinks: STANDARD_SINKS }, this.#info);
    this.#local.handle({
      type: 'warning',
      code: 'REPORTER_FAULT',
      message: `testwire's own thread failed: ${clip(cause, 200)}`,
    });
    this.#send(this.#unconfirmed ?? [], false);
  }
}
