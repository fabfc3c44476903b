import { readFileSync, statSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { listStored, prepareState, prune, wallTime, writeAtomically } from '@testwire/core/system';
import { attempt } from '@testwire/core/util';
import type { CodeState, PastRun } from '../model/runs.ts';
import { contentHash } from './checkout.ts';

// The edit store holds the content of uncommitted files, each under its hash, so that a later run can tell what changed.

const NAME = /^[0-9a-f]{12}$/;
/** Fifty runs of a large change fit, and the folder stays a tenth of the size that the records may reach. */
const STORE = { files: 2000, bytes: 20_000_000 };
/** This allows for file systems whose times are coarse. */
const GRACE_MS = 5000;

/** Gives the content that a file had in a state. Returns null if it was deleted then, and undefined if it is not kept. */
export function keptContent(
  stateDir: string | undefined,
  { dirty }: CodeState,
  file: string,
): Buffer | null | undefined {
  const hash = Object.hasOwn(dirty, file) ? dirty[file] : undefined;
  if (hash === '') return null;
  if (!stateDir || !hash || !NAME.test(hash)) return undefined;
  const content = attempt(() => readFileSync(path.join(stateDir, 'edits', hash)));
  return content && contentHash(content) === hash ? content : undefined;
}

export function keepContents(stateDir: string, contents: Map<string, Uint8Array>): void {
  if (!contents.size) return;
  const folder = prepareState(stateDir, 'edits');
  const time = wallTime() / 1000;
  for (const [hash, content] of contents) {
    const file = path.join(folder, hash);
    // The time tells a parallel run that the content is in use.
    if (statSync(file, { throwIfNoEntry: false })?.size === content.length) utimesSync(file, time, time);
    else writeAtomically(file, content);
  }
}

/**
 * Removes the contents that none of `runs` needs, and then those past the limits. The most needed run comes first.
 * Content that was stored after `began` may belong to a parallel run, so it counts as needed.
 */
export function pruneContents(stateDir: string, runs: Pick<PastRun, 'code'>[], began: number): void {
  const stored = new Map(listStored(path.join(stateDir, 'edits'), NAME).map((file) => [file.name, file]));
  const hashes = runs.flatMap(({ code }) => Object.values(code?.dirty ?? {}));
  const needed = new Set(hashes.flatMap((hash) => stored.get(hash) ?? []));
  const inOrder = [...new Set([...needed, ...stored.values()])];
  prune(inOrder, STORE, (file) => needed.has(file) || file.modified > began - GRACE_MS);
}
