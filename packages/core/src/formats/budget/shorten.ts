import { shortenDiff } from '../../analysis/errors/comparison.ts';
import { withoutNameFilter } from '../../analysis/rerun.ts';
import type { Failure, TestError } from '../../model/failure.ts';
import { clip, clipMiddle } from '../../util/text.ts';

/** The innermost frames, and the outermost, which is usually the test's own. */
function shortenStack(stack: string, frames: number): string {
  const lines = stack.split('\n');
  if (lines.length <= frames) return stack;
  return (frames > 1 ? [...lines.slice(0, frames - 1), lines.at(-1)] : lines.slice(0, frames)).join('\n');
}

function shortenError(error: TestError, room: number, nested = false): TestError {
  const value = (text?: string): string | undefined => text && clip(text, Math.max(room, 30));
  const inner = Math.floor(room / 2);
  const others = error.others?.slice(0, Math.floor(room / (nested ? 300 : 150)));
  return {
    type: error.type,
    message: clipMiddle(error.message, room),
    expected: value(error.expected),
    actual: value(error.actual),
    diff: error.diff && shortenDiff(error.diff, room),
    stack: shortenStack(error.stack, Math.min(8, Math.floor(room / 100))),
    cause: error.cause && inner >= 30 ? shortenError(error.cause, inner, true) : undefined,
    others: others?.length ? others.map((other) => shortenError(other, inner, true)) : undefined,
  };
}

/** An entry in which no text is much longer than `room`. The rerun command is never cut: it falls back to the file. */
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
