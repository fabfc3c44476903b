import { groupFailures } from '../failure/group.ts';
import type { CoverageBaseline, FileCoverage } from '../format/coverage.ts';
import { createDocument } from '../format/document.ts';
import type { ErrorNotice } from '../format/envelope.ts';
import type { CompleteMessage, Message, ProgressMessage, StartMessage, TestResult } from '../format/messages.ts';
import type { Failure, Log, TestResults } from '../format/results.ts';
import { toSummary } from '../run/verdict.ts';
import { hash } from '../text.ts';
import { readLines, type Source } from './lines.ts';
import { MessageFilter } from './messages.ts';
import { upgrade } from './upgrade.ts';

/** One run of a source. A record has all the parts; a stream from stdout has little besides `result`. */
export interface ReadRun {
  /** With STREAM_INCOMPLETE or a late NONZERO_EXIT applied. */
  result: TestResults;
  /** Of its `complete`, or else of its last message. */
  line: number;
  tests: Map<string, TestResult>;
  /** Every failure, ungrouped; undefined unless the source has them all. */
  failures: Failure[] | undefined;
  logs: Log[];
  coverage: FileCoverage[];
  baseline?: CoverageBaseline;
}

/** The messages of one run, as they come. */
class Gathered {
  start: StartMessage | undefined;
  complete: CompleteMessage | undefined;
  line = 0;
  readonly #id: string;
  #progress: ProgressMessage | undefined;
  #announced: ProgressMessage['failure'];
  readonly #errors: ErrorNotice[] = [];
  readonly #problems: Failure[] = [];
  readonly #parts: Omit<ReadRun, 'result' | 'line' | 'failures'> = { tests: new Map(), logs: [], coverage: [] };

  constructor(id: string) {
    this.#id = id;
  }

  add(message: Message, line: number): void {
    if (!this.complete) this.line = line;
    if (message.streamType === 'start') this.start = message;
    else if (message.streamType === 'complete') this.complete ??= upgrade(message);
    else if (message.streamType === 'progress') this.#addProgress(message);
    else if (!this.complete) this.#errors.push(message.error);
    else {
      const { errors = [], ok, status, headline } = this.complete;
      this.complete = {
        ...this.complete,
        status: ok ? 'failure' : status,
        ok: false,
        headline: ok ? message.error.message : headline,
        errors: [...errors, message.error],
      };
    }
  }

  finish(damaged: number | undefined): ReadRun {
    const lastRun = this.start?.timestamp ?? this.complete?.timestamp ?? new Date(0).toISOString();
    const failed = [...this.#parts.tests.values()].flatMap((test) =>
      test.status === 'failed' && test.error ? [toFailure(test, test.error, lastRun)] : [],
    );
    const failures = [...this.#problems, ...failed];
    const result = this.complete ?? this.#incomplete(failures, lastRun, damaged);
    const whole = failures.length === (result.data?.summary?.problems ?? 0) && failures.every(({ errorId }) => errorId);
    return { ...this.#parts, result, line: this.line, failures: whole ? failures : undefined };
  }

  #addProgress(message: ProgressMessage): void {
    const parts = this.#parts;
    this.#progress = message;
    this.#announced ??= message.failure;
    if (message.result) parts.tests.set(message.result.testId, message.result);
    if (message.problem) this.#problems.push(message.problem);
    if (message.log) parts.logs.push(message.log);
    if (message.coverage) parts.coverage.push(message.coverage);
    parts.baseline ??= message.coverageBaseline;
  }

  #incomplete(known: Failure[], timestamp: string, damaged: number | undefined): CompleteMessage {
    const { completed = 0, passed = 0, failed = 0, elapsed = 0 } = this.#progress ?? {};
    const failures = known.length || !this.#announced ? known : [fromAnnouncement(this.#announced, timestamp)];
    const problems = Math.max(failures.length, failed + this.#problems.length);
    const why =
      damaged && damaged > this.line ? `line ${damaged} is cut or damaged` : 'the run was killed or is still going';
    const message = `The stream has no last line: ${why}`;
    const document = createDocument<TestResults>(
      { executionId: this.#id, timestamp },
      {
        outputType: 'test_results',
        status: 'error',
        headline: message,
        duration: elapsed,
        metadata: { framework: this.start?.metadata?.framework, record: this.start?.metadata?.record },
        data: {
          summary: toSummary({
            passed,
            failed,
            skipped: Math.max(0, completed - passed - failed),
            flaky: 0,
            duration: elapsed,
            problems,
          }),
          suites: [],
          failures: groupFailures(
            failures.map((failure) => ({ ...failure, errorId: failure.errorId || hash(failure.error.message, 6) })),
          ),
          omitted: problems - failures.length || undefined,
          flaky: [],
        },
        errors: [{ code: 'STREAM_INCOMPLETE', message }, ...this.#errors],
      },
    );
    return { streamType: 'complete', ...document };
  }
}

function toFailure(test: TestResult, error: Failure['error'], lastRun: string): Failure {
  const {
    errorId = '',
    testName,
    suiteName,
    file,
    line = null,
    project,
    source,
    rerun,
    duration,
    retries = 0,
    state,
  } = test;
  return {
    errorId,
    kind: 'test',
    testName,
    suiteName,
    file,
    line,
    project,
    error,
    source,
    rerun,
    duration,
    retries,
    lastRun,
    state,
  };
}

function fromAnnouncement({ at, test, message }: NonNullable<ProgressMessage['failure']>, lastRun: string): Failure {
  const [, file = '', line] = /^(.*?)(?::(\d+))?$/s.exec(at) ?? [];
  const error = { type: 'Error', message, stack: '' };
  return toFailure(
    {
      testId: '',
      testName: test,
      suiteName: '',
      file,
      line: line ? Number(line) : null,
      status: 'failed',
      duration: 0,
    },
    error,
    lastRun,
  );
}

/** Sorts messages into runs. A `start` always opens a new one, since deterministic runs share an id. */
export class RunCollector {
  readonly #filter = new MessageFilter();
  readonly #runs: Gathered[] = [];
  readonly #current = new Map<string, Gathered>();

  /** Returns the message that the line is, or ends. */
  take(text: string): { message: Message; line: number } | undefined {
    const found = this.#filter.take(text);
    if (!found) return undefined;
    const { streamType, executionId } = found.message;
    let run = this.#current.get(executionId);
    if (!run || streamType === 'start' || (streamType === 'complete' && run.complete && !run.start)) {
      run = new Gathered(executionId);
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

  finish(): ReadRun[] {
    const started = this.#runs.filter(({ start }) => start);
    return (started.length ? started : this.#runs).map((run) => run.finish(this.damaged));
  }
}

/** One `test_results` for each run in the source, in the order they started. A run without a last line has status `error`. */
export async function readResults(source: Source): Promise<TestResults[]> {
  const collector = new RunCollector();
  for await (const lines of readLines(source)) for (const line of lines) collector.take(line);
  return collector.finish().map(({ result }) => result);
}
