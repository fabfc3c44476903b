import { brief, placeOf } from '../failure/describe.ts';
import { HEADLINE_LENGTH } from '../format/document.ts';
import type { ErrorNotice, Status, Warning } from '../format/envelope.ts';
import { ERROR_STATUS, type ErrorCode } from '../format/notices.ts';
import type { Failure, Summary } from '../format/results.ts';
import { percent } from '../numbers.ts';
import { clip, plural } from '../text.ts';

type Counts = Pick<
  Summary,
  | 'passed'
  | 'failed'
  | 'skipped'
  | 'flaky'
  | 'duration'
  | 'problems'
  | 'todo'
  | 'notRun'
  | 'brokenFiles'
  | 'filesNotRun'
>;

export function toSummary(counts: Counts): Summary {
  const { passed, failed, skipped, flaky, duration } = counts;
  const total = passed + failed + skipped;
  return {
    total,
    passed,
    failed,
    skipped,
    flaky,
    duration,
    passRate: percent(passed, total),
    failureRate: percent(failed, total),
    flakyRate: percent(flaky, total),
    problems: counts.problems || undefined,
    todo: counts.todo || undefined,
    notRun: counts.notRun || undefined,
    brokenFiles: counts.brokenFiles || undefined,
    filesNotRun: counts.filesNotRun || undefined,
  };
}

interface Evidence {
  summary: Summary;
  /** Grouped, the leading one first. */
  failures: Failure[];
  errors: ErrorNotice[];
  warnings: Warning[];
  /** A test passed only on a retry. */
  retried: boolean;
}

const isFatal = ({ code }: ErrorNotice): boolean => ERROR_STATUS[code as ErrorCode] === 'error';

function failureHeadline({ failed, total, brokenFiles = 0, problems = 0 }: Summary, first: Failure): string {
  const parts = [
    ...(brokenFiles ? [`${plural(brokenFiles, 'file')} ${first.kind === 'load' ? 'did not load' : 'broke'}`] : []),
    ...(failed ? [`${failed} of ${plural(total, 'test')} failed`] : []),
  ];
  const lead =
    parts.join(', ') ||
    `${plural(problems, first.kind === 'unhandled' ? 'unhandled error' : 'error')}${first.kind === 'hook' ? ' in hooks' : ''}`;
  const whole = placeOf(first);
  const place = whole && ` at ${whole.length > 90 ? `…${whole.slice(-89).toWellFormed()}` : whole}`;
  return `${lead}: ${brief(first.error, HEADLINE_LENGTH - lead.length - place.length - 2)}${place}`;
}

/** The status of a run, and the sentence that says why. */
export function judge({ summary, failures: [first], errors, warnings, retried }: Evidence): {
  status: Status;
  headline: string;
} {
  const fatal = errors.find(isFatal);
  if (fatal)
    return {
      status: 'error',
      headline: `${summary.failed ? `${plural(summary.failed, 'test')} failed, and: ` : ''}${fatal.message}`,
    };
  if (first) return { status: 'failure', headline: failureHeadline(summary, first) };
  if (summary.failed || summary.problems)
    return { status: 'failure', headline: `${plural(summary.problems ?? summary.failed, 'failure')}` };

  const passed = `${plural(summary.passed, 'test')} passed`;
  if (errors[0]) return { status: 'failure', headline: `${passed}, but the run failed: ${errors[0].message}` };
  const doubt = (code: string): Warning | undefined => warnings.find((warning) => warning.code === code);
  const nothing = doubt('NO_TESTS_RAN');
  if (nothing) return { status: 'warning', headline: nothing.message };
  const caveat = doubt('FAILING_TESTS_DROPPED') ?? (retried ? doubt('FLAKY_TESTS') : undefined);
  if (caveat) return { status: 'warning', headline: `${passed}, but ${clip(caveat.message, 170)}` };
  return { status: 'success', headline: summary.skipped ? `${passed}, ${summary.skipped} skipped` : passed };
}
