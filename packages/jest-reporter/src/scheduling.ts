import { createRequire } from 'node:module';
import type { Config, Test } from '@jest/reporters';
import type { FileGate } from '@testwire/core/system';
import { wrapCalls } from '@testwire/core/system';

// Jest's scheduler hands the test files to its runners, after the global setup. Jest does not document it.

export type Hooks = Record<string, ((...args: unknown[]) => unknown) | undefined>;
interface Runner {
  supportsEventEmitters?: boolean;
  runTests(tests: Test[], ...rest: unknown[]): Promise<unknown>;
}
export interface Scheduler {
  _globalConfig: Config.GlobalConfig;
  _dispatcher: Hooks & { _reporters: Hooks[] };
  _partitionTests(runners: Record<string, Runner>, tests: Test[]): Record<string, Test[] | undefined> | null;
  removeReporter(made: unknown): void;
}
export type Around = (
  scheduler: Scheduler,
  tests: Test[],
  start: (tests: Test[]) => unknown,
  fromCore: NodeJS.Require,
) => unknown;

/** Calls `around` in place of the next scheduling of tests in this process. A later call wraps an earlier one. */
export async function aroundScheduling(around: Around): Promise<void> {
  const { cache } = createRequire(__filename);
  const core = Object.keys(cache).find((file) => /[\\/]@jest[\\/]core[\\/]build[\\/]index\.js$/.test(file));
  if (!core) throw new Error('@jest/core is not loaded');
  const fromCore = createRequire(core);
  // Jest exports the class only through a function that makes one.
  const prototype = Object.getPrototypeOf(
    await fromCore(core).createTestScheduler({ reporters: [['summary', {}]] }, {}),
  );
  const { scheduleTests } = prototype;
  prototype.scheduleTests = function (this: Scheduler, tests: Test[], ...rest: unknown[]): unknown {
    prototype.scheduleTests = scheduleTests;
    const start = (chosen: Test[]): unknown => scheduleTests.call(this, chosen, ...rest);
    return tests.length ? around(this, tests, start, fromCore) : start(tests);
  };
}

/** Jest's own runner waits for the listeners of a file's start, and reports what they throw as that file's failure. */
function gateEvents(runner: Runner, gate: FileGate): void {
  const closed = new Error('The file was not started');
  const { on } = runner as unknown as { on(name: string, listener: (args: unknown[]) => unknown): unknown };
  const gated: typeof on = (name, listener) => {
    const started = async (args: unknown[]): Promise<unknown> => {
      if (await gate.mayStart()) return listener(args);
      gate.addUnstarted(1);
      throw closed;
    };
    const failed = (args: unknown[]): unknown => args[1] === closed || listener(args);
    return on.call(runner, name, { 'test-file-start': started, 'test-file-failure': failed }[name] ?? listener);
  };
  Object.assign(runner, { on: gated });
}

/** A runner that takes callbacks asks its watcher before each file, and reports a failure if that is interrupted. */
function gateCallbacks(runner: Runner, gate: FileGate): void {
  const runTests = runner.runTests.bind(runner);
  runner.runTests = async (tests, watcher, ...rest) => {
    const [onStart, onResult, onFailure, options] = rest as [Hooks[string], Hooks[string], Hooks[string], unknown];
    const [started, ended] = [new Set<unknown>(), new Set<unknown>()];
    const gated = Object.create(watcher as object, { isInterrupted: { value: () => gate.isClosed } });
    const failed = (test: unknown, error: unknown): unknown =>
      started.has(test) || !gate.isClosed ? ended.add(test) && onFailure?.(test, error) : Promise.resolve();
    await runTests(
      tests,
      gated,
      (test: unknown) => started.add(test) && onStart?.(test),
      (test: unknown, result: unknown) => ended.add(test) && onResult?.(test, result),
      failed,
      options,
    );
    if (gate.isClosed) gate.addUnstarted(Math.max(0, tests.length - ended.size));
  };
}

/** Makes the Jest in this process start no file once the gate has closed. The run then fails, and coverage thresholds are not checked. */
export function stopAtGate(gate: FileGate): Promise<void> {
  return aroundScheduling(async (scheduler, tests, start, fromCore) => {
    const dispatcher = scheduler._dispatcher;
    wrapCalls(dispatcher, 'onRunComplete', (_, proceed) => {
      if (gate.unstarted) scheduler.removeReporter(fromCore('@jest/reporters').CoverageReporter);
      return proceed();
    });
    // Jest fails a run for which a reporter has an error.
    wrapCalls(dispatcher, 'hasErrors', (_, proceed) => gate.unstarted > 0 || proceed());
    wrapCalls(scheduler, '_partitionTests', ([runners], proceed) => {
      for (const runner of Object.values(runners as Record<string, Runner>))
        (runner.supportsEventEmitters ? gateEvents : gateCallbacks)(runner, gate);
      return proceed();
    });
    return start(tests);
  });
}
