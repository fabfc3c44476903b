import type { Failure, TestError } from '../../model/failure.ts';
import { listSome } from '../../util/text.ts';
import { isSnapshotMismatch } from '../errors/group.ts';
import { withoutNameFilter } from '../rerun/commands.ts';

/** A longer command would push the suggestion out of the budget, so the step falls back to whole files, and then to fewer files. */
const LONGEST_COMMAND = 300;

function hasMismatch(error: TestError): boolean {
  return isSnapshotMismatch(error) || (error.others ?? []).some(hasMismatch);
}

/**
 * Returns the step that accepts mismatched snapshots, if there are any. It is a step and never the suggestion's
 * command, because only the reader knows whether the new output is right. `commandFor` reruns several failures.
 */
export function snapshotSteps(
  failures: Failure[],
  updateFlag: string,
  commandFor?: (failures: Failure[]) => string | undefined,
): string[] {
  const mismatched = failures.filter(({ error }) => hasMismatch(error));
  const [first] = mismatched;
  if (!first?.rerun) return [];
  const files = [...new Set(mismatched.map(({ file }) => file))];
  const lead = `If the new output is right, update the ${mismatched.length > 1 ? 'snapshots' : 'snapshot'}`;
  // A script that takes no arguments would update every file's snapshots, or none.
  if (!first.rerun.includes(/[\w.-]*$/.exec(first.file)?.[0] ?? ''))
    return [`${lead} of ${listSome(files, 3)} with the runner's ${updateFlag}`];
  for (let count = commandFor ? files.length : 1; ; count = Math.ceil(count / 2)) {
    const chosen = new Set(files.slice(0, count));
    const named =
      (mismatched.length > 1 && commandFor?.(mismatched.filter(({ file }) => chosen.has(file)))) || first.rerun;
    const command = named.length > LONGEST_COMMAND ? withoutNameFilter(named) : named;
    const part = count < files.length ? ` in ${count} of ${files.length} files` : '';
    if (command.length <= LONGEST_COMMAND || count === 1) return [`${lead}${part}: ${command} ${updateFlag}`];
  }
}
