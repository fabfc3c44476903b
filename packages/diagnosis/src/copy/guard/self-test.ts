import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { writeAtomically } from '@testwire/core/system';
import { attempt, hash } from '@testwire/core/util';
import { findUnguardedWrite, unknownFileFunction } from '@testwire/intercept';
import { guardWrites } from './writes.ts';

const PASSED = 'guarded';

const resultIn = (folder: string): string => path.join(folder, `self-test.${hash(process.execPath, 12)}`);

/** Tries every way to write under the guard, and stores the result. It needs a process of its own. */
export async function selfTest(folder: string): Promise<void> {
  const guard = (root: string): void => guardWrites({ roots: [root], scratch: `${root}-none` }, () => {});
  const way = await findUnguardedWrite(mkdtempSync(path.join(folder, 'self-test-')), guard);
  writeAtomically(resultIn(folder), way ? `${way} gets past it` : PASSED);
}

/**
 * Says why the guard cannot be trusted in this Node, or returns undefined if it can. `bundle` is the guard's own file.
 * The first process of each Node runs the self-test, and leaves the result in `folder`.
 */
export function faultOfGuard(bundle: string, folder: string): string | undefined {
  const unknown = unknownFileFunction();
  if (unknown) return `it does not know fs.${unknown}`;
  const read = (): string | undefined => attempt(() => readFileSync(resultIn(folder), 'utf8'));
  const code = `require(${JSON.stringify(bundle)}).selfTest(${JSON.stringify(folder)})`;
  const env = { ...process.env, NODE_OPTIONS: '' };
  if (!read()) spawnSync(process.execPath, ['--eval', code], { stdio: 'ignore', env });
  const said = read() ?? 'its self-test did not finish';
  return said === PASSED ? undefined : said;
}
