import path from 'node:path';
import type { Enricher } from '../failure/enrich.ts';
import type { StartMessage } from '../format/messages.ts';
import type { Failure, TestResults } from '../format/results.ts';
import type { Options } from '../io/options.ts';
import { relativeTo, type Workspace } from '../io/workspace.ts';
import type { Ending, RunInfo } from '../run/events.ts';
import { identify } from '../run/identity.ts';
import type { Ledger } from '../run/ledger.ts';
import { hash, messageOf } from '../text.ts';
import { Checkout } from './checkout.ts';
import { NO_RECOLLECTION, type Recollection, recall, troubledFiles } from './recall.ts';
import { type History, type PastRun, pruneHistory, readHistory, writeRun } from './store.ts';
import { allLines } from './suspects.ts';
import { Timeline } from './timeline.ts';

/** A run's view of earlier runs and of git. It reads at the start, and writes once at the end. */
export class Memory {
  readonly faults: string[] = [];
  readonly #workspace: Workspace;
  readonly #info: RunInfo;
  readonly #stateDir: string | undefined;
  readonly #place: string;
  readonly #selection: string;
  readonly #checkout: Checkout | undefined;
  readonly #timeline: Timeline;
  #history: History = { runs: [], damaged: [] };
  #recollection = NO_RECOLLECTION;

  constructor(workspace: Workspace, { stateDir, outputFile, deterministic }: Options, info: RunInfo) {
    this.#workspace = workspace;
    this.#info = info;
    this.#stateDir = stateDir && !deterministic ? workspace.absolute(stateDir) : undefined;
    this.#place = hash(`${relativeTo(workspace.root, workspace.cwd)}\0${info.framework}`, 8);
    this.#selection = hash(info.selection, 8);
    const outputs = [outputFile ?? [], info.outputs ?? []].flat().map((output) => workspace.absolute(output));
    this.#checkout = workspace.gitRoot && !deterministic ? new Checkout(workspace.gitRoot, outputs) : undefined;
    try {
      if (this.#stateDir) this.#history = readHistory(this.#stateDir);
    } catch (error) {
      this.faults.push(`Cannot read the history: ${messageOf(error)}`);
    }
    this.#timeline = new Timeline(this.#history.runs.filter(({ place }) => place === this.#place));
  }

  estimate(): Pick<StartMessage['metadata'], 'totalTests' | 'estimatedDuration'> {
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

  recall(ledger: Ledger, enricher: Enricher, ending: Ending): Recollection {
    this.#recollection = recall(this.#timeline, {
      ledger,
      enricher,
      ending,
      workspace: this.#workspace,
      info: this.#info,
      checkout: this.#checkout,
    });
    return this.#recollection;
  }

  keep(result: TestResults, ledger: Ledger, ending: Ending): void {
    if (!this.#stateDir) return;
    const { summary, coverage } = result.data;
    const troubled = new Set(troubledFiles(ledger));
    const passed: string[] = [];
    for (const file of ledger.files) {
      if (file.finished && !troubled.has(file)) passed.push(identify(file));
      for (const { id, status, retries } of file.tests.values()) if (status === 'passed' && !retries) passed.push(id);
    }
    const run: Omit<PastRun, 'version'> = {
      id: result.executionId,
      time: Date.now(),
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
      ...this.#recollection.keep,
    };
    try {
      writeRun(this.#stateDir, run, passed);
      pruneHistory(this.#history);
    } catch (error) {
      this.faults.push(`Cannot write the history: ${messageOf(error)}`);
    }
  }

  #sameSelection(): PastRun[] {
    return this.#timeline.runs.filter(({ selection, whole }) => whole && selection === this.#selection);
  }
}
