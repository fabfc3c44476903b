import { historySink, recordSink } from '@testwire/core/engine';
import type { Options, RunResult } from '@testwire/core/model';
import { isOk } from '@testwire/core/model';
import { executeRun } from '@testwire/driver/execute';
import { reasonToStop } from '@testwire/driver/process';
import { listProjectFailures } from '@testwire/driver/project';
import type { RunRequest } from '@testwire/driver/request';
import { keyOf } from '../known-failures.ts';
import type { Outcome } from './decide.ts';
import type { OldFailures } from './old-failures.ts';
import { briefLine, namesOf, notesOf } from './wording.ts';

/** These say that a test turned green, or went away, with no fix. */
const NOT_FIXED = ['FAILING_TESTS_DROPPED', 'TESTS_CHANGED_TO_PASS'];
/** These say that a green run left something out. */
const NOT_COVERED = ['NO_TESTS_RAN', 'FAILURES_NOT_RUN'];
/** These say that an old failure kept other tests or steps from running. */
const NOT_REACHED = ['BAILED', 'SCRIPT_NOT_RUN'];

export interface TestRequest extends Pick<RunRequest, 'cwd' | 'flags' | 'signal' | 'timeout'> {
  options: Options;
}

/** Says whether a failure is open that could block the stop by itself, which would save running the other tests. */
async function hasOpenFailure({ cwd, options }: TestRequest, old: OldFailures): Promise<boolean> {
  const open = await listProjectFailures(cwd, () => options);
  return open.some(({ file, kind, id }) => !old.isProven(keyOf(file, kind === 'test' ? id : undefined)));
}

/** Runs the files with open failures, and then, unless they settle the matter, the project's whole test command. */
export async function runTests(request: TestRequest, old: OldFailures): Promise<Outcome> {
  const { options, ...rest } = request;
  const notes: string[] = [];
  const run = async (narrowed: boolean): Promise<Outcome> => {
    // Whole files run, because a test that needs the tests before it would fail alone although it has been fixed.
    const selection = narrowed ? { failed: 'files' as const } : {};
    const result: RunResult = await executeRun({ ...rest, selection, sinks: [historySink, recordSink] });
    const { status, headline, errors, failures } = result;
    notes.push(...notesOf(result, NOT_FIXED));
    const foundNothing = narrowed && !failures.length && errors.every(({ code }) => code === 'NO_TESTS_FOUND');
    if (isOk(status) || foundNothing) return { kind: 'passed', notes: [...notes, ...notesOf(result, NOT_COVERED)] };
    if (reasonToStop(request)) return { kind: 'unchecked', why: `the run was cut short: ${headline}` };
    if (await old.explain(result)) {
      const base = `commit ${old.base?.slice(0, 7)}`;
      return { kind: 'old', failures: namesOf(result), base, notes: [...notes, ...notesOf(result, NOT_REACHED)] };
    }
    if (reasonToStop(request))
      return { kind: 'unchecked', why: `there was no time to see whether these failures are old: ${headline}` };
    return { kind: 'failed', headline, brief: briefLine(result, options.budget), narrowed, notes };
  };
  const first = (await hasOpenFailure(request, old)) ? await run(true) : undefined;
  return first?.kind === 'failed' || first?.kind === 'unchecked' ? first : run(false);
}
