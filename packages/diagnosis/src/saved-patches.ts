import path from 'node:path';
import { listStored, prepareState, prune, writeAtomically } from '@testwire/core/system';

const PATCH = /^exec_\w+-\d+\.patch$/;
/** Earlier inquiries keep this many patches. */
const PATCHES_KEPT = 50;

/** Makes the folder for patches, removes the oldest ones, and returns a function that saves one and gives its path. */
export function patchSaver(stateDir: string, executionId: string): (patch: Buffer) => string {
  const folder = prepareState(stateDir, 'why');
  prune(listStored(folder, PATCH), { files: PATCHES_KEPT });
  let number = 0;
  return (patch) => {
    const file = path.join(folder, `${executionId}-${++number}.patch`);
    writeAtomically(file, patch);
    return file;
  };
}
