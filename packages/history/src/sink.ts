import type { Sink } from '@testwire/core/engine';
import type { Options, RunResult } from '@testwire/core/model';
import { wallTime } from '@testwire/core/system';
import { messageOf } from '@testwire/core/util';
import { keepContents, pruneContents } from './git/edit-store.ts';
import type { History, HistoryEntry } from './model/runs.ts';
import { pruneHistory, writeRun } from './store.ts';

/** Adds the finished run to the history and its edits to the edit store, and removes what is too old to keep. */
export function historySink(
  stateDir: string,
  { keepEdits }: Options,
  history: History,
  entryFor: (result: RunResult) => HistoryEntry | undefined,
): Sink {
  const faults: string[] = [];
  const began = wallTime();
  let written: HistoryEntry | undefined;
  const store = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      faults.push(`Cannot write the history: ${messageOf(error)}`);
    }
  };
  return {
    faults,
    onEvent({ type }) {
      // A run that fails after its last line must not be remembered as green.
      const entry = type === 'lateError' && written;
      if (entry) store(() => writeRun(stateDir, { ...entry, run: { ...entry.run, status: 'failure' } }));
    },
    onEnd(result) {
      store(() => {
        const entry = entryFor(result);
        if (!entry) return;
        written = entry;
        writeRun(stateDir, entry);
        const kept = pruneHistory(history, entry.run.holds ?? []);
        if (keepEdits) {
          keepContents(stateDir, entry.contents());
          pruneContents(stateDir, [entry.run, ...kept], began);
        } else pruneContents(stateDir, [], Number.POSITIVE_INFINITY);
      });
    },
  };
}
