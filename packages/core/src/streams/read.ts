import { splitAt } from '../analysis/errors/describe.ts';
import { compareFailures } from '../analysis/errors/group.ts';
import { toSuite, unfinishedResult, withLateError } from '../analysis/verdict.ts';
import { toDocument } from '../formats/document.ts';
import type { Failure, TestError, TestResult } from '../model/failure.ts';
import type { RunResult } from '../model/result.ts';
import { isOk } from '../model/status.ts';
import { groupBy, pick, sum, unlessEmpty } from '../util/collections.ts';
import { hash } from '../util/hash.ts';
import { compareText } from '../util/text.ts';
import type { CompleteMessage } from '../wire/messages.ts';
import { isBriefLine } from '../wire/messages.ts';
import type { TestResults } from '../wire/results.ts';
import { EPOCH, failureWithDefaults } from './defaults.ts';
import type { Source } from './parse/lines.ts';
import { readLines } from './parse/lines.ts';
import type { RunMessages } from './parse/runs.ts';
import { RunCollector } from './parse/runs.ts';
import { fromBriefLine } from './read-brief.ts';
import { upgrade } from './upgrade.ts';

/** The order of the keys is that of a live run's failure. */
function toFailure(test: TestResult, error: TestError, lastRun: string): Failure {
  return {
    errorId: test.errorId ?? '',
    kind: 'test',
    ...pick(test, 'testName', 'suiteName', 'file'),
    line: test.line ?? null,
    project: test.project,
    error,
    ...pick(test, 'source', 'rerun', 'duration'),
    retries: test.retries ?? 0,
    lastRun,
    ...pick(test, 'state', 'preexisting'),
  };
}

/** Collects the failures that the `progress` lines hold. */
function failuresIn({ start, complete, tests, problems }: RunMessages): Failure[] {
  const lastRun = start?.timestamp ?? complete?.timestamp ?? EPOCH;
  const failed = [...tests.values()].flatMap((test) =>
    test.status === 'failed' && test.error ? toFailure(test, test.error, lastRun) : [],
  );
  return [...problems, ...failed];
}

/** Makes a result from a stream that has no `complete`. */
function unfinished(run: RunMessages, damaged: number | undefined): RunResult {
  const { executionId, start, named } = run;
  const { completed = 0, passed = 0, failed = 0, elapsed = 0 } = run.progress ?? {};
  const timestamp = start?.timestamp ?? EPOCH;
  const known = failuresIn(run);
  for (const { test, at = '', message } of named)
    known.push(failureWithDefaults({ testName: test, ...splitAt(at), error: { message } }, timestamp));
  const cutAt = run.cutAt ?? (damaged && damaged >= run.line ? damaged : undefined);
  const why = cutAt ? `line ${cutAt} is cut or damaged` : 'the run was killed or is still going';
  const problems = Math.max(known.length, failed + run.problems.length);
  const result = unfinishedResult(
    { executionId, timestamp },
    { passed, failed, skipped: Math.max(0, completed - passed - failed), duration: Math.round(elapsed), problems },
    [{ code: 'STREAM_INCOMPLETE', message: `The stream has no last line: ${why}` }, ...run.errors, ...run.lateErrors],
    known.map((failure) => ({ ...failure, errorId: failure.errorId || hash(failure.error.message, 6) })),
  );
  return { ...result, metadata: { framework: start?.metadata?.framework, record: start?.metadata?.record } };
}

/** Returns a run's `complete`, upgraded and with late errors applied, or makes one if it is missing. `damaged` is the last line of the source that did not parse. */
export function lastLineOf(run: RunMessages, damaged: number | undefined): CompleteMessage {
  if (!run.complete) return toDocument(unfinished(run, damaged));
  const complete = run.lateErrors.reduce(withLateError, upgrade(run.complete));
  return { ...complete, ok: isOk(complete.status) };
}

/** Joins a run's last line, which must be valid, with what its other lines add. */
export function toRunResult(run: RunMessages, lastLine: CompleteMessage): RunResult {
  if (isBriefLine(lastLine))
    return { ...toRunResult(run, fromBriefLine(lastLine)), uncounted: true, headlineCounts: '' };
  const { status, headline, executionId, timestamp, deterministic, metadata, data, warnings, errors } = lastLine;
  const tests = [...run.tests.values()];
  const recorded = failuresIn(run);
  const whole = recorded.length === (data.summary.problems ?? 0) && recorded.every(({ errorId }) => errorId);
  const listed = new Set(data.suites.map(({ file }) => file));
  const otherSuites = [...groupBy(tests, ({ file }) => file)]
    .filter(([file]) => !listed.has(file))
    .map(([file, own]) =>
      toSuite(
        file,
        own,
        sum(own, ({ duration }) => duration),
      ),
    );
  return {
    ...data,
    stamp: { executionId, timestamp, deterministic },
    status,
    headline,
    metadata,
    tests,
    suites: [...data.suites, ...otherSuites].sort((a, b) => compareText(a.file, b.file)),
    failures: whole ? recorded.sort(compareFailures) : data.failures,
    distinct: data.failures,
    partial: !whole,
    coverageDetail: run.baseline && { files: run.coverage, baseline: run.baseline },
    recordedLogs: unlessEmpty(run.logs),
    invocations: unlessEmpty(run.invocations),
    suggestions: lastLine.actionSuggestions,
    warnings,
    errors,
  };
}

/**
 * Returns one `test_results` for each run in the source, in the order they started. A run without a last line has status `error`.
 * A brief line stays brief, so it has no summary. Its `data.failures`, `warnings` and `errors` are always there.
 */
export async function readResults(source: Source): Promise<TestResults[]> {
  const collector = new RunCollector();
  for await (const lines of readLines(source)) for (const line of lines) collector.take(line);
  return collector.finish().map((run) => lastLineOf(run, collector.damaged));
}
