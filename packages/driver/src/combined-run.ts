import { utimesSync } from 'node:fs';
import path from 'node:path';
import type { TextCleaner } from '@testwire/core/analysis';
import type { RunUpdate, SinkContext, SinkFactory } from '@testwire/core/engine';
import { Heartbeat, Multiplexer, Run, type RunSettings, recordSink, STANDARD_SINKS } from '@testwire/core/engine';
import type { ErrorNotice, Mode, Options, ProgressCounts, RunInfo, RunResult } from '@testwire/core/model';
import type { LabelledRun, OwnNotices } from '@testwire/core/streams';
import { combineResults, Rebase } from '@testwire/core/streams';
import { newStamp, now, testwireCommand, Workspace, wallTime } from '@testwire/core/system';
import { attempt, relativeTo, sum } from '@testwire/core/util';
import { keptReaches } from '@testwire/footprints/reach';
import { readHeldRuns, StoredHistory } from '@testwire/history';
import { listProjectFailures, rememberFolders } from './project/open-failures.ts';
import { SHARED_FLAGS } from './project/registry.ts';
import type { RunRequest } from './request.ts';
import { configure } from './request.ts';

function rebased(update: RunUpdate, rebase: Rebase): RunUpdate | undefined {
  if (update.type === 'test')
    return { type: 'test', test: rebase.test(update.test), failure: update.failure && rebase.failure(update.failure) };
  if (update.type === 'problem') return { type: 'problem', failure: rebase.failure(update.failure) };
  if (update.type === 'log') return { type: 'log', log: rebase.located(update.log) };
  return ['fileFinished', 'strayText', 'error'].includes(update.type) ? update : undefined;
}

interface Stream {
  sinks: Multiplexer;
  context: SinkContext;
  heartbeat: Heartbeat;
}

/**
 * One stream and one result for all the runners beneath a command. Each runner keeps its own history and record.
 * If the first runner starts in the command's folder, it leads: the combined run uses its id, options and record.
 */
export class CombinedRun {
  readonly #request: RunRequest;
  readonly #launcher: string[];
  readonly #began = now();
  readonly #parts: (LabelledRun & { folder: string })[] = [];
  readonly #running: { context: SinkContext; rebase: Rebase }[] = [];
  readonly #optionsIn = new Map<string, Options>();
  #opened: Stream | undefined;

  constructor(request: RunRequest, launcher: string[]) {
    this.#request = { sinks: request.attended ? STANDARD_SINKS : [], ...request };
    this.#launcher = launcher;
  }

  /** This is undefined until the stream has begun. */
  get mode(): Mode | undefined {
    return this.#opened?.context.mode;
  }

