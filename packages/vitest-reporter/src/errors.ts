import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { inspect } from 'node:util';
import { printFields, splitFrames, syntaxPlace } from '@testwire/core/analysis';
import type { RawError } from '@testwire/core/model';
import { plain } from '@testwire/core/util';
import { type BuildError, buildErrorIn } from './internals.ts';

/** This is what Vitest makes of anything that was thrown. No field can be counted on, and it may hold cycles. */
interface Serialised {
  name?: unknown;
  message?: unknown;
  stack?: unknown;
  stacks?: { file: string; line: number; column: number }[];
  diff?: unknown;
  expected?: unknown;
  actual?: unknown;
  constructor?: unknown;
  cause?: unknown;
  errors?: unknown;
}

export interface ErrorContext {
  /** The project's root. Vite 8 names some files from there, with a leading slash. */
  root?: string;
  /** Parses code, and throws an error with a position if it cannot. */
  parse?: (code: string) => unknown;
  /** Source-maps a stack from the browser. */
  frames?: (error: object) => Serialised['stacks'];
}

const MAX_DEPTH = 6;
const OWN_KEYS = /^(stacks?|stackStr|nameStr|diff|type|VITEST_\w+)$/;
const ADDED_BY_VITEST = /^(stacks|stackStr|nameStr|diff|diffOptions|codeFrame|VITEST_\w+)$/;
const BOILERPLATE =
  /\nIf this is a long-running (test|hook).*| If you are using (JSX|tsconfig).*| Does the file exist\?|\n\nIf it should pass with deep equality, replace .*/g;
