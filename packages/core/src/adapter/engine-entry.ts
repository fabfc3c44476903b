import type { OpenHistory } from '../engine/history.ts';
import { Run } from '../engine/run.ts';
import type { SinkFactory } from '../engine/sink.ts';
import { STANDARD_SINKS } from '../engine/sinks/standard.ts';
import { terminalSink } from '../engine/sinks/terminal.ts';
import type { RunEvent } from '../model/events.ts';
import type { RunnerSyntax } from '../model/runner.ts';
import { threadStart } from '../system/bundled-code.ts';
import { processState } from '../system/process-state.ts';
import type { Engine } from './engine-file.ts';
import { engineFile } from './engine-file.ts';
import type { Assignment } from './engine-thread.ts';
import { COUNTS, FIRST_COUNT, HANDLED, READY } from './engine-thread.ts';

/** Takes events from the main thread, if this thread was started for the engine. */
function serveThread(runner: RunnerSyntax, openHistory: OpenHistory): void {
  const start = threadStart<Assignment>(engineFile(runner.name));
  if (!start) return;
  const { port, data } = start;
  const { settings, info, state, cells } = data;
  Object.assign(processState, state);
  // Only the main thread knows about the terminal, so it prints the summary for people itself.
  const handBack: SinkFactory = () => ({
    onEvent() {},
    onEnd: (result) => port.postMessage({ ...result, tests: [], failures: [], coverageDetail: undefined }),
  });
  const sinks = STANDARD_SINKS.map((sink) => (sink === terminalSink && settings.mode === 'human' ? handBack : sink));
  const run = new Run({ ...settings, runner, openHistory, sinks, dropsPasses: true }, info);
  port.postMessage(run.recordHandle);
  Atomics.store(cells, READY, 1);
  Atomics.notify(cells, READY);
  port.on('message', (batch: string) => {
    for (const event of JSON.parse(batch) as RunEvent[]) run.handle(event);
    run.checkpoint();
    const counts = run.progress();
    for (const [at, name] of COUNTS.entries()) Atomics.store(cells, FIRST_COUNT + at, counts[name]);
    Atomics.add(cells, HANDLED, 1);
    Atomics.notify(cells, HANDLED);
  });
}

/** Makes the content of a reporter's engine file. On a thread that was started for the engine, it also starts the run. */
export function engineFor(runner: RunnerSyntax, openHistory: OpenHistory): Engine {
  serveThread(runner, openHistory);
  return (settings, info) =>
    new Run({ ...settings, runner, openHistory, sinks: STANDARD_SINKS, dropsPasses: true }, info);
}
