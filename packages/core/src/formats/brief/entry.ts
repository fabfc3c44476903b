import { at, placeOf } from '../../analysis/errors/describe.ts';
import type { Failure, TestError } from '../../model/failure.ts';

// Removes the parts of a failure that are redundant or do not help with the fix.

/** These messages only repeat the matcher, which is in the failing line, and the values, which have fields of their own. */
const GENERIC_MESSAGE =
  /^expect\(received\)\.to(Be|Equal|StrictEqual)\(expected\)$|^expected .* to (be|(deeply |strictly )?equal) [^\n]*$|^Snapshot `[^\n]*` mismatched$/;
/** These words follow "to be" when the assertion is something other than equality. */
const NOT_EQUALITY = / to be (close to|an instance|greater|less|above|below|at least|at most|one of|called|type of) /;
const MAX_FRAMES = 3;

function condenseError(error: TestError, known: string[]): object {
  const { type, message, expected, actual, diff, fields, stack, cause, others } = error;
  const stock = (expected !== undefined || diff) && GENERIC_MESSAGE.test(message) && !NOT_EQUALITY.test(message);
  const frames = stack.split('\n').filter((frame) => frame && !known.includes(frame.replace(/:\d+$/, '')));
  return {
    type: type === 'Error' || type === 'AssertionError' ? undefined : type,
    message: stock ? undefined : message,
    expected,
    actual,
    diff,
    fields,
    stack: frames.slice(0, MAX_FRAMES).join('\n') || undefined,
    cause: cause && condenseError(cause, known),
    others: others?.map((other) => condenseError(other, known)),
  };
}

/** Keeps the failing line. A line that only continues a statement keeps the line above it too. */
function failingLine(code: string): string | undefined {
  const lines = code.split('\n').map((line) => line.replace(/^(\d+[>|]) +/, '$1 '));
  const at = lines.findIndex((line) => /^\d+>/.test(line));
  const continues = /^\d+> [.)\]}]/.test(lines[at] ?? '');
  // A line that ends by opening a bracket has its subject on the next line.
  const opens = /\($/.test(lines[at] ?? '');
  return lines.slice(Math.max(0, at - Number(continues)), at + 1 + Number(opens)).join('\n') || undefined;
}

/** `ambiguous` means that another failed test in the file has the same name, so the suite is kept. */
export function condenseFailure(failure: Failure, ambiguous: boolean): object {
  const { kind, testName, suiteName, file, line, project, source, count, preexisting, variable } = failure;
  const elsewhere = source && at(source) !== at(failure);
  const code = source && failingLine(source.code);
  return {
    kind: kind === 'test' ? undefined : kind,
    testName: testName || undefined,
    suiteName: ((ambiguous || !testName) && suiteName) || undefined,
    file: file || undefined,
    line: line ?? undefined,
    project,
    error: condenseError(failure.error, [at(failure), placeOf(failure)]),
    source: elsewhere ? { file: source.file, line: source.line, code } : code ? { code } : undefined,
    preexisting,
    variable,
    count,
  };
}
