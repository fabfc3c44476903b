import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync } from 'node:fs';
import path from 'node:path';
import { writeVersion } from '../copy/files.ts';
import type { Edit } from './edit-list.ts';
import { filesWith, filesWithout, isSecretChange } from './edit-list.ts';

const CONTEXT = 3;

function areClose(one: Edit, other: Edit): boolean {
  if (one.kind !== 'lines' || other.kind !== 'lines' || one.change.file !== other.change.file) return false;
  const [first, second] = one.hunk.line < other.hunk.line ? [one.hunk, other.hunk] : [other.hunk, one.hunk];
  return second.line - first.line - first.added.length < CONTEXT;
}

/**
 * Returns a patch that undoes these edits, for `git apply` at the repository's root. Git writes it from two folders in
 * `scratch`. If an edit of another patch is close by, it has less context, so that both can be applied in any order.
 * A patch cannot be redacted, so it leaves out the files that are named like secrets.
 */
export function undoPatch(all: Edit[], ofOtherPatches: Edit[], scratch: string): Buffer | undefined {
  const edits = all.filter(({ change }) => !isSecretChange(change));
  if (!edits.length) return undefined;
  const cwd = mkdtempSync(path.join(scratch, 'patch-'));
  const [now, then] = [filesWith(edits), filesWithout(edits)];
  for (const [side, files] of Object.entries({ a: now, b: then })) {
    mkdirSync(path.join(cwd, side));
    for (const [file, version] of files) if (version) writeVersion(path.join(cwd, side), file, version);
  }
  const context = edits.some((edit) => ofOtherPatches.some((other) => areClose(edit, other))) ? 1 : CONTEXT;
  // The user's settings would change the form of the patch.
  const env = {
    PATH: process.env.PATH,
    GIT_CONFIG_GLOBAL: path.join(cwd, 'no-such-config'),
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CEILING_DIRECTORIES: scratch,
  };
  const args = ['diff', '--no-index', '--no-prefix', '--no-renames', '--binary', `--unified=${context}`, 'a', 'b'];
  const { status, stdout } = spawnSync('git', args, { cwd, env, maxBuffer: Number.POSITIVE_INFINITY });
  return status === 1 && stdout.length ? stdout : undefined;
}
