import type { Relayed } from '@testwire/core/adapter/supervisor';
import { lastErrorIn, splitFrames } from '@testwire/core/analysis/errors/stack';
import { testKey } from '@testwire/core/analysis/identity';
import type { RunSettings } from '@testwire/core/engine/run';
import { Run } from '@testwire/core/engine/run';
import type { Ending, FileRef, RerunRecipe, RunEvent, RunInfo } from '@testwire/core/model/events';
import type { RawError } from '@testwire/core/model/raw-error';
import type { RunResult } from '@testwire/core/model/result';
import type { RunnerDefinition } from '@testwire/core/model/runner';
import type { Writer } from '@testwire/core/system/writer';
import { clipMiddle, plain } from '@testwire/core/util/text';
import type { Exit } from './limits.ts';
import { describeExit } from './limits.ts';

const TAIL_CHARACTERS = 20_000;
const MOST_EARLY_EVENTS = 10_000;
const CODE_FRAME = /^[ >\d]{1,20} \|.*\n|● +/gm;

const fileKey = ({ path, project }: FileRef): string => `${path}\0${project}`;

export interface RelaySettings extends Pick<RunSettings, 'cwd' | 'sinks' | 'trial'> {
  runner: RunnerDefinition;
  /** This overrules what the reporter says in `RunInfo.full`. */
  full?: boolean;
  /** Settles the options and the mode, given the options in the runner's config. It throws on a bad one. */
  configure(config: unknown): Pick<RunSettings, 'options' | 'mode'>;
  rerun(recipe: RerunRecipe): RerunRecipe;
}

/** Feeds a run with the events of a runner in another process, and holds its end back until that process has exited. */
export class Relay {
  readonly #settings: RelaySettings;
  #configured: Pick<RunSettings, 'options' | 'mode'> | undefined;
  /** What the runner printed before it was known whether a person is watching. */
  readonly #held: [Writer, string][] = [];
  readonly #early: RunEvent[] = [];
  /** The files under way, each with the tests whose result has come. */
  readonly #open = new Map<string, { file: FileRef; tests: Set<string> }>();
  #lastFile: FileRef | undefined;
  #run: Run | undefined;
  #ending: Ending | undefined;
  #tail = '';

  constructor(settings: RelaySettings) {
    this.#settings = settings;
  }

  /** The reporter saw the run through to its end. */
  get finishedByItself(): boolean {
    return this.#ending !== undefined && !this.#ending.cut;
  }

