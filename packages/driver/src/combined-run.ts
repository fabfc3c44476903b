import path from 'node:path';
import { withOpen } from '@testwire/core/analysis/history/not-run';
import type { RunPart } from '@testwire/core/analysis/merge/combine';
import { combineResults } from '@testwire/core/analysis/merge/combine';
import { Rebase } from '@testwire/core/analysis/merge/rebase';
import { secretsIn, TextCleaner } from '@testwire/core/analysis/redact';
import { Heartbeat } from '@testwire/core/engine/heartbeat';
import { Multiplexer } from '@testwire/core/engine/multiplexer';
import type { RunUpdate, SinkContext, SinkFactory } from '@testwire/core/engine/sink';
import { historySink } from '@testwire/core/engine/sinks/history';
import { recordSink } from '@testwire/core/engine/sinks/record';
import type { ErrorNotice, Warning } from '@testwire/core/model/notices';
import type { Options } from '@testwire/core/model/options';
import type { ProgressCounts, RunningItem } from '@testwire/core/model/progress';
import type { RunResult } from '@testwire/core/model/result';
import { isOk } from '@testwire/core/model/status';
import { newStamp, now } from '@testwire/core/system/clock';
import { hasCommand, programWords } from '@testwire/core/system/launcher';
import { Workspace } from '@testwire/core/system/workspace';
import { sum } from '@testwire/core/util/collections';
import { relativeTo } from '@testwire/core/util/paths';
import type { Message } from '@testwire/core/wire/messages';
import { listProjectFailures } from './project/open-failures.ts';
import type { RunRequest } from './request.ts';
import { configure } from './request.ts';

type Counts = Omit<ProgressCounts, 'elapsed'>;

