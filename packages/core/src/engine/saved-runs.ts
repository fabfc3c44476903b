import path from 'node:path';
import * as v from 'valibot';
import { worstOf } from '../analysis/verdict.ts';
import { lastLineOf, toRunResult } from '../formats/read.ts';
import type { Options } from '../model/options.ts';
import type { RunResult } from '../model/result.ts';
import { eachLine, labelOf } from '../system/input-file.ts';
import { listRunFiles } from '../system/state-folder.ts';
import { UsageError } from '../util/errors.ts';
import { oneLine } from '../util/text.ts';
import { ProgressSchema } from '../wire/messages.ts';
import { RunCollector } from '../wire/reader/runs.ts';
import { TestResultsSchema } from '../wire/results.ts';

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
): Promise<{ runs: RunResult[]; damaged?: number }> {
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
  const runs = collector.finish().map((run) => {
    const lastLine = lastLineOf(run, collector.damaged);
    check(TestResultsSchema, lastLine, file, run.line);
    return toRunResult(run, lastLine);
  });
  return { runs, damaged: collector.damaged };
}

/** As `readRuns`, for a file that has to hold one. */
export async function requireRuns(file: string): Promise<[RunResult, ...RunResult[]]> {
  let first: string | undefined;
  const { runs, damaged } = await readRuns(file, (text, line) => {
    if (text.trim()) first ??= `line ${line} is ${JSON.stringify(oneLine(text, 60))}`;
  });
  if (runs[0]) return runs as [RunResult, ...RunResult[]];
  const cause = damaged ? `line ${damaged} is a cut or damaged message` : (first ?? 'it is empty');
  throw new UsageError(`${labelOf(file)} holds no testwire stream: ${cause}.`);
}

/** Paths of the records in the state folder, newest first. */
export function recordFiles(cwd: string, options: Options): string[] {
  return options.stateDir
    ? listRunFiles(path.resolve(cwd, options.stateDir), 'runs').map((file) => path.relative(cwd, file.path))
    : [];
}

/** Reads the run in the file `from`, or else the last one recorded. */
export async function chosenRun(cwd: string, options: Options, from?: string): Promise<RunResult> {
  const file = from ?? recordFiles(cwd, options)[0];
  if (file) return worstOf(await requireRuns(file));
  const where = options.stateDir ? `in ${options.stateDir}` : 'while stateDir is false';
  throw new UsageError(
    `no run is recorded ${where}. Run the tests first (testwire run), or name a stream with --from.`,
  );
}
