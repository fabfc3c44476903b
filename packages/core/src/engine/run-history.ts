import path from 'node:path';
import type { FailureBuilder } from '../analysis/errors/failure-builder.ts';
import type { HistoryComparison } from '../analysis/history/compare.ts';
import { compareWithHistory, NO_COMPARISON, troubledFiles } from '../analysis/history/compare.ts';
import { allLines } from '../analysis/history/suspects.ts';
import { Timeline } from '../analysis/history/timeline.ts';
import { identify } from '../analysis/identity.ts';
import type { Ending, RunInfo } from '../model/events.ts';
import type { Failure } from '../model/failure.ts';
import type { History, HistoryEntry, PastRun } from '../model/history.ts';
import type { Options } from '../model/options.ts';
import type { RunResult } from '../model/result.ts';
import { Checkout } from '../system/checkout.ts';
import { wallTime } from '../system/clock.ts';
import { readHistory, readPassed } from '../system/history-store.ts';
import type { Workspace } from '../system/workspace.ts';
import { messageOf } from '../util/errors.ts';
import { hash } from '../util/hash.ts';
import { relativeTo } from '../util/paths.ts';
import type { RunState } from './run-state.ts';

/** A run's view of earlier runs and of git. It only reads: the history sink does the writing. */
export class RunHistory {
  readonly faults: string[] = [];
  readonly stored: History = { runs: [], damaged: [] };
  readonly #workspace: Workspace;
  readonly #info: RunInfo;
  readonly #stateDir: string | undefined;
  readonly #place: string;
  readonly #selection: string;
  readonly #checkout: Checkout | undefined;
  readonly #timeline: Timeline;
  #comparison = NO_COMPARISON;

  constructor(workspace: Workspace, { stateDir, outputFile, deterministic }: Options, info: RunInfo) {
    this.#workspace = workspace;
    this.#info = info;
    this.#stateDir = stateDir && !deterministic ? workspace.absolute(stateDir) : undefined;
    this.#place = hash(`${relativeTo(workspace.root, workspace.cwd)}\0${info.framework}`, 8);
    this.#selection = hash(info.selection, 8);
    const outputs = [outputFile ?? [], info.outputs ?? []].flat().map((output) => workspace.absolute(output));
    this.#checkout = workspace.gitRoot && !deterministic ? new Checkout(workspace.gitRoot, outputs) : undefined;
    try {
      if (this.#stateDir) this.stored = readHistory(this.#stateDir);
    } catch (error) {
      this.faults.push(`Cannot read the history: ${messageOf(error)}`);
    }
    this.#timeline = new Timeline(
      this.stored.runs.filter(({ place }) => place === this.#place),
      readPassed,
    );
  }

  estimate(): { totalTests?: number; estimatedDuration?: number } {
    const last = this.#sameSelection().at(-1);
    return { totalTests: last?.total, estimatedDuration: last?.duration };
  }

  previousCoverage(): number | undefined {
    return this.#sameSelection().findLast(({ coverage }) => coverage !== undefined)?.coverage;
  }

  stateOf(id: string): Failure['state'] {
    if (!this.#timeline.runs.length) return undefined;
    return this.#timeline.wasFailing(id) ? 'stillFailing' : 'new';
  }

  /** Lets git work out the edits while the tests go on. */
  expectFailure(): void {
    this.#checkout?.prefetchEdits();
  }

  /** Gives the uncommitted lines of a file, by its relative path. */
  uncommittedLines(): (file: string) => number[] {
    const [checkout, workspace] = [this.#checkout, this.#workspace];
    const commit = checkout?.code?.commit;
    if (!checkout || !commit) return () => [];
    const edits = checkout.editsSince(commit);
    return (file) => {
      const name = relativeTo(checkout.root, path.resolve(workspace.cwd, file));
      return checkout.isUntracked(name) ? allLines(workspace, file) : (edits?.get(name)?.changed ?? []);
    };
  }

  compare(state: RunState, builder: FailureBuilder, ending: Ending): HistoryComparison {
    this.#comparison = compareWithHistory(this.#timeline, {
      state,
      builder,
      ending,
      sources: this.#workspace,
      time: wallTime(),
      info: this.#info,
      checkout: this.#checkout,
    });
    return this.#comparison;
  }

  entryFor(result: RunResult, state: RunState, ending: Ending): HistoryEntry | undefined {
    if (!this.#stateDir) return undefined;
    const { summary, coverage } = result;
    const troubled = new Set(troubledFiles(state));
    const passed: string[] = [];
    for (const file of state.files) {
      if (file.finished && !troubled.has(file)) passed.push(identify(file));
      for (const { result: test, retries } of file.tests.values())
        if (test.status === 'passed' && !retries) passed.push(test.testId);
    }
    const run: HistoryEntry['run'] = {
      id: result.stamp.executionId,
      place: this.#place,
      selection: this.#selection,
      status: result.status,
      whole: result.status !== 'error' && !ending.bailed && !summary.brokenFiles,
      total: summary.total,
      executed: summary.passed + summary.failed,
      duration: summary.duration,
      coverage: coverage?.overall,
      code: this.#checkout?.code,
      troubled: [...troubled].map((file) => identify(file)),
      ...this.#comparison.keep,
    };
    return { run, passed };
  }

  #sameSelection(): PastRun[] {
    return this.#timeline.runs.filter(({ selection, whole }) => whole && selection === this.#selection);
  }
}
