import { existsSync } from 'node:fs';
import { lastErrorIn, splitFrames, testKey } from '@testwire/core/analysis';
import type { Run } from '@testwire/core/engine';
import type {
  Ending,
  FileRef,
  Joined,
  Options,
  RawError,
  RunEvent,
  RunInfo,
  RunnerDefinition,
  RunResult,
  SpoolEvent,
} from '@testwire/core/model';
import { now } from '@testwire/core/system';
import { clipMiddle, extendTail, plain } from '@testwire/core/util';
import type { Exit } from './process/limits.ts';
import { describeExit, signalIn } from './process/limits.ts';

const MAX_EARLY_EVENTS = 10_000;
const CODE_FRAME = /^[ >\d]{1,20} \|.*\n|● +/gm;

const fileKey = ({ path, project }: FileRef): string => `${path}\0${project}`;

function isFailure(event: SpoolEvent): boolean {
  if (event.type !== 'fileFinished') return event.type === 'error' || event.type === 'problem';
  return event.problems.length > 0 || event.tests.some(({ status }) => status === 'failed');
}

interface RelayHost {
  /** The options that apply until the runner's config is known. */
  options: Options;
  /** Takes the reporter's options from the runner's config. It throws on a bad one. */
  configure(config: unknown): Options | undefined;
  /** With `quiet`, another machine format owns stdout. */
  startRun(info: RunInfo, quiet: boolean): Run;
}

/** Feeds a `Run` with the events of one runner process, and holds its end back until the whole command has exited. */
export class Relay {
  /** The runner's path in the spool, without an extension. */
  readonly source: string;
  readonly joined: Joined;
  readonly runner: RunnerDefinition;
  options: Options;
  /** The runner's test files that the arguments name, and all the files that it started. */
  readonly files = new Set<string>();
  /** Set if narrowing left the runner with no file. */
  emptied: { passesWithNone: boolean } | undefined;
  /** The runner ran its tests, but none of its events came, so only its exit code is known. */
  unobserved = false;
  /** A test or a file has failed, or the runner has named an error. */
  hasFailure = false;
  /** The number of files that an early stop has kept from starting, as the runner's `FileGate` reports it. */
  unstarted = 0;
  readonly #host: RelayHost;
  readonly #early: RunEvent[] = [];
  /** The events of `--affected`, which follow the start. */
  readonly #added: RunEvent[] = [];
  /** The running files, each with the tests whose results have arrived. */
  readonly #open = new Map<string, { file: FileRef; tests: Set<string> }>();
  #run: Run | undefined;
  #ending: Ending | undefined;
  #exitCode: number | undefined;
  #configured = false;
  #quiet = false;
  #tail = '';
  #began = 0;
  #duration: number | undefined;

  constructor(source: string, joined: Joined, runner: RunnerDefinition, host: RelayHost) {
    this.source = source;
    this.options = host.options;
    this.joined = joined;
    this.runner = runner;
    this.#host = host;
  }

  /** The process has not reported its exit. For a runner embedded in a program, the run has not ended either. */
  get isRunning(): boolean {
    return this.#exitCode === undefined && (this.joined.commandLine || !(this.#ending || this.emptied));
  }

  /** The reporter reached the end of the run. */
  get finishedByItself(): boolean {
    return this.#ending !== undefined && !this.#ending.cut;
  }

  /** The runner will have a result. This is final after `settle`. */
  get hasRun(): boolean {
    return this.#run !== undefined;
  }

  /** Takes text from the command's output. With `isOwn`, this runner or its tests wrote it. */
  printed(text: string, isOwn: boolean): void {
    this.#tail = extendTail(this.#tail, text);
    if (isOwn) this.#passText(text);
  }

