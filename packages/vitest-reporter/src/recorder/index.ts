import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Candidates } from '@testwire/core/model';
import type { Supervisor } from '@testwire/core/system';
import { REPORTER_OPTIONS, wrapCalls } from '@testwire/core/system';
import type { Suite } from '@testwire/footprints/recorder';
import { COVERAGE, mentionIn, RunnerRecording } from '@testwire/footprints/recorder';
import type { TestSpecification, Vitest } from 'vitest/node';
import type { Recording } from '../attach.ts';
import { isAboutWorkers, isSelecting, parseArguments } from '../flags.ts';
import { addSetupFile, isNodePool, reportersOf, turnCoverageOff } from '../internals.ts';
import { hasOwnOrder, isolationFlag, keyOf, lastDuration, poolOf, startingWith, workersOf } from '../scheduling.ts';
import { defineName } from './defines.ts';
import { addReused, unstoredFieldReadBy } from './reused.ts';
import { answer, ServerWatch } from './server.ts';
import { cacheFolders, settingsOf } from './settings.ts';
import { providedName, SETUP_CODE, TRAITS } from './worker.ts';

// This is built into a file of its own, which Vitest and its workers load under `testwire run --affected`.
// It wraps methods of Vitest that are not documented. If that fails, all files run.

export { startWorker } from './worker.ts';

/** testwire's reporter and Vitest's own only pass the coverage on. */
const readsCoverage = (reporter: object): boolean =>
  'onCoverage' in reporter &&
  !(REPORTER_OPTIONS in reporter) &&
  !/^(Json|Blob|HTML)Reporter$/.test(reporter.constructor.name);

function coverageOf(vitest: Vitest): Candidates['coverage'] {
  const { config, projects } = vitest;
  const { enabled, thresholds, reportsDirectory } = (config.coverage ?? {}) as Partial<Vitest['config']['coverage']>;
  const folder = path.resolve(config.root, reportsDirectory ?? '');
  if (!enabled) return undefined;
  const setups = [config, ...projects.map((project) => project.config)].flatMap((one) => one.globalSetup);
  const mayBeRead = reportersOf(vitest).some(readsCoverage) || Boolean(mentionIn(setups, COVERAGE));
  return { hasThresholds: Object.keys(thresholds ?? {}).length > 0, mayBeRead, folder };
}

/** Vitest empties the folder of the reports before the files are chosen. Returns a function that does it later, or turns coverage off. */
function holdCoverage(vitest: Vitest): (isKept: boolean) => Promise<unknown> {
  type Provider = Record<string, (...args: unknown[]) => unknown>;
  let [provider, clean]: [Provider | undefined, (() => unknown) | undefined] = [undefined, undefined];
  wrapCalls(vitest, 'initCoverageProvider', async (_, proceed) => {
    const made = (await proceed()) as Provider | undefined;
    provider ??= made;
    wrapCalls(made ?? {}, 'clean', (__, cleanNow) => {
      clean = cleanNow;
    });
    return made;
  });
  return async (isKept) => {
    if (isKept) return clean?.();
    return Object.assign(provider ?? {}, { generateCoverage() {}, reportCoverage() {} });
  };
}

/** Reporters get unhandled errors only at the end of the run, which a killed run never reaches. */
function watchUnhandledErrors({ state }: Vitest, onError: (file: string | undefined) => void): void {
  wrapCalls(state, 'catchError', ([error], proceed) => {
    const before = state.getUnhandledErrors().length;
    proceed();
    if (state.getUnhandledErrors().length > before) onError((error as { VITEST_TEST_PATH?: string })?.VITEST_TEST_PATH);
  });
}

const OTHER_POOLS: Record<string, string> = { browser: 'it runs in a browser', typescript: 'it is a test of types' };

function obstacleOf({ pool }: TestSpecification): string | undefined {
  if (isNodePool(pool)) return undefined;
  return OTHER_POOLS[pool] ?? 'it runs in a custom pool';
}

