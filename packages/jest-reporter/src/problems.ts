import { isFrame, printFields } from '@testwire/core/analysis';
import type { Problem, RawError } from '@testwire/core/model';
import { plain } from '@testwire/core/util';
import { textOf } from './details.ts';
import { parseFailure, parseOne, withoutCodeFrame } from './errors.ts';

// A file can fail apart from its tests: it did not load, an afterAll hook threw, or its worker was lost.

const CRASH = /^(?:(?:A )?jest worker (?:process|encountered|ran out) |Call retries were exceeded)/i;

/** These match the ways in which Babel, SWC and Node say where a file is broken. */
const PLACES = [
  /^(?<file>(?:\/|\w:\\)[^\n]{1,500}?): (?<reason>[^\n]{1,500}) \((?<line>\d+):\d+\):?$/m,
  /[╭,][─-]\[(?<file>[^\n\]]{1,500}):(?<line>\d+):\d+\]/,
  /^(?<file>(?:\/|\w:\\)[^\n:]{1,500}):(?<line>\d+)$/m,
];
/** Matches an error of TypeScript, with the indented lines that explain it. */
const DIAGNOSTIC = /^([^\n:]{1,500}):(\d+):(\d+) - (error.*(?:\n {2}.*)*)/gm;
/** With native modules these errors have no frame. */
const BAD_IMPORT = /^(?:Cannot find module|The requested module) '(.{1,500}?)' (?:from '(.{1,500})'$)?/m;

const ADDED_BY_JEST = /^(type|moduleName|requireStack|hint|siblingWithSimilarExtensionFound|diagnostic\w+)$/;

function typeErrors(text: string): RawError | undefined {
  const [first, ...others] = [...text.matchAll(DIAGNOSTIC)].map(([, file = '', line, column, message = '']) => ({
    type: 'TSError',
    message,
    stack: `    at ${file}:${line}:${column}`,
    place: { file, line: Number(line) },
  }));
  return first && { ...first, others };
}

function loadError(message: string, stack: string, testFile: string, fields: RawError['fields']): RawError {
  // A syntax error's stack opens with a page of advice, and has the error itself under "Details:".
  const details = stack.split('\nDetails:\n').at(-1) as string;
  const printed = parseFailure(details.trim() || message);
  if (printed.type === 'AssertionError') return printed;
  const whole = `${message}\n${details}`.slice(0, 20_000);
  const typed = typeErrors(whole);
  if (typed) return typed;
  const place = PLACES.map((pattern) => pattern.exec(whole)?.groups).find(Boolean);
  const own = withoutCodeFrame(parseOne(message || printed.message).message).replace(/^Configuration error:\s+/, '');
  if (!place) {
    const [, holds, file = testFile] = BAD_IMPORT.exec(own) ?? [];
    return holds ? { ...printed, message: own, place: { file, holds } } : { ...printed, message: own, fields };
  }
  // SWC's header gives the line above the error, but its caret is under the right one.
  const marked = /^ *(\d+) [|│] .*\n *[:·] +[\^─┬]/m.exec(whole)?.[1];
  return {
    ...printed,
    type: printed.type === 'Error' ? 'SyntaxError' : printed.type,
    message: place.reason ?? /^ *[x×] (.+)$/m.exec(whole)?.[1] ?? own,
    place: { file: place.file as string, line: Number(marked ?? place.line) },
  };
}

/** Reads a file's `testExecError`, which may be any value that was thrown. */
export function fileProblem(thrown: unknown, testFile: string, hasTests: boolean): Problem {
  const error = typeof thrown === 'object' && thrown ? thrown : { message: String(thrown) };
  const [message = '', stack = ''] = ['message', 'stack'].map((key) => plain(textOf(error, key) ?? ''));
  if (CRASH.test(message))
    return { kind: 'crash', errors: [{ type: 'Error', message: message.replace(/ \(pid=\d+\)/, '') }] };
  if (!hasTests) {
    const fields = printFields(thrown, (key) => !ADDED_BY_JEST.test(key));
    return { kind: 'load', errors: [loadError(message, stack, testFile, fields)] };
  }
  // The errors of afterAll hooks come one after another in `stack`: each starts where the frames of the last end.
  const texts: string[][] = [];
  const lines = (stack || message).split('\n');
  for (const [index, line] of lines.entries()) {
    if (!index || (line && !isFrame(line) && isFrame(lines[index - 1] as string))) texts.push([]);
    texts.at(-1)?.push(line);
  }
  return { kind: 'hook', errors: texts.map((text) => parseFailure(text.join('\n'))) };
}
