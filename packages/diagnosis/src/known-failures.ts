import path from 'node:path';
import { fullName } from '@testwire/core/analysis';
import type { Failure, Invocation, Options, RunResult } from '@testwire/core/model';
import { chosenRun, Rebase, recordFiles } from '@testwire/core/streams';
import { groupBy, relativeTo, UsageError } from '@testwire/core/util';
import { invocationFor, testedFolders } from '@testwire/driver/project';
import { usualInvocation } from '@testwire/driver/trial';
import { readOpenFailures } from '@testwire/history';

/** A failure of a recorded run, with what is needed to run it again. Its paths start from the command's folder. */
export interface KnownFailure {
  /** This names the test in any run. All the failures of a file that are not a test's result share the file's key. */
  key: string;
  /** The id under which the history knows the test or its file. */
  id?: string;
  failure: Failure;
  run: RunResult;
  invocation: Invocation;
  /** The flags that the runner needs to find the file. */
  flags?: string[];
}

export const keyOf = (file: string, testId = ''): string => `${file}\0${testId}`;

export const isTimeout = (failure: Failure | undefined): boolean => failure?.error.type === 'TimeoutError';

/** Gives each failure of a run its test's id. */
export function identifyFailures(run: RunResult): { failure: Failure; testId?: string }[] {
  const nameOf = (test: Pick<Failure, 'file' | 'project' | 'suiteName' | 'testName'>): string =>
    [test.file, test.project, fullName(test)].join('\0');
  const failed = groupBy(
    run.tests.filter(({ status }) => status === 'failed'),
    nameOf,
  );
  return run.failures.map((failure) => {
    const namesakes = failed.get(nameOf(failure)) ?? [];
    const at = namesakes.findIndex(({ errorId }) => errorId === failure.errorId);
    return { failure, testId: at < 0 ? undefined : namesakes.splice(at, 1)[0]?.testId };
  });
}

/** Describes the failures of one run. `run` must be one of our own, because its invocations hold shell text. */
export function failuresOf(cwd: string, run: RunResult, chosen = run.failures): KnownFailure[] {
  const wanted = new Set(chosen);
  const invocations = new Map<string, Invocation>();
  const known: KnownFailure[] = [];
  for (const { failure, testId } of identifyFailures(run)) {
    if (!wanted.has(failure)) continue;
    const invocation =
      invocations.get(failure.file) ?? invocationFor(failure.file, run) ?? usualInvocation(cwd, failure.file);
    invocations.set(failure.file, invocation);
    known.push({ key: keyOf(failure.file, testId), id: testId, failure, run, invocation });
  }
  return known;
}

/** Adds what the history of each package knows: the failures that are open from earlier runs, and the ids of broken files. */
export async function withOpenFailures(cwd: string, options: Options, last: RunResult): Promise<KnownFailure[]> {
  const known = failuresOf(cwd, last);
  const packages = (await testedFolders(cwd, options)).map((folder) => relativeTo(cwd, folder));
  for (const folder of new Set([...packages, ...(last.invocations ?? []).map((one) => one.folder)])) {
    const rebase = new Rebase(folder);
    for (const { run, failures, open } of await readOpenFailures(path.resolve(cwd, folder), options)) {
      const moved = rebase.result(run);
      const own = new Set(failures);
      const listed = new Set(known.map(({ key }) => key));
      const found = failuresOf(
        cwd,
        moved,
        moved.failures.filter((_, at) => own.has(run.failures[at] as Failure)),
      );
      known.push(...found.filter(({ key }) => !listed.has(key)));
      const byKey = groupBy(known, ({ key }) => key);
      for (const { id, kind, file, flags } of open)
        for (const one of byKey.get(keyOf(rebase.path(file), kind === 'test' ? id : undefined)) ?? [])
          Object.assign(one, { id, flags });
    }
  }
  return known;
}

/** Reads the last run, and lists its failures with those that are still open from earlier runs. */
export async function readKnownFailures(
  cwd: string,
  options: Options,
): Promise<{ last: RunResult; known: KnownFailure[] }> {
  const where = options.stateDir ? `in ${options.stateDir}` : 'while stateDir is false';
  if (!recordFiles(cwd, options).length)
    throw new UsageError(`no run is recorded ${where}. Run the tests first (testwire run).`);
  const last = await chosenRun(cwd, options);
  return { last, known: await withOpenFailures(cwd, options, last) };
}
