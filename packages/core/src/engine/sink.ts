import type { CoverageDetail } from '../model/coverage.ts';
import type { Failure, Log, TestResult } from '../model/failure.ts';
import type { ErrorNotice } from '../model/notices.ts';
import type { Mode, Options } from '../model/options.ts';
import type { ProgressCounts, RunningItem } from '../model/progress.ts';
import type { RunResult, Stamp } from '../model/result.ts';
import type { RunnerSyntax } from '../model/runner.ts';
import type { StartMessage } from '../wire/messages.ts';

/** What sinks are told while a run goes on. Text in it is already cleaned and redacted. */
export type RunUpdate =
  | { type: 'start'; metadata: StartMessage['metadata']; recorded: boolean }
  | { type: 'test'; test: TestResult; failure?: Failure }
  /** A failure that is not the result of a test. */
  | { type: 'problem'; failure: Failure }
  | { type: 'fileFinished' }
  | { type: 'log'; log: Log }
  /** The start of the text that other code wrote to stdout or stderr. */
  | { type: 'strayText'; text: string }
  | { type: 'coverage'; detail: CoverageDetail }
  /** `number` counts from 0. */
  | { type: 'heartbeat'; number: number; running: RunningItem[] }
  /** A test that may never give the thread back is about to start, so whatever is buffered should be written now. */
  | { type: 'checkpoint' }
  | { type: 'error'; error: ErrorNotice }
  /** This error comes after `onEnd`, and overrules its result. */
  | { type: 'lateError'; error: ErrorNotice };

/** A place that a run's output goes to. Both methods are synchronous, because a run may end inside an exit listener. */
export interface Sink {
  onEvent(update: RunUpdate): void;
  /** `hurried` means that a signal is ending the process, so the sink must not wait long for a slow reader. */
  onEnd(result: RunResult, hurried?: boolean): void;
  /** The file in the state folder that this sink writes the run to. */
  readonly recordPath?: string;
  /** The open files that it writes the record to. */
  readonly descriptors?: number[];
  /** What this sink could not store. Later sinks get these as warnings. */
  readonly faults?: string[];
}

/** What a sink is told about its run when it is made. */
export interface SinkContext {
  cwd: string;
  options: Options;
  mode: Mode;
  stamp: Stamp;
  /** This is undefined when no runner prints a report of its own. */
  runner?: Pick<RunnerSyntax, 'printsTo'>;
  /** The words that start the `testwire` command, if the project has it. */
  self?: string[];
  /** Lists the ids of the runs whose records must be kept longest. */
  heldRuns(): string[];
  progress(): ProgressCounts;
  /** Lists what is running now, with the oldest first. */
  running(): RunningItem[];
}

/** Returns undefined when the sink has nothing to do in this run. */
export type SinkFactory = (context: SinkContext) => Sink | undefined;
