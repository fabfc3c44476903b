import { prepareCoverage } from '../coverage/prepare.ts';
import { Enricher } from '../failure/enrich.ts';
import { newStamp, type Stamp } from '../format/document.ts';
import type { ErrorCode } from '../format/notices.ts';
import type { TestResults } from '../format/results.ts';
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
import { listSome, oneLine } from '../text.ts';
import { Backlog } from './backlog.ts';
import { conclude, type Findings } from './conclude.ts';
import type { Ending, RawError, RunEvent, RunInfo, TestRef } from './events.ts';
import { Heartbeat } from './heartbeat.ts';
import { testKey } from './identity.ts';
import { Intake } from './intake.ts';
import { Journal } from './journal.ts';
import { Ledger } from './ledger.ts';
import { Logs } from './logs.ts';
import { lastResort, Outlet } from './outlet.ts';
import { Remarks } from './remarks.ts';

export interface RunSettings {
  cwd: string;
  options: Options;
  mode: Mode;
}

type Event<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>;

/** One run, from its first event to its last line. It lives in the reporter, or in `testwire run`. */
export class Run {
  /** The verdict, once the run has ended. */
  result: { ok: boolean } | undefined;
  readonly #options: Options;
  readonly #info: RunInfo;
  readonly #stamp: Stamp;
  readonly #workspace: Workspace;
  readonly #scrubber: Scrubber;
  readonly #enricher: Enricher;
  readonly #remarks: Remarks;
  readonly #ledger: Ledger;
  readonly #logs: Logs;
  readonly #memory: Memory;
  readonly #record: RunRecord;
  readonly #outlet: Outlet;
  readonly #journal: Journal;
  readonly #intake: Intake;
  readonly #heartbeat: Heartbeat;
  readonly #backlog: Backlog | undefined;
  #coverage: Event<'coverage'> | undefined;

