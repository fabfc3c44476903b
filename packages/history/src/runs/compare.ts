import type { FailureBuilder } from '@testwire/core/analysis';
import { contentHashOf, errorLine, identify, isComputed } from '@testwire/core/analysis';
import type {
  Changes,
  Failure,
  FileEntry,
  FlakyTest,
  HistoryComparison,
  RunProgress,
  TestEntry,
} from '@testwire/core/model';
import { filesWithProblems, isBroken } from '@testwire/core/model';
import { clip, groupBy, LIMITS, unlessEmpty } from '@testwire/core/util';
import type { CheckoutChanges } from '../git/checkout-changes.ts';
import type { PastFailure, PastProblem, PastRun, StoredRun } from '../model/runs.ts';
import { type FailureGroup, findSuspects, type SuspectContext } from '../suspects/suspects.ts';
import { markColorFailures } from './color-variables.ts';
import { flakiness } from './flaky.ts';
import type { Resolution, ThisRun } from './follow-up.ts';
import { resolutionOf } from './follow-up.ts';
import { findUnresolved, labelOf, type Unresolved } from './open.ts';
import type { TestOutcomeInRun, Timeline } from './timeline.ts';
import { explainFixes } from './turned-green.ts';

/** Up to this many runs are exempt from pruning because open failures refer to them, for at most 30 days. */
const HELD = { runs: 10, milliseconds: 30 * 86_400_000 };
const MAX_MESSAGES = 5;

/** The comparison, with what to store for later runs. */
export interface Compared extends HistoryComparison {
  keep: Pick<PastRun, 'failures' | 'problems' | 'dropped' | 'closed' | 'holds'>;
  /** The ids of the files that must not count as having passed, because this run did not retry what failed in them. */
  unproven: string[];
}

interface CurrentRun
  extends Omit<SuspectContext, 'checkout' | 'greenFiles'>,
    Pick<ThisRun, 'info' | 'ending' | 'selection' | 'flags'> {
  state: RunProgress;
  builder: FailureBuilder;
  checkout?: CheckoutChanges;
  envFiles?: string;
  colorVariables: string[];
  time: number;
}

type Located = { file: FileEntry; test: TestEntry };

function toPastFailure({ file, test }: Located, { builder, cleaner, sources, info }: CurrentRun): PastFailure {
  const lines = sources.lines(file.file);
  const error = test.failure?.error ?? test.earlierError;
  const names = [...test.suites, test.name];
  return {
    id: test.result.testId,
    file: file.file,
    fileId: identify(file),
    project: file.ref.project,
    flags: unlessEmpty(file.ref.rerunFlags),
    test: clip(builder.suiteName(names), 200),
    names: names.join(' ').length <= LIMITS.name ? names.map((name) => cleaner.redact(name)) : undefined,
    occurrence: test.occurrence || undefined,
    position: test.position,
    computed: isComputed(lines ?? [], test) || undefined,
    shuffled: info.seed !== undefined || test.shuffled || undefined,
    fails: test.retries + Number(test.result.status === 'failed'),
    passed: test.result.status === 'passed' || undefined,
    timeout: error?.type === 'TimeoutError' || undefined,
    message: error ? errorLine(error, 200) : '',
    fileHash: contentHashOf(lines),
  };
}

function toPastProblem(file: FileEntry, { unattachedFailures }: RunProgress): PastProblem {
  const problems = [...file.problems, ...unattachedFailures.filter((failure) => failure.file === file.file)];
  const { project, rerunFlags } = file.ref;
  return {
    id: identify(file),
    file: file.file,
    project,
    flags: unlessEmpty(rerunFlags),
    broken: isBroken(file) || undefined,
    messages: [...new Set(problems.map(({ error }) => errorLine(error, 200)))].slice(0, MAX_MESSAGES),
  };
}

/** Counts what changed and finds the flaky tests, among the tests that fail now or did before. */
function compareTests(
  timeline: Timeline,
  tests: Map<string, Located>,
  current: CurrentRun,
): { changes: Changes; failures: PastFailure[]; flaky: FlakyTest[] } {
  const { state, builder, sources, checkout } = current;
  const hashOf = (file: string): string => contentHashOf(sources.lines(file));
  const thisRun = {
    id: 'now',
    time: current.time,
    code: checkout?.code,
    envFiles: current.envFiles,
    executed: state.counts.passed + state.counts.failed,
  };
  const changes: Changes = { new: 0, stillFailing: 0, fixed: 0, dropped: 0 };
  const failures: PastFailure[] = [];
  const flaky: FlakyTest[] = [];
  for (const [id, located] of tests) {
    const { file, test } = located;
    if (test.result.status !== 'passed' && test.result.status !== 'failed') continue;
    const failure = test.failure || test.retries ? toPastFailure(located, current) : undefined;
    if (failure) failures.push(failure);
    if (test.failure?.state) changes[test.failure.state]++;
    else if (test.result.status === 'passed' && timeline.wasFailing(id)) changes.fixed++;

    const now: TestOutcomeInRun = { run: thisRun, failure };
    // A reused pass is no evidence.
    const hasRun = ({ run }: TestOutcomeInRun): boolean => run.ranOnly?.includes(identify(file)) ?? true;
    const metrics =
      !file.reused &&
      (failure?.passed || timeline.failures.has(id)) &&
      flakiness([...timeline.of(id).filter(hasRun), now], () => hashOf(file.file));
    if (!metrics) continue;
    const where = { testName: builder.name(test.name), suiteName: builder.suiteName(test.suites), file: file.file };
    flaky.push({
      flaky: { ...where, line: builder.declaration(file.file, test), ...metrics },
      retried: failure?.passed ?? false,
      file,
      test,
    });
  }
  return { changes, failures, flaky: flaky.sort((a, b) => b.flaky.flakinessScore - a.flaky.flakinessScore) };
}

