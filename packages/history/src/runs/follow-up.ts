import type { Ending, FileEntry, RunInfo, SourceFiles, TestEntry } from '@testwire/core/model';
import { isBroken } from '@testwire/core/model';
import type { CodeState } from '../model/runs.ts';
import { isUndeclared, type Unresolved } from './open.ts';

/**
 * What a run shows about an earlier failure.
 * - `ran`: it has a new result.
 * - `dropped`: the test is skipped, renamed or deleted, and the run says so.
 * - `closed`: it is gone too, but for a reason that needs no warning, such as a change of branch.
 * - `blocked`: its file was part of the run, and another failure kept it from running. Or the test is only on another branch.
 * - `not_run`: it was not part of the run.
 */
export type Resolution = 'ran' | 'dropped' | 'closed' | 'blocked' | 'not_run';

export interface ThisRun {
  info: RunInfo;
  ending: Ending;
  /** The hash of the run's selection, and the flags that it stores for a rerun. */
  selection: string;
  flags: string[] | undefined;
  code: CodeState | undefined;
  sources: SourceFiles;
  /** The run's files, and those of its tests that have ever failed, by id. */
  files: Map<string, FileEntry>;
  tests: Map<string, { test: TestEntry }>;
}

/** Says whether the run's filter would have let this test run, had the test not been skipped in its file. */
function isSelected({ suites, name }: TestEntry, { filtered, namePattern, rerun }: RunInfo): boolean {
  if (!filtered) return true;
  return namePattern !== undefined && new RegExp(namePattern).test([...suites, name].join(rerun?.separator ?? ' '));
}

/** When it cannot tell that a test is gone, the test stays open. */
export function resolutionOf(unresolved: Unresolved, now: ThisRun): Resolution {
  const { id, run, file, fileId, failure, problem } = unresolved;
  const { info, ending, code } = now;
  const onOtherBranch = Boolean(run.code && code && run.code.branch !== code.branch);
  const gone = failure && !onOtherBranch ? 'dropped' : 'closed';
  const stopped = ending.cut || ending.bailed;
  // A file may run in several projects, and only the one in which it failed says anything about the failure.
  const entry = now.files.get(fileId);
  if (!entry) {
    if (!now.sources.exists(file)) return gone;
    if (onOtherBranch && isUndeclared(unresolved, now.sources)) return 'blocked';
    // The same config no longer finds the file. Another config, such as one for end-to-end tests, never did.
    const sameConfig = run.selection === now.selection || String(run.recipe?.flags) === String(now.flags);
    return (ending.script?.full ?? info.full) && !stopped && sameConfig && now.files.size ? 'closed' : 'not_run';
  }
  if (problem) {
    if (entry.problems.length) return 'ran';
    // A filter may have left out the suite whose hook failed.
    return entry.finished && (problem.broken || !info.filtered) ? 'ran' : 'not_run';
  }
  const test = now.tests.get(id)?.test;
  if (test?.result.status === 'passed' || test?.result.status === 'failed') return 'ran';
  if (stopped || !entry.finished) return 'not_run';
  if (isBroken(entry) || test?.notRun) return 'blocked';
  return !test || isSelected(test, info) ? gone : 'not_run';
}
