import { closeSync, openSync, readFileSync, readSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Options } from '@testwire/core/model';
import { listRunFiles, prepareState, Workspace, wallTime, writeAtomically } from '@testwire/core/system';
import { attempt, relativeTo } from '@testwire/core/util';
import type { CodeState, History, HistoryEntry, PastFailure, PastProblem, PastRun, StoredRun } from './model/runs.ts';

// The history has one file for each run. It is written once, under its own name, so parallel runs need no lock.
// Line 1 is a PastRun. Line 2 is a JSON string of the ids that passed, sorted and joined, to be searched without parsing.

const HISTORY_VERSION = 1;
const RUNS_KEPT = 50;
/** This many older runs are kept as the last of their selection, so that many narrowed reruns do not erase a full run. */
const WIDE_RUNS_KEPT = 5;

const chunk = Buffer.allocUnsafe(32_768);

function firstLineOf(file: string): string {
  const fd = openSync(file, 'r');
  try {
    const parts: Buffer[] = [];
    for (;;) {
      const read = chunk.subarray(0, readSync(fd, chunk));
      const end = read.indexOf(10);
      if (end >= 0 || !read.length)
        return parts.length
          ? Buffer.concat([...parts, read.subarray(0, Math.max(0, end))]).toString()
          : read.toString('utf8', 0, end);
      parts.push(Buffer.from(read));
    }
  } finally {
    closeSync(fd);
  }
}

function isValid(run: PastRun): boolean {
  const isList = (list: unknown = []): boolean => Array.isArray(list) && list.every((item) => typeof item === 'string');
  const isFile = ({ id, file, flags }: PastProblem): boolean => isList([id, file]) && isList(flags);
  const isFailure = (failure: PastFailure): boolean => isFile(failure) && failure.fails > 0 && isList(failure.names);
  // Commits become arguments of git, so they must be plain hashes.
  const isCode = ({ dirty, commit = '', submodules = {} }: CodeState): boolean =>
    isList(Object.values(dirty)) && [commit, ...Object.values(submodules)].every((oid) => /^[0-9a-f]*$/.test(oid));
  return (
    [run.time, run.total, run.duration].every(Number.isFinite) &&
    (run.code === undefined || isCode(run.code)) &&
    [run.troubled, run.dropped].every(Array.isArray) &&
    [run.closed, run.holds, run.recipe?.flags].every((list) => isList(list)) &&
    isList(Object.values(run.renamed ?? {})) &&
    run.failures.every(isFailure) &&
    (run.problems ?? []).every(isFile)
  );
}

export function readHistory(stateDir: string): History {
  const history: History = { runs: [], damaged: [] };
  for (const file of listRunFiles(stateDir, 'history')) {
    try {
      const run = JSON.parse(firstLineOf(file.path)) as PastRun;
      if (run.version > HISTORY_VERSION) continue;
      if (run.version !== HISTORY_VERSION || !isValid(run)) throw new Error('damaged');
      history.runs.push({ ...run, path: file.path });
    } catch (error) {
      // A system error, such as too many open files, says nothing about the file.
      if (!(error as NodeJS.ErrnoException).syscall) history.damaged.push(file.path);
    }
  }
  history.runs.sort((a, b) => a.time - b.time);
  return history;
}

/** Returns the ids that passed in a run, sorted and joined. */
export function readPassed({ path: file }: StoredRun): string {
  // A parallel run may have pruned the file.
  const bytes = attempt(() => readFileSync(file));
  return bytes?.toString('latin1', bytes.indexOf(10) + 2) ?? '';
}

/** Reads the runs that started in a folder. A run of release 0.1.0 does not name its folder, and is taken to be one of them. */
export function readRunsOf(cwd: string, stateDir: string): StoredRun[] {
  const here = relativeTo(new Workspace(cwd).root, cwd);
  return readHistory(stateDir).runs.filter(({ folder = here }) => folder === here);
}

/** Returns the ids of the runs that open failures need, as the newest run lists them. */
export function readHeldRuns(cwd: string, { stateDir }: Pick<Options, 'stateDir'>): string[] {
  const [newest] = stateDir ? listRunFiles(path.resolve(cwd, stateDir), 'history') : [];
  const run = newest && attempt((): PastRun => JSON.parse(firstLineOf(newest.path)));
  return (run && attempt(() => isValid(run)) && run.holds) || [];
}

export function writeRun(stateDir: string, { run, passed }: HistoryEntry): void {
  const head = JSON.stringify({ version: HISTORY_VERSION, time: wallTime(), ...run });
  writeAtomically(
    path.join(prepareState(stateDir, 'history'), `${run.id}.ndjson`),
    `${head}\n"${passed.sort().join('')}"\n`,
  );
}

/** Makes room for one more run, and returns the runs that stay, the most needed first. `holds` names runs that must stay. */
export function pruneHistory({ runs, damaged }: History, holds: string[]): StoredRun[] {
  const recent = runs.slice(1 - RUNS_KEPT);
  const older = runs.slice(0, runs.length - recent.length);
  const selectionOf = ({ place, selection }: PastRun): string => place + selection;
  const lastOfSelection = new Map(runs.filter(({ whole }) => whole).map((run) => [selectionOf(run), run]));
  const wide = older
    .filter((run) => lastOfSelection.get(selectionOf(run)) === run)
    .sort((a, b) => b.executed - a.executed || b.time - a.time)
    .slice(0, WIDE_RUNS_KEPT);
  const held = runs.filter(({ id }) => holds.includes(id));
  const kept = new Set([...held, ...recent.reverse(), ...wide]);
  for (const file of [...damaged, ...older.filter((run) => !kept.has(run)).map((run) => run.path)])
    rmSync(file, { force: true });
  return [...kept];
}
