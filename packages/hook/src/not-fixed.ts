import path from 'node:path';
import type { RunResult } from '@testwire/core/model';
import { listSome, oneLine, plural, relativeTo } from '@testwire/core/util';
import { testedFolders } from '@testwire/driver/project';
import type { PastFailure } from '@testwire/history';
import { SavedHistory } from '@testwire/history';
import type { StateDir } from './folder.ts';

const MAX_NOTE = 500;
const MAX_NOTES = 5;
const NOT_FIXED = ['FAILING_TESTS_DROPPED', 'TESTS_CHANGED_TO_PASS', 'PASSED_WITHOUT_EDIT'];

/** A run warns once of a test that went away or turned green with no fix. If the agent made that run, only the agent saw it. */
function inEarlierRuns(project: string, folder: string, history: SavedHistory, from: number, to: number): string[] {
  const runs = history.runs.filter(({ time }) => time >= from && time < to);
  // A test that has run again since it was dropped is back.
  const dropped = new Set(runs.flatMap((run) => run.dropped.filter((id) => !history.hasRunSince(id, run.time))));
  const failures = history.runs.flatMap((run) => run.failures).filter(({ id }) => dropped.has(id));
  const namesOf = (tests: PastFailure[]): string[] => [
    ...new Set(tests.map(({ file, test }) => `${relativeTo(project, path.join(folder, file))} > ${test}`)),
  ];
  const names = namesOf(failures);
  const retried = namesOf(
    history.runs.flatMap((run) => (run.time < from ? [] : run.failures.filter(({ passed }) => passed))),
  );
  const are = names.length === 1 ? 'is' : 'are';
  return [
    ...(names.length
      ? [`${plural(names.length, 'failing test')} ${are} now skipped or gone: ${listSome(names, 3)}`]
      : []),
    ...runs.flatMap((run) => [run.changedToPass, run.passedWithoutEdit].filter((one) => typeof one === 'string')),
    ...(retried.length ? [`${plural(retried.length, 'test')} passed only on a retry: ${listSome(retried, 3)}`] : []),
  ];
}

/** Names the failing tests that were dropped, were changed to pass or passed with no edit, in this run or in the runs between two times. */
export async function notFixed(
  project: string,
  stateDir: StateDir,
  warnings: RunResult['warnings'],
  [from, to]: [number, number],
): Promise<string[]> {
  const earlier = (await testedFolders(project, { stateDir })).flatMap((folder) =>
    inEarlierRuns(project, folder, new SavedHistory(folder, { stateDir }), from, to),
  );
  const own = warnings.filter(({ code }) => NOT_FIXED.includes(code));
  const notes = [...new Set([...earlier, ...own.map(({ message }) => message)])];
  const more = notes.length > MAX_NOTES ? [`${plural(notes.length - MAX_NOTES, 'more run')} warned of such tests`] : [];
  return [...notes.slice(0, MAX_NOTES).map((note) => oneLine(note, MAX_NOTE)), ...more];
}
