import { summaryView } from '../../formats/summary.ts';
import { printAfterRunner } from '../../system/terminal.ts';
import { flushOutput } from '../../system/writer.ts';
import type { Sink, SinkContext } from '../sink.ts';

/** In human mode, adds a short summary below the runner's own report when the run is not a plain success, or left files out. */
export function terminalSink({ mode, runner }: Pick<SinkContext, 'mode' | 'runner'>): Sink | undefined {
  if (mode !== 'human') return undefined;
  return {
    onEvent() {},
    onEnd(result, hurried) {
      if (result.status !== 'success' || result.chosen || !runner)
        printAfterRunner(runner?.printsTo ?? 'stdout', (c) => `\n${summaryView(result, c)}\n`);
      flushOutput(hurried);
    },
  };
}
