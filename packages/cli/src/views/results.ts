import { at, countFailures, errorLine, fullName, shortenLog } from '@testwire/core/analysis';
import type { Colours } from '@testwire/core/formats';
import { headlineView, historyLines, shortenFailure } from '@testwire/core/formats';
import type { Failure, Log, RunResult, TestError } from '@testwire/core/model';
import { clipMiddle, oneLine, plural, visible, visibleLine } from '@testwire/core/util';
import { diffRole, errorsOf, framesOf, isFailingLine, logAssigner, tagsOf, titleOf } from './entry.ts';
import { joinBlocks } from './layout.ts';

/** Limits on the output: full entries, index lines, logs outside entries, and characters per text and per log. */
interface Limits {
  entries: number;
  index: number;
  logs: number;
  text: number;
  logText: number;
}

const ALL = Number.POSITIVE_INFINITY;
const SHORTENED: Limits = { entries: 5, index: 20, logs: 3, text: 800, logText: 800 };
const WHOLE: Limits = { entries: ALL, index: ALL, logs: ALL, text: ALL, logText: ALL };

const linesOf = (text: string): string[] => visible(text).split('\n');
const indent = (lines: string[]): string[] => lines.map((line) => line && `  ${line}`);

function errorLines(error: TestError, label: string, failure: Failure, c: Colours): string[] {
  const paint = { expected: c.green, actual: c.red, same: c.dim };
  const value = (role: 'expected' | 'actual'): string[] =>
    error[role] === undefined ? [] : [`${c.dim(`${role}:`.padEnd(9))} ${paint[role](visibleLine(error[role]))}`];
  return [
    ...linesOf(`${label && `${label} `}${error.type}: ${error.message}`),
    ...indent([
      ...value('expected'),
      ...value('actual'),
      ...(error.diff ? linesOf(error.diff).map((line) => paint[diffRole(line) ?? 'same'](line)) : []),
      ...Object.entries(error.fields ?? {}).map(
        ([name, text]) => `${c.dim(`${visibleLine(name)}:`)} ${visibleLine(text)}`,
      ),
      ...framesOf(error, failure).map((frame) => c.dim(`at ${visibleLine(frame)}`)),
    ]),
  ];
}

function logLines({ file, test, text }: Log, limits: Limits, c: Colours): string[] {
  return [
    c.dim(`Output of ${visibleLine(test ?? (file || 'the run'))}:`),
    ...indent(linesOf(shortenLog(text, limits.logText).trimEnd())),
  ];
}

function entryLines(failure: Failure, logs: string[], c: Colours): string[] {
  const { source, rerun, also = [], count = 1 } = failure;
  const tags = visibleLine([...tagsOf(failure), failure.errorId].join(', '));
  const code = source?.code ? linesOf(source.code).map((line) => (isFailingLine(line) ? c.bold : c.dim)(line)) : [];
  const unnamed = count - 1 - also.length;
  return [
    `${c.red('✗')} ${c.bold(visibleLine(titleOf(failure)))}  ${c.cyan(visibleLine(at(failure)))} ${c.dim(`(${tags})`)}`,
    ...indent([
      ...errorsOf(failure.error).flatMap(({ label, error }) => errorLines(error, label, failure, c)),
      ...(source && at(source) !== at(failure) ? [c.cyan(visibleLine(at(source)))] : []),
      ...indent(code),
      ...logs,
      ...also.map((other) => `${c.dim('Same error:')} ${visibleLine(`${other.test}  ${other.at}`.trim())}`),
      ...(unnamed > 0 ? [`${c.dim('Same error:')} ${unnamed} more`] : []),
      ...(rerun ? [`${c.dim('Rerun:')} ${visibleLine(rerun)}`] : []),
    ]),
  ];
}

