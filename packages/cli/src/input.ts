import { createReadStream } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { compareFailures } from '../../core/src/failure/group.ts';
import { STATUSES } from '../../core/src/format/envelope.ts';
import type { Lists } from '../../core/src/format/legacy.ts';
import { ProgressSchema } from '../../core/src/format/messages.ts';
import { TestResultsSchema } from '../../core/src/format/results.ts';
import { UsageError } from '../../core/src/io/options.ts';
import { listRunFiles } from '../../core/src/io/state.ts';
import { groupBy, sum } from '../../core/src/numbers.ts';
import { ReadError, readLines } from '../../core/src/reader/lines.ts';
import { type ReadRun, RunCollector } from '../../core/src/reader/runs.ts';
import { toSuite } from '../../core/src/run/ledger.ts';
import { compareText, messageOf, oneLine } from '../../core/src/text.ts';
import type { Context } from './command.ts';

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

export function labelOf(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** Calls back with each line of a file, or of standard input for "-". Whatever goes wrong is a UsageError that names the file. */
export async function eachLine(file: string, take: (line: string) => void): Promise<void> {
  try {
    for await (const lines of readLines(file === '-' ? process.stdin : createReadStream(file)))
      for (const line of lines) take(line);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    if (error instanceof ReadError) throw new UsageError(`${labelOf(file)}, line ${error.line}: ${error.message}.`);
    throw new UsageError(
      `cannot read ${labelOf(file)}: ${SYSTEM_ERRORS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}.`,
    );
  }
}

function check(schema: v.GenericSchema, value: unknown, file: string, line: number): void {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const cause =
    issue.input === undefined
      ? 'is missing (was it written with `fields`?)'
      : `is not valid: ${oneLine(issue.message, 200)}`;
  throw new UsageError(`${labelOf(file)}, line ${line}: ${v.getDotPath(issue)} ${cause}.`);
}

/** The runs in a stream, a record or a log, checked against the format; perhaps none. `other` gets the lines that are no message. */
export async function readRuns(
  file: string,
  other?: (text: string, line: number) => void,
): Promise<{ runs: ReadRun[]; damaged?: number }> {
  const collector = new RunCollector();
  let number = 0;
  await eachLine(file, (text) => {
    number++;
    const found = collector.take(text);
    if (!found) other?.(text, number);
    // The lines of tests that passed are most of a record, and little is read from them.
    else if (found.message.streamType === 'progress' && found.message.result?.status !== 'passed')
      check(ProgressSchema, found.message, file, found.line);
  });
  const runs = collector.finish();
  for (const { result, line } of runs) check(TestResultsSchema, result, file, line);
  return { runs, damaged: collector.damaged };
}

/** As `readRuns`, for a file that has to hold one. */
export async function requireRuns(file: string): Promise<[ReadRun, ...ReadRun[]]> {
  let first: string | undefined;
  const { runs, damaged } = await readRuns(file, (text, line) => {
    if (text.trim()) first ??= `line ${line} is ${JSON.stringify(oneLine(text, 60))}`;
  });
  if (runs[0]) return runs as [ReadRun, ...ReadRun[]];
  const cause = damaged ? `line ${damaged} is a cut or damaged message` : (first ?? 'it is empty');
  throw new UsageError(`${labelOf(file)} holds no testwire stream: ${cause}.`);
}

/** The run with the worst status; of equals, the last. */
export function worstOf<T extends Pick<ReadRun, 'result'>>(runs: [T, ...T[]]): T {
  return runs.reduce((worst, run) =>
    STATUSES.indexOf(run.result.status) >= STATUSES.indexOf(worst.result.status) ? run : worst,
  );
}

/** Paths of the records in the state folder, newest first. */
export function recordFiles({ cwd, options }: Context): string[] {
  return options.stateDir
    ? listRunFiles(path.resolve(cwd, options.stateDir), 'runs').map((file) => path.relative(cwd, file.path))
    : [];
}

/** The run that `--from` names, or else the last one recorded. */
export async function chosenRun(context: Context): Promise<ReadRun> {
  const file = context.values.from?.[0] ?? recordFiles(context)[0];
  if (file) return worstOf(await requireRuns(file));
  const where = context.options.stateDir ? `in ${context.options.stateDir}` : 'while stateDir is false';
  throw new UsageError(
    `no run is recorded ${where}. Run the tests first (testwire run), or name a stream with --from.`,
  );
}

/** Every file and every failure of a run, as far as its source has them. */
export function listsOf({ result: { data }, tests, failures }: ReadRun): Lists {
  const red = new Set(data.suites.map(({ file }) => file));
  const others = [...groupBy(tests.values(), ({ file }) => file)]
    .filter(([file]) => !red.has(file))
    .map(([file, own]) =>
      toSuite(
        file,
        own,
        sum(own, ({ duration }) => duration),
      ),
    );
  return {
    suites: [...data.suites, ...others].sort((a, b) => compareText(a.file, b.file)),
    failures: failures?.toSorted(compareFailures) ?? data.failures,
  };
}