/** `folder` is the recorder's own. */
function describe(
  vitest: Vitest,
  specs: TestSpecification[],
  folder: string,
  commandLine: boolean,
): Omit<Suite<TestSpecification>, 'coverage'> {
  const projects = [...new Set(specs.map(({ project }) => project))];
  const given = parseArguments(process.argv.slice(2));
  const flags = given.filter((flag) => flag.name && !isSelecting(flag) && !isAboutWorkers(flag));
  const ofRun = { "Vitest's version": vitest.version, 'the command line': flags.map(({ words }) => words) };
  const provided = projects.flatMap((project) => {
    const named = (values: object = {}, nameOf: typeof defineName): unknown[][] =>
      Object.entries(values).map(([key, value]) => [nameOf(project.name, key), value]);
    return [
      ...named(project.getProvidedContext(), providedName),
      ...named(project.serializedConfig.defines, defineName),
    ];
  });
  const hasOtherFilter =
    specs.some(({ testLines }) => testLines?.length) || given.some(({ name }) => /^tags-?filter/i.test(name));
  return {
    files: specs.map((item) => ({
      ...{ item, path: item.moduleId, project: item.project.name || undefined, config: projects.indexOf(item.project) },
      sharesModules: obstacleOf(item) ? undefined : isolationFlag(item.project),
      duration: lastDuration(vitest, item),
      obstacle: obstacleOf(item),
    })),
    configs: projects.map((project) => ({ ...settingsOf(project, folder), ...ofRun })),
    provided: Object.fromEntries(provided),
    filtered: Boolean(vitest.config.testNamePattern) || hasOtherFilter,
    workers: workersOf(vitest, specs.length),
    hasOwnOrder: hasOwnOrder(vitest),
    obstacle: commandLine
      ? undefined
      : 'a program starts Vitest, and how it made the config is not seen; if the tests also run without that program, `testwire run --affected vitest` allows reuse',
    judgedDetail: unstoredFieldReadBy(vitest),
    hasTeardown: [vitest, ...projects].some(({ config }) => [config.globalSetup].flat().some(Boolean)),
    caches: cacheFolders(vitest),
    answer: (at, parts) => answer(projects[at] as (typeof projects)[number], parts),
  };
}

function prepare(recording: RunnerRecording, supervisor: Supervisor, vitest: Vitest): void {
  const { recorder } = recording;
  const { seen, settings } = recorder;
  if (!('initializeGlobalSetup' in vitest)) throw new Error('this Vitest runs its global setup in another way');
  // Vite bundles the config and its imports in native code, where the recorder cannot see the reads.
  for (const { vite } of [vitest, ...vitest.projects])
    for (const file of vite.config.configFileDependencies)
      recorder.guarded(() => seen.shared.use(path.resolve(file), 'read'));
  const coverage = coverageOf(vitest);
  const settleCoverage = holdCoverage(vitest);
  if (!recording.keepsCoverage(coverage)) turnCoverageOff(vitest);
  const servers = new ServerWatch(recorder);
  for (const project of vitest.projects) servers.watch(project);
  servers.watchAttachments(vitest);
  watchUnhandledErrors(vitest, (file) => supervisor.send({ type: 'distrust', path: file }));
  supervisor.beforeResult = () => {
    for (const project of vitest.projects) recorder.guarded(() => servers.addOwnModules(project));
    recorder.flush();
  };

  let isFirst = true;
  wrapCalls(vitest, 'initializeGlobalSetup', async ([specs], proceed) => {
    if (!isFirst) return proceed();
    isFirst = false;
    seen.phase = 'setup';
    await proceed();
    const all = specs as TestSpecification[];
    let round = await recording.choose(all, () => ({
      ...describe(vitest, all, settings.folder, supervisor.commandLine),
      coverage,
    }));
    await settleCoverage(round.keepsCoverage);
    const pool = poolOf(vitest);
    const { runTests } = pool;
    pool.runTests = async (sorted, ...rest) => {
      pool.runTests = runTests;
      try {
        for (; round.run.length; round = await round.next()) {
          if (recorder.preload.length) addRecorder(vitest, settings.folder);
          const chosen = new Set(round.run.map(keyOf));
          seen.phase = 'compiler';
          const specs = sorted.filter((spec) => chosen.has(keyOf(spec)));
          await startingWith(vitest, round.first, specs, (ordered) => runTests.call(pool, ordered, ...rest));
          seen.phase = 'runner';
        }
      } finally {
        seen.phase = 'runner';
        await addReused(vitest, round.reused);
      }
    };
    return undefined;
  });
}

function addRecorder(vitest: Vitest, folder: string): void {
  const setupFile = path.join(folder, 'setup.mjs');
  if (vitest.projects.some(({ config }) => config.setupFiles.includes(setupFile))) return;
  writeFileSync(setupFile, SETUP_CODE);
  addSetupFile(vitest, setupFile);
  // Vitest 5 puts source maps into the compiled code only if its config says that a debugger is attached.
  Object.assign(vitest.config.inspector, { openInMainProcess: true });
}

/** Starts to record in Vitest's own process. */
export function startRunner(supervisor: Supervisor): Recording {
  const recording = new RunnerRecording(supervisor, TRAITS, __filename);
  const { seen } = recording.recorder;
  return {
    configRead() {
      seen.phase = 'runner';
      // Tests run in workers, so a folder that the config lists affects them only through values that are compared anyway.
      seen.shared.forget('folder');
    },
    filesFound(vitest) {
      try {
        prepare(recording, supervisor, vitest);
      } catch (error) {
        supervisor.recordingFailed(error);
      }
    },
  };
}
