import { conclude, type RunFacts } from '../analysis/conclude.ts';
import { prepareCoverage } from '../analysis/coverage/prepare.ts';
import { FailureBuilder } from '../analysis/errors/failure-builder.ts';
import { identify, testKey } from '../analysis/identity.ts';
import { LogCollector } from '../analysis/logs.ts';
import { RerunCommands } from '../analysis/rerun/commands.ts';
import type { TextCleaner } from '../analysis/secrets/redact.ts';
import { withLateError } from '../analysis/verdict.ts';
import { NO_COMPARISON } from '../model/comparison.ts';
import type { CoverageDetail } from '../model/coverage.ts';
import type { Ending, RunEvent, RunInfo, TestRef } from '../model/events.ts';
import type { ErrorCode } from '../model/notices.ts';
import type { Mode, Options } from '../model/options.ts';
import type { FileEntry, ProgressCounts, RunningItem } from '../model/progress.ts';
import { filesWithProblems } from '../model/progress.ts';
import type { RawError } from '../model/raw-error.ts';
import type { RunResult, Stamp } from '../model/result.ts';
import type { RunnerSyntax } from '../model/runner.ts';
import { isOk } from '../model/status.ts';
import type { ChosenFile, RunMetadata } from '../model/summary.ts';
import { newStamp, now } from '../system/clock.ts';
import { processState } from '../system/process-state.ts';
import { createTextCleaner } from '../system/text-cleaner.ts';
import { Workspace } from '../system/workspace.ts';
import { LIMITS } from '../util/limits.ts';
import { relativeTo } from '../util/paths.ts';
import { listSome, oneLine, sliceWhole } from '../util/text.ts';
import { Heartbeat } from './heartbeat.ts';
import type { OpenHistory, RunHistory } from './history.ts';
import { Multiplexer } from './multiplexer.ts';
import { NoticeList } from './notice-list.ts';
import { ResultCollector } from './result-collector.ts';
import { factsOf } from './run-facts.ts';
import { RunState } from './run-state.ts';
import type { SinkFactory } from './sink.ts';

export interface RunSettings {
  cwd: string;
  options: Options;
  mode: Mode;
  runner: RunnerSyntax;
  sinks: SinkFactory[];
  openHistory: OpenHistory;
  /** The result's `tests` may lack those that passed. Sinks still hear of each. */
  dropsPasses?: boolean;
  /** When the run began, on the clock of `now()`, if that was before this object is made. */
  began?: number;
}

type Event<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>;

/** How much of what other code prints to stdout or stderr is forwarded: enough for a warning or a crash. */
const STRAY_CHARACTERS = 1000;

/** Collects the events of one run, feeds its sinks, and builds its result. It lives in the reporter, or in the command. */
export class Run {
  /** This is set once the run has ended. */
  result: RunResult | undefined;
  readonly #began: number;
  readonly #dropsPasses: boolean | undefined;
  readonly #options: Options;
  readonly #info: RunInfo;
  readonly #stamp: Stamp;
  readonly #workspace: Workspace;
  readonly #cleaner: TextCleaner;
  readonly #reruns: RerunCommands | undefined;
  readonly #builder: FailureBuilder;
  readonly #notices: NoticeList;
  readonly #state: RunState;
  readonly #logs: LogCollector;
  readonly #history: RunHistory;
  readonly #sinks: Multiplexer;
  readonly #collector: ResultCollector;
  readonly #heartbeat: Heartbeat;
  readonly #chosen: ChosenFile[] = [];
  #coverage: Event<'coverage'> | undefined;
  #strayLeft = STRAY_CHARACTERS;

