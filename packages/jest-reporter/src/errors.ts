import { isFrame, lastErrorIn, parseErrorText } from '@testwire/core/analysis';
import type { RawError } from '@testwire/core/model';
import { plain } from '@testwire/core/util';
import { withoutOldMessage, withoutOwnColours } from './error-text.ts';

// Jest's error objects lose their message and values on the way from a worker, so nearly everything is read from its text.

const CODE_FRAME = /^ *(?:> *)?\d* \|( |$)/;
/** An entry shows five causes. Jest indents each cause further, so the text of a long chain grows with its square. */
const MAX_CAUSES = 6;
const SECTION = /\n\n\[(cause|errors)\]: /;
const ASSERTION = /^(expect[(.]|assert[(.])/;
/** Matches a printed value. A string may span lines, and nothing else does. */
const VALUE = String.raw`(?:"[^]*?(?<!\\)"(?=\n|$)|.*)`;
const PAIR = new RegExp(
  String.raw`\n\n?((?:Expected|Snapshot)(?: value| substring| message| pattern| length| number of calls)?: +${VALUE}` +
    String.raw`\nReceived(?: value| string| message| length| number of calls)?: +${VALUE})`,
);
const ASSERT_PAIR =
  /\n\nExpected value to [\w ]{0,30}equal to:\n {2}([\s\S]*?)\nReceived:\n {2}([\s\S]*?)(?=\n\nMessage:\n|\n\nDifference:\n|$)/;
const BOILERPLATE = [
  /\nAdd a timeout value to this test.*/,
  /\n\nSnapshot name: .*/,
  /\n\nRequire stack:(\n {2}.*)*/,
  /\n\nHowever, Jest was able to find:.*/s,
  /\n\nPlease check your configuration for these entries:.*/s,
  /\n\nThis is likely because this test is run in a continuous integration.*/,
  /\n\nIf it should pass with deep equality, replace .*/,
];

export function withoutCodeFrame(text: string): string {
  const lines = text.split('\n');
  // These lines are a code frame only if one of them is marked, because a compared value may look like the unmarked ones.
  if (!lines.some((line) => /^ *> *\d+ \|/.test(line))) return text;
  return lines
    .filter((line) => !CODE_FRAME.test(line))
    .join('\n')
    .trim();
}

/** Jest rewrites an error of node:assert into both values, the caller's own message, and perhaps a diff. */
function splitAssert(message: string): Pick<RawError, 'message' | 'comparison'> {
  const pair = ASSERT_PAIR.exec(message);
  if (!pair) return { message };
  const { comparison: diff } = splitComparison(message);
  const own = /\n\nMessage:\n {2}([\s\S]*?)(?=\n\nDifference:\n|$)/.exec(message)?.[1];
  const values = `Expected: ${pair[1]}\nReceived: ${pair[2]}`;
  return {
    message: own ?? message.slice(0, pair.index),
    comparison: diff && diff.split('\n').length > 5 ? diff : values,
  };
}

/** Moves the block of expected and received values out of a matcher's message. */
function splitComparison(message: string): Pick<RawError, 'message' | 'comparison'> {
  const diff = /\n\n(?:Difference:\n\n)?(- (?:Expected|Snapshot)[^\n:]{0,40}\n\+ Received[^\n]{0,40}\n\n)/.exec(
    message,
  );
  if (diff) {
    const start = diff.index + diff[0].length;
    // Testing Library appends the page to an assertion that failed inside `waitFor`.
    const blank = message.slice(start).search(/\n\n(?:Number of |Ignored nodes: comments, )/);
    const end = blank < 0 ? message.length : start + blank;
    const comparison = diff[1] + message.slice(start, end);
    return { message: message.slice(0, diff.index) + message.slice(end), comparison };
  }
  const pair = PAIR.exec(message);
  if (!pair || /^expect\(.{0,40}\)(\.\w+)?\.not\./.test(message) || /^Received: serializes/m.test(pair[0]))
    return { message };
  return { message: message.slice(0, pair.index) + message.slice(pair.index + pair[0].length), comparison: pair[1] };
}

export function parseOne(text: string): RawError {
  const error = parseErrorText(withoutOldMessage(text));
  let message = error.message.replace(/^thrown: Object \{/, 'thrown: {');
  for (const advice of BOILERPLATE) message = message.replace(advice, '');
  const timeout = /^thrown: "(Exceeded timeout of .*)/.exec(message);
  if (timeout) return { ...error, type: 'TimeoutError', message: timeout[1] as string };
  if (!ASSERTION.test(message)) return { ...error, message };
  const { comparison, message: rest } = (message.startsWith('assert') ? splitAssert : splitComparison)(message);
  return { ...error, type: 'AssertionError', message: withoutCodeFrame(rest), comparison };
}

/** Says whether Jest created this error itself, for a time-out or a thrown value that is no error. It has no cause of its own. */
export function isMadeByJest(text: string): boolean {
  return /^(Error: )?thrown: /.test(text);
}

/** Reads one of a test's `failureMessages`, with the `[cause]` and `[errors]` sections that Jest 30 appends. */
export function parseFailure(text: string): RawError {
  const [own = '', ...sections] = plain(text).split(SECTION);
  const error = parseOne(own);
  if (error.comparison && text.includes('\u001b'))
    error.comparison = parseOne(withoutOwnColours(text.split(SECTION, 1)[0] as string)).comparison ?? error.comparison;
  const others: RawError[] = [];
  let last = error;
  let depth = 0;
  for (let index = 0; index < sections.length; index += 2) {
    const isMember = sections[index] === 'errors';
    depth = isMember ? 0 : depth + 1;
    if (depth > MAX_CAUSES) continue;
    const inner = parseOne(sections[index + 1] ?? '');
    if (isMember) others.push(inner);
    else if (last === error && isMadeByJest(own)) {
      // For a time-out or a thrown value, Jest 30.5 repeats the error here, and only the repeat has frames.
      last.stack = inner.stack || last.stack;
      continue;
    } else last.cause = inner;
    last = inner;
  }
  return others.length ? { ...error, others } : error;
}

/**
 * Some causes appear only in the file's report, as "Cause:" sections. That holds for load errors, and before Jest 30.4 for tests too.
 * The map's key is a title, and its list has one item for each error that the report has under that title.
 */
export function causesInReport(report: string | null | undefined): Map<string, (RawError | undefined)[]> {
  const causes = new Map<string, (RawError | undefined)[]>();
  if (!report?.includes('Cause:')) return causes;
  for (const block of plain(report).split(/^ {2}● /m)) {
    const title = block.slice(0, block.indexOf('\n\n'));
    const chain = block.split(/^ +Cause:\n/m, MAX_CAUSES + 1).slice(1);
    const cause = chain.reduceRight<RawError | undefined>((inner, section) => {
      const text = withoutCodeFrame(section)
        .split('\n')
        .map((line) => (isFrame(line) ? line : line.replace(/^ {4}/, '')))
        .join('\n');
      return { ...parseErrorText(text), cause: inner };
    }, undefined);
    causes.set(title, [...(causes.get(title) ?? []), cause]);
  }
  return causes;
}

/** Reads from the end of a process's stderr why it ended. That is a test's call of `process.exit`, or the last error. */
export function exitCause(stderr: string): RawError | undefined {
  const text = plain(stderr);
  const start = text.lastIndexOf('process.exit called with ');
  return start < 0 ? lastErrorIn(text) : parseErrorText(text.slice(start).replace(/\n(?! +at ).*/g, ''));
}
