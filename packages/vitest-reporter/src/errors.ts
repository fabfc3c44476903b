import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { splitFrames } from '../../core/src/failure/stack.ts';
import type { RawError } from '../../core/src/run/events.ts';
import { plain } from '../../core/src/text.ts';

/** What Vitest makes of anything that was thrown. No field can be counted on, and it may hold cycles. */
interface Serialised {
  name?: unknown;
  message?: unknown;
  stack?: unknown;
  stacks?: { file: string; line: number; column: number }[];
  diff?: unknown;
  cause?: unknown;
  errors?: unknown;
  __vitest_rollup_error__?: { plugin?: string; id?: string; loc?: { line?: number } };
}

export interface Translation {
  /** Throws, with a position, on code that does not parse. */
  parse?: (code: string) => unknown;
  /** Source-maps a stack from the browser. */
  frames?: (error: object) => Serialised['stacks'];
}

const MOST_DEPTH = 6;
const OWN_KEYS = /^(stacks?|stackStr|nameStr|diff|type|VITEST_\w+)$/;
const STOCK_ADVICE =
  /\nIf this is a long-running (test|hook).*| If you are using (JSX|tsconfig).*| Does the file exist\?/g;
const MISSING_IMPORT =
  /^(?:Cannot find (?:module|package)|Failed to resolve import) ['"](.{1,500}?)['"] (?:imported )?from ['"]?([^'"\n]+)/;
/** The diff of a negated, partial or settled-the-wrong-way assertion sets side by side things that were not meant to be equal. */
const MISLEADING = /\b(to not|not to)\b|^promise (resolved|rejected) /;

const text = (value: unknown): string => (typeof value === 'string' ? plain(value) : '');

function stackOf(error: Serialised, { frames }: Translation): string {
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
function parseFault(file: string, { parse }: Translation): { line?: number; said?: string } {
  let code = '';
  try {
    code = readFileSync(file, 'utf8');
    parse?.(code);
  } catch (error) {
    const { pos, message } = error as { pos?: number; message: string };
    const said = plain(message)
      .replace(/^Parse failed with .*\n/, '')
      .split('\n')[0];
    if (pos !== undefined) return { line: code.slice(0, pos).split('\n').length, said };
  }
  return {};
}

function brokenSource(
  { plugin, id = '', loc }: NonNullable<Serialised['__vitest_rollup_error__']>,
  message: string,
  how: Translation,
): Partial<RawError> {
  const file = id.replace(/\?.*/s, '');
  const missing = MISSING_IMPORT.exec(message);
  if (missing) return { place: { file, holds: missing[1] } };
  if (plugin === 'vite:import-analysis') {
    const { line = loc?.line, said } = parseFault(file, how);
    return { type: 'SyntaxError', message: said && !/\bJSX\b/.test(said) ? said : message, place: { file, line } };
  }
  // Oxc draws the place in a box; esbuild puts it before the message.
  const start = message.slice(0, 5000);
  const said =
    /^\[[A-Z_]+\] (?:Error: )?(.+)$/m.exec(start) ??
    /: ERROR: (.+)$/m.exec(start) ??
    /^Parse fail.*?(?::\n|: )(.+)/.exec(start);
  const line = Number(/╭─\[ ?.{1,500}:(\d+):\d+ ?\]/.exec(start)?.[1] ?? loc?.line) || undefined;
  return said ? { type: 'SyntaxError', message: said[1], place: { file, line } } : { place: { file, line } };
}

export function toRawError(thrown: unknown, how: Translation = {}, depth = 0): RawError {
  if (typeof thrown !== 'object' || thrown === null) return { type: 'Error', message: String(thrown) };
  const error = thrown as Serialised;
  const name = text(error.name);
  const message = text(error.message).replace(STOCK_ADVICE, '');
  if (!name && !error.stack) {
    const fields = Object.fromEntries(Object.entries(error).filter(([key]) => !OWN_KEYS.test(key)));
    const bare = Object.keys(fields).join() === 'message';
    return {
      type: 'Error',
      message: `thrown: ${bare ? String(error.message) : inspect(fields, { depth: 4, breakLength: 200 })}`,
    };
  }
  const snapshot = /^Snapshot `.*` mismatched/s.test(message);
  const asserts = snapshot || /^expected (number of assertions|any number of assertion)/.test(message);
  const timedOut = /^(Test|Hook) timed out in /.test(message);
  const diff = MISLEADING.test(message.slice(0, 300)) ? '' : text(error.diff);
  const raw: RawError = {
    type: timedOut ? 'TimeoutError' : asserts ? 'AssertionError' : name || 'Error',
    // node:assert has put a diff of its own in the message.
    message: diff ? message.replace(/\n\+ actual - expected.*/s, '') : message,
    stack: stackOf(error, how),
    comparison: diff || undefined,
  };
  if (error.__vitest_rollup_error__) return { ...raw, ...brokenSource(error.__vitest_rollup_error__, message, how) };
  const missing = MISSING_IMPORT.exec(message);
  // The cause of a missing import only says so again. Vitest 3 gives no frame for it.
  if (missing) return { ...raw, place: { file: missing[2] as string, holds: missing[1] } };
  if (depth >= MOST_DEPTH) return raw;
  if (error.cause != null && error.cause !== thrown) raw.cause = toRawError(error.cause, how, depth + 1);
  if (name === 'AggregateError' && Array.isArray(error.errors))
    raw.others = error.errors.map((inner) => toRawError(inner, how, depth + 1));
  return raw;
}
