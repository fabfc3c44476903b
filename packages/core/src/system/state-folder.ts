import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const OUR_ENTRIES = ['.gitignore', 'runs', 'history'];
const RUN_FILE = /^exec_\w+\.ndjson$/;
const RECORDS_KEPT = 50;
const RECORD_BYTES_KEPT = 200_000_000;

/** Makes a part of the state folder, private and ignored by git, and returns its path. */
export function prepareState(stateDir: string, part: 'runs' | 'history'): string {
  const folder = path.join(stateDir, part);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // A folder that also holds the user's files must not be ignored as a whole.
  const ours = readdirSync(stateDir).every((name) => OUR_ENTRIES.includes(name));
  try {
    writeFileSync(path.join(ours ? stateDir : folder, '.gitignore'), '*\n', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  return folder;
}

interface RunFile {
  path: string;
  size: number;
  modified: number;
}

/** The files of runs in a part of the state folder, newest first. Other runs may add and remove some meanwhile. */
export function listRunFiles(stateDir: string, part: 'runs' | 'history'): RunFile[] {
  const folder = path.join(stateDir, part);
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch {
    return [];
  }
  return names
    .filter((name) => RUN_FILE.test(name))
    .flatMap((name) => {
      const file = path.join(folder, name);
      const stats = statSync(file, { throwIfNoEntry: false });
      return stats?.isFile() ? [{ path: file, size: stats.size, modified: stats.mtimeMs }] : [];
    })
    .sort((a, b) => b.modified - a.modified);
}

/** Removes the oldest records past the limits, but never `current`. */
export function pruneRecords(stateDir: string, current: string): void {
  const files = listRunFiles(stateDir, 'runs').sort((a, b) => Number(b.path === current) - Number(a.path === current));
  let bytes = 0;
  for (const [index, file] of files.entries()) {
    bytes += file.size;
    if (index > 0 && (index >= RECORDS_KEPT || bytes > RECORD_BYTES_KEPT)) rmSync(file.path, { force: true });
  }
}
