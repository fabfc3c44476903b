import path from 'node:path';
import type { Failure, Log } from '../model/failure.ts';
import type { Options } from '../model/options.ts';
import type { RunResult } from '../model/result.ts';
import { groupBy, unlessEmpty } from '../util/collections.ts';
import { UsageError } from '../util/errors.ts';
import { relativeTo } from '../util/paths.ts';
import { listSome } from '../util/text.ts';
import { at, fullName, placeOf } from './errors/describe.ts';
import { countFailures } from './errors/group.ts';
import { FoldedLog } from './logs.ts';
import { failureCounts } from './verdict.ts';

/** Tries the selector as an errorId, a `file:line`, a file and part of a name, and returns the first matches. */
export function selectFailures(failures: Failure[], selector: string, cwd: string): Failure[] {
  const place = relativeTo(cwd, path.resolve(cwd, selector)).replace(/(:\d+):\d+$/, '$1');
  const words = selector.toLowerCase();
  const readings: ((failure: Failure) => boolean)[] = [
    ({ errorId }) => errorId === selector,
    (failure) => [at(failure), failure.file].includes(place),
    (failure) => [placeOf(failure), failure.source?.file].includes(place),
    (failure) => fullName(failure) === selector || failure.testName === selector,
    (failure) => fullName(failure).toLowerCase().includes(words),
    (failure) => at(failure).endsWith(`/${place}`) || (!/:\d+$/.test(place) && failure.file.includes(place)),
  ];
  return readings.map((fits) => failures.filter(fits)).find((found) => found.length) ?? [];
}

/** A record has a line for each write. This joins them into one log for each test, and one for each file outside its tests. */
function foldLogs(logs: Log[]): Log[] {
  return [...groupBy(logs, ({ file, test = '' }) => `${file}\0${test}`).values()].map((parts) => {
    const folded = new FoldedLog(Number.POSITIVE_INFINITY);
    for (const { text } of parts) folded.add(text);
    return { ...parts[0], text: folded.text };
  });
}

/** Returns the output of these tests, and of their files outside any test. */
function logsOf(chosen: Failure[], logs: Log[]): Log[] {
  const wanted = new Set(chosen.flatMap((failure) => [`${failure.file}\0`, `${failure.file}\0${fullName(failure)}`]));
  return foldLogs(logs.filter(({ file, test = '' }) => wanted.has(`${file}\0${test}`)));
}

/** Applies the `logs` option to a saved run. Only a record holds the output that the run itself did not show. */
export function withLogs(run: RunResult, setting: Options['logs']): RunResult {
  if (setting === 'none') return { ...run, logs: undefined };
  if (setting === 'auto' || !run.recordedLogs) return run;
  return {
    ...run,
    logs: foldLogs(run.recordedLogs),
    warnings: run.warnings.filter(({ code }) => code !== 'LOGS_HIDDEN'),
  };
}

/** Narrows a result to the failures that a selector picks, ungrouped and with their logs. It throws if it picks none. */
export function narrowResult(run: RunResult, selector: string, cwd: string): RunResult {
  const chosen = selectFailures(run.failures, selector, cwd);
  if (!chosen.length) {
    const trimmed = run.partial ? ' This stream holds only some of them; its record has all.' : '';
    const known = run.distinct.length
      ? `Failures are at ${listSome(run.distinct.map(at), 5)}.${trimmed}`
      : `It had none: ${run.headline}`;
    throw new UsageError(`no failure of that run matches "${selector}". ${known}`);
  }
  const files = new Set(chosen.map(({ file }) => file));
  return {
    ...run,
    headlineCounts: run.headlineCounts ?? failureCounts(run.summary, run.distinct[0]),
    suites: run.suites.filter(({ file }) => files.has(file)),
    failures: chosen,
    distinct: chosen,
    more: undefined,
    omitted: (run.summary.problems ?? 0) - countFailures(chosen) || undefined,
    flaky: run.flaky.filter(({ file }) => files.has(file)),
    coverage: undefined,
    logs: unlessEmpty(logsOf(chosen, run.recordedLogs ?? run.logs ?? [])),
    suggestions: [],
  };
}
