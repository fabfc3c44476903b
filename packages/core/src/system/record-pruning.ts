import { readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { sum } from '../util/collections.ts';
import { wallTime } from './clock.ts';
import { listRunFiles } from './state-folder.ts';
import { prune, type StoredFile } from './stored-files.ts';

const RECORDS_KEPT = 50;
const RECORD_BYTES_KEPT = 200_000_000;
const LIVE_MARKER = /^(exec_\w+\.ndjson)\.(\d+)\.live$/;
/** After a day, a matching process id has most likely been reused by another process. */
const LONGEST_RUN_MS = 86_400_000;

/** Returns the path of the marker file that exists while this process is writing a record. */
export function liveMarkerOf(record: string): string {
  return `${record}.${process.pid}.live`;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Finds the records that are still being written, and removes the marker files of runs that were killed. */
function liveRecords(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => {
    const [, record, pid] = LIVE_MARKER.exec(name) ?? [];
    if (!record) return [];
    const mark = path.join(folder, name);
    const made = statSync(mark, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (wallTime() - made < LONGEST_RUN_MS && isRunning(Number(pid))) return path.join(folder, record);
    rmSync(mark, { force: true });
    return [];
  });
}

/** Removes the records past the limits. Those with open failures are removed last, and `current` and live ones never. */
export function pruneRecords(stateDir: string, current: string, heldRuns: () => string[]): void {
  const files = listRunFiles(stateDir, 'runs');
  const live = new Set([current, ...liveRecords(path.join(stateDir, 'runs'))]);
  if (files.length <= RECORDS_KEPT && sum(files, ({ size }) => size) <= RECORD_BYTES_KEPT) return;
  const held = heldRuns();
  const isHeld = ({ name }: StoredFile): number => Number(held.includes(path.basename(name, '.ndjson')));
  const inUse = files.filter((file) => live.has(file.path));
  const others = files.filter((file) => !live.has(file.path)).sort((a, b) => isHeld(b) - isHeld(a));
  prune(others, { files: RECORDS_KEPT - inUse.length, bytes: RECORD_BYTES_KEPT - sum(inUse, ({ size }) => size) });
}
