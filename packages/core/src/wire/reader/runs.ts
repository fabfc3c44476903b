import type { CoverageBaseline, FileCoverage } from '../../model/coverage.ts';
import type { Failure, Log, TestResult } from '../../model/failure.ts';
import type { ErrorNotice } from '../../model/notices.ts';
import type { CompleteMessage, Message, ProgressMessage, StartMessage } from '../messages.ts';
import { MessageFilter } from './messages.ts';

/** The messages of one run. A record has all of these parts, and a stream from stdout has little besides `complete`. */
export class RunMessages {
  readonly executionId: string;
  start: StartMessage | undefined;
  complete: CompleteMessage | undefined;
  /** The number of the line with its `complete`, or else with its last message. */
  line = 0;
  progress: ProgressMessage | undefined;
  firstFailure: ProgressMessage['failure'];
  readonly errors: ErrorNotice[] = [];
  /** These errors came after `complete`, and overrule it. */
  readonly lateErrors: ErrorNotice[] = [];
  readonly tests = new Map<string, TestResult>();
  readonly problems: Failure[] = [];
  readonly logs: Log[] = [];
  readonly coverage: FileCoverage[] = [];
  baseline: CoverageBaseline | undefined;

  constructor(executionId: string) {
    this.executionId = executionId;
  }

  add(message: Message, line: number): void {
    if (!this.complete) this.line = line;
    if (message.streamType === 'start') this.start = message;
    else if (message.streamType === 'complete') this.complete ??= message;
    else if (message.streamType === 'error') (this.complete ? this.lateErrors : this.errors).push(message.error);
    else {
      this.progress = message;
      this.firstFailure ??= message.failure;
      if (message.result) this.tests.set(message.result.testId, message.result);
      if (message.problem) this.problems.push(message.problem);
      if (message.log) this.logs.push(message.log);
      if (message.coverage) this.coverage.push(message.coverage);
      this.baseline ??= message.coverageBaseline;
    }
  }
}

/** Sorts messages into runs. A `start` always opens a new one, since deterministic runs share an id. */
export class RunCollector {
  readonly #filter = new MessageFilter();
  readonly #runs: RunMessages[] = [];
  readonly #current = new Map<string, RunMessages>();

  /** Returns the message that the line is, or ends. */
  take(text: string): { message: Message; line: number } | undefined {
    const found = this.#filter.take(text);
    if (!found) return undefined;
    const { streamType, executionId } = found.message;
    let run = this.#current.get(executionId);
    if (!run || streamType === 'start' || (streamType === 'complete' && run.complete && !run.start)) {
      run = new RunMessages(executionId);
      this.#runs.push(run);
      this.#current.set(executionId, run);
    }
    run.add(found.message, found.line);
    return found;
  }

  /** The last line that began like a message and did not parse. */
  get damaged(): number | undefined {
    return this.#filter.scanner.damaged;
  }

  finish(): RunMessages[] {
    const started = this.#runs.filter(({ start }) => start);
    return started.length ? started : this.#runs;
  }
}
