import { existsSync } from 'node:fs';
import path from 'node:path';
import { Rebase } from '@testwire/core/analysis/merge/rebase';
import { readRuns } from '@testwire/core/engine/saved-runs';
import { lastLineOf, toRunResult } from '@testwire/core/formats/read';
import { warning } from '@testwire/core/model/notices';
import type { RunResult } from '@testwire/core/model/result';
import { isOk } from '@testwire/core/model/status';
import { nodeOptionsToCollect } from '@testwire/core/system/collection';
import { Workspace } from '@testwire/core/system/workspace';
import { stderr, stdout } from '@testwire/core/system/writer';
import { UsageError } from '@testwire/core/util/errors';
import { hashJson } from '@testwire/core/util/hash';
import { relativeTo } from '@testwire/core/util/paths';
import { quote } from '@testwire/core/util/shell';
import { listSome, oneLine, plain, plural } from '@testwire/core/util/text';
import { MessageFilter } from '@testwire/core/wire/reader/messages';
import { RunCollector } from '@testwire/core/wire/reader/runs';
import { CombinedRun } from './combined-run.ts';
import { exitCodeOf } from './process/limits.ts';
import { runShell, shellError } from './process/shell.ts';
import { RUNNERS } from './registry.ts';
import type { RunRequest } from './request.ts';
import { configure } from './request.ts';
import { scriptEnvironment } from './script/environment.ts';

/** A hash of the command that a `testwire run --command` above this process is running. */
const IN_COMMAND = 'TESTWIRE_IN_COMMAND';
/** Turborepo starts each task's log with this line, behind the task's name if it prefixes its lines. */
const TASK_START = /^(.*?)cache (hit|miss|bypass)\b.*, (?:replaying|suppressing|executing|force executing)/;

/** Finds the test tasks that a task runner took from its cache and whose logs hold no stream. */
class CachedTasks {
  readonly #words: string[];
  readonly #tasks: { prefix: string; silent: boolean }[] = [];

  constructor(command: string) {
    this.#words = command.split(/\s+/);
  }

  get withoutStream(): string[] {
    return this.#tasks.filter(({ silent }) => silent).map(({ prefix }) => prefix.replace(/: $/, ''));
  }

  take(line: string): void {
    const [, prefix, outcome] = TASK_START.exec(line) ?? [];
    // A task that the command does not name, such as a build, only ran because the tests depend on it.
    const named = !prefix || this.#words.some((word) => prefix.endsWith(`:${word}: `)) || /[:#]test\b/.test(prefix);
    if (prefix !== undefined) this.#tasks.push({ prefix, silent: outcome === 'hit' && named });
    const task = line.includes('"streamType"') && this.#tasks.findLast((one) => line.startsWith(one.prefix));
    if (task) task.silent = false;
  }
}

function runsInLines(lines: string[]): RunResult[] {
  const collector = new RunCollector();
  for (const line of lines) collector.take(line);
  return collector.finish().map((run) => toRunResult(run, lastLineOf(run, collector.damaged)));
}

/** Replaces a stream with its record, which has every test and failure, if that record is on this machine. */
async function withRecord(run: RunResult, folder: string): Promise<RunResult> {
  const record = run.metadata.record && path.resolve(folder, run.metadata.record);
  const [whole] = record && existsSync(record) ? (await readRuns(record)).runs : [];
  return whole?.stamp.executionId === run.stamp.executionId && whole.status === run.status ? whole : run;
}

async function addRuns(combined: CombinedRun, lines: string[], cwd: string): Promise<RunResult[]> {
  const { root, gitRoot } = new Workspace(cwd);
  const runs: RunResult[] = [];
  for (const streamed of runsInLines(lines)) {
    const folder = path.resolve(gitRoot ?? root, streamed.metadata.cwd ?? '');
    const run = await withRecord(streamed, folder);
    const { tests, failures, recordedLogs = [] } = new Rebase(relativeTo(cwd, folder)).result(run);
    // These lines are for the record. Stdout has had its progress already.
    for (const test of tests) combined.publish({ type: 'test', test });
    for (const failure of failures)
      if (!run.partial && (failure.kind !== 'test' || !failure.testName))
        combined.publish({ type: 'problem', failure });
    for (const log of recordedLogs) combined.publish({ type: 'log', log });
    combined.add(run, folder);
    runs.push(run);
  }
  return runs;
}

/** Runs any shell command, and joins the streams of all the reporters beneath it into one run. */
export async function runCommand(request: RunRequest, command: string): Promise<RunResult> {
  const { cwd, signal, timeout } = request;
  const id = hashJson([cwd, command], 8);
  if (process.env[IN_COMMAND] === id)
    throw new UsageError(`--command ${quote(command)} starts itself again. Give it the command that runs the tests.`);
  const combined = new CombinedRun(request, true);
  combined.publish({ type: 'checkpoint' });
  const attended = configure(request).mode === 'human';
  const [cached, filter, lines] = [new CachedTasks(command), new MessageFilter(), [] as string[]];
  const onLine = (raw: string, stream: 'stdout' | 'stderr'): boolean => {
    const line = plain(raw);
    cached.take(line);
    if (!line.includes('"streamType"')) {
      if (attended) ({ stdout, stderr })[stream].write(`${raw}\n`);
      return true;
    }
    lines.push(line);
    for (const { message } of [filter.take(line) ?? []].flat()) combined.follow(message);
    return false;
  };
  // The file that this names is for the whole run, and the reporters beneath would each replace it.
  const env = {
    ...process.env,
    TESTWIRE_OUTPUT_FILE: undefined,
    [IN_COMMAND]: id,
    NODE_OPTIONS: nodeOptionsToCollect(cwd),
  };
  const programs = scriptEnvironment(cwd, '').PATH;
  const outcome = await runShell({ script: command, cwd, env: { ...env, PATH: programs }, signal, timeout, onLine });

  const runs = await addRuns(combined, lines, cwd);
  const failure = shellError(command, outcome);
  if (failure && (outcome.stopped || runs.every(({ status }) => isOk(status)))) combined.errors.push(failure);
  const replayed = cached.withoutStream;
  if (replayed.length) {
    const names = replayed.filter(Boolean);
    combined.warnings.push(
      warning(
        'TASKS_CACHED',
        `${plural(replayed.length, 'task')} passed earlier and came from the cache, so the counts leave them out`,
        listSome(names, 10) || undefined,
      ),
    );
  } else if (!runs.length && !failure) {
    const names = RUNNERS.map(({ name }) => `'testwire/${name}'`).join(' or ');
    combined.errors.push({
      code: 'NO_TESTS_FOUND',
      message: `\`${oneLine(command, 60)}\` passed, but no reporter ran beneath it. Add ${names} to the reporters in the runner's config, or run testwire init`,
    });
  }
  return combined.end(exitCodeOf(outcome));
}
