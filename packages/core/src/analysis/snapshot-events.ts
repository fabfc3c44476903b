import type { RunEvent } from '../model/events.ts';
import type { RunnerSyntax } from '../model/runner.ts';
import { listSome, plural } from '../util/text.ts';

/** Reports the snapshots that a run has added, and those that no test uses. `fails` says that those fail the run. */
export function snapshotEvents({ flags }: RunnerSyntax, added: number, obsolete: string[], fails: boolean): RunEvent[] {
  const events: RunEvent[] = [];
  if (added)
    events.push({ type: 'warning', code: 'SNAPSHOTS_WRITTEN', message: `${plural(added, 'new snapshot')} written` });
  if (obsolete.length) {
    const names = listSome(obsolete.toSorted(), 3);
    const message = `${plural(obsolete.length, 'obsolete snapshot')}, which ${flags.updateSnapshots} removes: ${names}`;
    events.push({ type: fails ? 'error' : 'warning', code: 'OBSOLETE_SNAPSHOTS', message });
  }
  return events;
}
