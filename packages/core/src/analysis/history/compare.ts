import type { Ending, RunInfo } from '../../model/events.ts';
import type { CodeChanges, CodeState, PastFailure } from '../../model/history.ts';
import type { FileEntry, RunProgress, TestEntry } from '../../model/progress.ts';
import { isBroken } from '../../model/progress.ts';
import type { SourceFiles } from '../../model/source-files.ts';
import type { Changes, Flaky, Suspect } from '../../model/summary.ts';
import { hash } from '../../util/hash.ts';
import { clip } from '../../util/text.ts';
import { errorLine } from '../errors/describe.ts';
import type { FailureBuilder } from '../errors/failure-builder.ts';
import { identify } from '../identity.ts';
import { flakiness } from './flaky.ts';
import { findSuspects } from './suspects.ts';
import { type Appearance, hasFailed, type Timeline } from './timeline.ts';

export interface FlakyTest {
  flaky: Flaky;
  /** It passed on a retry in this run. */
  retried: boolean;
  file: FileEntry;
  test: TestEntry;
}

/** What the past says about this run, and what of this run the future needs. */
export interface HistoryComparison {
  changes?: Changes;
  /** Names of tests that were failing and are no longer run. */
  dropped: string[];
  flaky: FlakyTest[];
  suspects: Suspect[];
  keep: { failures: PastFailure[]; dropped: string[] };
}

export const NO_COMPARISON: HistoryComparison = {
  dropped: [],
  flaky: [],
  suspects: [],
  keep: { failures: [], dropped: [] },
};

interface Present {
  state: RunProgress;
  builder: FailureBuilder;
  sources: SourceFiles;
  info: RunInfo;
  ending: Ending;
  checkout?: CodeChanges;
  time: number;
}

type Located = { file: FileEntry; test: TestEntry };

function toPastFailure({ file, test }: Located, builder: FailureBuilder, fileHash: string): PastFailure | undefined {
  const error = test.failure?.error ?? test.earlierError;
  if (!test.failure && !(test.result.status === 'passed' && test.retries)) return undefined;
  return {
    id: test.result.testId,
    file: file.file,
    fileId: identify(file),
    test: clip(builder.suiteName([...test.suites, test.name]), 200),
    fails: test.retries + Number(test.result.status === 'failed'),
    passed: test.result.status === 'passed' || undefined,
    timeout: error?.type === 'TimeoutError' || undefined,
    message: error ? errorLine(error, 200) : '',
    fileHash,
  };
}

/** Tests that last failed and that this run shows to be skipped or gone. When it cannot tell, it says nothing. */
function findDropped(
  timeline: Timeline,
  tests: Map<string, Located>,
  { state, sources, info, ending, checkout }: Present,
): PastFailure[] {
  // A file may run in several projects, and a test is gone only if the one it failed in ran.
  const settled = new Set(state.files.filter((file) => file.finished && !isBroken(file)).map((file) => identify(file)));
  const stopped = ending.cut || ending.bailed;
  const said = new Map(timeline.runs.flatMap(({ dropped, time }) => dropped.map((id): [string, number] => [id, time])));
  return [...timeline.failures.keys()].flatMap((id) => {
    const now = tests.get(id)?.test;
    if (now && (now.result.status === 'passed' || now.result.status === 'failed' || now.notRun || info.filtered))
      return [];
    const last = timeline.last(id);
    if (!last?.failure || !hasFailed(last) || (said.get(id) ?? 0) > last.run.time) return [];
    if (last.run.code?.branch !== checkout?.code?.branch && last.run.code && checkout?.code) return [];
    const gone = (!stopped && settled.has(last.failure.fileId)) || !sources.exists(last.failure.file);
    return gone ? [last.failure] : [];
  });
}

/** The code at the times when the failing tests last passed, newest first. */
function baselinesOf(ids: string[], timeline: Timeline): (CodeState | undefined)[] {
  const runs = ids.map((id) => timeline.last(id, (appearance) => !hasFailed(appearance))?.run);
  const known = [...new Set(runs)].flatMap((run) => (run?.code ? [run] : [])).sort((a, b) => b.time - a.time);
  const codes = [...new Map(known.map(({ code }) => [code?.id, code])).values()];
  return runs.some((run) => !run?.code) ? [...codes, undefined] : codes;
}

export function compareWithHistory(timeline: Timeline, present: Present): HistoryComparison {
  const { state, builder, sources, checkout } = present;
  const files = state.files;
  // Only a test that fails now, or did before, can have anything to report.
  const tests = new Map<string, Located>();
  for (const file of files) {
    for (const test of file.tests.values())
      if (test.failure || test.retries || timeline.failures.has(test.result.testId))
        tests.set(test.result.testId, { file, test });
  }
  const hashes = new Map<string, string>();
  const hashOf = (file: string): string =>
    hashes.get(file) ?? (hashes.set(file, hash(sources.lines(file)?.join('\n') ?? '', 8)).get(file) as string);
  const thisRun = {
    id: 'now',
    time: present.time,
    code: tests.size ? checkout?.code : undefined,
    executed: state.counts.passed + state.counts.failed,
  };

  const changes: Changes = { new: 0, stillFailing: 0, fixed: 0, dropped: 0 };
  const failures: PastFailure[] = [];
  const flaky: FlakyTest[] = [];
  for (const [id, located] of tests) {
    const { file, test } = located;
    if (test.result.status !== 'passed' && test.result.status !== 'failed') continue;
    const failure = toPastFailure(located, builder, test.failure || test.retries ? hashOf(file.file) : '');
    if (failure) failures.push(failure);
    if (test.failure?.state) changes[test.failure.state]++;
    else if (test.result.status === 'passed' && timeline.wasFailing(id)) changes.fixed++;

    const now: Appearance = { run: thisRun, failure };
    const figures =
      (failure?.passed || timeline.failures.has(id)) && flakiness([...timeline.of(id), now], () => hashOf(file.file));
    if (!figures) continue;
    const where = { testName: builder.name(test.name), suiteName: builder.suiteName(test.suites), file: file.file };
    flaky.push({
      flaky: { ...where, line: builder.declaration(file.file, test), ...figures },
      retried: failure?.passed ?? false,
      file,
      test,
    });
  }
  const dropped = findDropped(timeline, tests, present);
  changes.dropped = dropped.length;

  const problems = [...files.flatMap((file) => file.problems), ...state.strays];
  const failing = [...tests.values()].flatMap(({ test }) =>
    test.failure ? [{ id: test.result.testId, failure: test.failure }] : [],
  );
  const ids = [...failing.map(({ id }) => id), ...troubledFiles(state).map((file) => identify(file))];
  const all = [...failing.map(({ failure }) => failure), ...problems];
  return {
    changes: Object.values(changes).some(Boolean) ? changes : undefined,
    dropped: dropped.map(({ file, test }) => `${file} > ${test}`).sort(),
    flaky: flaky.sort((a, b) => b.flaky.flakinessScore - a.flaky.flakinessScore),
    suspects: checkout && ids.length ? findSuspects(all, baselinesOf(ids, timeline), checkout, sources) : [],
    keep: { failures, dropped: dropped.map(({ id }) => id) },
  };
}

/** Files with a failure that is no test's. */
export function troubledFiles(state: RunProgress): FileEntry[] {
  const strays = new Set(state.strays.map(({ file }) => file));
  return state.files.filter(({ problems, file }) => problems.length || strays.has(file));
}
