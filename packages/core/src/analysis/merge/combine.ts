import type { ErrorNotice, Warning } from '../../model/notices.ts';
import type { RunResult, Stamp } from '../../model/result.ts';
import { judge, unfinishedResult, worstOf } from '../verdict.ts';
import { Merger } from './merger.ts';

/** The result of one runner in a larger run. Its paths already start from the folder of that run. */
export interface RunPart {
  /** This names the part in errors and warnings. It is empty for the only runner, in the run's own folder. */
  label: string;
  result: RunResult;
}

/** What the larger run has to say for itself, such as a step of a script that failed. */
export interface OwnNotices {
  errors: ErrorNotice[];
  warnings: Warning[];
}

/** These name tests by their paths in the part's own folder. */
const NAMING_TESTS = ['FAILING_TESTS_DROPPED', 'TESTS_CHANGED_TO_PASS', 'PASSED_WITHOUT_EDIT'];

function labelledWarnings({ label, result }: RunPart): Warning[] {
  return result.warnings.map((one) =>
    label && NAMING_TESTS.includes(one.code) ? { ...one, message: `${label}: ${one.message}` } : one,
  );
}

function mergeParts(parts: RunPart[], stamp: Stamp): RunResult {
  const [only] = parts;
  if (!only)
    return {
      ...unfinishedResult(stamp, { passed: 0, failed: 0, skipped: 0, duration: 0 }, [{ code: '', message: '' }]),
      status: 'success',
      errors: [],
    };
  if (parts.length === 1) return { ...only.result, stamp, warnings: labelledWarnings(only) };
  const merger = new Merger();
  for (const [index, { label, result }] of parts.entries()) {
    const files = [...new Set(result.failures.map(({ file }) => file))];
    const invocations = result.invocations?.map((one) => ({ ...one, files }));
    // Each part counts, although deterministic ones share an id, and a shard's siblings run somewhere else.
    const ownStamp = { ...result.stamp, executionId: String(index).padStart(9) };
    merger.add({ ...result, invocations, stamp: ownStamp, metadata: { framework: result.metadata.framework } }, label);
  }
  return merger.finish(() => stamp);
}

/** Joins the parts of one larger run, such as the packages of a workspace. The result is never better than its worst part. */
export function combineResults(parts: RunPart[], own: OwnNotices, stamp: Stamp, duration: number): RunResult {
  const merged = mergeParts(parts, stamp);
  const errors = [...own.errors, ...merged.errors];
  const warnings = [...merged.warnings, ...own.warnings];
  const summary = { ...merged.summary, duration };
  const verdict = judge({ summary, failures: merged.distinct, errors, warnings, open: merged.open, retried: false });
  const { status, headline } = own.errors.length || !parts.length ? worstOf([merged, verdict]) : merged;
  return { ...merged, status, headline, summary, errors, warnings, historyEntry: undefined };
}
