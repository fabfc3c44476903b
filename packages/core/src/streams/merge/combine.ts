import { type Conclusion, failuresNotRun } from '../../analysis/conclude.ts';
import { isFatal, judge, worstOf } from '../../analysis/verdict.ts';
import type { Warning } from '../../model/notices.ts';
import type { RunResult } from '../../model/result.ts';
import type { RunnerFlags } from '../../model/runner.ts';
import { Merger } from './merger.ts';
import type { LabelledRun } from './notices.ts';

/** The command's own errors and warnings, such as a step of a script that failed. */
export type OwnNotices = Pick<RunResult, 'errors' | 'warnings'>;

interface CommandFacts extends OwnNotices {
  duration: number;
  runnerFlags: RunnerFlags;
  /** The project's earlier failures that no part ran. They replace each part's own list, which cannot know the others. */
  open?: string[];
}

/** These warnings name tests by their paths in the part's own folder. */
const WARNINGS_WITH_PATHS = ['FAILING_TESTS_DROPPED', 'TESTS_CHANGED_TO_PASS', 'PASSED_WITHOUT_EDIT'];

function mergeParts(parts: LabelledRun[], runnerFlags: RunnerFlags): Conclusion {
  const [only] = parts;
  if (only && parts.length === 1) {
    const labelled = (one: Warning): Warning =>
      only.label && WARNINGS_WITH_PATHS.includes(one.code) ? { ...one, message: `${only.label}: ${one.message}` } : one;
    return { ...only.result, warnings: only.result.warnings.map(labelled) };
  }
  const merger = new Merger(runnerFlags);
  for (const [index, { label, result }] of parts.entries()) {
    const files = [...new Set(result.failures.map(({ file }) => file))];
    const invocations = result.invocations?.map((one) => ({ ...one, files }));
    // Give each part a unique id and no shard, so that none is taken for a duplicate and no shard is reported missing.
    const stamp = { ...result.stamp, executionId: String(index).padStart(9) };
    merger.add({
      label,
      result: { ...result, invocations, stamp, metadata: { framework: result.metadata.framework } },
    });
  }
  return merger.finish();
}

/** Joins the runners beneath one command, whose paths are already rebased. The result is never better than its worst part. */
export function combineResults(
  parts: LabelledRun[],
  { open, duration, runnerFlags, ...own }: CommandFacts,
): Conclusion {
  const merged = mergeParts(parts, runnerFlags);
  const summary = { ...merged.summary, duration };
  const errors = [...own.errors, ...merged.errors];
  const replacesOpen = open && Boolean(open.length || merged.open);
  const warnings = [...merged.warnings, ...own.warnings].filter(
    ({ code }) => !replacesOpen || code !== 'FAILURES_NOT_RUN',
  );
  // A run that was stopped is already not ok, and says that more may be failing.
  const stopped = errors.some(isFatal) || warnings.some(({ code }) => code === 'BAILED');
  if (open?.length && !stopped) warnings.push(failuresNotRun(open.toSorted()));
  const retried = merged.status === 'warning' && summary.flaky > 0;
  const stillOpen = open ? open.length || undefined : merged.open;
  const verdict = judge({
    summary,
    failures: merged.distinct,
    errors,
    warnings,
    retried,
    open: stillOpen,
    reused: merged.reused,
  });
  const { status, headline } = own.errors.length || !parts.length || replacesOpen ? worstOf([merged, verdict]) : merged;
  return {
    ...merged,
    status,
    headline,
    summary,
    errors,
    warnings,
    open: stillOpen,
    filtered: parts.some(({ result }) => result.filtered),
  };
}
