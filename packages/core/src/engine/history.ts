import type { FailureBuilder } from '../analysis/errors/failure-builder.ts';
import type { TextCleaner } from '../analysis/secrets/redact.ts';
import type { HistoryComparison } from '../model/comparison.ts';
import type { Ending, RunInfo } from '../model/events.ts';
import type { Failure } from '../model/failure.ts';
import type { ImportsByFile } from '../model/import-graph.ts';
import type { Options } from '../model/options.ts';
import type { FileEntry, RunProgress, TestEntry } from '../model/progress.ts';
import type { Workspace } from '../system/workspace.ts';
import type { Sink } from './sink.ts';

/** All that the engine asks about earlier runs and about git. The package `history` has the answers. */
export interface RunHistory {
  /** Says what could not be read. */
  readonly faults: string[];
  /** Stores this run for later ones, after `compare`. */
  readonly sink: Sink | undefined;
  estimate(): { totalTests?: number; estimatedDuration?: number };
  previousCoverage(): number | undefined;
  /** Gives the id of the last run, if that was ended before its teardown. */
  killedRun(): string | undefined;
  /** Lists the ids of the runs whose records open failures still need. */
  heldRuns(): string[];
  /** Says whether a test has failed in any kept run. */
  hasFailed(id: string): boolean;
  /** Says what is known about a test, or a file as a whole, that fails now. */
  pastOf(id: string, failure: Failure): Pick<Failure, 'state' | 'preexisting'>;
  /** Gives their past to the tests of a finished file whose names have changed by themselves, and returns them. */
  followRenames(file: FileEntry): TestEntry[];
  /** Takes the runner's module graph, by which the suspects are ranked. */
  addImports(graph: ImportsByFile): void;
  /** Takes the imported files that may be build output. */
  addBuilds(files: string[]): void;
  /** Returns a function that gives the uncommitted lines of a file, by its relative path. */
  uncommittedLines(): (file: string) => number[];
  compare(state: RunProgress, builder: FailureBuilder, ending: Ending): HistoryComparison;
}

export interface HistoryContext {
  workspace: Workspace;
  options: Options;
  info: RunInfo;
  cleaner: TextCleaner;
}

export type OpenHistory = (context: HistoryContext) => RunHistory;
