import { briefResult, toDocument } from '@testwire/core/formats';
import type { ErrorNotice, RunResult } from '@testwire/core/model';
import { isOk } from '@testwire/core/model';
import { DEFAULT_BUDGET, hash } from '@testwire/core/util';
import { sawTestsPass } from './agent-run.ts';
import type { Outcome } from './decide.ts';
import { errorFault, laterStepFaults, testFaults } from './faults.ts';
import type { OutputHash } from './output-hash.ts';

/** Claude Code passes on 10,000 characters of a reason, and Codex about 2,500 tokens. This many bytes fit both. */
const MAX_BYTES = 6000;

/** Every other error is the project's own. A signal to the hook is dealt with before the outcome is read. */
const isTimeout = ({ code }: ErrorNotice): boolean => code === 'TIMED_OUT';

/** Returns the brief last line of a run, within the user's budget and the agents' limits. */
function briefLine(result: RunResult, budget: number): string {
  const document = toDocument(result);
  // The budget counts characters, and outside ASCII each of them takes several bytes.
  for (let room = Math.min(budget || DEFAULT_BUDGET, MAX_BYTES); ; room = Math.floor(room * 0.7)) {
    const line = JSON.stringify(briefResult(document, room, 'testwire show'));
    if (Buffer.byteLength(line) <= MAX_BYTES || room < 1000) return line;
  }
}

/** Says how the failures of a run have kept tests from running. `isChain` means that the script has several steps. */
function gapOf({ summary, errors, warnings, invocations = [] }: RunResult, isChain: boolean): string | undefined {
  if (errors.some(isTimeout)) return 'The time ran out, so the other tests were not checked';
  if (!summary.total) return 'That kept the tests from running';
  const endedEarly = [...errors, ...warnings].some(({ code }) => code === 'INTERRUPTED' || code === 'BAILED');
  if (summary.brokenFiles || summary.notRun || summary.filesNotRun || endedEarly)
    return 'That kept some tests from running';
  return isChain || invocations.some(({ folder }) => folder)
    ? 'That may have kept later steps of the script, and their tests, from running'
    : undefined;
}

/** Says what a run of the script `command` has shown. `later` is the part of its output that followed a runner. */
export function outcomeOf(
  result: RunResult,
  budget: number,
  command: string,
  { whole: output, later }: Record<'whole' | 'later', OutputHash>,
): Outcome {
  const { status, headline, failures, errors, warnings, suites, unfinishedFiles = [] } = result;
  const warned = (code: string): boolean => warnings.some((one) => one.code === code);
  if (isOk(status))
    return sawTestsPass(result)
      ? { kind: 'passed' }
      : { kind: 'unchecked', why: `none was seen to run: ${headline}`, replayed: warned('TASKS_CACHED') };
  const own = errors.filter((error) => !isTimeout(error));
  const cut = own.length < errors.length;
  if (cut && !failures.length && !own.length) return { kind: 'unchecked', why: `the run was cut short: ${headline}` };
  const ranNothing =
    !result.invocations?.length && errors.length && errors.every(({ code }) => code === 'NO_TESTS_FOUND');
  if (ranNothing && result.commandExitCode === 0) return { kind: 'unchecked', why: headline };
  const faults = [...testFaults(result, output), ...own.map((error) => errorFault(error, output))];
  if (failures.length && !errors.length) faults.push(...laterStepFaults(result, command, later));
  return {
    kind: 'failed',
    headline,
    brief: briefLine(result, budget),
    faults: faults.length ? faults : [{ key: hash(headline, 12), name: headline }],
    finished: suites.map(({ file }) => file).filter((file) => !unfinishedFiles.includes(file)),
    gap: gapOf(result, command.includes('&&')),
    cut,
    stoppedEarly: warned('BAILED') || undefined,
  };
}