const SNAPSHOT = /^Snapshot `.*` mismatched/s;
const MISSING_IMPORT =
  /^(?:Cannot find (?:module|package)|Failed to resolve import) ['"](.{1,500}?)['"] (?:imported )?from ['"]?([^'"\n]+)/;
/** These assertions are negated or partial, or expected a promise to settle the other way. Their diff compares things that were never meant to be equal. */
const MISLEADING = /\b(to not|not to)\b|^promise (resolved|rejected) /;
const QUOTED = /'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"/g;
/** Matches the diff of a mock's only call, which is part of the message. */
const ONE_CALL = /\n\nReceived: ?\n\n {2}1st .* call:\n\n([\s\S]*?)\n+(?=\n\nNumber of calls: 1\s*$)/;
const DIFF_HEADER = '- Expected\n+ Received\n\n';

const text = (value: unknown): string => (typeof value === 'string' ? plain(value) : '');

function stackOf(error: Serialised, { frames }: ErrorContext): string {
  const { stack } = splitFrames(text(error.stack));
  // Type errors have only `stacks`, and in the browser only `stacks` is source-mapped.
  const parsed = /https?:\/\//.test(stack)
    ? (frames?.(error) ?? error.stacks)
    : stack && error.name !== 'TypeCheckError'
      ? undefined
      : error.stacks;
  return parsed?.map(({ file, line, column }) => `    at ${file}:${line}:${column}`).join('\n') ?? stack;
}

/** Vite's lexer rejects broken JavaScript without saying why, and often at line 1. The parser knows both. */
function findSyntaxError(file: string, { parse }: ErrorContext): { line?: number; reason?: string } {
  let code = '';
  try {
    code = readFileSync(file, 'utf8');
    parse?.(code);
  } catch (error) {
    const { pos, message } = error as { pos?: number; message: string };
    const reason = plain(message)
      .replace(/^Parse failed with .*\n/, '')
      .split('\n')[0];
    if (pos !== undefined) return { line: code.slice(0, pos).split('\n').length, reason };
  }
  return {};
}

/** Finds the first line of a code frame that has a caret under it. Vue also marks the end of the line before. */
function markedLine(frame: string): string | undefined {
  const marked = [...frame.matchAll(/^(>? *(\d+) *\|.*)\n( *\| *)\^/gm)];
  return (marked.find(([, code = '', , indent = '']) => indent.length < code.trimEnd().length) ?? marked[0])?.[2];
}

function brokenSource({ plugin, id = '', loc }: BuildError, message: string, context: ErrorContext): Partial<RawError> {
  const given = id.replace(/\?.*/s, '');
  const file = context.root && !existsSync(given) ? path.join(context.root, given) : given;
  const missing = MISSING_IMPORT.exec(message);
  if (missing) return { place: { file, holds: missing[1] } };
  if (plugin === 'vite:import-analysis') {
    const { line = loc?.line, reason } = findSyntaxError(file, context);
    return {
      type: 'SyntaxError',
      message: reason && !/\bJSX\b/.test(reason) ? reason : message,
      place: { file, line },
    };
  }
  // Oxc draws the place in a box; esbuild puts it before the message.
  const start = message.slice(0, 5000);
  const reason =
    /^\[[A-Z_]+\] (?:Error: )?(.+)$/m.exec(start) ??
    /: ERROR: (.+)$/m.exec(start) ??
    /^Parse fail.*?(?::\n|: (?!Parse fail))(.+)/.exec(start);
  const named = /╭─\[ ?.{1,500}:(\d+):\d+ ?\]/.exec(start) ?? (loc ? null : / at line (\d+) column \d+/.exec(start));
  const line = Number(named?.[1] ?? loc?.line) || undefined;
  if (reason) return { type: 'SyntaxError', message: reason[1], place: { file, line } };
  // Vue counts `loc` and the position in its message from the start of the script block. Its code frame is right.
  const [first = '', ...rest] = start.split('\n\n');
  const marked = Number(markedLine(rest.join('\n')));
  if (marked) return { message: first.replace(/ \(\d+:\d+\):?$/, ''), place: { file, line: marked } };
  // Without a line there will be no source, and only the message can name the file.
  return { message: line || message.includes(file) ? message : `${file}: ${message}`, place: { file, line } };
}

/** Builds the diff of values that differ only in colour codes. Vitest's own diff mixes those codes with its own colours. */
function colourComparison(expected: string, actual: string): string {
  const [left, right] = [expected.split('\n'), actual.split('\n')];
  if (left.length === 1) return `Expected: "${expected}"\nReceived: "${actual}"`;
  return (
    DIFF_HEADER + left.map((line, at) => (line === right[at] ? `  ${line}` : `- ${line}\n+ ${right[at]}`)).join('\n')
  );
}

/** Vitest copies an error's own properties first, and then those of its class, which start at `constructor`. */
function fieldsOf(error: Serialised, { type, comparison }: RawError): RawError['fields'] {
  if (/^(AssertionError|TypeCheckError)$/.test(type)) return undefined;
  const keys = Object.keys(error);
  const inherited = new Set(keys.includes('constructor') ? keys.slice(keys.indexOf('constructor')) : []);
  const shown = [...(comparison ? ['expected', 'actual'] : []), ...(type === 'AggregateError' ? ['errors'] : [])];
  return printFields(error, (key) => !inherited.has(key) && !ADDED_BY_VITEST.test(key) && !shown.includes(key));
}

/** Returns what an assertion says, and what it compared. */
function comparisonOf(error: Serialised, message: string): Pick<RawError, 'message' | 'comparison'> {
  if (MISLEADING.test(message.slice(0, 300).replace(QUOTED, ''))) return { message };
  const diff = text(error.diff);
  const [expected, actual] = [text(error.expected), text(error.actual)];
  if (diff && expected && expected === actual && error.expected !== error.actual)
    return { message, comparison: colourComparison(String(error.expected), String(error.actual)) };
  if (SNAPSHOT.test(message)) {
    if (!diff && actual && ['', 'undefined'].includes(expected))
      return { message: `${message.replace(/mismatched$/, 'is missing, and was not written')}\n\nReceived: ${actual}` };
    // Snapshots are printed values already, and the diff of two short ones quotes them again.
    if (diff.startsWith('Expected: ')) return { message, comparison: `Expected: ${expected}\nReceived: ${actual}` };
  }
  // A diff has no line for an empty string.
  if (
    diff &&
    (error.expected === '' || error.actual === '') &&
    !`${expected}${actual}`.includes('\n') &&
    diff.startsWith(DIFF_HEADER)
  )
    return { message, comparison: `Expected: "${expected}"\nReceived: "${actual}"` };
  // node:assert has put a diff of its own in the message.
  if (diff) return { message: message.replace(/\n\+ actual - expected.*/s, ''), comparison: diff };
  const call = ONE_CALL.exec(message);
  if (call && /^[-+] /m.test(call[1] as string))
    return { message: message.replace(call[0], ''), comparison: DIFF_HEADER + call[1] };
  return { message };
}

export function toRawError(thrown: unknown, context: ErrorContext = {}, depth = 0): RawError {
  if (typeof thrown !== 'object' || thrown === null) return { type: 'Error', message: String(thrown) };
  const error = thrown as Serialised;
  // Vitest's printer renames the causes that it has printed.
  const name = text(error.name).replace(/^(Caused by: )+/, '');
  const message = text(error.message).replace(BOILERPLATE, '');
  if (!name && !error.stack) {
    const fields = Object.fromEntries(Object.entries(error).filter(([key]) => !OWN_KEYS.test(key)));
    const bare = Object.keys(fields).join() === 'message';
    return {
      type: 'Error',
      message: `thrown: ${bare ? String(error.message) : inspect(fields, { depth: 4, breakLength: 200 })}`,
    };
  }
  const asserts =
    SNAPSHOT.test(message) ||
    /^expected (number of assertions|any number of assertion)/.test(message) ||
    error.constructor === 'Function<JestExtendError>';
  const timedOut = /^(Test|Hook) timed out in /.test(message);
  const raw: RawError = {
    type: timedOut ? 'TimeoutError' : asserts ? 'AssertionError' : name || 'Error',
    ...comparisonOf(error, message),
    stack: stackOf(error, context),
    place: name === 'SyntaxError' ? syntaxPlace(text(error.stack)) : undefined,
  };
  const broken = buildErrorIn(thrown);
  if (broken) return { ...raw, ...brokenSource(broken, message, context) };
  const missing = MISSING_IMPORT.exec(message);
  // The cause of a missing import only repeats the message, and Vitest 3 gives no frame for it.
  if (missing) return { ...raw, place: { file: missing[2] as string, holds: missing[1] } };
  if (!timedOut) raw.fields = fieldsOf(error, raw);
  if (depth >= MAX_DEPTH) return raw;
  if (error.cause != null && error.cause !== thrown) raw.cause = toRawError(error.cause, context, depth + 1);
  if (name === 'AggregateError' && Array.isArray(error.errors))
    raw.others = error.errors.map((inner) => toRawError(inner, context, depth + 1));
  return raw;
}
