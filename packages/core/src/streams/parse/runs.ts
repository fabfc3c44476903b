import type { CoverageBaseline, FileCoverage } from '../../model/coverage.ts';
import type { Failure, Log, TestResult } from '../../model/failure.ts';
import type { Invocation } from '../../model/invocation.ts';
import type { ErrorNotice } from '../../model/notices.ts';
import { isOk } from '../../model/status.ts';
import type { CompleteMessage, Message, ProgressMessage, StartMessage } from '../../wire/messages.ts';
import type { Fragment } from './fragment.ts';
import { MessageParser, needsStart, type Parsed } from './messages.ts';

/** Holds the messages of one run. A record has all of these parts, and a stream from stdout has little besides `complete`. */
export class RunMessages {
  readonly executionId: string;
  start: StartMessage | undefined;
  complete: CompleteMessage | undefined;
  /** The number of the line with its `complete`, or else with its last message. */
  line = 0;
  /** Its `start` was seen, though perhaps only in part. */
  announced = false;
  /** The number of the line with what is left of its last message, if that was cut or damaged. */
  cutAt: number | undefined;
  progress: ProgressMessage | undefined;
  /** The failures that were only named. In a record the whole failure follows, unless the run was killed. */
  named: NonNullable<ProgressMessage['failure']>[] = [];
  readonly errors: ErrorNotice[] = [];
  /** These errors came after `complete`, and overrule it. */
  readonly lateErrors: ErrorNotice[] = [];
  readonly tests = new Map<string, TestResult>();
  readonly problems: Failure[] = [];
  readonly logs: Log[] = [];
  readonly coverage: FileCoverage[] = [];
  readonly invocations: Invocation[] = [];
  baseline: CoverageBaseline | undefined;
  /** With `countsOnly`, this holds the one object that all passed tests of the same file and duration share. */
  readonly #shared: Map<string, TestResult> | undefined;

  constructor(executionId: string, countsOnly = false) {
    this.executionId = executionId;
    this.#shared = countsOnly ? new Map() : undefined;
  }

  get ok(): boolean {
    return this.complete !== undefined && isOk(this.complete.status) && !this.lateErrors.length;
  }

  add(message: Message, line: number): void {
    if (!this.complete) this.line = line;
    this.announced ||= message.streamType === 'start';
    if (message.streamType === 'start') this.start = message;
    else if (message.streamType === 'complete') this.complete = message;
    else if (message.streamType === 'error') (this.complete ? this.lateErrors : this.errors).push(message.error);
    else {
      this.progress = message;
      if (message.failure) this.named.push(message.failure);
      else if (message.result?.status === 'failed' || message.problem) this.named.shift();
      if (message.result) this.tests.set(message.result.testId, this.#share(message.result));
      if (message.problem) this.problems.push(message.problem);
      if (message.log) this.logs.push(message.log);
      if (message.coverage) this.coverage.push(message.coverage);
      if (message.invocation) this.invocations.push(message.invocation);
      this.baseline ??= message.coverageBaseline;
    }
  }

  #share(test: TestResult): TestResult {
    if (!this.#shared || test.status !== 'passed') return test;
    const key = `${test.duration} ${test.file}`;
    const known = this.#shared.get(key);
    if (!known) this.#shared.set(key, test);
    return known ?? test;
  }
}

/**
 * Groups messages into runs. Any fragment of a failed or unfinished run counts as a run that is not ok.
 * A `start` always opens a new run, since deterministic runs share an id.
 */
export class RunCollector {
  /** The number of the last line that looked like part of a message and did not parse. */
  damaged: number | undefined;
  /** A damaged message showed that its run was not ok. */
  damagedRed = false;
  readonly #parser = new MessageParser();
  readonly #runs: RunMessages[] = [];
  /** For each id, these are the runs that have not ended, and the run that ended last. */
  readonly #byId = new Map<string, { open: RunMessages[]; ended?: RunMessages }>();
  /** The number of the last line with a fragment that cannot be traced to a run. */
  #untraced: number | undefined;
  readonly #countsOnly: boolean;

  /** With `countsOnly`, a passed test keeps only its file, status and duration, which saves most of the memory. */
  constructor(countsOnly = false) {
    this.#countsOnly = countsOnly;
  }

  /** Returns the whole messages that the line holds or ends. */
  take(text: string): { message: Message; line: number }[] {
    return this.#sort(this.#parser.take(text));
  }

  finish(): RunMessages[] {
    this.#sort(this.#parser.end());
    const anyStart = this.#runs.some(({ start }) => start);
    const runs = this.#runs.filter(
      ({ announced, ok, complete }) => !anyStart || announced || !ok || !(complete && needsStart(complete)),
    );
    // If every run is ok, report a fragment without a run id as an unfinished run of its own.
    if (this.#untraced && runs.every(({ ok }) => ok) && (runs.length || this.damagedRed)) {
      const lost = new RunMessages('exec_unknown');
      lost.line = lost.cutAt = this.#untraced;
      runs.push(lost);
    }
    return runs;
  }

  #sort(all: Parsed[]): { message: Message; line: number }[] {
    for (const parsed of all) {
      if ('message' in parsed) this.#addMessage(parsed.message, parsed.line);
      else this.#addFragment(parsed.fragment, parsed.line);
    }
    return all.filter((parsed) => 'message' in parsed);
  }

  #addMessage(message: Message, line: number): void {
    const { streamType, executionId } = message;
    const same = this.#byId.get(executionId);
    // Task runners print a task's last lines again, and that is no second run.
    const repeated =
      streamType === 'complete' &&
      same?.ended?.start &&
      !same.open.length &&
      same.ended.complete?.status === message.status;
    if (!repeated) this.#runFor(executionId, streamType).add(message, line);
  }

  #addFragment({ streamType, executionId, red }: Fragment, line: number): void {
    this.damaged = Math.max(this.damaged ?? 0, line);
    this.damagedRed ||= red;
    if (!executionId) {
      // A damaged progress line of an unfinished run can be ignored.
      const harmless = streamType === 'progress' && this.#runs.findLast(({ complete }) => !complete);
      if (!harmless) this.#untraced = line;
      return;
    }
    const run = this.#runFor(executionId, streamType ?? 'complete');
    if (!run.complete) run.line = line;
    if (streamType === 'start') run.announced = true;
    else if (streamType === 'error' && run.complete)
      run.lateErrors.push({
        code: 'STREAM_INCOMPLETE',
        message: `An error follows the last line of the run, and is cut or damaged at line ${line}`,
      });
    else if (streamType === 'error') this.#untraced = line;
    else if (streamType !== 'progress') run.cutAt = line;
  }

  /** Returns the run that a message of this type belongs to, and notes that it starts or ends there. */
  #runFor(executionId: string, streamType: string): RunMessages {
    const same = this.#byId.get(executionId) ?? { open: [] };
    this.#byId.set(executionId, same);
    let run = streamType === 'start' ? undefined : same.open.at(-1);
    if (streamType === 'error' || streamType === 'progress') run ??= same.ended;
    if (!run) {
      run = new RunMessages(executionId, this.#countsOnly);
      this.#runs.push(run);
      same.open.push(run);
    }
    if (streamType === 'complete') same.ended = same.open.pop();
    return run;
  }
}
