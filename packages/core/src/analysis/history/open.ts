import type { OpenFailure, PastFailure, PastProblem, StoredRun } from '../../model/history.ts';
import type { Timeline } from './timeline.ts';

/** A test or a file that failed when it last ran, and that no run has found to be gone since. */
export type Unresolved = { id: string; run: StoredRun; fileId: string; file: string } & (
  | { failure: PastFailure; problem?: undefined }
  | { failure?: undefined; problem: PastProblem }
);

export function findUnresolved(timeline: Timeline): Unresolved[] {
  const endedAt = new Map<string, number>();
  for (const { dropped, closed = [], time } of timeline.runs)
    for (const id of [...dropped, ...closed]) endedAt.set(id, time);
  const stands = (id: string, run: StoredRun): boolean => (endedAt.get(id) ?? 0) <= run.time;
  const tests = [...timeline.failures.keys()].flatMap((id): Unresolved[] => {
    const { run, failure } = timeline.last(id) ?? {};
    if (!run || !failure || failure.passed || !stands(id, run)) return [];
    return [{ id, run, fileId: failure.fileId, file: failure.file, failure }];
  });
  const files = [...timeline.troubles.keys()].flatMap((id): Unresolved[] => {
    const run = timeline.redRuns(id).at(-1);
    const problem = run?.problems?.find((other) => other.id === id);
    return run && problem && stands(id, run) ? [{ id, run, fileId: id, file: problem.file, problem }] : [];
  });
  return [...tests, ...files];
}

export function labelOf({ file, failure }: Unresolved): string {
  return failure ? `${file} > ${failure.test}` : file;
}

export function toOpenFailure(unresolved: Unresolved): OpenFailure {
  const { id, run, failure, problem } = unresolved;
  const { file, project, flags } = failure ?? problem;
  const { names, occurrence } = failure ?? {};
  return {
    id,
    kind: failure ? 'test' : 'file',
    ...{ file, project, flags, names, occurrence },
    label: labelOf(unresolved),
    selector: { file, names, flags },
    runId: run.id,
    time: run.time,
    framework: run.framework,
    recipe: run.recipe,
  };
}