/** Lists the failures of this run, each under the id of its test, or of its file if it is no test's result. */
function failuresById(state: RunProgress, tests: Map<string, Located>): { id: string; failure: Failure }[] {
  const unattachedFailures = groupBy(state.unattachedFailures, ({ file }) => file);
  return [
    ...[...tests].flatMap(([id, { test }]) => (test.failure ? { id, failure: test.failure } : [])),
    ...filesWithProblems(state).flatMap((file) =>
      [...file.problems, ...(unattachedFailures.get(file.file) ?? [])].map((failure) => ({
        id: identify(file),
        failure,
      })),
    ),
  ];
}

/** Groups failures by the code on which they last passed. Those that just turned red come first, and then the newest. */
function groupByBaseline(failing: { id: string; failure: Failure }[], timeline: Timeline): FailureGroup[] {
  const traced = failing
    .filter(({ failure }) => !failure.preexisting)
    .map(({ id, failure }) => ({ failure, green: timeline.lastPass(id), red: timeline.redRuns(id)[0] }));
  const groups = [...groupBy(traced, ({ green, red }) => `${green?.code?.id} ${red === undefined}`).values()];
  return groups
    .sort(
      ([a], [b]) =>
        Number(a.red !== undefined) - Number(b.red !== undefined) || (b.green?.time ?? 0) - (a.green?.time ?? 0),
    )
    .map((group) => ({
      failures: group.map(({ failure }) => failure),
      baseline: group[0].green?.code,
      firstRed: group.reduce((last, other) => ((other.red?.time ?? 0) > (last.red?.time ?? 0) ? other : last)).red
        ?.code,
    }));
}

/** Picks the runs to exempt from pruning: those with open failures, and then those in which these tests last passed. */
function runsToHold(open: Unresolved[], failingIds: string[], timeline: Timeline, time: number): string[] {
  const newestFirst = (runs: (StoredRun | undefined)[]): StoredRun[] =>
    [...new Set(runs)].filter((run) => run !== undefined).sort((a, b) => b.time - a.time);
  const holders = newestFirst(open.map(({ run }) => run)).filter((run) => time - run.time < HELD.milliseconds);
  const baselines = newestFirst([...failingIds, ...open.map(({ id }) => id)].map((id) => timeline.lastPass(id)));
  return [...new Set([...holders, ...baselines].map(({ id }) => id))].slice(0, HELD.runs);
}

export function compareWithHistory(timeline: Timeline, current: CurrentRun): Compared {
  const { state, checkout, info } = current;
  const files = state.files;
  // Only a test that fails now, or did before, can have anything to report.
  const tests = new Map<string, Located>();
  // A pass does not fix a test that another runner of the same script has failed.
  const elsewhere = new Set(current.ending.script?.failedElsewhere);
  const failedBefore = (id: string): boolean => timeline.failures.has(id) && !elsewhere.has(id);
  for (const file of files) {
    for (const test of file.tests.values())
      if (test.failure || test.retries || failedBefore(test.result.testId))
        tests.set(test.result.testId, { file, test });
  }
  const { changes, failures, flaky } = compareTests(timeline, tests, current);

  const thisRun = {
    ...current,
    code: checkout?.code,
    tests,
    files: new Map(files.map((file) => [identify(file), file])),
  };
  const earlier = findUnresolved(timeline).filter(({ id }) => !elsewhere.has(id));
  const resolutions = groupBy(earlier, (unresolved) => resolutionOf(unresolved, thisRun));
  const withResolution = (resolution: Resolution): Unresolved[] => resolutions.get(resolution) ?? [];
  const idsOf = (list: { id: string }[]): string[] => list.map(({ id }) => id);
  changes.dropped = withResolution('dropped').length;
  // A pass on a retry is reported as flaky instead.
  const fixed = withResolution('ran').filter(({ id }) => {
    const { test, file } = tests.get(id) ?? {};
    return test?.result.status === 'passed' && !test.retries && !file?.linted;
  });

  const failing = failuresById(state, tests);
  const red = new Set(failing.map(({ failure }) => failure.file));
  const testFiles = files.flatMap(({ file, linted }) => (linted ? [] : file));
  const greenFiles = testFiles.filter((file) => !red.has(file));
  const edits = checkout && { ...current, checkout, greenFiles };
  markColorFailures(failing, timeline, { ...current, edits });
  // Failures that a colour variable explains would point at innocent edits.
  const others = failing.filter(({ failure }) => !failure.variable);
  const found = edits && findSuspects(groupByBaseline(others.length ? others : failing, timeline), edits);
  return {
    changes: Object.values(changes).some(Boolean) ? changes : undefined,
    dropped: withResolution('dropped').map(labelOf).sort(),
    open: withResolution('not_run').map(labelOf).sort(),
    fixes: checkout
      ? explainFixes(fixed, { ...current, checkout, framework: info.framework, testFiles: new Set(testFiles) })
      : [],
    flaky,
    suspects: found?.suspects ?? [],
    suspectsOmitted: found?.omitted ?? 0,
    keep: {
      failures,
      problems: unlessEmpty(filesWithProblems(state).map((file) => toPastProblem(file, state))),
      dropped: idsOf(withResolution('dropped')),
      closed: unlessEmpty(idsOf(withResolution('closed'))),
      holds: runsToHold(
        [...withResolution('not_run'), ...withResolution('blocked')],
        idsOf(failing),
        timeline,
        current.time,
      ),
    },
    unproven: idsOf(withResolution('not_run').filter(({ problem }) => problem)),
  };
}
