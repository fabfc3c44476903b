import { secretsIn } from '../analysis/secrets/redact.ts';
import type { Ending, RunEvent, RunInfo } from '../model/events.ts';
import type { Mode, Options } from '../model/options.ts';
import type { RunnerSyntax } from '../model/runner.ts';
import { now } from '../system/clock.ts';
import type { Listener } from '../system/intercept.ts';
import { intercept, release } from '../system/intercept.ts';
import { chooseMode } from '../system/mode.ts';
import { resolveOptions } from '../system/options.ts';
import { replaceOutputFile } from '../system/record-file.ts';
import { START_DIRECTORY } from '../system/start-directory.ts';
import { findSupervisor, type Supervisor } from '../system/supervisor.ts';
import { stderr } from '../system/writer.ts';
import { messageOf } from '../util/errors.ts';
import { extendTail } from '../util/text.ts';
import { DeferredRun } from './deferred-run.ts';
import { loadEngine } from './engine-file.ts';
import { EngineThread } from './engine-thread.ts';

let lastThread: EngineThread | undefined;

/** Does what every adapter needs in the runner's process. It resolves the options and the mode, catches stray output and exceptions, and forwards events. */
export class Session {
  readonly options: Options;
  /** This is set by `claim`, if the runner is beneath a `testwire run`. */
  supervisor: Supervisor | undefined;
  readonly #config: unknown;
  mode: Mode;
  /** The last text that other code wrote to stderr. The runners print some causes there that no hook delivers. */
  tail = '';
  /** Returns the text without what the adapter recognises and reports itself. */
  sift: (text: string) => string = (text) => text;
  readonly #runner: RunnerSyntax;
  /** The adapter can set this to look at everything that is written to stderr. */
  watchStderr: ((text: string) => void) | undefined;
  #thread: EngineThread | undefined;
  #send: ((event: RunEvent) => void) | undefined;
  /** Events that arrive before the run starts wait here. */
  #early: RunEvent[] = [];
  #running = false;
  #secretsSent = false;

  /** Throws on a bad option, which is the one thing that may stop the runner. */
  constructor(runner: RunnerSyntax, config: unknown) {
    this.#runner = runner;
    this.#config = config;
    try {
      this.options = resolveOptions({ config });
    } catch (error) {
      // The supervisor then refuses the option itself, as bad use.
      findSupervisor(runner.name)?.configured(config);
      throw error;
    }
    this.mode = chooseMode(this.options);
  }

  get running(): boolean {
    return this.#running;
  }

  /** Chooses the mode and empties `outputFile`. When a config lists the reporter twice, only the first one calls this. */
  claim(stdoutIsTaken: boolean): void {
    this.supervisor = findSupervisor(this.#runner.name);
    if (this.supervisor) {
      this.supervisor.configured(this.#config);
      this.mode = stdoutIsTaken && this.supervisor.mode === 'human' ? 'quiet' : this.supervisor.mode;
      return;
    }
    this.mode = chooseMode(this.options, stdoutIsTaken);
    replaceOutputFile(START_DIRECTORY, this.options);
  }

  readonly #listener: Listener = (stream, text) => {
    if (stream === 'stderr') {
      this.tail = extendTail(this.tail, text);
      this.shield('output', () => this.watchStderr?.(text));
    }
    // After `complete`, stderr passes through, because Jest reports open handles there.
    if (this.mode !== 'ai' || (stream === 'stderr' && this.#send && !this.#running && !this.supervisor)) return 'pass';
    this.shield('output', () => this.emit({ type: 'strayText', text: this.sift(text) }));
    return 'taken';
  };

  /** Watches stderr. In ai mode it also catches whatever other code prints, so that stdout holds only messages. */
  intercept(): void {
    intercept(this.#listener, this.mode === 'ai' ? ['stdout', 'stderr'] : ['stderr']);
  }

  /** Restores stdout and stderr, and prints any intercepted text that no run has received. */
  release(): void {
    release(this.#listener);
    this.#thread?.close();
    this.supervisor?.release();
    for (const event of this.#early.splice(0)) if (event.type === 'strayText') stderr.write(event.text);
    stderr.flush();
  }

  start(info: RunInfo): void {
    const settings = { cwd: START_DIRECTORY, options: this.options, mode: this.mode, began: now() };
    if (this.supervisor) {
      this.#send = this.supervisor.send;
      if (this.mode === 'quiet') this.supervisor.send({ type: 'quiet' });
      this.#send({ type: 'start', info });
    } else {
      // In watch mode each run has a session of its own, and the last one's thread is no longer needed.
      lastThread?.close();
      lastThread = this.#thread = info.inProcess
        ? this.shield('starting a thread', () => new EngineThread(this.#runner, settings, info))
        : undefined;
      const run = this.#thread ?? new DeferredRun(() => loadEngine(this.#runner.name)(settings, info));
      this.#send = (event) => run.handle(event);
    }
    [this.#running, this.#secretsSent, this.tail] = [true, false, ''];
    for (const event of this.#early.splice(0)) this.#send(event);
  }

  emit(event: RunEvent): void {
    if (!this.#send || (!this.#running && event.type === 'warning' && !this.supervisor)) {
      this.#early.push(event);
      return;
    }
    // By the first file, global setup has run, and may have set variables.
    if (event.type === 'fileStarted' && !this.#secretsSent) {
      this.#secretsSent = true;
      this.#send({ type: 'secrets', values: secretsIn(process.env) });
    }
    this.#send(event);
  }

  /** Ends the run. Later calls do nothing. */
  end(ending: Ending): void {
    if (!this.#running) return;
    this.#running = false;
    this.emit({ type: 'end', ending });
  }

  fault(where: string, error: unknown): void {
    this.emit({
      type: 'warning',
      code: 'REPORTER_FAULT',
      message: `testwire failed at ${where}: ${messageOf(error).slice(0, 200)}`,
    });
  }

  /** Runs a hook's work so that nothing throws, or rejects, into the runner. */
  shield<T>(where: string, work: () => T): T | undefined {
    try {
      const result = work();
      return result instanceof Promise ? (result.catch((error: unknown) => this.fault(where, error)) as T) : result;
    } catch (error) {
      this.fault(where, error);
      return undefined;
    }
  }
}
