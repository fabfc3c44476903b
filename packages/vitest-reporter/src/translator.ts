import type { Session } from '@testwire/core/adapter';
import { snapshotEvents } from '@testwire/core/analysis';
import type { RawError, RunEvent } from '@testwire/core/model';
import { START_DIRECTORY, secretsOfSetup } from '@testwire/core/system';
import { relativeTo } from '@testwire/core/util';
import type { TestAnnotation } from 'vitest';
import type { TestCase, TestModule, Vitest } from 'vitest/node';
import { type ConsoleLog, ConsoleLogs } from './console.ts';
import { type ErrorContext, toRawError } from './errors.ts';
import { importVitest } from './internals.ts';
import { failsForObsoleteSnapshots, ModuleRun } from './modules.ts';
import { vitestSyntax } from './syntax.ts';

interface Unhandled {
  message?: unknown;
  VITEST_TEST_PATH?: string;
  VITEST_TEST_NAME?: string;
}

const isLostWorker = (error: unknown): boolean =>
  /\[vitest-pool|Worker exited unexpectedly|ERR_WORKER_OUT_OF_MEMORY|reaching memory limit/.test(
    String((error as Unhandled)?.message),
  );

/** Turns the files, tests and errors of one Vitest run into events. */
export class Translator {
  readonly #session: Session;
  readonly #vitest: Vitest;
  readonly #modules = new Map<string, ModuleRun>();
  readonly #logs: ConsoleLogs;
  readonly #errorContext: ErrorContext = {};

  constructor(session: Session, vitest: Vitest) {
    this.#session = session;
    this.#vitest = vitest;
    this.#logs = new ConsoleLogs(vitest);
    // Setup files run in workers, whose variables this process never sees.
    const values = vitest.projects.flatMap(({ config }) =>
      secretsOfSetup(START_DIRECTORY, config.root, config.setupFiles),
    );
    this.#emit({ type: 'secrets', values });
  }

  queued(module: TestModule): void {
    this.#emit({ type: 'fileStarted', file: this.#runOf(module).ref });
  }

  collected(module: TestModule): Promise<void> | undefined {
    const run = this.#runOf(module);
    this.#emit({ type: 'fileCollected', file: run.ref, tests: run.collect(module).size });
    // Vitest 3 sends nothing more for a file that did not load.
    return module.errors().length && !module.children.size ? this.ended(module) : undefined;
  }

  testReady(test: TestCase): void {
    // Events come in batches, so most tests have ended by now.
    if (test.result().state !== 'pending') return;
    const run = this.#runOf(test.module);
    const ref = run.testRef(test.id);
    if (ref) this.#emit({ type: 'testStarted', file: run.ref, test: ref });
  }

  testResult(test: TestCase): void {
    const run = this.#runOf(test.module);
    this.#emit({ type: 'testFinished', file: run.ref, test: run.outcome(test) });
  }

  log(log: ConsoleLog): void {
    this.#emit(this.#logs.translate(log, (module) => this.#runOf(module)));
  }

  /** An annotation is shown as a line of the test's output. */
  annotated(test: TestCase, { message, attachment }: TestAnnotation): void {
    const run = this.#runOf(test.module);
    const text = attachment?.path ? `${message} (${relativeTo(START_DIRECTORY, attachment.path)})` : message;
    this.#emit({ type: 'log', file: run.ref, test: run.testRef(test.id), text });
  }

  async ended(module: TestModule, crash?: RawError): Promise<void> {
    if (module.errors().length)
      this.#errorContext.parse ??= (await importVitest(this.#vitest, 'node').catch(() => undefined))
        ?.parseAst as ErrorContext['parse'];
    this.#emit(this.#runOf(module).finish(module, crash));
  }

  /** Events miss some results, so the final ones come from walking every module. */
  async runEnded(modules: readonly TestModule[], unhandled: readonly unknown[], interrupted: boolean): Promise<void> {
    const lost = unhandled.filter(isLostWorker);
    const others = unhandled.filter((error) => !isLostWorker(error));
    for (const module of modules) {
      const unfinished = ['pending', 'queued'].includes(module.state()) && !module.errors().length;
      if (!unfinished) await this.ended(module);
      else if (interrupted) await (module.children.size ? this.ended(module) : undefined);
      else await this.ended(module, this.#crashOf(module, lost, others));
    }
    for (const error of lost) this.#unhandled(error, modules, 'crash');
    for (const error of others) {
      if (this.#vitest.config.dangerouslyIgnoreUnhandledErrors)
        this.#emit({ type: 'log', text: `Ignored unhandled error: ${toRawError(error).message}` });
      else this.#unhandled(error, modules, 'unhandled');
    }
    for (const event of this.#logs.ofFailures()) this.#emit(event);
    this.#snapshots(modules);
  }

  /** Finds the error that explains why a file never ended, and removes it from the list. */
  #crashOf(module: TestModule, lost: unknown[], others: unknown[]): RawError {
    const naming = lost.findIndex((error) => JSON.stringify(toRawError(error)).includes(module.moduleId));
    const [error] = lost.splice(Math.max(0, naming), 1);
    if (!error)
      return { type: 'Error', message: `The file never finished${others.length ? '; see the unhandled error' : ''}` };
    const { message, cause } = toRawError(error);
    const isOutOfMemory = /^FATAL ERROR: .*out of memory/m.test(this.#session.tail);
    const reason = cause ? `${message} ${cause.message}` : message;
    return { type: 'Error', message: isOutOfMemory ? `A worker ran out of memory. ${reason}` : reason };
  }

  #unhandled(error: unknown, modules: readonly TestModule[], kind: 'unhandled' | 'crash'): void {
    const { VITEST_TEST_PATH: path, VITEST_TEST_NAME: name, message } = (error ?? {}) as Unhandled;
    const module = modules.find(({ moduleId }) => moduleId === path);
    const run = module && this.#runOf(module);
    const test = name ? run?.named(name) : undefined;
    // A file whose worker did not start has no module.
    const unstarted = /^\[vitest-pool\]: Failed to start .* for test files (\/[^,]+)\.$/.exec(String(message))?.[1];
    this.#emit({
      type: 'problem',
      file: run?.ref ?? (unstarted ? { path: unstarted } : undefined),
      problem: { kind, errors: [toRawError(error)], suites: test?.suites, testName: test?.name },
    });
  }

  #snapshots(modules: readonly TestModule[]): void {
    const { added, uncheckedKeysByFile, didUpdate } = this.#vitest.snapshot.summary;
    const failing = modules.filter(failsForObsoleteSnapshots).map(({ moduleId }) => moduleId);
    const keys = (didUpdate ? [] : uncheckedKeysByFile).flatMap(({ filePath, keys }) => {
      // A test that ends early, as on a time-out, does not reach its snapshots. They are still needed.
      const unfinished = modules
        .filter(({ moduleId }) => moduleId === filePath)
        .flatMap((module) => [...module.children.allTests()].filter((test) => test.result().state !== 'passed'));
      const isNeeded = (key: string): boolean => unfinished.some(({ fullName }) => key.startsWith(`${fullName} `));
      return keys.filter((key) => !isNeeded(key)).map((key) => `${filePath} > ${key}`);
    });
    const obsolete = uncheckedKeysByFile.length && !didUpdate ? keys : failing;
    for (const event of snapshotEvents(vitestSyntax, added, obsolete, failing.length > 0)) this.#emit(event);
  }

  #runOf(module: TestModule): ModuleRun {
    let run = this.#modules.get(module.id);
    if (!run) {
      run = new ModuleRun(module, this.#errorContext);
      this.#modules.set(module.id, run);
    }
    return run;
  }

  #emit(event: RunEvent | undefined): void {
    if (event) this.#session.emit(event);
  }
}
