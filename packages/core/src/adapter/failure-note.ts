import type { TextCleaner } from '../analysis/secrets/redact.ts';
import type { RunEvent } from '../model/events.ts';
import type { ProgressCounts } from '../model/progress.ts';
import { Writer } from '../system/writer.ts';
import { relativeTo } from '../util/paths.ts';
import { firstLine } from '../util/text.ts';
import type { ProgressMessage } from '../wire/messages.ts';

const MOST_CHARACTERS = 200;
// Tests that run in this process may spy on this function later, so it is taken now.
const { stringify } = JSON;

/** The record that the engine's thread has opened. */
export interface RecordHandle {
  executionId: string;
  descriptors: number[];
}

export type TestFinished = Extract<RunEvent, { type: 'testFinished' }>;

/**
 * Appends one short line that names a failed test, in case the next test kills the process.
 * The line with the whole failure takes the engine much longer to build, and follows.
 */
export function noteFailure(
  { executionId, descriptors }: RecordHandle,
  { file, test }: TestFinished,
  { cwd, cleaner, counts }: { cwd: string; cleaner: TextCleaner; counts: ProgressCounts },
): void {
  const failure = {
    at: relativeTo(cwd, file.path),
    test: [...test.suites, test.name].map((name) => cleaner.cleanName(name, MOST_CHARACTERS)).join(' > '),
    message: firstLine(cleaner.clean(test.errors?.[0]?.message ?? '', MOST_CHARACTERS)),
  };
  const message: ProgressMessage = { streamType: 'progress', executionId, ...counts, failure };
  for (const writer of descriptors.map((fd) => new Writer(fd))) {
    writer.write(`${stringify(message)}\n`);
    writer.flush();
  }
}
