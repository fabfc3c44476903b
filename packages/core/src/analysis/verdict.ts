import type { Failure } from '../model/failure.ts';
import type { ErrorCode, ErrorNotice, Warning } from '../model/notices.ts';
import { ERROR_STATUS } from '../model/notices.ts';
import type { RunResult, Stamp } from '../model/result.ts';
import type { Status } from '../model/status.ts';
import { HEADLINE_LENGTH, isOk, STATUSES } from '../model/status.ts';
import type { Suite, Summary } from '../model/summary.ts';
import { percent } from '../util/numbers.ts';
import { clip, oneLine, plural } from '../util/text.ts';
import { errorLine, placeOf } from './errors/describe.ts';
import { groupFailures } from './errors/group.ts';

type Counts = Omit<Summary, 'total' | 'passRate' | 'failureRate' | 'flakyRate'>;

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

interface VerdictInput {
  summary: Summary;
  /** The failures are grouped, and the leading one is first. */
  failures: Failure[];
  errors: ErrorNotice[];
  warnings: Warning[];
  /** A test passed only on a retry. */
  retried: boolean;
  /** The number of earlier failures that `FAILURES_NOT_RUN` warns of. */
  open?: number;
  /** In a merge, the inputs that gave that warning. */
  openIn?: string;
  reused?: number;
}

export const isFatal = ({ code }: ErrorNotice): boolean => ERROR_STATUS[code as ErrorCode] === 'error';

/** Writes the counts that a red headline starts with. */
export function failureCounts({ failed, total, brokenFiles = 0, problems = 0 }: Summary, first?: Failure): string {
  const kind = first?.kind;
  const parts = [
    ...(brokenFiles ? [`${plural(brokenFiles, 'file')} ${kind === 'load' ? 'did not load' : 'broke'}`] : []),
    ...(failed ? [`${failed} of ${plural(total, 'test')} failed`] : []),
  ];
  return (
    parts.join(', ') ||
    `${plural(problems, kind === 'unhandled' ? 'unhandled error' : 'error')}${kind === 'hook' ? ' in hooks' : ''}`
  );
}

export function openCount(count: number): string {
  return `${plural(count, 'earlier failure')} ${count === 1 ? 'was' : 'were'} not run`;
}

function failureHeadline(summary: Summary, first: Failure): string {
  const lead = failureCounts(summary, first);
  const whole = placeOf(first);
  const place = whole && ` at ${whole.length > 90 ? `…${whole.slice(-89).toWellFormed()}` : whole}`;
  return `${lead}: ${errorLine(first.error, HEADLINE_LENGTH - lead.length - place.length - 2)}${place}`;
}

type Verdict = Pick<RunResult, 'status' | 'headline'>;

function decideVerdict(input: VerdictInput): Verdict & { namesOpen?: true } {
  const { summary, failures, errors, warnings, retried, reused } = input;
  const [first] = failures;
  const fatal = errors.find(isFatal);
  if (fatal)
    return {
      status: 'error',
      headline: `${summary.failed ? `${plural(summary.failed, 'test')} failed, and: ` : ''}${fatal.message}`,
    };
  if (first) return { status: 'failure', headline: failureHeadline(summary, first) };
  if (summary.failed || summary.problems)
    return { status: 'failure', headline: plural(summary.problems ?? summary.failed, 'failure') };

  // The reused tests may include skipped ones.
  const ofThem = reused && !summary.skipped ? ` (${reused} reused)` : '';
  const passed = `${plural(summary.passed, 'test')} passed${ofThem}`;
  const lead = summary.total ? `${passed}, but the run failed` : 'The run failed';
  if (errors[0]) return { status: 'failure', headline: `${lead}: ${errors[0].message}` };
  const warningOf = (code: string): Warning | undefined => warnings.find((warning) => warning.code === code);
  // The failure that stopped this runner is another runner's.
  const bailed = warningOf('BAILED');
  if (bailed) return { status: 'failure', headline: `${passed}, but ${bailed.message}` };
  const nothing = warningOf('NO_TESTS_RAN');
  if (nothing) return { status: 'warning', headline: nothing.message };
  const cached = warningOf('TASKS_CACHED');
  if (cached && !summary.total) return { status: 'success', headline: cached.message };
  const unseen = warningOf('REPORTER_FAULT');
  if (unseen && !summary.total) return { status: 'warning', headline: unseen.message };
  const caveat = warningOf('FAILING_TESTS_DROPPED') ?? (retried ? warningOf('FLAKY_TESTS') : undefined);
  if (caveat) return { status: 'warning', headline: `${passed}, but ${clip(caveat.message, 170)}` };
  const open = warningOf('FAILURES_NOT_RUN');
  if (open) return { status: 'success', headline: `${passed}, but ${clip(open.message, 170)}`, namesOpen: true };
  return {
    status: 'success',
    headline: summary.skipped ? `${passed}, ${summary.skipped} skipped${reused ? ` (${reused} reused)` : ''}` : passed,
  };
}

/** Decides the status of a run, and writes the sentence that says why. */
export function judge(input: VerdictInput): Verdict {
  const { status, headline, namesOpen } = decideVerdict(input);
  const { open, openIn, warnings } = input;
  const warned = open && !namesOpen && warnings.some(({ code }) => code === 'FAILURES_NOT_RUN');
  const withOpen = warned ? `${headline}; ${openIn ? `${openIn}: ` : ''}${openCount(open)}` : headline;
  return { status, headline: oneLine(withOpen.length > HEADLINE_LENGTH ? headline : withOpen, HEADLINE_LENGTH) };
}

/** Picks the run with the worst status. Of equals, it picks the last. */
export function worstOf<T extends { status: Status }>(runs: [T, ...T[]]): T {
  return runs.reduce((worst, run) => (STATUSES.indexOf(run.status) >= STATUSES.indexOf(worst.status) ? run : worst));
}

/** Makes the result of a run that did not finish. It is never ok, and its first error is its headline. */
export function unfinishedResult(
  stamp: Stamp,
  counts: Omit<Counts, 'flaky'>,
  errors: [ErrorNotice, ...ErrorNotice[]],
  failures: Failure[] = [],
): RunResult {
  const omitted = (counts.problems ?? 0) - failures.length || undefined;
  return {
    stamp,
    status: 'error',
    headline: oneLine(errors[0].message, HEADLINE_LENGTH),
    metadata: {},
    summary: toSummary({ ...counts, flaky: 0 }),
    tests: [],
    suites: [],
    failures,
    distinct: groupFailures(failures),
    partial: omitted !== undefined,
    omitted,
    flaky: [],
    suggestions: [],
    warnings: [],
    errors,
  };
}

export function toSuite(
  file: string,
  tests: Iterable<{ status: string }>,
  duration: number,
  hasProblems = false,
  morePasses = 0,
): Suite {
  let [total, passed, failed] = [morePasses, morePasses, 0];
  for (const { status } of tests) {
    total++;
    if (status === 'passed') passed++;
    else if (status === 'failed') failed++;
  }
  const status = failed || hasProblems ? 'failed' : passed ? 'passed' : 'skipped';
  return {
    name: file.slice(file.lastIndexOf('/') + 1),
    file,
    status,
    total,
    passed,
    failed,
    skipped: total - passed - failed,
    duration,
  };
}

/** Applies an error that came after a run's last line. It works on a result and on a document alike. */
export function withLateError<T extends Verdict & { errors: ErrorNotice[] }>(run: T, error: ErrorNotice): T {
  const overruled = isOk(run.status) && { status: 'failure', headline: error.message };
  return { ...run, ...overruled, errors: [...(run.errors ?? []), error] };
}
