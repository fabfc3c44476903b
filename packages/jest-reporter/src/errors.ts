import { isFrame, parseErrorText } from '../../core/src/failure/stack.ts';
import type { Problem, RawError } from '../../core/src/run/events.ts';
import { plain } from '../../core/src/text.ts';

// Jest's error objects lose their message and values on the way from a worker, so everything is read from its text.

const CODE_FRAME = /^ *>? *\d* \|( |$)/;
const SECTION = /\n\n\[(cause|errors)\]: /;
const ASSERTION = /^(expect[(.]|assert[(.])/;
const CRASH =
  /child process exceptions|worker process .{0,40}(was terminated|crashed)|ran out of memory|Jest worker encountered|exited unexpectedly/i;
const STOCK_ADVICE = [
  /\nAdd a timeout value to this test.*/,
  /\n\nSnapshot name: .*/,
  /\n\nRequire stack:(\n {2}.*)*/,
  /\n\nHowever, Jest was able to find:.*/s,
  /\n\nPlease check your configuration for these entries:.*/s,
  /\n\nThis is likely because this test is run in a continuous integration.*/,
  /\n\nIf it should pass with deep equality, replace .*/,
];

function withoutCodeFrame(text: string): string {
  const lines = text.split('\n');
  // Only with a marked line is it a code frame; a compared value may look like the rest of one.
  if (!lines.some((line) => /^ *> *\d+ \|/.test(line))) return text;
  return lines
    .filter((line) => !CODE_FRAME.test(line))
    .join('\n')
    .trim();
}

/** Moves the block of expected and received values out of a matcher's message. */
function splitComparison(message: string): Pick<RawError, 'message' | 'comparison'> {
  const diff = /\n\n(?:Difference:\n\n)?(- (?:Expected|Snapshot)[^\n:]{0,40}\n\+ Received[^\n]{0,40}\n\n)/.exec(
    message,
  );
  if (diff) {
    const start = diff.index + diff[0].length;
    const blank = message.indexOf('\n\nNumber of ', start);
    const end = blank < 0 ? message.length : blank;
    const head = message.slice(0, diff.index).replace(/\n\nExpected value .*/s, '');
    return { message: head + message.slice(end), comparison: diff[1] + message.slice(start, end) };
  }
  const pair =
    /\n+((?:Expected|Snapshot)(?: value| substring| message)?: .*\nReceived(?: value| string| message)?: .*)/.exec(
      message,
    );
  if (!pair || /^expect\(.{0,40}\)(\.\w+)?\.not\./.test(message) || /^Received: serializes/m.test(pair[0]))
    return { message };
  return { message: message.slice(0, pair.index) + message.slice(pair.index + pair[0].length), comparison: pair[1] };
}

function parseOne(text: string): RawError {
  const error = parseErrorText(text);
  let message = error.message.replace(/^thrown: Object \{/, 'thrown: {');
  for (const advice of STOCK_ADVICE) message = message.replace(advice, '');
  const timeout = /^thrown: "(Exceeded timeout of .*)/.exec(message);
  if (timeout) return { ...error, type: 'TimeoutError', message: timeout[1] as string };
  if (!ASSERTION.test(message)) return { ...error, message };
  const { comparison, message: rest } = splitComparison(message);
  return { ...error, type: 'AssertionError', message: withoutCodeFrame(rest), comparison };
}

/** One of a test's `failureMessages`, with the `[cause]` and `[errors]` sections that Jest 30 appends. */
export function parseFailure(text: string): RawError {
  const [own = '', ...sections] = plain(text).split(SECTION);
  const error = parseOne(own);
  let last = error;
  for (let index = 0; index < sections.length; index += 2) {
    const inner = parseOne(sections[index + 1] ?? '');
    if (sections[index] === 'errors') error.others = [...(error.others ?? []), inner];
    else if (inner.message === last.message && inner.type === last.type) {
      // For a time-out or a thrown value, 30.5 repeats the error here, and only the repeat has frames.
      last.stack = inner.stack;
      continue;
    } else last.cause = inner;
    last = inner;
  }
  return error;
}

/** Before 30.4 a cause appears only in the file's report, as "Cause:" sections under the test's title. */
export function causesInReport(report: string | null | undefined): Map<string, RawError> {
  const causes = new Map<string, RawError>();
  if (!report?.includes('Cause:')) return causes;
  for (const block of plain(report).split(/^ {2}● /m)) {
    const title = block.slice(0, block.indexOf('\n\n'));
    const chain = block.split(/^ +Cause:\n/m).slice(1);
    const cause = chain.reduceRight<RawError | undefined>((inner, section) => {
      const text = withoutCodeFrame(section)
        .split('\n')
        .map((line) => (isFrame(line) ? line : line.replace(/^ {4}/, '')))
        .join('\n');
      return { ...parseErrorText(text), cause: inner };
    }, undefined);
    if (cause && !causes.has(title)) causes.set(title, cause);
  }
  return causes;
}

/** Where Babel, TypeScript, SWC and Node say that a file is broken. */
const PLACES = [
  /^(?<file>(?:\/|\w:\\)[^\n]{1,500}?): (?<said>[^\n]{1,500}) \((?<line>\d+):\d+\):?$/m,
  /^(?<file>[^\n:]{1,500}):(?<line>\d+):\d+ - (?<said>error[^\n]*)$/m,
  /[╭,][─-]\[(?<file>[^\n\]]{1,500}):(?<line>\d+):\d+\]/,
  /^(?<file>(?:\/|\w:\\)[^\n:]{1,500}):(?<line>\d+)$/m,
];

function loadError(message: string, stack: string): RawError {
  // A syntax error's stack opens with a page of advice, and has the error itself under "Details:".
  const details = stack.split('\nDetails:\n').at(-1) as string;
  const printed = parseFailure(details.trim() || message);
  if (printed.type === 'AssertionError') return printed;
  const whole = `${message}\n${details}`.slice(0, 20_000);
  const place = PLACES.map((pattern) => pattern.exec(whole)?.groups).find(Boolean);
  const own = withoutCodeFrame(parseOne(message || printed.message).message).replace(/^Configuration error:\s+/, '');
  if (!place) return { ...printed, message: own };
  const reason = place.said ?? /^ *[x×] (.+)$/m.exec(whole)?.[1] ?? own;
  const type = /^error TS/.test(reason) ? 'TSError' : printed.type === 'Error' ? 'SyntaxError' : printed.type;
  // SWC names the line above the error; its caret stands under the right one.
  const marked = /^ *(\d+) [|│] .*\n *[:·] +[\^─┬]/m.exec(whole)?.[1];
  return {
    ...printed,
    type,
    message: reason,
    place: { file: place.file as string, line: Number(marked ?? place.line) },
  };
}

/** A file's `testExecError`, which may be any value that was thrown. */
export function fileProblem(thrown: unknown, hasTests: boolean): Problem {
  const fields = (typeof thrown === 'object' && thrown ? thrown : { message: String(thrown) }) as {
    message?: unknown;
    stack?: unknown;
  };
  const [message, stack] = [fields.message, fields.stack].map((field) =>
    typeof field === 'string' ? plain(field) : '',
  ) as [string, string];
  if (CRASH.test(message))
    return {
      kind: 'crash',
      errors: [{ type: 'Error', message: message.replace(/pid=\d+/, 'lost').replace(/ \(lost\)/, '') }],
    };
  if (!hasTests) return { kind: 'load', errors: [loadError(message, stack)] };
  // The errors of afterAll hooks come one after another in `stack`: each starts where the frames of the last end.
  const texts: string[][] = [];
  const lines = (stack || message).split('\n');
  for (const [index, line] of lines.entries()) {
    if (!index || (line && !isFrame(line) && isFrame(lines[index - 1] as string))) texts.push([]);
    texts.at(-1)?.push(line);
  }
  return { kind: 'hook', errors: texts.map((text) => parseFailure(text.join('\n'))) };
}
