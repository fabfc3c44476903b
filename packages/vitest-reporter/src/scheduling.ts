import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { FileGate } from '@testwire/core/system';
import { wrapCalls } from '@testwire/core/system';
import { relativeTo } from '@testwire/core/util';
import type { TestProject, TestSpecification, Vitest } from 'vitest/node';
import { addSetupFile, filesOfShard, majorOf } from './internals.ts';

// How Vitest hands test files to its workers. Vitest documents none of this.

const POLL_MS = 10;
const NOT_STARTED = 'testwire did not start the next file';

interface Pool {
  runTests(specs: TestSpecification[], ...rest: unknown[]): Promise<unknown>;
}

export const poolOf = (vitest: Vitest): Pool => (vitest as unknown as { pool: Pool }).pool;

/** Specifications are compared by key, because a sequencer may return copies. */
export const keyOf = ({ project, pool, moduleId }: TestSpecification): string =>
  [project.name, pool, moduleId].join('\0');

export function workersOf({ config }: Vitest, totalFiles: number): number {
  const cores = availableParallelism();
  const usual = config.watch ? Math.floor(cores / 2) : cores - 1;
  const most = (config as { fileParallelism?: boolean }).fileParallelism === false ? 1 : config.maxWorkers || usual;
  return Math.max(1, Math.min(most, totalFiles));
}

/** If a project's test files are not isolated, returns the flag that would isolate them. Vitest 3 has the setting for each pool. */
export function isolationFlag({ config, vitest }: TestProject): string | undefined {
  const { poolOptions } = config as {
    poolOptions?: Record<string, { isolate?: boolean; singleFork?: boolean; singleThread?: boolean }>;
  };
  const { isolate = config.isolate, singleFork, singleThread } = poolOptions?.[config.pool] ?? {};
  if (!config.pool.startsWith('vm')) return isolate === false || singleFork || singleThread ? '--isolate' : undefined;
  // Vitest 4 gives a single worker all files at once, and they then share one context.
  const workers = config.maxWorkers || vitest.config.maxWorkers || availableParallelism() - 1;
  return majorOf(vitest) === 4 && Number(workers) < 2 ? '--maxWorkers=2' : undefined;
}

/** Says whether the project has a sequencer of its own, or shuffles its files. */
export function hasOwnOrder({ config }: Vitest): boolean {
  const { sequencer } = config.sequence;
  return sequencer.name !== 'BaseSequencer' || Object.getPrototypeOf(sequencer).name !== '';
}

/** Gives the time by which Vitest's own sequencer sorts a file. */
export function lastDuration({ cache, config }: Vitest, spec: TestSpecification): number | undefined {
  const known = cache as unknown as Record<string, ((key: unknown) => { duration: number } | undefined) | undefined>;
  const key = `${spec.project.name}:${relativeTo(config.root, spec.moduleId)}`;
  return (known.getTestSpecificationResult ? known.getTestSpecificationResult(spec) : known.getFileTestResults?.(key))
    ?.duration;
}

/** Calls `run` with the files that are in `first` at the front. Vitest 3 and 4 sort them again inside their pool. */
export async function startingWith(
  vitest: Vitest,
  first: TestSpecification[],
  specs: TestSpecification[],
  run: (specs: TestSpecification[]) => Promise<unknown>,
): Promise<unknown> {
  if (!first.length) return run(specs);
  const places = new Map(first.map((spec, at) => [keyOf(spec), at]));
  const placeOf = (spec: TestSpecification): number => places.get(keyOf(spec)) ?? first.length;
  const ordered = (all: TestSpecification[]): TestSpecification[] => all.toSorted((a, b) => placeOf(a) - placeOf(b));
  const { prototype } = vitest.config.sequence.sequencer;
  const { sort } = prototype;
  wrapCalls(prototype, 'sort', async (_, proceed) => ordered((await proceed()) as TestSpecification[]));
  try {
    return await run(ordered(specs));
  } finally {
    prototype.sort = sort;
  }
}