/** Writes one index line for each failure that has no full entry, up to the limit, and counts the rest. */
function indexLines({ distinct: failures, more = [], omitted = 0 }: RunResult, limits: Limits, c: Colours): string[] {
  const rows = [
    ...failures.slice(limits.entries).map((one) => ({ ...one, at: at(one), test: fullName(one) })),
    ...more.map((mention) => ({ ...mention, error: undefined })),
  ];
  const left = omitted + countFailures(rows.slice(limits.index));
  return [
    ...rows.slice(0, limits.index).map((row) => {
      const words = [oneLine(row.test, 80), row.error && errorLine(row.error, 80)].filter(Boolean).join(': ');
      return `${c.red('✗')} ${c.cyan(visibleLine(row.at))} ${visible(words)}${row.count ? c.dim(` (×${row.count})`) : ''}`;
    }),
    ...(left ? [c.dim(`and ${plural(left, 'other failure')}`)] : []),
  ];
}

function noticeLines({ errors, warnings, headline }: RunResult, limits: Limits, c: Colours): string[] {
  const noticeText = (paint: Colours['red'], code: string, ...texts: (string | undefined)[]): string[] => {
    const [first, ...rest] = linesOf(clipMiddle(texts.filter(Boolean).join('\n'), limits.text * 3));
    return [`${paint(visibleLine(code))} ${first}`, ...indent(rest)];
  };
  return [
    ...errors.flatMap(({ code, message, stack }) => noticeText(c.red, code, message, stack)),
    ...warnings
      .filter(({ code, message }) => code !== 'SKIPPED_TESTS' && message !== headline)
      .flatMap(({ code, message, severity }) => noticeText(severity === 'info' ? c.dim : c.yellow, code, message)),
  ];
}

function view(result: RunResult, limits: Limits, c: Colours): string {
  const { failed, passed, skipped, total, duration } = result.summary;
  const logs = logAssigner(result.logs);
  let cut = result.distinct.length > limits.entries;
  const shownLogs = (some: Log[]): string[] => {
    cut ||= some.some(({ text }) => shortenLog(text, limits.logText) !== text);
    return some.flatMap((log) => logLines(log, limits, c));
  };
  const entries = result.distinct.slice(0, limits.entries).map((failure) => {
    const shown = limits === WHOLE ? failure : shortenFailure(failure, limits.text);
    const lines = entryLines(shown, shownLogs(logs.take(failure)), c);
    cut ||= entryLines(shown, [], c).join() !== entryLines(failure, [], c).join();
    return lines;
  });
  // Output is shown only for failures that have an entry. That of the others appears when `show` selects them.
  const otherLogs = result.distinct.length > limits.entries && limits.logs !== ALL ? [] : logs.rest();
  const rerun = result.suggestions.find(({ action }) => action === 'fix_test_failures')?.automation?.command;
  return joinBlocks([
    [headlineView({ ...result, headline: visible(result.headline) }, c)],
    ...entries,
    indexLines(result, limits, c),
    shownLogs(otherLogs.slice(0, limits.logs)),
    otherLogs.length > limits.logs ? [c.dim(`and ${plural(otherLogs.length - limits.logs, 'other log')}`)] : [],
    noticeLines(result, limits, c),
    [
      ...(result.uncounted
        ? []
        : [
            `  ${c.dim('Tests:')} ${failed} failed, ${passed} passed, ${skipped} skipped, ${total} in all, ${duration} ms`,
          ]),
      ...historyLines(result, c),
      ...(rerun && result.summary.problems !== 1 ? [`  ${c.dim('Rerun all:')} ${visibleLine(rerun)}`] : []),
      ...(cut && entries.length
        ? [`  ${c.dim('Uncut:')} testwire show <errorId|file:line|name> [--from <stream>]`]
        : []),
    ],
  ]);
}

/** Shows a whole run: the leading entries, shortened, and an index of the rest. */
export function resultsView(result: RunResult, c: Colours): string {
  return view(result, SHORTENED, c);
}

/** Shows a whole run in the same way, but with every log uncut. */
export function allLogsView(result: RunResult, c: Colours): string {
  return view(result, { ...SHORTENED, logs: ALL, logText: ALL }, c);
}

/** Shows chosen failures, with nothing cut. */
export function chosenView(result: RunResult, c: Colours): string {
  return view(result, WHOLE, c);
}