  /** Takes text from the runner's stdout or stderr. A person gets it through `writer`. */
  printed(text: string, writer: Writer): void {
    this.#tail = (this.#tail + text).slice(-TAIL_CHARACTERS);
    if (!this.#configured) {
      if (this.#held.length < MOST_EARLY_EVENTS) this.#held.push([writer, text]);
    } else this.#show(text, writer);
  }

  /** This throws only for a bad option in the config. */
  take(event: Relayed): void {
    if (event.type === 'configured') this.#configure(event.options);
    else if (event.type === 'quiet') this.#configured = { ...this.#configure(), mode: 'quiet' };
    else if (event.type === 'start') {
      const { rerun } = event.info;
      this.#start({
        ...event.info,
        full: this.#settings.full ?? event.info.full,
        wholeScript: this.#settings.full,
        rerun: rerun && this.#settings.rerun(rerun),
      });
    } else if (event.type === 'end') [this.#ending, this.#tail] = [event.ending, ''];
    else if (event.type === 'foreign') {
      if (this.#ending) this.#tail = (this.#tail + event.text).slice(-TAIL_CHARACTERS);
      this.#passText(event.text, false);
    } else if (event.type !== 'lateExit') {
      if (event.type === 'fileStarted') this.#open.set(fileKey(event.file), { file: event.file, tests: new Set() });
      else if (event.type === 'testFinished') this.#open.get(fileKey(event.file))?.tests.add(testKey(event.test));
      else if (event.type === 'fileFinished') this.#close(event.file);
      this.#pass(event);
    }
  }

  /** Adds the tests that the workers noted and whose results never arrived. */
  takeNotes(events: RunEvent[]): void {
    for (const event of events) {
      if (event.type !== 'testStarted' && event.type !== 'testFinished') continue;
      if (this.#open.get(fileKey(event.file))?.tests.has(testKey(event.test)) === false) this.#pass(event);
    }
  }

  /** Ends a run whose runner was never started. Errors that were given to `take` say why. */
  abandon(): RunResult {
    return this.#end({ failed: true });
  }

  /** Works out how the runner ended, and returns a function that ends the run. Errors can still be added in between. */
  exited(exit: Exit): { failed: boolean; end(): RunResult } {
    const { code, signal, stopped } = exit;
    const { name } = this.#settings.runner;
    const how = describeExit(exit);
    const started = this.#run !== undefined;
    let ending: Ending = { failed: true };
    if (stopped)
      ending.cut = {
        ...stopped,
        cause:
          stopped.cause + (!started ? ' before the first test' : this.finishedByItself ? ' after the last test' : ''),
      };
    else if (this.#ending && (!signal || this.#ending.cut)) {
      ending = { ...this.#ending, failed: this.#ending.failed || code !== 0 };
      if (code && !this.#ending.failed) {
        const message = `${name} ${how} after the last test`;
        this.#pass({ type: 'error', code: 'NONZERO_EXIT', message, error: this.#lastWords() });
      }
    } else if (started || signal) {
      // A process that is killed from outside says nothing, so an error that it printed earlier is not the cause.
      const error = signal && signal !== 'SIGABRT' ? undefined : lastErrorIn(this.#tail);
      ending.cut = { code: 'INTERRUPTED', cause: `${name} ${how}`, error };
    } else if (this.#settings.runner.noTests.test(plain(this.#tail)))
      this.#pass({ type: 'error', code: 'NO_TESTS_FOUND', message: 'No test file matched' });
    else
      this.#pass({
        type: 'error',
        code: 'STARTUP_FAILED',
        message: `${name} ${how} before any test`,
        error: this.#lastWords(),
      });
    return { failed: ending.failed, end: () => this.#end(ending) };
  }

  #end(ending: Ending): RunResult {
    const run = this.#start({ framework: this.#settings.runner.name, selection: '' });
    this.#pass({ type: 'end', ending });
    return run.result as RunResult;
  }

  #configure(config?: unknown): Pick<RunSettings, 'options' | 'mode'> {
    this.#configured ??= this.#settings.configure(config);
    for (const [writer, text] of this.#held.splice(0)) this.#show(text, writer);
    return this.#configured;
  }

  #start(info: RunInfo): Run {
    const { cwd, runner, sinks, trial } = this.#settings;
    this.#run ??= new Run({ cwd, runner, sinks, trial, ...this.#configure() }, info);
    return this.#run;
  }

  #close(file: FileRef): void {
    this.#open.delete(fileKey(file));
    // Text and events come through different pipes, so a file's last text may be read just after its last event.
    this.#lastFile = file;
    setImmediate(() => (this.#lastFile = undefined));
  }

  #show(text: string, writer: Writer): void {
    if (this.#configured?.mode === 'ai') this.#passText(text, true);
    else writer.write(text);
  }

  /** Text that is written while a test file runs counts as that file's log, as a logger that bypasses `console` writes it. */
  #passText(text: string, piped: boolean): void {
    const [file = piped ? this.#lastFile : undefined, ...alongside] = [...this.#open.values()].map((open) => open.file);
    if (!file) this.#pass({ type: 'foreign', text });
    else if (text.trim()) this.#pass({ type: 'log', file, alongside, text });
  }

  #lastWords(): RawError | undefined {
    const { said, stack } = splitFrames(plain(this.#tail).replace(CODE_FRAME, ''));
    return lastErrorIn(this.#tail) ?? (said ? { type: 'Error', message: clipMiddle(said, 800), stack } : undefined);
  }

  #pass(event: RunEvent): void {
    if (this.#run) for (const next of [...this.#early.splice(0), event]) this.#run.handle(next);
    else if (this.#early.length < MOST_EARLY_EVENTS) this.#early.push(event);
  }
}
