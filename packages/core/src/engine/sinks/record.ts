import { toDocument } from '../../formats/document.ts';
import { fit } from '../../formats/ordinary.ts';
import { RecordFile } from '../../system/record-file.ts';
import type { CompleteMessage, ProgressMessage } from '../../wire/messages.ts';
import type { Sink, SinkContext } from '../sink.ts';
import { errorMessage, progressMessage, startMessage } from './messages.ts';

/** Writes the whole run, with no budget, to the state folder and to `outputFile`. */
export function recordSink(context: SinkContext): Sink {
  const file = new RecordFile(context.cwd, context.options, context.stamp.executionId, context.heldRuns);
  const add = (fields: Partial<ProgressMessage>): void => file.add(Object.assign(progressMessage(context), fields));
  return {
    recordPath: file.path,
    descriptors: file.descriptors,
    get faults() {
      return file.faults;
    },
    onEvent(update) {
      if (update.type === 'test') add({ result: update.test });
      else if (update.type === 'problem') add({ problem: update.failure });
      else if (update.type === 'log') add({ log: update.log });
      else if (update.type === 'coverage') {
        for (const coverage of update.detail.files) add({ coverage });
        add({ coverageBaseline: update.detail.baseline });
      } else {
        if (update.type === 'start') file.add(startMessage(context, update.metadata));
        else if ('error' in update) file.add(errorMessage(context, update.error));
        if (update.type === 'lateError') file.close();
        else file.flush();
      }
    },
    onEnd(result) {
      for (const chosen of result.chosen ?? []) add({ chosen });
      for (const invocation of result.invocations ?? []) add({ invocation });
      file.add(fit(toDocument(result), 0, (shown) => shown) as CompleteMessage);
      file.close();
    },
  };
}