  /** Adds the results of the files that do not run, and the reasons of those that do. */
  add(events: RunEvent[]): void {
    for (const event of events) {
      if (event.type === 'fileFinished') this.files.add(event.file.path);
      if (this.#run) this.#pass(event);
      else this.#added.push(event);
    }
  }

  take(event: SpoolEvent): void {
    if (event.type === 'candidates' || event.type === 'answers' || event.type === 'ran' || event.type === 'distrust')
      return;
    this.hasFailure ||= isFailure(event);
    if (event.type === 'exit') this.#exitCode = event.code;
    else if (event.type === 'unstarted') this.unstarted += event.count;
    else if (event.type === 'configured') {
      if (!this.#configured) this.options = this.#host.configure(event.options) ?? this.options;
      this.#configured = true;
    } else if (event.type === 'selected') {
      for (const file of event.named) this.files.add(file);
      if (!event.count) this.emptied = event;
    } else if (this.emptied || event.type === 'joined' || event.type === 'held' || event.type === 'lateExit') return;
    else if (event.type === 'quiet') this.#quiet = true;
    else if (event.type === 'start') this.#start(event.info);
    else if (event.type === 'end') {
      [this.#ending, this.#tail] = [event.ending, ''];
      this.#duration = Math.round(now() - this.#began);
    } else if (event.type === 'strayText') {
      if (this.#ending) this.#tail = extendTail(this.#tail, event.text);
      this.#passText(event.text);
    } else {
      if (event.type === 'fileStarted') {
        this.files.add(event.file.path);
        this.#open.set(fileKey(event.file), { file: event.file, tests: new Set() });
      } else if (event.type === 'testFinished') this.#open.get(fileKey(event.file))?.tests.add(testKey(event.test));
      else if (event.type === 'fileFinished') this.#open.delete(fileKey(event.file));
      this.#pass(event);
    }
  }

  /** Adds the tests that the workers noted in the spool and whose results never arrived. */
  takeNotes(): void {
    const folder = `${this.source}.notes`;
    if (this.finishedByItself || !existsSync(folder)) return;
    for (const event of this.runner.readNotes?.(folder) ?? []) {
      if (event.type !== 'testStarted' && event.type !== 'testFinished') continue;
      if (this.#open.get(fileKey(event.file))?.tests.has(testKey(event.test)) === false) this.#pass(event);
    }
  }

  /** Works out how the runner ended, now that the command has exited. Returns undefined if the runner has no result. */
  settle(command: Exit, stop?: { endingOf(own: Ending, unstarted: number): Ending }): Ending | undefined {
    if (this.emptied) return undefined;
    const own = this.#endingAfter(command);
    const ending = own && stop && this.unstarted ? stop.endingOf(own, this.unstarted) : own;
    this.#ending = ending;
    if (ending) this.#start({ framework: this.runner.name, selection: '' });
    return ending;
  }

  failedIds(): string[] {
    return this.#run?.failedIds() ?? [];
  }

  /** Ends the run. Call it after `settle` has given an ending. */
  end(script: NonNullable<Ending['script']>): RunResult {
    const ending = { ...(this.#ending as Ending), script: { ...script, duration: this.#duration } };
    this.#pass({ type: 'end', ending });
    return this.#run?.result as RunResult;
  }

  #endingAfter(command: Exit): Ending | undefined {
    const { name, prints } = this.runner;
    const { stopped } = command;
    const code = this.#exitCode;
    const wasCut = this.isRunning || this.#ending?.cut?.signalled || (!this.#ending && (code ?? 0) > 128);
    if (stopped && wasCut) {
      const when = !this.#run ? ' before the first test' : this.finishedByItself ? ' after the last test' : '';
      return { failed: true, cut: { ...stopped, cause: stopped.cause + when } };
    }
    // A process that did not report its exit was killed, and only the command's exit code can show the signal.
    const signal = code === undefined ? signalIn(command) : null;
    const how = code !== undefined || signal ? describeExit({ code: code ?? null, signal }) : 'did not run to its end';
    if (this.#ending && (!this.isRunning || this.#ending.cut)) {
      // A program that embeds the runner has an exit code of its own.
      const late = this.joined.commandLine && Boolean(code) && !this.#ending.failed;
      const message = `${name} ${how} after the last test`;
      if (late) this.#pass({ type: 'error', code: 'NONZERO_EXIT', message, error: this.#lastError() });
      return { ...this.#ending, failed: this.#ending.failed || late };
    }
    if (this.#run || code === undefined) {
      // A process that is killed from outside prints nothing, so an error that it printed earlier is not the cause.
      const error = signal && signal !== 'SIGABRT' ? undefined : lastErrorIn(this.#tail);
      return { failed: true, cut: { code: 'INTERRUPTED', cause: `${name} ${how}`, error } };
    }
    const printed = plain(this.#tail);
    this.unobserved = prints?.summary.test(printed) || (code === 0 && !this.#configured);
    if (this.unobserved) return undefined;
    if (prints?.noTests.test(printed))
      this.#pass({ type: 'error', code: 'NO_TESTS_FOUND', message: 'No test file matched' });
    else {
      const message = `${name} ${how} before any test`;
      this.#pass({ type: 'error', code: 'STARTUP_FAILED', message, error: this.#lastError() });
    }
    return { failed: true };
  }

  #start(info: RunInfo): void {
    if (this.#run) return;
    this.#began = now();
    const reused = this.#added.filter(({ type }) => type === 'fileFinished').length;
    const totalFiles = reused ? (info.totalFiles ?? 0) + reused : info.totalFiles;
    this.#run = this.#host.startRun({ ...info, totalFiles }, this.#quiet);
    for (const event of this.#added.splice(0)) this.#pass(event);
  }

  /** Text that is written while a test file runs counts as that file's log, as a logger that bypasses `console` writes it. */
  #passText(text: string): void {
    const [file, ...alongside] = [...this.#open.values()].map((open) => open.file);
    if (!file) this.#pass({ type: 'strayText', text });
    else if (text.trim()) this.#pass({ type: 'log', file, alongside, text });
  }

  #lastError(): RawError | undefined {
    const { messageText: said, stack } = splitFrames(plain(this.#tail).replace(CODE_FRAME, ''));
    return lastErrorIn(this.#tail) ?? (said ? { type: 'Error', message: clipMiddle(said, 800), stack } : undefined);
  }

  #pass(event: RunEvent): void {
    if (this.#run) for (const next of [...this.#early.splice(0), event]) this.#run.handle(next);
    else if (this.#early.length < MAX_EARLY_EVENTS) this.#early.push(event);
  }
}
