import type { Failure, TestError } from '../../model/failure.ts';
import { withoutNameFilter } from '../rerun/commands.ts';

const MISMATCH = /^Snapshot `.*` mismatched|^expect\(\w*\)(\.\w+)?\.to\w+Snapshot\((?!properties)/s;
/** Every supported runner rewrites snapshots with this flag. */
const UPDATE_FLAG = '-u';
/** A longer name filter would push the suggestion out of the budget, so the step then names the file alone. */
const LONGEST_COMMAND = 300;

function isMismatch({ message, expected, diff, others = [] }: TestError): boolean {
  return (MISMATCH.test(message.slice(0, 3000)) && (expected ?? diff) !== undefined) || others.some(isMismatch);
}

/**
 * Returns the step that accepts mismatched snapshots, if there are any. It is a step and never the suggestion's
 * command, because only the reader knows whether the new output is right. `commandFor` reruns the files of several failures.
 */
export function snapshotSteps(failures: Failure[], commandFor?: (failures: Failure[]) => string | undefined): string[] {
  const mismatched = failures.filter(({ error }) => isMismatch(error));
  const rerun = mismatched[0]?.rerun;
  if (!rerun) return [];
  const several = mismatched.length > 1 && commandFor;
  const command = several ? commandFor(mismatched) : rerun.length > LONGEST_COMMAND ? withoutNameFilter(rerun) : rerun;
  if (!command) return [];
  return [`If the new output is right, update the ${several ? 'snapshots' : 'snapshot'}: ${command} ${UPDATE_FLAG}`];
}
