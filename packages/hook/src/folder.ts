import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Options } from '@testwire/core/model';
import { prepareState, writeAtomically } from '@testwire/core/system';
import { attempt, hash, UsageError } from '@testwire/core/util';

export type StateDir = Options['stateDir'];

export const DEFAULT_STATE_DIR = '.testwire';

const user = process.getuid?.();
const tempFolder = (project: string): string => path.join(tmpdir(), `testwire-hook-${hash(`${user}\0${project}`, 12)}`);
const isOwn = (folder: string): boolean => user === undefined || lstatSync(folder).uid === user;
const pointerIn = (folder: string): string => path.join(folder, 'state-dir.json');

function prepareTemp(project: string): string {
  const folder = tempFolder(project);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!isOwn(folder)) throw new UsageError(`${folder} belongs to another user.`);
  return folder;
}

/** Creates the hook's folder. The hook must count its blocks to limit them, so without a writable state folder it uses a temporary one. */
export function prepareFolder(project: string, stateDir: StateDir): string {
  const inState = stateDir && attempt(() => prepareState(path.resolve(project, stateDir), 'hook'));
  return inState || prepareTemp(project);
}

/** Returns the `stateDir` of the runner's config, if it is known. Asking the runner is too slow for each prompt. */
export function knownStateDir(project: string): StateDir | undefined {
  const folder = tempFolder(project);
  // Most projects have no such file.
  const stateDir = attempt(() => (isOwn(folder) ? JSON.parse(readFileSync(pointerIn(folder), 'utf8')) : undefined));
  if (stateDir === false || typeof stateDir === 'string') return stateDir;
  return existsSync(path.join(project, DEFAULT_STATE_DIR)) ? DEFAULT_STATE_DIR : undefined;
}

/** Keeps the config's `stateDir` for `knownStateDir`. */
export function rememberStateDir(project: string, stateDir: StateDir): void {
  if (stateDir === (knownStateDir(project) ?? DEFAULT_STATE_DIR)) return;
  if (stateDir === DEFAULT_STATE_DIR) rmSync(pointerIn(tempFolder(project)), { force: true });
  else writeAtomically(pointerIn(prepareTemp(project)), JSON.stringify(stateDir));
}
