import path from 'node:path';
import type {
  AggregatedResult,
  Config,
  Reporter,
  ReporterOnStartOptions,
  Test,
  TestCaseResult,
  TestResult,
} from '@jest/reporters';
import { findRerunStart, NO_RERUN, Session } from '@testwire/core/adapter';
import { detectAgent, processState, REPORTER_OPTIONS, START_DIRECTORY, secretsOfSetup } from '@testwire/core/system';
import { addNew, counter } from '@testwire/core/util';
import { extractConsoleLogs } from './console.ts';
import { EndWatch } from './ending.ts';
import { describeRun, isCommandLine, VM_MODULES } from './info.ts';
import { addDefaultReporter, dropCoverageTable, keepConsoleBuffered } from './internals.ts';
import { LoadPlaces } from './load-places.ts';
import { builtImports, importGraph } from './module-graph.ts';
import { FileRun } from './results.ts';
import { jestSyntax } from './syntax.ts';

/** Translates Jest's hooks into events. Every hook is shielded: Jest may answer a throw by ending the run at exit 0. */
export class JestReporter implements Reporter {
  readonly #config: Config.GlobalConfig;
  /** This is undefined in a second reporter of the same run, which stays quiet. */
  readonly #session: Session | undefined;
  /** The running files, by path. One path may be running in several projects. */
  readonly #files = new Map<string, FileRun[]>();
  /** Files whose console output was read from what Jest printed. */
  readonly #printed = new WeakSet<FileRun>();
  readonly #ran: Test[] = [];
  readonly #failed: Test[] = [];
  readonly #started = counter();
  /** The ids of the projects whose setup files were searched for secrets. */
  readonly #projects = new Set<string>();
  readonly #places = new LoadPlaces();
  #end: EndWatch | undefined;
  #inWorkers = false;

  constructor(config: Config.GlobalConfig, options?: unknown) {
    this.#config = config;
    Object.defineProperty(this, REPORTER_OPTIONS, { value: options ?? {} });
    const session = new Session(jestSyntax, options);
    // In watch mode the config outlives a run, so the claim ends when the run starts.
    if (processState.claimed.has(config)) return;
    processState.claimed.add(config);
    this.#session = session;
    session.shield('start-up', () => {
      session.claim(config.json && !config.outputFile);
      if (session.mode === 'ai') {
        session.sift = (text) => this.#sift(text);
        session.intercept();
        dropCoverageTable(config);
      } else if (session.mode === 'human' || !detectAgent()) addDefaultReporter(config);
    });
  }

  async onRunStart(results: AggregatedResult, options: ReporterOnStartOptions): Promise<void> {
    processState.claimed.delete(this.#config);
    const session = this.#session;
    if (!session) return;
    const start =
      (await session.shield('start-up', () => findRerunStart(jestSyntax, isCommandLine(), [VM_MODULES]))) ?? NO_RERUN;
    this.#inWorkers = options?.showStatus === true;
    const info = session.shield('onRunStart', () =>
      describeRun(this.#config, results.numTotalTestSuites, this.#inWorkers, start, session),
    );
    session.shield('onRunStart', () => {
      session.start(info ?? { framework: 'jest', selection: '' });
      this.#end = new EndWatch(session, this.#config, results, this.#inWorkers);
      if (session.mode === 'ai') session.intercept();
    });
  }

  onTestFileStart(test: Test): void {
    this.#hook('onTestFileStart', (session) => {
      const { id, rootDir, setupFiles, setupFilesAfterEnv } = test.context.config;
      // Tests have a copy of `process.env`, even in band, so the variables that setup files set never show here.
      if (addNew(this.#projects, id)) {
        const values = secretsOfSetup(START_DIRECTORY, rootDir, [...setupFiles, ...setupFilesAfterEnv]);
        session.emit({ type: 'secrets', values });
      }
      session.emit({ type: 'fileStarted', file: this.#fileOf(test).ref });
      if (session.mode === 'ai') keepConsoleBuffered(test, this.#config, this.#inWorkers);
    });
  }

  onTestCaseStart(test: Test, info: Pick<TestCaseResult, 'ancestorTitles' | 'title'>): void {
    this.#hook('onTestCaseStart', (session) => {
      for (const event of this.#soleRunOf(test)?.started(info) ?? []) session.emit(event);
    });
  }

  onTestCaseResult(test: Test, result: TestCaseResult): void {
    this.#hook('onTestCaseResult', (session) => {
      const file = this.#soleRunOf(test);
      if (file) session.emit(file.finished(result));
    });
  }

  onTestFileResult(test: Test, result: TestResult): Promise<void> | void {
    return this.#hook('onTestFileResult', async (session) => {
      const file = this.#fileOf(test);
      this.#files.set(test.path, this.#files.get(test.path)?.filter((other) => other !== file) ?? []);
      if (!this.#files.get(test.path)?.length) this.#files.delete(test.path);
      if (!this.#printed.has(file))
        for (const { message } of result.console ?? []) session.emit({ type: 'log', file: file.ref, text: message });
      this.#ran.push(test);
      if (result.numFailingTests || result.testExecError) this.#failed.push(test);
      const ended = file.ended(result, session.tail);
      const [error] = ended.problems.flatMap(({ kind, errors }) => (kind === 'load' ? errors : []));
      if (error) await session.shield('placing a load error', () => this.#places.correct(error, test));
      session.emit(ended);
      this.#end?.fileEnded();
    });
  }

  onRunComplete(_contexts: unknown, results: AggregatedResult): void {
    this.#hook('reading the module graph', (session) => {
      if (this.#failed.length) session.emit({ type: 'imports', graph: importGraph(this.#failed.splice(0)) });
      const files = builtImports(this.#ran.splice(0));
      if (files.length) session.emit({ type: 'builds', files });
    });
    this.#hook('onRunComplete', (session) => {
      this.#end?.completed(results);
      // Jest's default reporter has just put the original streams back, and thresholds and teardown are still to print.
      session.tail = '';
      session.intercept();
    });
  }

  #hook<T>(name: string, work: (session: Session) => T): T | undefined {
    const session = this.#session;
    return session?.running ? session.shield(name, () => work(session)) : undefined;
  }

  #fileOf(test: Test): FileRun {
    const running = this.#files.get(test.path) ?? [];
    let file = running.find(({ projectId }) => projectId === test.context.config.id);
    if (!file) {
      const before = this.#started(`${test.path}\0${test.context.config.displayName?.name}`);
      file = new FileRun(test, this.#session?.options.deterministic === true, before ? String(before) : undefined);
      this.#files.set(test.path, [...running, file]);
    }
    return file;
  }

  /** Jest gives the hooks of tests the first project's context. So while a file runs in two projects, a test cannot be assigned to either. */
  #soleRunOf(test: Test): FileRun | undefined {
    const running = this.#files.get(test.path);
    return running?.length === 1 ? running[0] : undefined;
  }

  #sift(text: string): string {
    if (!this.#config.verbose || !this.#files.size) return text;
    const { logs, rest } = extractConsoleLogs(text);
    const running = [...this.#files.values()].flat();
    for (const { message, origin } of logs) {
      const file =
        running.length === 1 ? running[0] : running.find(({ ref }) => origin.includes(path.basename(ref.path)));
      if (file) this.#printed.add(file);
      this.#session?.emit({ type: 'log', file: file?.ref, text: message });
    }
    return rest;
  }
}
