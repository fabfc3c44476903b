import { fileURLToPath } from 'node:url';
import type { RawError } from '../../model/raw-error.ts';
import { attempt } from '../../util/errors.ts';
import { plain } from '../../util/text.ts';

// Stacks are parsed here and not by a library, because paths may hold parentheses and spaces, and the time must stay linear on any text.

export interface StackFrame {
  file: string;
  line: number;
  column: number;
}

const LONGEST_FRAME = 2000;
const MAX_FRAMES = 200;
const OF_NODE = /[( ]node:/;
const OPEN_FRAME = /^ {2,}at (?:[^(]*\()?(?:\/|file:|\w:\\)/;

export function isFrame(line: string): boolean {
  return line.length <= LONGEST_FRAME && /^ {2,}at \S/.test(line) && /(\)|:\d+:\d+|<anonymous>)( \{)?$/.test(line);
}

/** A project that itself lies under node_modules keeps its frames, which are told apart by their paths later. */
function foreignFrames(cwd: string): RegExp {
  return cwd.includes('node_modules') ? OF_NODE : /[( ]node:|[\\/]node_modules[\\/]/;
}

/** Says whether a line is a frame of Node or of a dependency. */
export function isForeignFrame(line: string, cwd: string): boolean {
  return foreignFrames(cwd).test(line) && isFrame(line);
}

/** Splits text into lines, but keeps a frame whole when the name of its file has a line break. */
function linesOf(text: string, most?: number): string[] {
  const lines = text.split('\n', most);
  const result: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as string;
    const opens = line.length <= LONGEST_FRAME && OPEN_FRAME.test(line) && !/:\d+:\d+\)?( \{)?$/.test(line);
    const rest = opens ? lines.slice(at + 1, at + 4) : [];
    const end = rest.findIndex((next) => /^ {2,}at |:\d{1,9}:\d{1,9}\)?$/.test(next));
    const taken = end < 0 || /^ {2,}at /.test(rest[end] as string) ? [] : rest.slice(0, end + 1);
    result.push(taken.length ? [line, ...taken].join('\n') : line);
    at += taken.length;
  }
  return result;
}

/** Splits the printed text of an error into its message and its "at ..." lines. */
export function splitFrames(text: string): { messageText: string; stack: string } {
  const other: string[] = [];
  const frames: string[] = [];
  let afterFrame = false;
  for (const line of linesOf(text)) {
    // A library that joins two stacks, as supertest does, draws a rule between them.
    if (afterFrame && /^ *-{4,}$/.test(line)) continue;
    afterFrame = isFrame(line);
    (afterFrame ? frames : other).push(line);
  }
  return { messageText: other.join('\n').trim(), stack: frames.slice(0, MAX_FRAMES).join('\n') };
}

function toPath(location: string): string | undefined {
  const file = location.startsWith('file://') ? attempt(() => fileURLToPath(location)) : location;
  return !file || /^(?:[a-z-]{2,}:|<|eval at )/.test(file) ? undefined : file.replace(/\?[^/]*$/, '');
}

/** Most frames belong to Node or to the runner, so they are skipped without being parsed. */
export function parseFrames(stack: string, cwd = ''): StackFrame[] {
  return framesWithout(foreignFrames(cwd), stack);
}

/** This keeps the frames of dependencies too. */
export function parseAllFrames(stack: string): StackFrame[] {
  return framesWithout(OF_NODE, stack);
}

function framesWithout(foreign: RegExp, stack: string): StackFrame[] {
  const frames: StackFrame[] = [];
  for (const line of linesOf(stack, MAX_FRAMES)) {
    if (foreign.test(line) || !isFrame(line)) continue;
    let location = line.trim().replace(/^at (async )?| \{$/g, '');
    if (location.endsWith(')')) location = location.slice(location.indexOf(' (') + 2, -1);
    const position = /:(\d{1,9}):(\d{1,9})$/.exec(location);
    const file = position && toPath(location.slice(0, position.index));
    if (file) frames.push({ file, line: Number(position[1]), column: Number(position[2]) });
  }
  return frames;
}

const HEADER = /^([\w$]{0,80}(?:Error|Exception))(?: \[[\w.]{1,80}\])?(?::[ \n]?|$)/;

/** Reads an error from its printed form, which is "TypeError: message" and then frames. */
export function parseErrorText(text: string): RawError {
  const { messageText, stack } = splitFrames(text);
  const header = HEADER.exec(messageText);
  return { type: header?.[1] ?? 'Error', message: messageText.slice(header?.[0].length ?? 0), stack };
}

/** Node names the place of a syntax error in a line of its own, above the code and the error. */
export function syntaxPlace(text: string): { file: string; line: number } | undefined {
  const [, location = '', line] = /^((?:\/|\w:\\|file:)[^\n]{1,500}):(\d{1,9})\n.*\n.*\n+SyntaxError/m.exec(text) ?? [];
  const file = line && toPath(location);
  return file ? { file, line: Number(line) } : undefined;
}

/** Finds the last error that a process printed, with its frames. It is a heuristic for causes that no hook delivers. */
export function lastErrorIn(output: string): RawError | undefined {
  const lines = plain(output).split(/\r?\n/);
  const start = lines.findLastIndex((line) => HEADER.test(line.replace(/^\[/, '')) || line.startsWith('FATAL ERROR: '));
  if (start < 0) return undefined;
  const rest = lines.slice(start);
  // What follows is V8's own stack.
  if (rest[0]?.startsWith('FATAL ERROR: ')) return { type: 'Error', message: rest[0] };
  const firstFrame = rest.findIndex(isFrame);
  const end = rest.findIndex((line, index) => (firstFrame < 0 ? !line.trim() : index > firstFrame && !isFrame(line)));
  const error = parseErrorText(
    rest
      .slice(0, end < 0 ? undefined : end)
      .join('\n')
      .replace(/^\[(.*)\]$/s, '$1'),
  );
  const place = syntaxPlace(lines.slice(Math.max(0, start - 4), start + 1).join('\n'));
  return place ? { ...error, stack: `    at ${place.file}:${place.line}:1\n${error.stack}` } : error;
}
