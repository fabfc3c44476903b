import path from 'node:path';
import type { Failure, Options, RunResult } from '@testwire/core/model';
import { readRuns, recordFiles } from '@testwire/core/streams';
import { groupBy } from '@testwire/core/util';
import type { OpenFailure } from './model/runs.ts';
import { SavedHistory } from './saved-history.ts';

/** A recorded run, with those of its failures that are still open. */
export interface RecordedFailures {
  run: RunResult;
  failures: Failure[];
  open: OpenFailure[];
}

function failuresOf(run: RunResult, open: OpenFailure[]): Failure[] {
  const ids = new Set(open.map(({ id }) => id));
  const keyOf = ({ file, project, suiteName, testName, errorId }: Partial<Omit<Failure, 'kind'>>): string =>
    [file, project, suiteName, testName, errorId].join('\0');
  const tests = new Set(run.tests.filter(({ testId }) => ids.has(testId)).map(keyOf));
  const files = new Set(
    open.filter(({ kind }) => kind === 'file').map(({ file, project }) => keyOf({ file, project })),
  );
  return run.failures.filter((failure) =>
    failure.kind === 'test'
      ? tests.has(keyOf(failure))
      : files.has(keyOf({ file: failure.file, project: failure.project })),
  );
}

/** Reads a package's open failures in full from their records, newest run first. A record that is gone is left out. */
export async function readOpenFailures(cwd: string, options: Options): Promise<RecordedFailures[]> {
  const records = new Map(recordFiles(cwd, options).map((file) => [path.basename(file, '.ndjson'), file]));
  const found: RecordedFailures[] = [];
  for (const [runId, open] of groupBy(new SavedHistory(cwd, options).openFailures(), ({ runId }) => runId)) {
    const file = records.get(runId);
    // One damaged record must not hide the failures in the others.
    const read = file ? await readRuns(path.resolve(cwd, file)).catch(() => undefined) : undefined;
    const run = read?.runs[0];
    if (run) found.push({ run, failures: failuresOf(run, open), open });
  }
  return found;
}
