import { existsSync } from 'node:fs';
import { brief } from '../failure/describe.ts';
import type { Enricher } from '../failure/enrich.ts';
import type { Changes, Flaky, Suspect } from '../format/results.ts';
import type { Workspace } from '../io/workspace.ts';
import type { Ending, RunInfo } from '../run/events.ts';
import { identify } from '../run/identity.ts';
import { type FileEntry, isBroken, type Ledger, type TestEntry } from '../run/ledger.ts';
import { clip, hash } from '../text.ts';
import type { Checkout } from './checkout.ts';
import { flakiness } from './flaky.ts';
import type { CodeState, PastFailure } from './store.ts';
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
export interface Recollection {
  changes?: Changes;
  /** Names of tests that were failing and are no longer run. */
  dropped: string[];
  flaky: FlakyTest[];
  suspects: Suspect[];
  keep: { failures: PastFailure[]; dropped: string[] };
}

export const NO_RECOLLECTION: Recollection = {
  dropped: [],
  flaky: [],
  suspects: [],
  keep: { failures: [], dropped: [] },
};

interface Present {
  ledger: Ledger;
  enricher: Enricher;
  workspace: Workspace;
  info: RunInfo;
  ending: Ending;
  checkout?: Checkout;
}

type Located = { file: FileEntry; test: TestEntry };

function toPastFailure({ file, test }: Located, enricher: Enricher, fileHash: string): PastFailure | undefined {
  const error = test.failure?.error ?? test.earlierError;
  if (!test.failure && !(test.status === 'passed' && test.retries)) return undefined;
  return {
    id: test.id,
    file: file.file,
    fileId: identify(file),
    test: clip(enricher.suiteName([...test.suites, test.name]), 200),
    fails: test.retries + Number(test.status === 'failed'),
    passed: test.status === 'passed' || undefined,
    timeout: error?.type === 'TimeoutError' || undefined,
    message: error ? brief(error, 200) : '',
    fileHash,
  };
}

/** Tests that last failed and that this run shows to be skipped or gone. When it cannot tell, it says nothing. */
function findDropped(
  timeline: Timeline,
  tests: Map<string, Located>,
  { ledger, workspace, info, ending, checkout }: Present,
): PastFailure[] {
  // A file may run in several projects, and a test is gone only if the one it failed in ran.
  const settled = new Set(
    ledger.files.filter((file) => file.finished && !isBroken(file)).map((file) => identify(file)),
  );
  const stopped = ending.cut || ending.bailed;
  const said = new Map(timeline.runs.flatMap(({ dropped, time }) => dropped.map((id): [string, number] => [id, time])));
  return [...timeline.failures.keys()].flatMap((id) => {
    const now = tests.get(id)?.test;
    if (now && (now.status === 'passed' || now.status === 'failed' || now.notRun || info.filtered)) return [];
    const last = timeline.last(id);
    if (!last?.failure || !hasFailed(last) || (said.get(id) ?? 0) > last.run.time) return [];
    if (last.run.code?.branch !== checkout?.code?.branch && last.run.code && checkout?.code) return [];
    const gone = (!stopped && settled.has(last.failure.fileId)) || !existsSync(workspace.absolute(last.failure.file));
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

export function recall(timeline: Timeline, present: Present): Recollection {
  const { ledger, enricher, workspace, checkout } = present;
  const files = ledger.files;
  // Only a test that fails now, or did before, can have anything to report.
  const tests = new Map<string, Located>();
  for (const file of files) {
    for (const test of file.tests.values())
      if (test.failure || test.retries || timeline.failures.has(test.id)) tests.set(test.id, { file, test });
  }
  const hashes = new Map<string, string>();
  const hashOf = (file: string): string =>
    hashes.get(file) ?? (hashes.set(file, hash(workspace.lines(file)?.join('\n') ?? '', 8)).get(file) as string);
  const thisRun = {
    id: 'now',
    time: Date.now(),
    code: tests.size ? checkout?.code : undefined,
    executed: ledger.counts.passed + ledger.counts.failed,
  };

  const changes: Changes = { new: 0, stillFailing: 0, fixed: 0, dropped: 0 };
  const failures: PastFailure[] = [];
  const flaky: FlakyTest[] = [];
  for (const [id, located] of tests) {
    const { file, test } = located;
    if (test.status !== 'passed' && test.status !== 'failed') continue;
    const failure = toPastFailure(located, enricher, test.failure || test.retries ? hashOf(file.file) : '');
    if (failure) failures.push(failure);
    if (test.failure?.state) changes[test.failure.state]++;
    else if (test.status === 'passed' && timeline.wasFailing(id)) changes.fixed++;

    const now: Appearance = { run: thisRun, failure };
    const figures =
      (failure?.passed || timeline.failures.has(id)) && flakiness([...timeline.of(id), now], () => hashOf(file.file));
    if (!figures) continue;
    const where = { testName: enricher.name(test.name), suiteName: enricher.suiteName(test.suites), file: file.file };
    flaky.push({
      flaky: { ...where, line: enricher.declaration(file.file, test), ...figures },
      retried: failure?.passed ?? false,
      file,
      test,
    });
  }
  const dropped = findDropped(timeline, tests, present);
  changes.dropped = dropped.length;

  const problems = [...files.flatMap((file) => file.problems), ...ledger.strays];
  const failing = [...tests.values()].flatMap(({ test }) =>
    test.failure ? [{ id: test.id, failure: test.failure }] : [],
  );
  const ids = [...failing.map(({ id }) => id), ...troubledFiles(ledger).map((file) => identify(file))];
  const all = [...failing.map(({ failure }) => failure), ...problems];
  return {
    changes: Object.values(changes).some(Boolean) ? changes : undefined,
    dropped: dropped.map(({ file, test }) => `${file} > ${test}`).sort(),
    flaky: flaky.sort((a, b) => b.flaky.flakinessScore - a.flaky.flakinessScore),
    suspects: checkout && ids.length ? findSuspects(all, baselinesOf(ids, timeline), checkout, workspace) : [],
    keep: { failures, dropped: dropped.map(({ id }) => id) },
  };
}

/** Files with a failure that is no test's. */
export function troubledFiles(ledger: Ledger): FileEntry[] {
  const strays = new Set(ledger.strays.map(({ file }) => file));
  return ledger.files.filter(({ problems, file }) => problems.length || strays.has(file));
}
