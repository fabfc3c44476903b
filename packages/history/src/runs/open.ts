import { contentHashOf, declarationLine } from '@testwire/core/analysis';
import type { SourceFiles } from '@testwire/core/model';
import type { OpenFailure, PastFailure, PastProblem, StoredRun } from '../model/runs.ts';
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
  const stillApplies = (id: string, run: StoredRun): boolean => (endedAt.get(id) ?? 0) <= run.time;
  const tests = [...timeline.failures.keys()].flatMap((id): Unresolved[] => {
    const { run, failure } = timeline.last(id) ?? {};
    if (!run || !failure || failure.passed || !stillApplies(id, run)) return [];
    return [{ id, run, fileId: failure.fileId, file: failure.file, failure }];
  });
  const files = [...timeline.fileFailures.keys()].flatMap((id): Unresolved[] => {
    const run = timeline.redRuns(id).at(-1);
    const problem = run?.problems?.find((other) => other.id === id);
    return run && problem && stillApplies(id, run) ? [{ id, run, fileId: id, file: problem.file, problem }] : [];
  });
  return [...tests, ...files];
}

/** Says whether a test's file has changed and no longer declares the test. */
export function isUndeclared({ file, failure }: Unresolved, sources: SourceFiles): boolean {
  const lines = sources.lines(file);
  if (!lines || !failure?.names || failure.computed || contentHashOf(lines) === failure.fileHash) return false;
  const suites = failure.names.slice(0, -1);
  return declarationLine(lines, { suites, name: failure.names.at(-1) ?? '', occurrence: 0 }) === undefined;
}

export function labelOf({ file, failure }: Unresolved): string {
  return failure ? `${file} > ${failure.test}` : file;
}

export function toOpenFailure(unresolved: Unresolved): OpenFailure {
  const { run, failure, problem } = unresolved;
  const { id, file, project, flags } = failure ?? problem;
  const { names, occurrence, computed, shuffled } = failure ?? {};
  return {
    id,
    kind: failure ? 'test' : 'file',
    ...{ file, project, flags, names, occurrence },
    label: labelOf(unresolved),
    selector: { file, names: computed || shuffled ? undefined : names, flags },
    runId: run.id,
    time: run.time,
    framework: run.framework,
    recipe: run.recipe,
  };
}