  constructor({ cwd, options, mode }: RunSettings, info: RunInfo) {
    const workspace = new Workspace(cwd, info.root);
    const seed = JSON.stringify([relativeTo(workspace.root, cwd), info.framework, info.selection, shared.runs++]);
    this.#options = options;
    this.#info = info;
    this.#workspace = workspace;
    this.#stamp = newStamp(options.deterministic ? seed : undefined);
    this.#scrubber = new Scrubber(options.redact);
    this.#scrubber.addSecrets(secretsIn(process.env));
    this.#enricher = new Enricher(workspace, this.#scrubber, this.#stamp.timestamp, info.rerun);
    this.#remarks = new Remarks(this.#scrubber, this.#enricher);
    this.#ledger = new Ledger((path) => workspace.relative(path));
    this.#logs = new Logs(options.logs, info.totalFiles);
    this.#record = new RunRecord(cwd, options, this.#stamp.executionId);
    this.#memory = new Memory(workspace, options, info);
    this.#outlet = new Outlet(mode, options);
    this.#journal = new Journal(this.#stamp, options, this.#ledger, this.#record, this.#outlet);
    this.#intake = new Intake(this.#ledger, this.#enricher, this.#journal, this.#memory, !options.deterministic);
    this.#heartbeat = new Heartbeat((number) => this.#remarks.attempt('a heartbeat', () => this.#beat(number)));
    const checkpoint = (): void => {
      this.#record.flush();
      if (!this.result) this.#heartbeat.check();
    };
    if (info.inProcess) this.#backlog = new Backlog((event, at) => this.#take(event, at), checkpoint);
    this.#journal.start({
      framework: info.framework,
      totalFiles: info.totalFiles,
      record: this.#recordPath(),
      ...this.#memory.estimate(),
    });
  }

  /** Never throws. */
  handle(event: RunEvent): void {
    if (this.#backlog) this.#backlog.add(event);
    else this.#take(event);
  }

  /** `at`: when a test that is reported late did start. */
  #take(event: RunEvent, at?: number): void {
    try {
      if (this.result) this.#afterEnd(event);
      else this.#dispatch(event, at);
    } catch (error) {
      this.#remarks.fault(event.type, error);
    }
  }

  #dispatch(event: RunEvent, at: number | undefined): void {
    const ledger = this.#ledger;
    switch (event.type) {
      case 'testStarted':
        ledger.file(event.file).running.set(testKey(event.test), { test: event.test, since: at ?? performance.now() });
        break;
      case 'testFinished':
        this.#intake.test(ledger.file(event.file), event.test);
        break;
      case 'fileStarted':
        // A file starts again when its worker was lost.
        ledger.file(event.file).running.clear();
        break;
      case 'fileCollected':
        ledger.expect(ledger.file(event.file), event.tests);
        break;
      case 'fileFinished':
        this.#intake.file(ledger.file(event.file), event.tests, event.problems, event.duration);
        this.#journal.stream.file();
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
      case 'secrets':
        this.#scrubber.addSecrets(event.values);
        break;
      case 'coverage':
        this.#coverage = event;
        break;
      case 'error':
        this.#error(event.code, event.message, event.error);
        break;
      case 'warning':
        this.#remarks.warn(event.code, event.message);
        break;
      case 'end':
        this.#end(event.ending);
        break;
    }
  }

  #afterEnd(event: RunEvent): void {
    if (event.type === 'foreign') this.#outlet.echo.write(this.#scrubber.scrub(event.text, LIMITS.log));
    if (event.type !== 'lateExit' || !this.result?.ok) return;
    this.result = { ok: false };
    this.#journal.append({
      code: 'NONZERO_EXIT',
      message: `The process exits with code ${event.code} after all, so the run has failed`,
    });
    this.#outlet.flush();
  }

  #beat(number: number): void {
    const now = performance.now();
    const running = this.#ledger.running.map(({ file, test, since }) => ({
      file,
      test: test && this.#nameOf(test),
      elapsed: Math.round(now - since),
    }));
    this.#journal.stream.heartbeat(number, running);
  }

  #log(event: Event<'log'>): void {
    const text = this.#scrubber.scrub(event.text, LIMITS.log).replace(/\n$/, '');
    const file = event.file && this.#ledger.file(event.file);
    const test = event.test && this.#nameOf(event.test);
    this.#logs.add(file, event.test ? testKey(event.test) : '', test, text);
    if (this.#logs.admits(text)) this.#journal.note({ log: { file: file?.file ?? '', test, text } });
  }

  #foreign(raw: string): void {
    const text = this.#scrubber.scrub(raw, LIMITS.log);
    if (!text.trim()) return;
    const unseen = this.#outlet.echo.write(text).trim();
    if (unseen) this.#logs.hide(unseen);
    if (this.#logs.admits(text)) this.#journal.note({ log: { file: '', text } });
  }

  #error(code: ErrorCode, said: string, raw?: RawError): void {
    this.#journal.error(this.#remarks.error(code, said, raw));
  }

  #end(ending: Ending): void {
    const [remarks, record, memory] = [this.#remarks, this.#record, this.#memory];
    this.#heartbeat.stop();
    try {
      this.#explain(ending);
      const { result, lists } = conclude(this.#gather(ending));
      remarks.attempt('history', () => memory.keep(result, this.#ledger, ending));
      const rest = howToGetTheRest(
        this.#info.rerun?.launcher ?? ['npx'],
        this.#workspace.cwd,
        this.#options,
        record.path !== undefined,
      );
      const { ok } = this.#journal.complete(
        () => {
          // A state folder that cannot take the record cannot take the history either, and is named once.
          for (const fault of record.faults.length ? record.faults : memory.faults)
            remarks.warn('STATE_UNAVAILABLE', fault);
          return { ...result, warnings: [...result.warnings, ...remarks.warnings] };
        },
        { lists, rest },
      );
      this.result = { ok };
    } catch (fault) {
      this.result = { ok: false };
      this.#journal.append(lastResort(this.#stamp, this.#ledger.counts, fault));
    }
    this.#outlet.flush(ending.cut?.signalled);
  }

  /** Gives every red run a reason. */
  #explain({ cut, failed }: Ending): void {
    const { running, counts, strays, files } = this.#ledger;
    const explained =
      this.#remarks.errors.length || counts.failed || strays.length || files.some(({ problems }) => problems.length);
    if (cut) {
      const names = running.map(({ file, test }) => (test ? `${file} > ${oneLine(this.#nameOf(test), 100)}` : file));
      const during = names.length ? ` while ${listSome(names, 3)} ${names.length > 1 ? 'were' : 'was'} running` : '';
      this.#error(cut.code, cut.cause + during, cut.error);
    } else if (failed && !explained)
      this.#error('NONZERO_EXIT', 'The runner exits non-zero, and no test or hook explains it');
  }

  #gather(ending: Ending): Findings {
    const [ledger, enricher, remarks] = [this.#ledger, this.#enricher, this.#remarks];
    return {
      stamp: this.#stamp,
      info: this.#info,
      ending,
      ledger,
      enricher,
      duration: this.#journal.elapsed,
      metadata: this.#metadata(),
      errors: remarks.errors,
      logs: this.#logs.choose(new Set(ledger.strays.map(({ file }) => file))),
      hiddenLogLines: this.#logs.hidden,
      past: remarks.attempt('history', () => this.#memory.recall(ledger, enricher, ending)) ?? NO_RECOLLECTION,
      coverage: remarks.attempt('coverage', () => this.#coverage && this.#recordCoverage(this.#coverage)),
    };
  }

  #recordCoverage(event: Event<'coverage'>): Findings['coverage'] {
    const context = {
      workspace: this.#workspace,
      scrubber: this.#scrubber,
      criticalPaths: this.#options.criticalPaths,
      changed: this.#memory.uncommittedLines(),
    };
    const files = prepareCoverage(event.files, context);
    const baseline = { threshold: event.threshold, previous: this.#memory.previousCoverage() };
    for (const coverage of files) this.#journal.note({ coverage });
    this.#journal.note({ coverageBaseline: baseline });
    return { files, baseline };
  }

  #metadata(): Partial<TestResults['metadata']> {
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
    return this.#record.path && !this.#options.deterministic ? this.#workspace.relative(this.#record.path) : undefined;
  }

  #nameOf({ suites, name }: TestRef): string {
    return this.#enricher.suiteName([...suites, name]);
  }
}
