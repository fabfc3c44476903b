import { fullName } from '@testwire/core/analysis';
import type { ErrorNotice, Failure, RunResult, TestResult } from '@testwire/core/model';
import { clip, counter, firstLine, groupBy, hashJson, oneLine } from '@testwire/core/util';
import type { NamedFault } from './decide.ts';
import type { OutputHash } from './output-hash.ts';

const MAX_NAME = 150;
/** The start of the error for a failed step. The rest of it quotes only the end of the output. */
const FAILED_STEP = /^`.*?` (exited with code \d+|was killed by \w+)/;

const identityOf = (test: Failure | TestResult): string =>
  [test.project, test.file, test.suiteName, test.testName, test.errorId].join('\0');

/** Makes a fault of each failure. Rows of a table may share their name and their error, so the key has the row's number too. */
export function testFaults({ failures, tests, headline }: RunResult, { mask }: OutputHash): NamedFault[] {
  const failed = tests.filter(({ status }) => status === 'failed');
  const rows = groupBy(failed, identityOf);
  const repeats = counter();
  return failures.map((failure) => {
    const { kind, file, error } = failure;
    const identity = identityOf(failure);
    const row = rows.get(identity)?.shift()?.occurrence ?? 0;
    // The id of a load error may stand for its place alone.
    const cause = kind === 'load' ? mask(firstLine(error.message)) : '';
    const key = hashJson([identity, row, cause, repeats(`${identity}\0${row}`)], 12);
    const name = clip([file, fullName(failure)].filter(Boolean).join(' > '), MAX_NAME) || headline;
    return { key, file, name: row ? `${name} (row ${row + 1})` : name };
  });
}

/** Makes a fault of an error of the run, such as a crash or a failed step. */
export function errorFault({ code, message, stack = '' }: ErrorNotice, output: OutputHash): NamedFault {
  const step = code === 'NONZERO_EXIT' && FAILED_STEP.exec(message)?.[0];
  const parts = step ? [step, output.value] : [output.mask(message), output.mask(stack).replace(/:\d+/g, '')];
  // A step that runs in parallel may have failed, and had the runner ended.
  if (code === 'INTERRUPTED') parts.push(output.value);
  return { key: hashJson(parts, 12), name: oneLine(message, MAX_NAME) };
}

/**
 * A script such as `jest; tsc` goes on after a red runner, whose failure explains the exit code. The later steps may have
 * failed too, so they count as a fault that is new whenever they print something else.
 */
export function laterStepFaults({ commandExitCode }: RunResult, command: string, later: OutputHash): NamedFault[] {
  const wentOn = !later.isEmpty || /[;\n]|\|\|/.test(command);
  if (!commandExitCode || !wentOn) return [];
  const name = `the steps after the tests, which end with code ${commandExitCode}`;
  return [{ key: hashJson([name, later.value], 12), name, isUnsure: true }];
}
