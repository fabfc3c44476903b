import { fileURLToPath } from 'node:url';
import type { Config, Test } from '@jest/reporters';
import type { Candidate } from '@testwire/core/model';
import type { Supervisor } from '@testwire/core/system';
import type { RecorderSettings, RunnerTraits } from '@testwire/footprints/recorder';
import { Recorder, RunnerRecording } from '@testwire/footprints/recorder';
import { isAboutWorkers, isSelecting, parseArguments } from './flags.ts';
import { compilerFor, hideNoFilesMessage, JEST_CODE, WRAPPED_MODULE, watchRuntimes } from './internals.ts';

// This is built into a file of its own, which Jest and its workers load under `testwire run --affected`.

const TRAITS: RunnerTraits = { hasSandbox: true, ...JEST_CODE, ownScripts: /^(jest-nodejs-core-|evalmachine|<)/ };
/** These compile a file without reading any other. */
const LOCAL_COMPILER = /[\\/](babel-jest|@swc[\\/]jest|jest-transformer\.js)/;
/** The other settings of the whole run choose files, or say how to report. */
const BEARS_ON_RESULTS = [
  'ci',
  'detectLeaks',
  'errorOnDeprecated',
  'globalSetup',
  'globalTeardown',
  'maxConcurrency',
  'randomize',
  'testTimeout',
  'updateSnapshot',
  'waitForUnhandledRejections',
  'workerThreads',
] as const;

function recordTestFiles(recorder: Recorder): void {
  watchRuntimes({
    begin: (realm) => recorder.begin(realm),
    end: (file, config) => recorder.end(file, config.displayName?.name || undefined),
    native: () => recorder.doubt('loads native code'),
  });
}

export function startWorker(settings: RecorderSettings): void {
  recordTestFiles(new Recorder(settings, TRAITS, true));
}

export type Choose = (tests: Test[], config: Config.GlobalConfig) => Promise<{ tests: Test[]; keepsCoverage: boolean }>;

/** Starts to record in Jest's own process, and returns the function that chooses which files run. */
export function startRunner(supervisor: Supervisor): Choose {
  const recording = new RunnerRecording(supervisor, TRAITS, fileURLToPath(import.meta.url));
  recordTestFiles(recording.recorder);
  return async (tests, config) => {
    const flags = parseArguments([...process.argv.slice(2), ...(supervisor.narrowing?.flags ?? [])])
      .filter((flag) => flag.name && !isSelecting(flag) && !isAboutWorkers(flag))
      .map(({ words }) => words);
    const projects = [...new Set(tests.map(({ context }) => context.config))];
    const described = projects.map(
      (project): Omit<Candidate, 'path'> => ({
        project: project.displayName?.name || undefined,
        setup: recording.setupOf([flags, BEARS_ON_RESULTS.map((name) => config[name]), { ...project, id: '' }]),
        readsTypes: project.transform.some(([, compiler]) => !LOCAL_COMPILER.test(compiler)),
      }),
    );
    const compilers = new Map(projects.map((project) => [project, compilerFor(project)]));
    const hasThresholds = Object.values(config.coverageThreshold ?? {}).some((one) => Object.keys(one ?? {}).length);
    const { run, keepsCoverage } = await recording.choose(
      {
        files: tests.map(({ path, context }) => ({
          ...(described[projects.indexOf(context.config)] as Candidate),
          path,
        })),
        filtered: Boolean(config.testNamePattern),
        wrapped: WRAPPED_MODULE,
        coverage: config.collectCoverage ? { hasThresholds, folder: config.coverageDirectory } : undefined,
      },
      projects.map(({ cacheDirectory }) => cacheDirectory),
      async ({ candidate, file, isEsm }) =>
        compilers.get((tests[candidate] as Test).context.config)?.(file, isEsm) ?? '',
    );
    if (!run.length) hideNoFilesMessage();
    return { tests: run.map((at) => tests[at] as Test), keepsCoverage };
  };
}