  constructor(settings: RunSettings, info: RunInfo) {
    const { cwd, options, mode, runner, sinks, openHistory, began = now() } = settings;
    this.#dropsPasses = settings.dropsPasses;
    this.#began = began;
    const workspace = new Workspace(cwd, info.root);
    const seed = [relativeTo(workspace.root, cwd), info.framework, info.selection, processState.runs++];
    const stamp = newStamp(options.deterministic ? seed : undefined);
    this.#options = options;
    this.#info = info;
    this.#workspace = workspace;
    this.#stamp = stamp;
    this.#cleaner = createTextCleaner(cwd, options.redact);
    this.#reruns = info.rerun && new RerunCommands(runner, info.rerun, (text) => this.#cleaner.redact(text));
    this.#builder = new FailureBuilder(workspace, this.#cleaner, stamp.timestamp, runner.ownPackages, this.#reruns);
    this.#notices = new NoticeList(this.#cleaner, this.#builder);
    this.#state = new RunState((file) => workspace.relative(file));
    this.#logs = new LogCollector(options.logs, info.totalFiles, cwd);
    this.#history = openHistory({ workspace, options, info, cleaner: this.#cleaner });
    for (const fault of this.#history.faults) this.#notices.warn('STATE_UNAVAILABLE', fault);
    // The history is stored first, so that the printed result can say if that failed.
    this.#sinks = new Multiplexer([() => this.#history.sink, ...sinks], {
      ...{ cwd, options, mode, stamp, runner },
      self: info.rerun?.self,
      running: () => this.#running(),
      heldRuns: () => this.#history.heldRuns(),
      progress: () => this.progress(),
    });
    const { publish, recordPath } = this.#sinks;
    this.#collector = new ResultCollector(this.#state, this.#builder, publish, this.#history, !options.deterministic);
    this.#heartbeat = new Heartbeat((number) =>
      this.#notices.attempt('a heartbeat', () => publish({ type: 'heartbeat', number, running: this.#running() })),
    );
    const { framework, totalFiles } = info;
    const metadata = { framework, totalFiles, record: this.#recordPath(), ...this.#history.estimate() };
    publish({ type: 'start', metadata, recorded: recordPath !== undefined });
  }

  get #elapsed(): number {
    return this.#stamp.deterministic ? 0 : Math.round(now() - this.#began);
  }

  /** Lists the ids of the tests, and of the files as a whole, that have failed so far. */
  failedIds(): string[] {
    const tests = this.#state.files.flatMap((file) => [...file.tests.values()].filter(({ failure }) => failure));
    return [
      ...tests.map(({ result }) => result.testId),
      ...filesWithProblems(this.#state).map((file) => identify(file)),
    ];
  }

  /** Writes out whatever the sinks have buffered. */
  checkpoint(): void {
    this.#sinks.publish({ type: 'checkpoint' });
  }

  get recordHandle(): { executionId: string; descriptors: number[] } {
    return { executionId: this.#stamp.executionId, descriptors: this.#sinks.descriptors };
  }

  progress(): ProgressCounts {
    return this.#state.progress(this.#elapsed);
  }

  /** This never throws. A fault becomes a warning in the result. */
  handle(event: RunEvent): void {
    try {
      if (this.result) this.#afterEnd(event);
      else this.#dispatch(event);
    } catch (error) {
      this.#notices.fault(event.type, error);
    }
  }

  #dispatch(event: RunEvent): void {
    const state = this.#state;
    switch (event.type) {
      case 'testStarted':
        state.file(event.file).running.set(testKey(event.test), { test: event.test, since: now() });
        break;
      case 'testFinished': {
        const file = state.file(event.file);
        const key = this.#collector.test(file, event.test);
        this.#dropPasses(file, [key]);
        break;
      }
      case 'fileStarted':
        // A file starts again when its worker was lost.
        state.file(event.file).running.clear();
        break;
      case 'fileCollected':
        state.expect(state.file(event.file), event.tests);
        break;
      case 'fileChosen':
        this.#chosen.push({
          file: this.#workspace.relative(event.file.path),
          project: event.file.project,
          reason: event.reason,
        });
        break;
      case 'fileFinished': {
        const file = state.file(event.file);
        Object.assign(file, { reused: event.reused, linted: event.linted });
        this.#collector.file(file, event.tests, event.problems, event.duration);
        this.#dropPasses(file, file.tests.keys());
        this.#sinks.publish({ type: 'fileFinished' });
        break;
      }
      case 'problem':
        this.#collector.unattached(event.file && state.file(event.file), event.problem);
        break;
      case 'log':
        this.#log(event);
        break;
      case 'strayText':
        this.#strayText(event.text);
        break;
      case 'secrets':
        this.#cleaner.addSecrets(event.values);
        break;
      case 'imports':
        this.#history.addImports(event.graph);
        break;
      case 'builds':
        this.#history.addBuilds(event.files);
        break;
      case 'coverage':
        this.#coverage = event;
        break;
      case 'error':
        this.#error(event.code, event.message, event.error);
        break;
      case 'warning':
        this.#notices.warn(event.code, event.message, event.details);
        break;
      case 'end':
        this.#end(event.ending);
        break;
    }
  }

  #dropPasses(file: FileEntry, keys: Iterable<string>): void {
    if (this.#dropsPasses)
      for (const key of keys) this.#state.dropPlainPass(file, key, (id) => this.#history.hasFailed(id));
  }

  #afterEnd(event: RunEvent): void {
    if (event.type === 'strayText') this.#passOn(this.#cleaner.clean(event.text, LIMITS.log));
    if (event.type !== 'lateExit' || !this.result || !isOk(this.result.status)) return;
    const error = {
      code: 'NONZERO_EXIT',
      message: `The process exits with code ${event.code} after all, so the run has failed`,
    };
    this.result = withLateError(this.result, error);
    this.#sinks.publish({ type: 'lateError', error });
  }

  /** Forwards stray output up to the limit, and returns the rest. */
  #passOn(text: string): string {
    const shown = sliceWhole(text, 0, this.#strayLeft);
    if (shown) this.#sinks.publish({ type: 'strayText', text: shown });
    this.#strayLeft = Math.max(0, this.#strayLeft - text.length);
    return text.slice(shown.length);
  }

  #running(): RunningItem[] {
    const time = now();
    return this.#state.running.map(({ file, test, since }) => ({
      file,
      test: test && this.#nameOf(test),
      elapsed: Math.round(time - since),
    }));
  }

  #log(event: Event<'log'>): void {
    const text = this.#cleaner.clean(event.text, LIMITS.log).replace(/\n$/, '');
    const file = event.file && this.#state.file(event.file);
    const test = event.test && this.#nameOf(event.test);
    this.#logs.add(file, event.test ? testKey(event.test) : '', test, text);
    for (const other of event.alongside ?? []) this.#logs.add(this.#state.file(other), '', undefined, text);
    if (this.#logs.admits(text)) this.#sinks.publish({ type: 'log', log: { file: file?.file ?? '', test, text } });
  }

  #strayText(raw: string): void {
    const text = this.#cleaner.clean(raw, LIMITS.log);
    if (!text.trim()) return;
    const unseen = this.#passOn(text).trim();
    if (unseen && this.#options.logs === 'all') this.#logs.add(undefined, '', undefined, unseen);
    else if (unseen) this.#logs.hide(unseen);
    if (this.#logs.admits(text)) this.#sinks.publish({ type: 'log', log: { file: '', text } });
  }

  #error(code: ErrorCode, said: string, raw?: RawError): void {
    // A global setup may fail on what such a run has left behind.
    const killed = code === 'STARTUP_FAILED' && this.#history.killedRun();
    const message = killed ? `${said} (the last run, ${killed}, was stopped before its teardown)` : said;
    this.#sinks.publish({ type: 'error', error: this.#notices.error(code, message, raw) });
  }

  #end(ending: Ending): void {
    this.#heartbeat.stop();
    this.result = this.#sinks.end(() => {
      this.#explain(ending);
      const result = { stamp: this.#stamp, ...conclude(this.#facts(ending)) };
      return { ...result, warnings: [...result.warnings, ...this.#notices.warnings] };
    }, ending.cut?.signalled);
  }

  /** Adds an error if the run was cut, or if it failed and no failure explains that. */
  #explain({ cut, failed, unstarted }: Ending): void {
    const { running, counts, unattachedFailures, files } = this.#state;
    const explained =
      this.#notices.errors.length ||
      counts.failed ||
      unattachedFailures.length ||
      files.some(({ problems }) => problems.length);
    if (cut) {
      const names = running.map(({ file, test }) => (test ? `${file} > ${oneLine(this.#nameOf(test), 100)}` : file));
      const during = names.length ? ` while ${listSome(names, 3)} ${names.length > 1 ? 'were' : 'was'} running` : '';
      this.#error(cut.code, cut.cause + during, cut.error);
    } else if (failed && !explained && !unstarted)
      this.#error('NONZERO_EXIT', 'The runner exits non-zero, and no test or hook explains it');
  }

  #facts(ending: Ending): RunFacts {
    const [state, builder, notices] = [this.#state, this.#builder, this.#notices];
    return factsOf({
      info: this.#info,
      ending,
      state,
      builder,
      duration: this.#stamp.deterministic ? 0 : (ending.script?.duration ?? this.#elapsed),
      reruns: this.#reruns,
      metadata: this.#metadata(),
      chosen: this.#chosen,
      errors: notices.errors,
      logs: this.#logs.choose(new Set(state.unattachedFailures.map(({ file }) => file))),
      hiddenLogLines: this.#logs.hidden,
      past: notices.attempt('history', () => this.#history.compare(state, builder, ending)) ?? NO_COMPARISON,
      coverageDetail: notices.attempt('coverage', () => this.#coverage && this.#recordCoverage(this.#coverage)),
    });
  }

  #recordCoverage(event: Event<'coverage'>): CoverageDetail {
    const context = {
      sources: this.#workspace,
      cleaner: this.#cleaner,
      criticalPaths: this.#options.criticalPaths,
      changed: this.#history.uncommittedLines(),
    };
    const files = prepareCoverage(event.files, context);
    const baseline = { threshold: event.threshold, previous: this.#history.previousCoverage() };
    this.#sinks.publish({ type: 'coverage', detail: { files, baseline } });
    return { files, baseline };
  }

  #metadata(): RunMetadata {
    const { framework, shard, seed } = this.#info;
    const workers = this.#options.deterministic ? undefined : this.#info.workers;
    const cwd = relativeTo(this.#workspace.root, this.#workspace.cwd) || undefined;
    return {
      framework,
      parallel: workers === undefined ? undefined : workers > 1,
      workers,
      record: this.#recordPath(),
      cwd,
      shard,
      seed,
    };
  }

  #recordPath(): string | undefined {
    const { recordPath } = this.#sinks;
    return recordPath && !this.#options.deterministic ? this.#workspace.relative(recordPath) : undefined;
  }

  #nameOf({ suites, name }: TestRef): string {
    return this.#builder.suiteName([...suites, name]);
  }
}
