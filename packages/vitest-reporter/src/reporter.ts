import { findRerunStart, holdStdout, NO_RERUN, Session, takeHeldStdout } from '@testwire/core/adapter';
import { readCoverageMap, readThreshold, secretsIn } from '@testwire/core/analysis';
import { processState, REPORTER_OPTIONS, stdout } from '@testwire/core/system';
import type { CoverageMap } from 'istanbul-lib-coverage';
import type { TestAnnotation } from 'vitest';
import type { Reporter, TestCase, TestModule, TestSpecification, Vitest } from 'vitest/node';
import { type ConsoleLog, isShown } from './console.ts';
import { EndWatch, type RunEnd } from './ending.ts';
import { describeRun, isCommandLine, stdoutIsTaken } from './info.ts';
import {
  addDefaultReporters,
  addSetupFile,
  dropCoverageTable,
  filesOfShard,
  isReused,
  majorOf,
  pinSeed,
} from './internals.ts';
import { builtImports, importGraph } from './module-graph.ts';
import { writeSetupFile } from './notes.ts';
import { vitestSyntax } from './syntax.ts';
import { Translator } from './translator.ts';

/** Connects Vitest's hooks to the session. Every hook is shielded: a throw would turn a green run red. */
export class VitestReporter implements Reporter {
  readonly #session: Session;
  /** This is undefined until Vitest is known, and stays so in a second reporter, which keeps quiet. */
  #host: { vitest: Vitest; end: EndWatch } | undefined;
  #attached = false;
  #initialised = false;
  #translator: Translator | undefined;
  #specs = 0;

