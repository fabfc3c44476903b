import path from 'node:path';
import * as v from 'valibot';
import { worstOf } from '../analysis/verdict.ts';
import type { Options } from '../model/options.ts';
import type { RunResult } from '../model/result.ts';
import { listRunFiles } from '../system/state-folder.ts';
import { UsageError } from '../util/errors.ts';
import { oneLine } from '../util/text.ts';
import type { CompleteMessage, ProgressMessage } from '../wire/messages.ts';
import { isBriefLine, ProgressSchema } from '../wire/messages.ts';
import { TestResultsSchema } from '../wire/results.ts';
import { eachLine, inputLabel } from './input-file.ts';
import { RunCollector } from './parse/runs.ts';
import { lastLineOf, toRunResult } from './read.ts';
import { problemsIn } from './read-brief.ts';

function check(schema: v.GenericSchema, value: unknown, file: string, line: number, sparse = false): void {
  const { issues = [] } = v.safeParse(schema, value, { abortEarly: !sparse });
  // A brief line may lack any field, but those that it has must be right.
  const issue = issues.find(({ input }) => !sparse || input !== undefined);
  if (!issue) return;
  const cause =
    issue.input === undefined
      ? 'is missing (was it written with `fields`?)'
      : `is not valid: ${oneLine(issue.message, 200)}`;
  throw new UsageError(`${inputLabel(file)}, line ${line}: ${v.getDotPath(issue)} ${cause}.`);
}

interface ReadOptions {
  /** The state folder in which to look for the record of a brief line. */
  stateDir?: Options['stateDir'];
  /** This is called with each line that holds no message. */
  other?: (text: string, line: number) => void;
  /** The caller only counts the passed tests, so their names and ids need not be right. */
  countsOnly?: boolean;
}

interface SavedRuns {
  runs: RunResult[];
  /** The number of the last line that holds a cut or damaged message. */
  damaged?: number;
  /** What is left of such a message shows that its run was not ok. */
  damagedRed: boolean;
}

function checkProgress(message: ProgressMessage, file: string, line: number): void {
  // The lines of tests that passed are most of a record, and little is read from them.
  if (message.result?.status === 'passed') return;
  // Brief lines and 1.0.0 may leave out counts, and nothing is read from a heartbeat's list.
  const { completed = 0, total = 0, passed = 0, failed = 0, elapsed = 0, running, ...rest } = message;
  check(ProgressSchema, { ...rest, completed, total, passed, failed, elapsed: Math.round(elapsed) }, file, line);
}

/** Finds the record of a brief line. Deterministic runs share an id, so the record must also match the line's status and counts. */
async function recordOf(line: CompleteMessage, stateDir: ReadOptions['stateDir']): Promise<RunResult | undefined> {
  if (!stateDir || !/^\w+$/.test(line.executionId)) return undefined;
  const file = path.join(stateDir, 'runs', `${line.executionId}.ndjson`);
  // If the record was pruned or is damaged, the brief line is used as it is.
  const { runs } = await readRuns(file).catch(() => ({ runs: [] }));
  return runs.find(
    ({ status, headline, summary, stamp }) =>
      status === line.status &&
      (summary.problems ?? 0) === problemsIn(line) &&
      (!stamp.deterministic || headline.startsWith(line.headline)),
  );
}

/** Reads the runs in a stream, a record or a log, and checks them against the format. There may be none. */
export async function readRuns(file: string, { stateDir, other, countsOnly }: ReadOptions = {}): Promise<SavedRuns> {
  const collector = new RunCollector(countsOnly);
  let number = 0;
  await eachLine(file, (text) => {
    number++;
    const found = collector.take(text);
    if (!found.length) other?.(text, number);
    for (const { message, line } of found) if (message.streamType === 'progress') checkProgress(message, file, line);
  });
  const runs: RunResult[] = [];
  for (const run of collector.finish()) {
    const lastLine = lastLineOf(run, collector.damaged);
    const brief = isBriefLine(lastLine);
    check(TestResultsSchema, lastLine, file, run.line, brief);
    runs.push((brief && (await recordOf(lastLine, stateDir))) || toRunResult(run, lastLine));
  }
  return { runs, damaged: collector.damaged, damagedRed: collector.damagedRed };
}

/** Reads the runs of a file that has to hold at least one. */
export async function requireRuns(
  file: string,
  stateDir?: ReadOptions['stateDir'],
  countsOnly?: boolean,
): Promise<[RunResult, ...RunResult[]]> {
  let first: string | undefined;
  const other = (text: string, line: number): void => {
    if (text.trim()) first ??= `line ${line} is ${JSON.stringify(oneLine(text, 60))}`;
  };
  const { runs, damaged } = await readRuns(file, { stateDir, other, countsOnly });
  if (runs[0]) return runs as [RunResult, ...RunResult[]];
  const cause = damaged ? `line ${damaged} is a cut or damaged message` : (first ?? 'it is empty');
  throw new UsageError(`${inputLabel(file)} holds no testwire stream: ${cause}.`);
}

/** Lists the paths of the records in the state folder, newest first. */
export function recordFiles(cwd: string, options: Options): string[] {
  return options.stateDir
    ? listRunFiles(path.resolve(cwd, options.stateDir), 'runs').map((file) => path.relative(cwd, file.path))
    : [];
}

/** Reads the run in the file `from`, or else the last one recorded. */
export async function chosenRun(cwd: string, options: Options, from?: string): Promise<RunResult> {
  const file = from ?? recordFiles(cwd, options)[0];
  if (file) return worstOf(await requireRuns(file, options.stateDir && path.resolve(cwd, options.stateDir)));
  const where = options.stateDir ? `in ${options.stateDir}` : 'while stateDir is false';
  throw new UsageError(
    `no run is recorded ${where}. Run the tests first (testwire run), or name a stream with --from.`,
  );
}
