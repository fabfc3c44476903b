import { ProgressPrinter } from '../../formats/progress-printer.ts';
import { isBrief, renderMessage, renderResult } from '../../formats/render.ts';
import { howToGetTheRest } from '../../formats/rest.ts';
import { flushOutput, SHORT_PATIENCE_MS, stderr, stdout } from '../../system/writer.ts';
import type { RunUpdate, Sink, SinkContext } from '../sink.ts';
import { errorMessage, progressMessage, startMessage } from './messages.ts';
import { QuietStart } from './quiet-start.ts';

/** In ai mode, prints the stream on stdout, and the start of any other text on stderr. */
export function ndjsonSink(context: SinkContext): Sink | undefined {
  const { options, self } = context;
  if (context.mode !== 'ai') return undefined;
  let [recorded, midLine] = [false, false];
  const print = (text: string, last = false): void => {
    // A message must start on a line of its own, also when stderr is joined to stdout.
    if (midLine) stderr.write('\n');
    midLine = false;
    if (last) stderr.flush(SHORT_PATIENCE_MS);
    stdout.write(text);
  };
  const printer = new ProgressPrinter(options, print, () => progressMessage(context));
  const show = (update: RunUpdate): void => {
    if (update.type === 'test') printer.test(update.test);
    if ('failure' in update && update.failure) printer.failure(update.failure);
    else if (update.type === 'start') printer.start(startMessage(context, update.metadata));
    else if (update.type === 'fileFinished') printer.file();
    else if (update.type === 'heartbeat') printer.heartbeat(update.number, update.running);
    else if (update.type === 'error') printer.error(errorMessage(context, update.error));
    else if (update.type === 'strayText') {
      stderr.write(update.text);
      midLine = !update.text.endsWith('\n');
    } else if (update.type === 'lateError') {
      print(renderMessage(errorMessage(context, update.error), options));
      flushOutput();
    }
  };
  const quiet = isBrief(options) && options.progress === 'auto' ? new QuietStart(show, context.running) : undefined;
  return {
    onEvent(update) {
      if (update.type === 'start') recorded = update.recorded;
      if (quiet) quiet.take(update);
      else show(update);
    },
    onEnd(result, hurried) {
      quiet?.stop();
      print(renderResult(result, options, howToGetTheRest(self, options, recorded)), true);
      flushOutput(hurried);
    },
  };
}
