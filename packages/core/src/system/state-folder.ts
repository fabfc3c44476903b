import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const PARTS = ['runs', 'history', 'edits', 'why', 'hook', 'folders', 'passes', 'named'] as const;
const RUN_FILE = /^exec_\w+\.ndjson$/;

/** Lists what testwire writes in a state folder, which may also hold the user's own files. */
export function ownEntries(stateDir: string): string[] {
  return ['.gitignore', ...PARTS].map((name) => path.join(stateDir, name));
}

/** Makes a part of the state folder, private and ignored by git, and returns its path. */
export function prepareState(stateDir: string, part: (typeof PARTS)[number]): string {
  const folder = path.join(stateDir, part);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // A folder that also holds the user's files must not be ignored as a whole.
  const ours = readdirSync(stateDir).every((name) => ownEntries(stateDir).includes(path.join(stateDir, name)));
  const ignore = path.join(ours ? stateDir : folder, '.gitignore');
  // A full disk leaves an empty file behind, which the next run writes again.
  if (!statSync(ignore, { throwIfNoEntry: false })?.size) writeFileSync(ignore, '*\n', { mode: 0o600 });
  return folder;
}

/** Writes a private file under another name and then renames it, so that no run reads half of it. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { mode: 0o600 });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

interface RunFile {
  path: string;
  size: number;
  modified: number;
}

/** Lists the files of runs in a part of the state folder, newest first. Other runs may add and remove some meanwhile. */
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