  constructor(options?: unknown) {
    this.#session = new Session(vitestSyntax, options);
    // This lets `testwire run` find the options of a reporter that a config lists as an instance.
    Object.defineProperty(this, REPORTER_OPTIONS, { value: options ?? {} });
    // Reporters listed earlier print a banner before `onInit` says who owns stdout.
    if (this.#session.mode === 'ai' && isCommandLine() && process.argv[2] !== 'list') holdStdout();
  }

  async onInit(vitest: Vitest): Promise<void> {
    this.#initialised = true;
    await this.#session.shield('start-up', () => this.#attach(vitest));
  }

  async onTestRunStart(specs: readonly TestSpecification[]): Promise<void> {
    // A program that calls `runTestSpecifications` gets no `onInit`.
    await this.#session.shield('start-up', () => specs[0] && this.#attach(specs[0].project.vitest));
    const [session, host] = [this.#session, this.#host];
    if (!host) return;
    const { vitest, end } = host;
    session.shield('onTestRunStart', () => end.settle());
    const start = (await session.shield('start-up', () => findRerunStart(vitestSyntax, isCommandLine()))) ?? NO_RERUN;
    const own = (await session.shield("counting the shard's files", () => filesOfShard(vitest, specs))) ?? specs;
    const info = session.shield('onTestRunStart', () => describeRun(vitest, own, start, session.options.deterministic));
    session.shield('onTestRunStart', () => {
      this.#specs = own.length;
      session.start(info ?? { framework: 'vitest', selection: '' });
      end.runStarted(this.#initialised && !vitest.config.watch);
      if (vitest.config.watch)
        session.emit({
          type: 'warning',
          code: 'WATCHING',
          message: 'Vitest stays in watch mode; for one run, use vitest run',
        });
      this.#translator = new Translator(session, vitest);
      if (session.mode === 'ai') session.intercept();
      session.emit({ type: 'secrets', values: vitest.projects.flatMap(({ config }) => secretsIn(config.env ?? {})) });
    });
  }

  onTestModuleQueued(module: TestModule): void {
    this.#hook('onTestModuleQueued', (translator) => translator.queued(module));
  }

  onTestModuleCollected(module: TestModule): Promise<void> | undefined {
    return this.#hook('onTestModuleCollected', (translator) => translator.collected(module));
  }

  onTestCaseReady(test: TestCase): void {
    this.#hook('onTestCaseReady', (translator) => translator.testReady(test));
  }

  onTestCaseResult(test: TestCase): void {
    this.#hook('onTestCaseResult', (translator) => translator.testResult(test));
  }

  onTestCaseAnnotate(test: TestCase, annotation: TestAnnotation): void {
    this.#hook('onTestCaseAnnotate', (translator) => translator.annotated(test, annotation));
  }

  onUserConsoleLog(log: ConsoleLog): void {
    if (this.#host && isShown(this.#host.vitest, log))
      this.#hook('onUserConsoleLog', (translator) => translator.log(log));
  }

  onTestModuleEnd(module: TestModule): Promise<void> | undefined {
    return this.#hook('onTestModuleEnd', (translator) => translator.ended(module));
  }

  onCoverage(map: unknown): void {
    this.#hook('onCoverage', () => {
      const { thresholds } = (this.#host?.vitest.config.coverage ?? {}) as { thresholds?: Record<string, unknown> };
      const threshold = readThreshold(
        thresholds?.['100'] ? { lines: 100, branches: 100, functions: 100, statements: 100 } : thresholds,
      );
      this.#session.emit({ type: 'coverage', files: readCoverageMap(map as CoverageMap), threshold });
    });
  }

  async onTestRunEnd(
    all: readonly TestModule[],
    unhandled: readonly unknown[],
    reason: RunEnd['reason'],
  ): Promise<void> {
    const modules = all.filter((module) => !isReused(module));
    this.#hook('reading the module graph', () => {
      if (modules.some((module) => !module.ok())) this.#session.emit({ type: 'imports', graph: importGraph(modules) });
      const files = builtImports(modules);
      if (files.length) this.#session.emit({ type: 'builds', files });
    });
    // When no module ran, the unhandled error comes from global setup, and `EndWatch` reports it.
    await this.#hook('onTestRunEnd', (translator) =>
      translator.runEnded(modules, all.length ? unhandled : [], reason === 'interrupted'),
    );
    this.#hook('onTestRunEnd', () => {
      const failures = modules.some((module) => !module.ok() || !module.children.allTests('failed').next().done);
      this.#host?.end.runEnded({ reason, specs: this.#specs, modules: all.length, failures, unhandled });
    });
  }

  onWatcherStart(): void {
    this.#hook('onWatcherStart', () => this.#host?.end.settle());
  }

  onProcessTimeout(): void {
    const message =
      'Something kept Vitest alive after the tests, so it ended itself; --reporter=hanging-process gives the place';
    this.#session.shield(
      'onProcessTimeout',
      () => this.#host && this.#session.emit({ type: 'warning', code: 'OPEN_HANDLES', message }),
    );
  }

  onServerRestart(): void {
    this.#session.shield('onServerRestart', () => this.#host?.end.restarted());
  }

  #hook<T>(name: string, work: (translator: Translator) => T): T | undefined {
    const translator = this.#translator;
    return translator && this.#session.running ? this.#session.shield(name, () => work(translator)) : undefined;
  }

  async #attach(vitest: Vitest): Promise<void> {
    const session = this.#session;
    if (this.#attached || processState.claimed.has(vitest.config)) return;
    this.#attached = true;
    processState.claimed.add(vitest.config);
    const held = takeHeldStdout();
    // Earlier versions call none of the hooks above, so the run is left to Vitest's own reporter.
    if (!(majorOf(vitest) >= 3)) {
      process.stdout.write(held);
      process.stderr.write(`testwire does not support Vitest ${vitest.version ?? 'before 2'}, and reports nothing.\n`);
      return addDefaultReporters(vitest);
    }
    session.claim(session.shield('start-up', () => stdoutIsTaken(vitest)) ?? false);
    const end = new EndWatch(session, vitest, () => session.start({ framework: 'vitest', selection: '' }));
    this.#host = { vitest, end };
    if (session.mode === 'ai') session.intercept();
    if (held) process.stdout.write(held);
    // Vitest has hidden the cursor by now, and the text that would show it again is intercepted.
    if (session.mode === 'ai' && process.stdout.isTTY) stdout.write('\u001b[?25h');
    for (const file of session.supervisor?.settings.setupFiles ?? [])
      session.shield('adding a setup file', () => addSetupFile(vitest, file));
    session.shield('start-up', () => pinSeed(vitest));
    const { supervisor } = session;
    if (supervisor?.settings.notes)
      session.shield('adding the setup file', () =>
        addSetupFile(vitest, writeSetupFile(supervisor.folderFor('notes'))),
      );
    if (session.mode === 'ai') session.shield('dropping the coverage table', () => dropCoverageTable(vitest));
    if (session.mode === 'human')
      await session.shield("adding Vitest's own reporter", () => addDefaultReporters(vitest));
  }
}
