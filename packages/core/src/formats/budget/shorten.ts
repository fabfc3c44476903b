import { aroundDifference, shortenDiff } from '../../analysis/errors/comparison.ts';
import { readOutline, shortenOutline } from '../../analysis/errors/page/outline.ts';
import { withoutNameFilter } from '../../analysis/rerun/commands.ts';
import type { Failure, TestError } from '../../model/failure.ts';
import { clip, clipMiddle } from '../../util/text.ts';

/** Keeps the innermost frames, and the outermost, which is usually the test's own. */
function shortenStack(stack: string, frames: number): string {
  const lines = stack.split('\n');
  if (lines.length <= frames) return stack;
  return (frames > 1 ? [...lines.slice(0, frames - 1), lines.at(-1)] : lines.slice(0, frames)).join('\n');
}

function shortenMessage(message: string, room: number): string {
  const page = readOutline(message);
  if (page) return shortenOutline(page, room);
  // A JSON message loses its indentation before any of its content is cut.
  return clipMiddle(message.length > room && /^[[{]\n/.test(message) ? message.replace(/\n\s*/g, '') : message, room);
}

/** The fields share `room` characters. Short ones are kept whole, and the long ones split the rest equally. */
function shortenFields(fields: Record<string, string>, room: number): TestError['fields'] {
  const entries = Object.entries(fields).slice(0, Math.floor(room / 40));
  const lengths = entries.map(([, value]) => value.length).sort((a, b) => a - b);
  let [left, width] = [room, room];
  for (const [at, length] of lengths.entries()) {
    width = Math.floor(left / (lengths.length - at));
    if (length > width) break;
    left -= length;
  }
  return entries.length ? Object.fromEntries(entries.map(([name, value]) => [name, clip(value, width)])) : undefined;
}

function shortenError(error: TestError, room: number, nested = false): TestError {
  const [expected, actual] = aroundDifference(error.expected ?? '', error.actual ?? '', Math.max(room, 30));
  const inner = Math.floor(room / 2);
  const others = error.others?.slice(0, Math.floor(room / (nested ? 300 : 150)));
  return {
    type: error.type,
    message: shortenMessage(error.message, room),
    expected: error.expected && expected,
    actual: error.actual && actual,
    diff: error.diff && shortenDiff(error.diff, room),
    fields: error.fields && shortenFields(error.fields, room),
    stack: shortenStack(error.stack, Math.min(8, Math.floor(room / 100))),
    cause: error.cause && inner >= 30 ? shortenError(error.cause, inner, true) : undefined,
    others: others?.length ? others.map((other) => shortenError(other, inner, true)) : undefined,
  };
}

/** Cuts an entry so that no text is much longer than `room`. A rerun command is never cut, and falls back to the file. */
export function shortenFailure(failure: Failure, room: number): Failure {
  const { source, rerun } = failure;
  const name = (text: string): string => clip(text, Math.min(room, 200));
  const also = failure.also
    ?.slice(0, Math.floor(room / 100))
    .map((other) => ({ ...other, test: clip(other.test, Math.min(room, 100)) }));
  const code = room >= 200 ? source?.code : source?.code.split('\n').find((line) => /^\d+>/.test(line));
  return {
    ...failure,
    testName: name(failure.testName),
    suiteName: name(failure.suiteName),
    error: shortenError(failure.error, room),
    source: source && { ...source, code: clip(code ?? '', room * 3) },
    rerun:
      rerun &&
      (rerun.length - withoutNameFilter(rerun).length > Math.max(room, 100) ? withoutNameFilter(rerun) : rerun),
    also: also?.length ? also : undefined,
  };
}
