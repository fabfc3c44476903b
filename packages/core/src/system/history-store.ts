import { closeSync, openSync, readFileSync, readSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { History, HistoryEntry, PastFailure, PastRun, StoredRun } from '../model/history.ts';
import { wallTime } from './clock.ts';
import { listRunFiles, prepareState } from './state-folder.ts';

// History is one file a run, written once under its own name, so parallel runs need no lock.
// Line 1 is a PastRun. Line 2 is a JSON string of the ids that passed, sorted and joined, to be searched without parsing.

const HISTORY_VERSION = 1;
const RUNS_KEPT = 50;
/** Older runs that are kept as the last of their selection, so that many narrowed reruns do not erase a full run. */
const WIDE_RUNS_KEPT = 5;

const chunk = Buffer.allocUnsafe(32_768);

function firstLineOf(file: string): string {
  const fd = openSync(file, 'r');
  try {
    const parts: Buffer[] = [];
    for (;;) {
      const read = chunk.subarray(0, readSync(fd, chunk));
      const end = read.indexOf(10);
      if (end >= 0 || !read.length)
        return parts.length
          ? Buffer.concat([...parts, read.subarray(0, Math.max(0, end))]).toString()
          : read.toString('utf8', 0, end);
      parts.push(Buffer.from(read));
    }
  } finally {
    closeSync(fd);
  }
}

function isSound(run: PastRun): boolean {
  const isFailure = (failure: PastFailure): boolean =>
    typeof failure.id === 'string' && typeof failure.file === 'string' && failure.fails > 0;
  const hasCode =
    run.code === undefined || (typeof run.code.dirty === 'object' && /^[0-9a-f]*$/.test(run.code.commit ?? ''));
  return (
    [run.time, run.total, run.duration].every(Number.isFinite) &&
    hasCode &&
    [run.troubled, run.dropped].every(Array.isArray) &&
    run.failures.every(isFailure)
  );
}

export function readHistory(stateDir: string): History {
  const history: History = { runs: [], damaged: [] };
  for (const file of listRunFiles(stateDir, 'history')) {
    try {
      const run = JSON.parse(firstLineOf(file.path)) as PastRun;
      if (run.version > HISTORY_VERSION) continue;
      if (run.version !== HISTORY_VERSION || !isSound(run)) throw new Error('damaged');
      history.runs.push({ ...run, path: file.path });
    } catch (error) {
      // A system error, such as too many open files, says nothing about the file.
      if (!(error as NodeJS.ErrnoException).syscall) history.damaged.push(file.path);
    }
  }
  history.runs.sort((a, b) => a.time - b.time);
  return history;
}

/** The ids that passed in a run, sorted and joined. */
export function readPassed({ path: file }: StoredRun): string {
  try {
    const bytes = readFileSync(file);
    return bytes.toString('latin1', bytes.indexOf(10) + 2);
  } catch {
    // A parallel run has pruned it.
    return '';
  }
}

export function writeRun(stateDir: string, { run, passed }: HistoryEntry): void {
  const file = path.join(prepareState(stateDir, 'history'), `${run.id}.ndjson`);
  // Renamed into place, so that no run reads half a file.
  const draft = `${file}.tmp`;
  try {
    writeFileSync(
      draft,
      `${JSON.stringify({ version: HISTORY_VERSION, time: wallTime(), ...run })}\n"${passed.sort().join('')}"\n`,
      {
        mode: 0o600,
      },
    );
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Makes room for one more run beside these. */
export function pruneHistory({ runs, damaged }: History): void {
  const recent = runs.slice(1 - RUNS_KEPT);
  const older = runs.slice(0, runs.length - recent.length);
  const selectionOf = ({ place, selection }: PastRun): string => place + selection;
  const lastOfSelection = new Map(runs.filter(({ whole }) => whole).map((run) => [selectionOf(run), run]));
  const wide = older
    .filter((run) => lastOfSelection.get(selectionOf(run)) === run)
    .sort((a, b) => b.executed - a.executed || b.time - a.time)
    .slice(0, WIDE_RUNS_KEPT);
  for (const file of [...damaged, ...older.filter((run) => !wide.includes(run)).map((run) => run.path)])
    rmSync(file, { force: true });
}