/** A worker with several files sets `state.filepath` before it loads each. A setter that throws there stops it. */
const gateInWorker = (gate: string): string => `import { createRequire } from 'node:module';
const state = globalThis.__vitest_worker__;
if (state && !Object.getOwnPropertyDescriptor(state, 'filepath')?.set) {
  const { existsSync, readFileSync } = createRequire(${JSON.stringify(gate)})('node:fs');
  const isClosed = () => existsSync(${JSON.stringify(gate)}) && readFileSync(${JSON.stringify(gate)}, 'utf8') === 'stop';
  let current = state.filepath;
  const set = (next) => {
    if (next !== current && isClosed()) throw new Error(${JSON.stringify(NOT_STARTED)});
    current = next;
  };
  Object.defineProperty(state, 'filepath', { get: () => current, set, enumerable: true, configurable: true });
}
`;

/**
 * Returns a function that drops the files which wait for a worker. Vitest's own way to cancel would also skip the
 * tests of the running files, so this calls only the pools' listeners.
 */
function watchQueues(vitest: Vitest): () => Promise<unknown> {
  const listeners = new Set<() => unknown>();
  wrapCalls(vitest, 'onCancel', ([listener], proceed) => {
    if (/\bpool\.cancel/.test(String(listener))) listeners.add(listener as () => unknown);
    return proceed();
  });
  return () => {
    const calls = [...listeners].map((listener) => listener());
    // Vitest 3 goes on to queue its next group of files. Later versions kill their workers at a second call.
    if (majorOf(vitest) !== 3) listeners.clear();
    return Promise.allSettled(calls);
  };
}

/** Makes Vitest start no file once the gate has closed. The run then fails, and coverage thresholds are not checked. */
export function stopAtGate(vitest: Vitest, gate: FileGate, folder: string): void {
  const host = vitest as unknown as { isCancelling: boolean; coverageProvider?: { cleanAfterRun?(): unknown } };
  const dropWaiting = watchQueues(vitest);
  if (vitest.projects.some(isolationFlag)) {
    writeFileSync(path.join(folder, 'setup.mjs'), gateInWorker(gate.file));
    addSetupFile(vitest, path.join(folder, 'setup.mjs'));
  }
  const isOurs = (error: unknown): boolean =>
    error instanceof AggregateError ? error.errors.every(isOurs) : (error as Error)?.message === NOT_STARTED;
  wrapCalls(vitest.state, 'catchError', ([error], proceed) => isOurs(error) || proceed());
  let hasStopped = false;
  // Vitest would list each dropped file as one without tests.
  wrapCalls(vitest.state, 'cancelFiles', (_, proceed) => hasStopped || proceed());

  const runGated = async (specs: TestSpecification[], run: () => unknown): Promise<void> => {
    const dropping = new Set<Promise<unknown>>();
    const look = (): void => {
      // Vitest may be cancelling already, at its own bail limit.
      if (!gate.isClosed || (host.isCancelling && !hasStopped)) return;
      [hasStopped, host.isCancelling] = [true, true];
      dropping.add(dropWaiting());
    };
    const timer = setInterval(look, POLL_MS);
    look();
    try {
      if (!hasStopped) await run();
    } finally {
      clearInterval(timer);
      look();
      await Promise.all(dropping);
      const isUnstarted = ({ testModule }: TestSpecification): boolean =>
        !testModule || (/queued|pending/.test(testModule.state()) && !testModule.children.size);
      if (hasStopped) gate.addUnstarted((await filesOfShard(vitest, specs)).filter(isUnstarted).length);
      if (hasStopped) host.isCancelling = gate.unstarted > 0;
      const { coverageProvider: coverage } = host;
      if (gate.unstarted && coverage)
        Object.assign(coverage, { generateCoverage() {}, reportCoverage: () => coverage.cleanAfterRun?.() });
    }
  };
  let gated: Pool | undefined;
  wrapCalls(vitest, 'initializeGlobalSetup', (_, proceed) => {
    const pool = poolOf(vitest);
    if (pool && pool !== gated)
      wrapCalls(pool, 'runTests', ([specs], run) => runGated(specs as TestSpecification[], run));
    gated = pool;
    return proceed();
  });
}
