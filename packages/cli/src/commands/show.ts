import path from 'node:path';
import { at, fullName, placeOf } from '../../../core/src/failure/describe.ts';
import { compareFailures } from '../../../core/src/failure/group.ts';
import { type Failure, type Log, type TestResults, TestResultsSchema } from '../../../core/src/format/results.ts';
import { UsageError } from '../../../core/src/io/options.ts';
import { relativeTo } from '../../../core/src/io/workspace.ts';
import { groupBy, sum } from '../../../core/src/numbers.ts';
import type { ReadRun } from '../../../core/src/reader/runs.ts';
import { FoldedLog } from '../../../core/src/run/logs.ts';
import { listSome } from '../../../core/src/text.ts';
import type { Command, Context } from '../command.ts';
import { chosenRun, listsOf } from '../input.ts';
import { print } from '../output.ts';
import { findingsView } from '../view/findings.ts';
import { pageView } from '../view/html/page.ts';
import { chosenView, resultsView } from '../view/results.ts';

/** The failures that the first fitting reading of the selector finds: an errorId, a place, a file, or part of a name. */
function select(failures: Failure[], selector: string, cwd: string): Failure[] {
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

/** The output of these tests, and of their files outside any test. */
function logsOf(chosen: Failure[], logs: Log[]): Log[] {
  const wanted = new Set(chosen.flatMap((failure) => [`${failure.file}\0`, `${failure.file}\0${fullName(failure)}`]));
  return [...groupBy(logs, ({ file, test = '' }) => `${file}\0${test}`)].flatMap(([key, parts]) => {
    const folded = new FoldedLog(Number.POSITIVE_INFINITY);
    for (const { text } of wanted.has(key) ? parts : []) folded.add(text);
    return folded.lines ? [{ ...parts[0], text: folded.text }] : [];
  });
}

function narrow(run: ReadRun, selector: string, cwd: string): TestResults {
  const { result } = run;
  const { data } = result;
  const chosen = select(run.failures?.toSorted(compareFailures) ?? data.failures, selector, cwd);
  if (!chosen.length) {
    const trimmed = run.failures ? '' : ' This stream holds only some of them; its record has all.';
    const known = data.failures.length
      ? `Failures are at ${listSome(data.failures.map(at), 5)}.${trimmed}`
      : `It had none: ${result.headline}`;
    throw new UsageError(`no failure of that run matches "${selector}". ${known}`);
  }
  const files = new Set(chosen.map(({ file }) => file));
  const logs = logsOf(chosen, run.logs.length ? run.logs : (data.logs ?? []));
  return {
    ...result,
    data: {
      ...data,
      suites: data.suites.filter(({ file }) => files.has(file)),
      failures: chosen,
      more: undefined,
      omitted: (data.summary.problems ?? 0) - sum(chosen, ({ count }) => count ?? 1) || undefined,
      flaky: data.flaky.filter(({ file }) => files.has(file)),
      coverage: undefined,
      logs: logs.length ? logs : undefined,
    },
    actionSuggestions: [],
  };
}

function formatOf({ values, flags }: Context): 'html' | 'findings' | undefined {
  const format = values.format?.[0];
  if (format === undefined) return undefined;
  if (format !== 'html' && format !== 'findings')
    throw new UsageError(`--format takes html or findings, not "${format}".`);
  if (flags.mode === 'ai') throw new UsageError(`--format ${format} is not JSON; give --format or --json, not both.`);
  return format;
}

/** The name on a run's finding lines: its file's, as in a review, or else its runner's. */
function agentOf({ values }: Context, { metadata }: TestResults): string {
  const file = values.from?.[0];
  return file && file !== '-' ? path.parse(file).name : (metadata.framework || 'tests').toUpperCase();
}

export const show: Command = {
  usage: '[errorId | file | file:line | part of a name]',
  about: 'Show the last run again, or chosen failures uncut and with their logs',
  flags: {
    from: { value: '<file | ->', help: 'read this stream or record instead of the last run' },
    format: { value: '<html | findings>', help: 'print one self-contained page, or finding lines' },
  },
  schema: TestResultsSchema,
  takes: 1,
  async run(context) {
    const [selector] = context.positionals;
    const format = formatOf(context);
    const run = await chosenRun(context);
    const result = selector === undefined ? run.result : narrow(run, selector, context.cwd);
    const lists = selector === undefined ? listsOf(run) : result.data;
    const budget = selector === undefined || context.flags.budget !== undefined ? context.options.budget : 0;
    const views = {
      terminal: selector === undefined ? resultsView : chosenView,
      html: () => pageView(result, run.failures?.toSorted(compareFailures)),
      // Failures that were not chosen are no finding.
      findings: () =>
        findingsView(
          selector === undefined ? result : { ...result, data: { ...result.data, omitted: undefined } },
          agentOf(context, result),
        ),
    };
    const mode = format ? 'human' : context.mode;
    print({ ...context, mode, options: { ...context.options, budget } }, result, views[format ?? 'terminal'], {
      lists,
      rest: 'Uncut: testwire show <errorId|file:line|name>',
    });
    return 0;
  },
};
