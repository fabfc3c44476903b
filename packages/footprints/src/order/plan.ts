import path from 'node:path';
import type { Candidate, Candidates, Selected } from '@testwire/core/model';
import { readText, statOf, Workspace } from '@testwire/core/system';
import { attempt, memoize, plural, sum } from '@testwire/core/util';
import {
  Checkout,
  CheckoutChanges,
  hunksBetween,
  isProseFile,
  isSourceFile,
  linesOf,
  stateOfCommit,
} from '@testwire/history';
import type { Edit, Sources } from './nearness.ts';
import { nearnessToEdits } from './nearness.ts';
import type { Job } from './schedule.ts';
import { firstJobs, makespan, runOrder } from './schedule.ts';

export interface Planning {
  candidates: Candidates;
  /** The indexes of the files that run. */
  run: number[];
  cwd: string;
  /** The test files that failed when they last ran, and the modules that differ from a footprint. */
  failing: Set<string>;
  edited: string[];
  /** Gives what a file's newest footprint says of its run. */
  lastOf(file: Candidate): { duration: number; preparation?: number; leaks?: true } | undefined;
  showsPlan: boolean;
}

interface PlannedFile extends Job {
  at: number;
  file: Candidate;
  isTimed: boolean;
}

/** The likelihood of a file that failed last time, which puts it before all others. */
const FAILED_BEFORE = 1e12;
/** With more edits than this, nearly every test is near one. */
const MAX_EDITS = 100;
/** The start-up time of a file that runners leave out of its duration. */
const START_MS = 100;
/** The estimate for a file with no footprint: a fixed load time, plus a millisecond per so many bytes if the runner has not timed it. */
const UNTIMED = { milliseconds: 200, bytes: 100 };
const EXTENSIONS = ['', '.ts', '.tsx', '.js', '.jsx', '.mjs', '/index.ts', '/index.tsx', '/index.js'];

/** Lists the uncommitted edits, and then the other files that have changed since a pass. */
function editsIn(cwd: string, sincePasses: string[]): Edit[] {
  const { gitRoot: root } = new Workspace(cwd);
  const changes = root ? new CheckoutChanges(new Checkout(root)) : undefined;
  const head = stateOfCommit(changes?.code?.commit);
  const names = (changes?.filesEditedSince(head) ?? []).filter((name) => !isProseFile(name));
  names.sort((a, b) => Number(isSourceFile(b)) - Number(isSourceFile(a)));
  const uncommitted = (changes?.readEdits(head, names.slice(0, MAX_EDITS)) ?? []).map(
    ({ file, before = '', after = '' }): Edit => ({
      file: path.join(root as string, file),
      ...(isSourceFile(file) && { hunks: hunksBetween(before, after), lines: linesOf(after) }),
    }),
  );
  const committed = sincePasses.filter((file) => !uncommitted.some((edit) => edit.file === file));
  return [...uncommitted, ...[...new Set(committed)].map((file) => ({ file }))].slice(0, MAX_EDITS);
}

function diskSources(): Sources {
  const isFile = (file: string): unknown => statOf(file)?.isFile();
  return {
    textOf: memoize((file) => attempt(() => readText(file)) ?? ''),
    // TypeScript imports `a.ts` as `a.js`.
    scriptAt: memoize((given) =>
      [given, ...EXTENSIONS.map((ending) => given.replace(/\.jsx?$/, '') + ending)].find(isFile),
    ),
  };
}

function chooseFirst(files: PlannedFile[], { candidates, cwd, failing, edited }: Planning): PlannedFile[] {
  const paths = files.map(({ file }) => file.path);
  const nearness = nearnessToEdits(cwd, paths, editsIn(cwd, edited), diskSources());
  for (const [at, one] of files.entries())
    one.likelihood = failing.has(one.file.path) ? FAILED_BEFORE : (nearness[at] as number);
  if (files.every(({ likelihood }) => likelihood === 1)) return [];
  const first = firstJobs(files, candidates.workers);
  // A runner reuses a worker and its modules only for consecutive files of one project.
  return files.some(({ file }) => file.sharesModules)
    ? first.filter(({ file }) => file.config === first[0]?.file.config)
    : first;
}

function describeTime(milliseconds: number): string {
  const seconds = Math.max(1, Math.round(milliseconds / 1000));
  return seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}

/** The time is given only if earlier runs have measured nearly all of it. */
function describePlan(files: PlannedFile[], { files: all, workers }: Candidates): string {
  const count = `testwire: ${files.length} of ${plural(all.length, 'test file')} will run`;
  const isKnown = sum(files, ({ cost, isTimed }) => (isTimed ? 4 * cost : -cost)) > 0;
  return isKnown ? `${count}, in about ${describeTime(makespan(files, workers))}` : count;
}

/** Says which of a runner's files start first, and what a person is told before they do. */
export function planRun(planning: Planning): Pick<Selected, 'first' | 'notice'> {
  const { candidates, run, lastOf, showsPlan } = planning;
  let leaks = false;
  const files = (showsPlan || run.length > candidates.workers ? run : []).map((at): PlannedFile => {
    const file = candidates.files[at] as Candidate;
    const last = lastOf(file);
    leaks ||= Boolean(last?.leaks);
    const time = last
      ? last.duration + (last.preparation ?? 0)
      : UNTIMED.milliseconds + (file.duration ?? (statOf(file.path)?.size ?? 0) / UNTIMED.bytes);
    return { at, file, cost: START_MS + time, isTimed: last !== undefined, likelihood: 1 };
  });
  // If state leaks between files, their order is part of the result.
  const keepsOrder = candidates.hasOwnOrder || leaks || files.length <= candidates.workers;
  const first = keepsOrder ? [] : chooseFirst(files, planning);
  return {
    first: first.map(({ at }) => at),
    notice: showsPlan ? describePlan(runOrder(files, first), candidates) : undefined,
  };
}
