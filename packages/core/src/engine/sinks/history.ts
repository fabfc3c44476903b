import path from 'node:path';
import { wallTime } from '../../system/clock.ts';
import { keepContents, pruneContents } from '../../system/edit-store.ts';
import { pruneHistory, writeRun } from '../../system/history-store.ts';
import { messageOf } from '../../util/errors.ts';
import type { Sink, SinkContext } from '../sink.ts';

/** Adds the finished run to the history and its edits to the edit store, and removes what is too old to keep. */
export function historySink({ cwd, options, history }: SinkContext): Sink {
  const faults: string[] = [];
  const began = wallTime();
  return {
    faults,
    onEvent() {},
    onEnd({ historyEntry: entry }) {
      if (!entry || !options.stateDir) return;
      const stateDir = path.resolve(cwd, options.stateDir);
      try {
        writeRun(stateDir, entry);
        const kept = pruneHistory(history, entry.run.holds ?? []);
        if (options.keepEdits) {
          keepContents(stateDir, entry.contents?.() ?? new Map());
          pruneContents(stateDir, [entry.run, ...kept], began);
        } else pruneContents(stateDir, [], Number.POSITIVE_INFINITY);
      } catch (error) {
        faults.push(`Cannot write the history: ${messageOf(error)}`);
      }
    },
  };
}
