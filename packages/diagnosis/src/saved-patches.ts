import { readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { prepareState, writeWhole } from '@testwire/core/system';

const PATCH = /^exec_\w+-\d+\.patch$/;
/** Earlier inquiries keep this many patches. */
const PATCHES_KEPT = 50;

/** Makes the folder for patches, removes the oldest ones, and returns a function that saves one and gives its path. */
export function patchSaver(stateDir: string, executionId: string): (patch: Buffer) => string {
  const folder = prepareState(stateDir, 'why');
  const earlier = readdirSync(folder)
    .filter((name) => PATCH.test(name))
    .map((name) => path.join(folder, name))
    .map((file) => ({ file, time: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time);
  for (const { file } of earlier.slice(PATCHES_KEPT)) rmSync(file, { force: true });
  let number = 0;
  return (patch) => {
    const file = path.join(folder, `${executionId}-${++number}.patch`);
    writeWhole(file, patch);
    return file;
  };
}
