import path from 'node:path';
import type { Options } from '@testwire/core/model';
import { hash } from '@testwire/core/util';
import type { Checkout } from '@testwire/history';
import { SavedHistory } from '@testwire/history';
import type { Baseline, BaselineDiff } from './edits/baseline.ts';
import { baselineAt, changesSince } from './edits/baseline.ts';
import { type Edit, editsOf } from './edits/edit-list.ts';
import { pairRenames } from './edits/renames.ts';
import type { Question } from './inquiry.ts';
import type { KnownFailure } from './known-failures.ts';

/** Returns a function that finds the state in which a failure's test last passed, in the history of its own package. */
export function lastPassFinder(
  cwd: string,
  options: Options,
): (known: KnownFailure) => { passed: boolean; baseline?: Baseline } {
  const histories = new Map<string, SavedHistory>();
  return ({ id, invocation: { folder } }) => {
    const history = histories.get(folder) ?? new SavedHistory(path.resolve(cwd, folder), options);
    histories.set(folder, history);
    const pass = id === undefined ? undefined : history.lastPass(id);
    return { passed: pass !== undefined, baseline: pass?.code && { code: pass.code, stateDir: history.stateDir } };
  };
}

function fingerprint({ files, unrestorable }: BaselineDiff): string {
  return JSON.stringify([unrestorable, files.map(({ file, before }) => [file, before && hash(before.content, 16)])]);
}

/**
 * Gives each failure its baseline: the commit `since`, or else the state in which it last passed, or else HEAD.
 * Failures whose baselines hold the same code share one question. A failure with no baseline is in none.
 */
export async function questionsOf(
  known: KnownFailure[],
  checkout: Checkout,
  lastPass: ReturnType<typeof lastPassFinder>,
  { since, pause }: { since?: string; pause(): Promise<void> },
): Promise<Question[]> {
  const byState = new Map<string, Question | undefined>();
  const byContent = new Map<string, Question>();
  const questionAt = async (baseline: Baseline): Promise<Question | undefined> => {
    if (byState.has(baseline.code.id)) return byState.get(baseline.code.id);
    const changes = await changesSince(baseline, checkout, pause);
    const key = changes && fingerprint(changes);
    if (key && !byContent.has(key)) {
      const edits: Edit[] = [];
      for (const change of pairRenames(changes.files)) {
        await pause();
        for (const edit of editsOf(change)) edits.push(edit);
      }
      byContent.set(key, { known: [], edits, unrestorable: changes.unrestorable, passedThere: new Set() });
    }
    return byState.set(baseline.code.id, byContent.get(key ?? '')).get(baseline.code.id);
  };
  const commit = since ?? checkout.code?.commit;
  for (const one of known) {
    const baseline = since === undefined ? lastPass(one).baseline : undefined;
    const sincePass = baseline && (await questionAt(baseline));
    sincePass?.passedThere.add(one);
    (sincePass ?? (commit === undefined ? undefined : await questionAt(baselineAt(commit))))?.known.push(one);
  }
  return [...byContent.values()];
}
