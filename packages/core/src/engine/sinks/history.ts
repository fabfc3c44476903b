import path from 'node:path';
import type { HistoryEntry } from '../../model/history.ts';
import { wallTime } from '../../system/clock.ts';
import { keepContents, pruneContents } from '../../system/edit-store.ts';
import { pruneHistory, writeRun } from '../../system/history-store.ts';
import { messageOf } from '../../util/errors.ts';
import type { Sink, SinkContext } from '../sink.ts';

/** Adds the finished run to the history and its edits to the edit store, and removes what is too old to keep. */
export function historySink({ cwd, options, history }: SinkContext): Sink {
  const faults: string[] = [];
  const began = wallTime();
  let written: HistoryEntry | undefined;
  const store = (work: (stateDir: string) => void): void => {
    try {
      if (options.stateDir) work(path.resolve(cwd, options.stateDir));
    } catch (error) {
      faults.push(`Cannot write the history: ${messageOf(error)}`);
    }
  };
  return {
    faults,
    onEvent({ type }) {
      // A run that fails after its last line must not be remembered as green.
      const entry = type === 'lateError' && written;
      if (entry) store((stateDir) => writeRun(stateDir, { ...entry, run: { ...entry.run, status: 'failure' } }));
    },
    onEnd({ historyEntry: entry }) {
      if (!entry) return;
      written = entry;
      store((stateDir) => {
        writeRun(stateDir, entry);
        const kept = pruneHistory(history, entry.run.holds ?? []);
        if (options.keepEdits) {
          keepContents(stateDir, entry.contents?.() ?? new Map());
          pruneContents(stateDir, [entry.run, ...kept], began);
        } else pruneContents(stateDir, [], Number.POSITIVE_INFINITY);
      });
    },
  };
}
