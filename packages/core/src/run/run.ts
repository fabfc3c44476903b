import { prepareCoverage } from '../coverage/prepare.ts';
import { brief } from '../failure/describe.ts';
import { Enricher } from '../failure/enrich.ts';
import { newStamp, SCHEMA_VERSION, type Stamp } from '../format/document.ts';
import type { ErrorNotice, Warning } from '../format/envelope.ts';
import type { CompleteMessage, ErrorMessage, ProgressMessage, StartMessage } from '../format/messages.ts';
import { type ErrorCode, warning } from '../format/notices.ts';
import { fit, serialise } from '../format/render.ts';
import { Memory } from '../history/memory.ts';
import { NO_RECOLLECTION } from '../history/recall.ts';
import { howToGetTheRest } from '../io/launcher.ts';
import type { Mode } from '../io/mode.ts';
import type { Options } from '../io/options.ts';
import { RunRecord } from '../io/record.ts';
import { Scrubber, secretsIn } from '../io/redact.ts';
import { shared } from '../io/shared.ts';
import { relativeTo, Workspace } from '../io/workspace.ts';
import { LIMITS } from '../limits.ts';
import { clip, listSome, messageOf, oneLine } from '../text.ts';
import { conclude, type Findings } from './conclude.ts';
import type { Ending, RawError, RunEvent, RunInfo, TestRef } from './events.ts';
import { Intake } from './intake.ts';
import { Ledger, testKey } from './ledger.ts';
import { Logs } from './logs.ts';
import { lastResort, Outlet } from './outlet.ts';
import { Stream } from './stream.ts';

export interface RunSettings {
  cwd: string;
  options: Options;
  mode: Mode;
}

type Event<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>;

