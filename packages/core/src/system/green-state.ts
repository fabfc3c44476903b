import path from 'node:path';
import type { CodeState, PastRun } from '../model/history.ts';
import type { Options } from '../model/options.ts';
import { isOk } from '../model/status.ts';
import { groupBy } from '../util/collections.ts';
import { Checkout } from './checkout.ts';
import { readRunsOf } from './history-store.ts';
import { findUp } from './workspace.ts';

// The stop hook loads this file each time an agent stops, so it imports little and asks git one question.

/** Returns the last run of the full selection on this code, if it was green and no run has been red since. */
function standingGreen(runs: PastRun[], code: CodeState): PastRun | undefined {
  const since = runs.slice(runs.findLastIndex(({ status }) => !isOk(status)) + 1);
  return since.findLast((run) => run.full && run.whole && run.executed > 0 && run.code?.id === code.id);
}

/**
 * Gives the current state of the code, and says whether all the tests of these folders are known to pass on it.
 * The folders are packages of one repository. Without git the state is undefined, and nothing is known.
 */
export function checkGreen(
  folders: string | string[],
  { stateDir }: Pick<Options, 'stateDir'>,
): { code: CodeState | undefined; green: boolean } {
  const all = [folders].flat();
  const root = all[0] && findUp(all[0], ['.git']);
  if (!root) return { code: undefined, green: false };
  const histories = all.map((cwd) => (stateDir ? readRunsOf(cwd, path.resolve(cwd, stateDir)) : []));
  // A folder that uses two runners has a history for each.
  const places = histories.flatMap((runs) => [...groupBy(runs, ({ place }) => place).values()]);
  const outputs = places.flatMap((runs) => runs.findLast(({ full }) => full)?.outputs ?? []);
  const { code } = new Checkout(root, outputs);
  const known = code !== undefined && histories.every((runs) => runs.length);
  return { code, green: known && places.every((runs) => standingGreen(runs, code)) };
}