/** One stream and one result for a run that is made of several, such as the packages of a workspace. */
export class CombinedRun {
  readonly errors: ErrorNotice[] = [];
  readonly warnings: Warning[] = [];
  readonly #request: RunRequest;
  /** No runner prints a report of its own. */
  readonly #silent: boolean;
  readonly #began = now();
  readonly #parts: RunPart[] = [];
  readonly #counts = new Map<unknown, () => Counts>();
  readonly #heartbeat = new Heartbeat((number) =>
    this.publish({ type: 'heartbeat', number, running: this.#running() }),
  );
  readonly #optionsIn = new Map<string, Options>();
  #notRun: string[] | undefined;
  #running: () => RunningItem[] = () => [];
  #opened: { sinks: Multiplexer; context: SinkContext } | undefined;

  constructor(request: RunRequest, silent = false) {
    this.#request = request;
    this.#silent = silent;
  }

  publish(update: RunUpdate): void {
    this.#open().sinks.publish(update);
  }

  /** Takes the progress of a part from a message of its stream. */
  follow(message: Message): void {
    if (message.streamType === 'progress') {
      const { executionId, completed, total, passed, failed, completedFiles = 0, running = [] } = message;
      this.#counts.set(executionId, () => ({ completed, total, passed, failed, completedFiles }));
      this.#running = () => running;
      if (completedFiles) this.publish({ type: 'fileFinished' });
    } else if (message.streamType === 'complete') this.#running = () => [];
  }

  /** Returns the sinks of a part that runs in `folder`. It keeps its own history and record, and feeds this run's stream. */
  sinksFor(folder: string): SinkFactory[] {
    const { cwd, sinks = [] } = this.#request;
    const rebase = new Rebase(relativeTo(cwd, folder));
    const forward: SinkFactory = (part) => {
      // The root has no config of its own, so the first part's says whether the output is brief.
      this.#open(part.options.brief);
      this.#optionsIn.set(folder, part.options);
      this.#counts.set(part, part.progress);
      this.#running = () => part.running().map(rebase.located);
      return {
        onEvent: (update) => {
          if (update.type === 'test')
            this.publish({
              type: 'test',
              test: rebase.test(update.test),
              failure: update.failure && rebase.failure(update.failure),
            });
          else if (update.type === 'problem')
            this.publish({ type: 'problem', failure: rebase.failure(update.failure) });
          else if (update.type === 'log') this.publish({ type: 'log', log: rebase.located(update.log) });
          else if (update.type === 'fileFinished' || update.type === 'strayText') this.publish(update);
        },
        onEnd: () => (this.#running = () => []),
      };
    };
    // A file that a flag or a variable names is for the whole run.
    const whole = configure(this.#request).options.outputFile;
    const ownRecord: SinkFactory = ({ options, ...part }) =>
      recordSink({
        ...part,
        options: { ...options, outputFile: options.outputFile === whole ? undefined : options.outputFile },
      });
    return [
      ...sinks.filter((sink) => sink === historySink),
      ...(sinks.includes(recordSink) ? [ownRecord] : []),
      forward,
    ];
  }

  /** Adds the result of a part that ran in `folder`. */
  add(result: RunResult, folder: string): void {
    const name = relativeTo(this.#request.cwd, folder);
    this.#parts.push({
      label: name || (result.metadata.framework ?? 'tests'),
      result: new Rebase(name).result(result),
    });
  }

  /** Looks up the project's failures that no part has run. Call it after the last part, once each has stored its history. */
  async findOpenFailures(): Promise<void> {
    // A package that did not run is taken to keep its history where the others do.
    const [usual = configure(this.#request).options] = this.#optionsIn.values();
    if (usual.deterministic) return;
    const open = await listProjectFailures(this.#request.cwd, (folder) => this.#optionsIn.get(folder) ?? usual);
    const results = this.#parts.map(({ result }) => result);
    const ran = new Set(results.map(({ stamp }) => stamp.executionId));
    // A file that fails as a whole is already reported, and keeps its tests from running.
    const broken = new Set(
      results.flatMap(({ failures }) => failures.flatMap(({ kind, file }) => (kind === 'test' ? [] : file))),
    );
    this.#notRun = open.filter(({ runId, file }) => !ran.has(runId) && !broken.has(file)).map(({ label }) => label);
  }

  /** With `filtered`, the user has narrowed the run, so a part that has no matching test is no fault while another has one. */
  end(exitCode: number, filtered = false): RunResult {
    this.#heartbeat.stop();
    const { sinks, context } = this.#open();
    const { cwd, options, stamp } = context;
    const found = this.#parts.filter(({ result }) => !result.errors.some(({ code }) => code === 'NO_TESTS_FOUND'));
    const parts = filtered && found.length ? found : this.#parts;
    const cleaner = new TextCleaner(options.redact);
    cleaner.addSecrets(secretsIn(process.env));
    const clean = <T extends ErrorNotice>(notice: T): T => ({
      ...notice,
      message: cleaner.clean(notice.message).replaceAll(cwd + path.sep, ''),
    });
    const own = { errors: this.errors.map(clean), warnings: this.warnings.map(clean) };
    const result = sinks.end(() => {
      const joined = combineResults(parts, own, stamp, context.progress().elapsed);
      const combined = this.#notRun ? withOpen(joined, this.#notRun) : joined;
      if (combined.coverageDetail) sinks.publish({ type: 'coverage', detail: combined.coverageDetail });
      for (const error of own.errors) sinks.publish({ type: 'error', error });
      const { framework, seed } = combined.metadata;
      return {
        ...combined,
        metadata: {
          framework,
          record: this.#recordPath(sinks, context),
          cwd: relativeTo(new Workspace(cwd).root, cwd) || undefined,
          seed,
        },
      };
    }, this.#request.signal?.aborted);
    const ofParts = parts.find((part) => part.result.exitCode)?.result.exitCode;
    return { ...result, exitCode: exitCode || ofParts || Number(!isOk(result.status)) };
  }

  #recordPath({ recordPath }: Multiplexer, { cwd, options }: SinkContext): string | undefined {
    return recordPath && !options.deterministic ? relativeTo(cwd, recordPath) : undefined;
  }

  #open(brief?: boolean): { sinks: Multiplexer; context: SinkContext } {
    if (this.#opened) return this.#opened;
    const { cwd, selection, sinks: factories = [] } = this.#request;
    const { options, mode } = configure(this.#request, { brief });
    const progress = (): ProgressCounts => {
      const parts = [...this.#counts.values()].map((counts) => counts());
      const total = (name: keyof Counts): number => sum(parts, (counts) => counts[name]);
      const elapsed = options.deterministic ? 0 : Math.round(now() - this.#began);
      return {
        completed: total('completed'),
        total: total('total'),
        passed: total('passed'),
        failed: total('failed'),
        elapsed,
        completedFiles: total('completedFiles'),
      };
    };
    const context: SinkContext = {
      ...{ cwd, options, mode, progress },
      stamp: newStamp(options.deterministic ? ['combined', selection] : undefined),
      runner: this.#silent ? undefined : { printsTo: 'stdout' },
      self: hasCommand(cwd) ? programWords(cwd, process.versions.pnp ? ['yarn'] : ['npx'], 'testwire') : undefined,
      history: { runs: [], damaged: [] },
      running: () => this.#running(),
    };
    const sinks = new Multiplexer(factories, context);
    this.#opened = { sinks, context };
    sinks.publish({
      type: 'start',
      metadata: { record: this.#recordPath(sinks, context) },
      recorded: sinks.recordPath !== undefined,
    });
    return this.#opened;
  }
}
