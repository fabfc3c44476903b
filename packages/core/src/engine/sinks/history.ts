import path from 'node:path';
import { pruneHistory, writeRun } from '../../system/history-store.ts';
import { messageOf } from '../../util/errors.ts';
import type { Sink, SinkContext } from '../sink.ts';

/** Adds the finished run to the history, and removes the runs that are too old to keep. */
export function historySink({ cwd, options, history }: SinkContext): Sink {
  const faults: string[] = [];
  return {
    faults,
    onEvent() {},
    onEnd({ historyEntry }) {
      if (!historyEntry || !options.stateDir) return;
      try {
        writeRun(path.resolve(cwd, options.stateDir), historyEntry);
        pruneHistory(history);
      } catch (error) {
        faults.push(`Cannot write the history: ${messageOf(error)}`);
      }
    },
  };
}
