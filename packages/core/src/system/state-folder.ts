import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { listStored, type StoredFile } from './stored-files.ts';

const PARTS = ['runs', 'history', 'edits', 'why', 'hook', 'folders', 'passes', 'named'] as const;
const RUN_FILE = /^exec_\w+\.ndjson$/;

/** Lists what testwire writes in a state folder, which may also hold the user's own files. */
export function ownEntries(stateDir: string): string[] {
  return ['.gitignore', ...PARTS].map((name) => path.join(stateDir, name));
}

/** Creates a subfolder of the state folder, private and ignored by git, and returns its path. */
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
export function writeAtomically(file: string, content: string | Uint8Array): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { mode: 0o600 });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Lists the files of runs in a subfolder of the state folder, newest first. */
export function listRunFiles(stateDir: string, part: 'runs' | 'history'): StoredFile[] {
  return listStored(path.join(stateDir, part), RUN_FILE);
}
