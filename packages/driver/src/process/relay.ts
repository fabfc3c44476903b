import type { Relayed } from '@testwire/core/adapter/supervisor';
import { lastErrorIn, splitFrames } from '@testwire/core/analysis/errors/stack';
import { testKey } from '@testwire/core/analysis/identity';
import type { RunSettings } from '@testwire/core/engine/run';
import { Run } from '@testwire/core/engine/run';
import type { Ending, FileRef, RerunRecipe, RunEvent } from '@testwire/core/model/events';
import type { RawError } from '@testwire/core/model/raw-error';
import type { RunResult } from '@testwire/core/model/result';
import type { RunnerDefinition } from '@testwire/core/model/runner';
import { clipMiddle, plain } from '@testwire/core/util/text';

const TAIL_CHARACTERS = 20_000;
const MOST_EARLY_EVENTS = 10_000;
const CODE_FRAME = /^[ >\d]{1,20} \|.*\n|● +/gm;

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  /** Why the supervisor ended it, if it did. */
  stopped?: Ending['cut'];
}

const fileKey = ({ path, project }: FileRef): string => `${path}\0${project}`;

/** Feeds a run with the events of a runner in another process, and holds its end back until that process has exited. */
export class Relay {
  #settings: RunSettings & { runner: RunnerDefinition };
  readonly #rerun: (recipe: RerunRecipe) => RerunRecipe;
  readonly #early: RunEvent[] = [];
  /** Files under way, with the tests whose result has come. */
  readonly #open = new Map<string, Set<string>>();
  #run: Run | undefined;
  #ending: Ending | undefined;
  #tail = '';

  constructor(settings: RunSettings & { runner: RunnerDefinition }, rerun: (recipe: RerunRecipe) => RerunRecipe) {
    this.#settings = settings;
    this.#rerun = rerun;
  }

  /** The reporter saw the run through to its end. */
  get finishedByItself(): boolean {
    return this.#ending !== undefined && !this.#ending.cut;
  }

  /** Text from the runner's stdout or stderr. */
  printed(text: string): void {
    this.#tail = (this.#tail + text).slice(-TAIL_CHARACTERS);
    if (this.#settings.mode === 'ai') this.#pass({ type: 'foreign', text });
  }

  take(event: Relayed): void {
    if (event.type === 'quiet') {
      this.#settings = { ...this.#settings, mode: 'quiet' };
      return;
    }
    if (event.type === 'fileStarted') this.#open.set(fileKey(event.file), new Set());
    else if (event.type === 'testFinished') this.#open.get(fileKey(event.file))?.add(testKey(event.test));
    else if (event.type === 'fileFinished') this.#open.delete(fileKey(event.file));
    else if (event.type === 'foreign' && this.#ending) this.#tail = (this.#tail + event.text).slice(-TAIL_CHARACTERS);

    if (event.type === 'start')
      this.#run ??= new Run(this.#settings, {
        ...event.info,
        inProcess: false,
        rerun: event.info.rerun && this.#rerun(event.info.rerun),
      });
    else if (event.type === 'end') [this.#ending, this.#tail] = [event.ending, ''];
    else if (event.type !== 'lateExit') this.#pass(event);
  }

  /** Adds what the workers noted of tests whose result never came. */
  takeNotes(events: RunEvent[]): void {
    for (const event of events) {
      if (event.type !== 'testStarted' && event.type !== 'testFinished') continue;
      if (this.#open.get(fileKey(event.file))?.has(testKey(event.test)) === false) this.#pass(event);
    }
  }

  /** Ends the run, and returns its result. */
  finish({ code, signal, stopped }: Exit): RunResult {
    const { name } = this.#settings.runner;
    const how = signal ? `was killed by ${signal}` : `exited with code ${code}`;
    const started = this.#run !== undefined;
    this.#run ??= new Run(this.#settings, { framework: name, selection: '' });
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
    this.#pass({ type: 'end', ending });
    return this.#run.result as RunResult;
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