  readonly self = (folder: string): string[] | undefined => testwireCommand(folder, this.#launcher);

  /** Starts the run of one runner. */
  startRun(settings: Omit<RunSettings, 'sinks' | 'openHistory'>, info: RunInfo): Run {
    const {
      cwd,
      options: { stateDir },
    } = settings;
    const areCurrent = Boolean(this.#request.selection?.affected);
    const reaches = stateDir ? { areCurrent, read: () => keptReaches(cwd, stateDir) } : undefined;
    const { trial, sinks } = this.#request;
    const use = { reaches, trial: trial !== undefined, readOnly: !sinks?.includes(recordSink) };
    return new Run(
      { ...settings, openHistory: (context) => new StoredHistory(context, use), sinks: this.#sinksFor(settings.cwd) },
      info,
    );
  }

  #sinksFor(folder: string): SinkFactory[] {
    const { cwd, sinks = [] } = this.#request;
    const leads = folder === cwd && !this.#opened;
    const rebase = new Rebase(relativeTo(cwd, folder));
    const forward: SinkFactory = (part) => {
      this.#optionsIn.set(folder, part.options);
      this.#running.push({ context: part, rebase });
      // A workspace's root has no config of its own, so the first package's says whether the output is brief.
      const { sinks: outer } = leads ? this.#begin(part) : this.#open(part.options.brief);
      return {
        recordPath: leads ? outer.recordPath : undefined,
        onEvent(update) {
          const passed = leads && update.type === 'start' ? update : rebased(update, rebase);
          if (passed) outer.publish(passed);
        },
        onEnd() {},
      };
    };
    // A part must not write to the `outputFile` of the combined run.
    const ownRecord: SinkFactory = ({ options, ...part }) => {
      const whole = this.#opened?.context.options.outputFile;
      const isShared =
        whole === options.outputFile && (folder === cwd || whole === configure(this.#request).options.outputFile);
      return recordSink({ ...part, options: { ...options, outputFile: isShared ? undefined : options.outputFile } });
    };
    return [forward, ...(sinks.includes(recordSink) && !leads ? [ownRecord] : [])];
  }

  /** Begins the stream, if no runner has. */
  open(): SinkContext {
    return this.#open().context;
  }

  /** Adds the result of a runner in `folder`. */
  add(result: RunResult, folder: string): void {
    const label = relativeTo(this.#request.cwd, folder);
    this.#parts.push({ label, folder, result: new Rebase(label).result(result) });
  }

  async end(notices: OwnNotices, cleaner: TextCleaner): Promise<RunResult> {
    const { sinks, context, heartbeat } = this.#open();
    const { cwd, options, stamp } = context;
    heartbeat.stop();
    // Whatever goes wrong with the history, the run must still get its last line.
    const open = await this.#failuresNotRun(options).catch(() => undefined);
    const clean = <T extends ErrorNotice>(notice: T): T => ({
      ...notice,
      message: cleaner.clean(notice.message).replaceAll(cwd + path.sep, ''),
    });
    const own = { errors: notices.errors.map(clean), warnings: notices.warnings.map(clean) };
    // If the record could not be written, drop each part's warning about the same state folder.
    const parts = this.#parts.map(({ label, result }) => {
      const warnings = result.warnings.filter(({ code }) => code !== 'STATE_UNAVAILABLE' || !sinks.faults.length);
      const name = label || (this.#parts.length > 1 && result.metadata.framework) || '';
      return { label: name, result: { ...result, warnings } };
    });
    const result = sinks.end(() => {
      const combined = combineResults(parts, {
        ...own,
        open,
        runnerFlags: SHARED_FLAGS,
        duration: context.progress().elapsed,
      });
      if (combined.coverageDetail) sinks.publish({ type: 'coverage', detail: combined.coverageDetail });
      for (const error of own.errors) sinks.publish({ type: 'error', error });
      const place = relativeTo(new Workspace(cwd).root, cwd) || undefined;
      const metadata = { ...combined.metadata, record: this.#recordPath(sinks, context), cwd: place };
      return { ...combined, stamp, metadata };
    }, this.#request.signal?.aborted);
    if (parts.length > 1) this.#markNewest(sinks.recordPath);
    return result;
  }

  /** Commands find the last run by mtime, so make the combined record newer than a part's from the same clock tick. */
  #markNewest(record: string | undefined): void {
    const time = new Date(wallTime() + 2);
    // A step may have removed the state folder.
    if (record) attempt(() => utimesSync(record, time, time));
  }

  /** Names the project's failures that no runner has run. Returns undefined where the only runner has done that itself. */
  async #failuresNotRun(whole: Options): Promise<string[] | undefined> {
    const { cwd, trial, sinks = [] } = this.#request;
    const folders = this.#parts.map(({ folder }) => folder);
    if (sinks.includes(recordSink)) rememberFolders(cwd, whole, folders);
    // A package that did not run is taken to keep its history where the others do.
    const [usual = whole] = this.#optionsIn.values();
    if (trial || usual.deterministic || (folders.length === 1 && folders[0] === cwd)) return undefined;
    const open = await listProjectFailures(cwd, (folder) => this.#optionsIn.get(folder) ?? usual);
    const results = this.#parts.map(({ result }) => result);
    const ran = new Set(results.map(({ stamp }) => stamp.executionId));
    // A file that fails as a whole is already reported, and keeps its tests from running.
    const broken = new Set(
      results.flatMap(({ failures }) => failures.flatMap(({ kind, file }) => (kind === 'test' ? [] : file))),
    );
    return open.filter(({ runId, file }) => !ran.has(runId) && !broken.has(file)).map(({ label }) => label);
  }

  #recordPath({ recordPath }: Multiplexer, { cwd, options }: SinkContext): string | undefined {
    return recordPath && !options.deterministic ? relativeTo(cwd, recordPath) : undefined;
  }

  #open(brief?: boolean): Stream {
    if (this.#opened) return this.#opened;
    const { options, mode } = configure(this.#request, { brief });
    const stamp = newStamp(options.deterministic ? ['combined', this.#request.selection] : undefined);
    const opened = this.#begin({ options, mode, stamp });
    const { sinks, context } = opened;
    const metadata = { record: this.#recordPath(sinks, context) };
    sinks.publish({ type: 'start', metadata, recorded: sinks.recordPath !== undefined });
    return opened;
  }

  #begin({ options, mode, stamp, runner }: Pick<SinkContext, 'options' | 'mode' | 'stamp' | 'runner'>): Stream {
    const { cwd, sinks: factories = [] } = this.#request;
    const progress = (): ProgressCounts => {
      const parts = this.#running.map(({ context }) => context.progress());
      const total = (name: keyof ProgressCounts): number => sum(parts, (counts) => counts[name]);
      return {
        completed: total('completed'),
        total: total('total'),
        passed: total('passed'),
        failed: total('failed'),
        elapsed: options.deterministic ? 0 : Math.round(now() - this.#began),
        completedFiles: total('completedFiles'),
      };
    };
    const context: SinkContext = {
      ...{ cwd, options, mode, stamp, runner, progress },
      self: this.self(cwd),
      heldRuns: () => readHeldRuns(cwd, options),
      running: () => this.#running.flatMap((part) => part.context.running().map(part.rebase.located)),
    };
    const sinks = new Multiplexer(factories, context);
    const heartbeat = new Heartbeat((number) =>
      sinks.publish({ type: 'heartbeat', number, running: context.running() }),
    );
    this.#opened = { sinks, context, heartbeat };
    return this.#opened;
  }
}