/** One run, from its first event to its last line. It lives in the reporter, or in `testwire run`. `handle` never throws. */
export class Run {
  /** The full result, once the run has ended. */
  result: CompleteMessage | undefined;
  readonly #options: Options;
  readonly #info: RunInfo;
  readonly #began = performance.now();
  readonly #stamp: Stamp;
  readonly #workspace: Workspace;
  readonly #scrubber: Scrubber;
  readonly #enricher: Enricher;
  readonly #ledger: Ledger;
  readonly #intake: Intake;
  readonly #logs: Logs;
  readonly #memory: Memory;
  readonly #record: RunRecord;
  readonly #outlet: Outlet;
  readonly #stream: Stream;
  readonly #errors: ErrorNotice[] = [];
  readonly #warnings: Warning[] = [];
  #coverage: Event<'coverage'> | undefined;
  #mostCompleted = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor({ cwd, options, mode }: RunSettings, info: RunInfo) {
    this.#options = options;
    this.#info = info;
    const workspace = new Workspace(cwd, info.root);
    this.#workspace = workspace;
    const seed = JSON.stringify([relativeTo(workspace.root, cwd), info.framework, info.selection, shared.runs++]);
    this.#stamp = newStamp(options.deterministic ? seed : undefined);
    this.#scrubber = new Scrubber(options.redact);
    this.#scrubber.addSecrets(secretsIn(process.env));
    this.#enricher = new Enricher(workspace, this.#scrubber, this.#stamp.timestamp, info.rerun);
    this.#ledger = new Ledger((path) => workspace.relative(path));
    this.#logs = new Logs(options.logs, info.totalFiles);
    this.#record = new RunRecord(cwd, options, this.#stamp.executionId);
    this.#memory = new Memory(workspace, options, info);
    this.#outlet = new Outlet(mode, options);
    this.#stream = new Stream(
      options,
      (text) => this.#outlet.message(text),
      () => this.#progress(),
    );
    this.#intake = new Intake(
      this.#ledger,
      this.#enricher,
      {
        stateOf: (id) => this.#memory.stateOf(id),
        onResult: (result, failure) => {
          this.#note('result', result);
          this.#stream.test(result);
          if (failure) this.#stream.failure(failure);
        },
        onProblem: (problem) => {
          this.#note('problem', problem);
          this.#stream.failure(problem);
        },
      },
      !options.deterministic,
    );
    this.#guarded('start', () => this.#start());
  }

  handle(event: RunEvent): void {
    if (!this.result) this.#guarded(event.type, () => this.#dispatch(event));
    else if (event.type === 'foreign') this.#outlet.echo.write(this.#scrubber.scrub(event.text, LIMITS.log));
    else if (event.type === 'lateExit' && this.result.ok) this.#overrule(event.code);
  }

  #dispatch(event: RunEvent): void {
    const ledger = this.#ledger;
    switch (event.type) {
      case 'secrets':
        this.#scrubber.addSecrets(event.values);
        break;
      case 'fileStarted':
        // A file starts again when its worker was lost.
        ledger.file(event.file).running.clear();
        break;
      case 'fileCollected':
        ledger.expect(ledger.file(event.file), event.tests);
        break;
      case 'testStarted':
        ledger.file(event.file).running.set(testKey(event.test), { test: event.test, since: performance.now() });
        if (this.#info.inProcess) this.#record.flush();
        break;
      case 'testFinished':
        this.#intake.test(ledger.file(event.file), event.test);
        break;
      case 'fileFinished':
        this.#intake.file(ledger.file(event.file), event.tests, event.problems, event.duration);
        this.#stream.file();
        this.#record.flush();
        if (ledger.counts.failed || event.problems.length) this.#memory.expectFailure();
        break;
      case 'problem':
        this.#intake.stray(event.file && ledger.file(event.file), event.problem);
        break;
      case 'log':
        this.#log(event);
        break;
      case 'foreign':
        this.#foreign(event.text);
        break;
      case 'coverage':
        this.#coverage = event;
        break;
      case 'error':
        this.#error(event.code, event.message, event.error);
        break;
      case 'warning':
        this.#warn(warning(event.code, this.#say(event.message)));
        break;
      case 'end':
        this.#end(event.ending);
        return;
    }
    // Timers do not fire between synchronous tests on this thread.
    if (this.#info.inProcess) this.#beatIfDue();
  }

  #guarded(what: string, action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#warn(warning('REPORTER_FAULT', `testwire failed at ${what}: ${clip(this.#say(messageOf(error)), 200)}`));
    }
  }

  #start(): void {
    const { executionId, timestamp } = this.#stamp;
    const { framework, totalFiles } = this.#info;
    const start: StartMessage = {
      streamType: 'start',
      schemaVersion: SCHEMA_VERSION,
      outputType: 'test_results_stream',
      executionId,
      timestamp,
      metadata: { framework, totalFiles, record: this.#recordPath(), ...this.#memory.estimate() },
    };
    this.#record.add(start);
    this.#record.flush();
    this.#stream.start(start);
    this.#beatIfDue();
  }

  #progress(): ProgressMessage {
    const { counts, completed, expected, completedFiles } = this.#ledger;
    this.#mostCompleted = Math.max(this.#mostCompleted, completed);
    return {
      streamType: 'progress',
      executionId: this.#stamp.executionId,
      completed: this.#mostCompleted,
      total: Math.max(this.#mostCompleted, expected),
      passed: counts.passed,
      failed: counts.failed,
      elapsed: this.#since(this.#began),
      completedFiles,
    };
  }

  /** Adds a `progress` line that only the record gets. */
  #note<Key extends keyof ProgressMessage>(key: Key, value: ProgressMessage[Key]): void {
    const line = this.#progress();
    line[key] = value;
    this.#record.add(line);
  }

  #beatIfDue(): void {
    const now = performance.now();
    const due = now - this.#began >= this.#stream.nextHeartbeat;
    if (due) {
      const running = this.#ledger.running.map(({ file, test, since }) => ({
        file,
        test: test && this.#nameOf(test),
        elapsed: Math.round(now - since),
      }));
      this.#stream.heartbeat(now - this.#began, running);
    }
    if (this.#timer && !due) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => {
        this.#timer = undefined;
        this.#guarded('heartbeat', () => this.#beatIfDue());
      },
      this.#began + this.#stream.nextHeartbeat - now + 1,
    ).unref();
  }

  #log(event: Event<'log'>): void {
    const text = this.#scrubber.scrub(event.text, LIMITS.log).replace(/\n$/, '');
    if (!this.#logs.admits(text)) {
      this.#logs.hide(text);
      return;
    }
    const file = event.file && this.#ledger.file(event.file);
    const test = event.test && this.#nameOf(event.test);
    this.#logs.add(file, event.test ? testKey(event.test) : '', test, text);
    this.#note('log', { file: file?.file ?? '', test, text });
  }

  #foreign(raw: string): void {
    const text = this.#scrubber.scrub(raw, LIMITS.log);
    if (!text.trim()) return;
    const unseen = this.#outlet.echo.write(text).trim();
    if (unseen) this.#logs.hide(unseen);
    if (this.#logs.admits(text)) this.#note('log', { file: '', text });
  }

  #error(code: ErrorCode, said: string, raw?: RawError): void {
    const cause = raw && this.#enricher.error(raw);
    const detail =
      cause && [cause, ...(cause.cause ? [cause.cause] : [])].map((error) => brief(error, 2000)).join('; caused by ');
    const error = { code, message: this.#say(said) + (detail ? `: ${detail}` : ''), stack: cause?.stack || undefined };
    this.#errors.push(error);
    this.#record.add(this.#errorMessage(error));
    this.#stream.error(this.#errorMessage(error));
  }

  #errorMessage(error: ErrorNotice): ErrorMessage {
    const { executionId, timestamp, deterministic } = this.#stamp;
    return { streamType: 'error', executionId, timestamp: deterministic ? timestamp : new Date().toISOString(), error };
  }

  #warn(added: Warning): void {
    const alike = this.#warnings.filter(({ code }) => code === added.code);
    if (alike.length < 3 && !alike.some(({ message }) => message === added.message)) this.#warnings.push(added);
  }

  #end(ending: Ending): void {
    clearTimeout(this.#timer);
    let rest: string | undefined;
    try {
      this.#explain(ending);
      const { result, lists } = conclude(this.#gather(ending));
      rest = howToGetTheRest(
        this.#info.rerun?.launcher ?? ['npx'],
        this.#workspace.cwd,
        this.#options,
        this.#record.path !== undefined,
      );
      this.#guarded('history', () => this.#memory.keep(result, this.#ledger, ending));
      const reported = new Set(result.warnings);
      const late = (): Warning[] => [...this.#warnings, ...this.#stateWarnings()].filter((item) => !reported.has(item));
      this.#record.add(
        fit({ ...result, warnings: [...result.warnings, ...late()] }, 0, (shown) => shown) as CompleteMessage,
      );
      this.#record.close();
      this.result = { ...result, warnings: [...result.warnings, ...late()] };
      this.#outlet.complete(this.result, lists, rest);
    } catch (fault) {
      this.result = lastResort(this.#stamp, this.#ledger.counts, fault);
      this.#record.add(this.result);
      this.#record.close();
      this.#outlet.message(serialise(this.result, this.#options));
    }
    this.#outlet.flush(ending.cut?.signalled);
  }

  /** Gives every red run a reason. */
  #explain({ cut, failed }: Ending): void {
    const { running, counts, strays, files } = this.#ledger;
    if (cut) {
      const names = running.map(({ file, test }) => (test ? `${file} > ${oneLine(this.#nameOf(test), 100)}` : file));
      const during = names.length ? ` while ${listSome(names, 3)} ${names.length > 1 ? 'were' : 'was'} running` : '';
      this.#error(cut.code, cut.cause + during, cut.error);
    } else if (
      failed &&
      !this.#errors.length &&
      !counts.failed &&
      !strays.length &&
      !files.some(({ problems }) => problems.length)
    ) {
      this.#error('NONZERO_EXIT', 'The runner exits non-zero, and no test or hook explains it');
    }
  }

  #gather(ending: Ending): Findings {
    const [info, ledger, workspace] = [this.#info, this.#ledger, this.#workspace];
    const duration = this.#since(this.#began);
    let past = NO_RECOLLECTION;
    let coverage: Findings['coverage'];
    this.#guarded('history', () => {
      past = this.#memory.recall(ledger, this.#enricher, ending);
    });
    this.#guarded('coverage', () => {
      if (!this.#coverage) return;
      const { files, threshold } = this.#coverage;
      const context = {
        workspace,
        scrubber: this.#scrubber,
        criticalPaths: this.#options.criticalPaths,
        changed: this.#memory.uncommittedLines(),
      };
      coverage = {
        files: prepareCoverage(files, context),
        baseline: { threshold, previous: this.#memory.previousCoverage() },
      };
      for (const file of coverage.files) this.#note('coverage', file);
      this.#note('coverageBaseline', coverage.baseline);
    });
    const workers = this.#options.deterministic ? undefined : info.workers;
    return {
      stamp: this.#stamp,
      info,
      ending,
      ledger,
      enricher: this.#enricher,
      duration,
      metadata: {
        framework: info.framework,
        parallel: workers === undefined ? undefined : workers > 1,
        workers,
        record: this.#recordPath(),
        cwd: relativeTo(workspace.root, workspace.cwd) || undefined,
        shard: info.shard,
        seed: info.seed,
      },
      errors: this.#errors,
      warnings: this.#warnings,
      logs: this.#logs.choose(new Set(ledger.strays.map(({ file }) => file))),
      hiddenLogLines: this.#logs.hidden,
      past,
      coverage,
    };
  }

  #stateWarnings(): Warning[] {
    const [first, ...others] = [...this.#record.faults, ...this.#memory.faults].map((fault) => this.#say(fault));
    const elsewhere = others.filter((fault) => this.#options.outputFile && fault.includes(this.#options.outputFile));
    return first ? [warning('STATE_UNAVAILABLE', first, elsewhere[0])] : [];
  }

  #overrule(code: number): void {
    const message = this.#errorMessage({
      code: 'NONZERO_EXIT',
      message: `The process exits with code ${code} after all, which overrules the result above`,
    });
    this.result = this.result && { ...this.result, ok: false };
    this.#record.add(message);
    this.#record.close();
    this.#outlet.message(serialise(message, this.#options));
    this.#outlet.flush();
  }

  #recordPath(): string | undefined {
    return this.#record.path && !this.#options.deterministic ? this.#workspace.relative(this.#record.path) : undefined;
  }

  #nameOf({ suites, name }: TestRef): string {
    return this.#enricher.suiteName([...suites, name]);
  }

  #say(text: string): string {
    return this.#enricher.relativise(this.#scrubber.scrub(text, LIMITS.message));
  }

  #since(moment: number): number {
    return this.#options.deterministic ? 0 : Math.round(performance.now() - moment);
  }
}
