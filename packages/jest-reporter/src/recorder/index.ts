import type { Config, Test, TestContext } from '@jest/reporters';
import type { Supervisor } from '@testwire/core/system';
import { isWithin } from '@testwire/core/util';
import type { RecorderSettings, RunnerTraits, Suite } from '@testwire/footprints/recorder';
import { COVERAGE, HOST, mentionIn, Recorder, RunnerRecording } from '@testwire/footprints/recorder';
import type { Recording } from '../attach.ts';
import { isAboutWorkers, isSelecting, parseArguments } from '../flags.ts';
import { questionHandler } from './modules.ts';
import { chooseWhenScheduling } from './scheduler.ts';
import { recordTestFiles } from './test-files.ts';

// This is built into a file of its own, which Jest and its workers load under `testwire run --affected`.

const TRAITS: RunnerTraits = {
  hasSandbox: true,
  worker: /[\\/]jest-worker[\\/]build[\\/].*(process|thread)Child\.js$/,
  ownCode:
    /[\\/]node_modules[\\/](@jest[\\/][\w-]+|expect|source-map-support|jest(-(circus|cli|config|diff|each|haste-map|matcher-utils|message-util|resolve|runner|runtime|snapshot|util|validate|worker|environment-(node|jsdom)))?)[\\/](?!node_modules)/,
  loader: /[\\/]node_modules[\\/](jest-runtime|source-map-support)[\\/]/,
  resolver: /[\\/]node_modules[\\/]jest-resolve[\\/]/,
  ownFiles: /[\\/](@unrs[\\/]resolver-binding-.*\.node$|(jest-transform-cache|haste-map|perf-cache)-[\da-f]{32})/,
};

/** Node and the packages that Jest uses put these on the global object or on `process`. */
const OWN_GLOBAL = /^(mainModule$|graceful-fs|signal-exit|__signal_exit|\$\$jest|$)/;

const DEFAULT_SEQUENCER = /[\\/]@jest[\\/]test-sequencer[\\/]/;

/** A stored pass lacks this field, and a reporter that reads it may fail the run. */
const NOT_STORED = /\bnumPassingAsserts\b/;

/** The other settings of the whole run choose files, or say how to report. */
const AFFECTS_RESULTS = [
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

export function startWorker(settings: RecorderSettings): void {
  recordTestFiles(new Recorder(settings, TRAITS, true), () => []);
}

function settingsOf({ config: project, moduleMap }: TestContext, config: Config.GlobalConfig): object {
  const { mocks, map, duplicates } = moduleMap.getRawModuleMap();
  const sorted = (entries: Map<string, unknown>): unknown => [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    ...project,
    ...Object.fromEntries(AFFECTS_RESULTS.map((name) => [`the global ${name}`, config[name]])),
    id: undefined,
    cacheDirectory: undefined,
    // These can replace a module that an installed package imports.
    'the list of manual mocks': sorted(mocks),
    'the list of Haste modules': [sorted(map), [...duplicates.keys()].sort()],
  };
}

function coverageOf(config: Config.GlobalConfig, readers: unknown[]): Suite<Test>['coverage'] {
  if (!config.collectCoverage) return undefined;
  return {
    hasThresholds: Object.values(config.coverageThreshold ?? {}).some((one) => Object.keys(one ?? {}).length),
    mayBeRead: Boolean(mentionIn(readers, COVERAGE)),
    folder: config.coverageDirectory,
  };
}

const globalNames = (): string[] =>
  [HOST, process].flatMap((owner) =>
    Reflect.ownKeys(owner).map((key) => (typeof key === 'string' ? key : (key.description ?? ''))),
  );

/** Starts to record in Jest's own process. */
export function startRunner(supervisor: Supervisor): Recording {
  const recording = new RunnerRecording(supervisor, TRAITS, __filename);
  const { recorder } = recording;
  const leftovers: string[] = [];
  let known = new Set(globalNames());
  const endSetup = (): unknown =>
    leftovers.push(...globalNames().filter((name) => !known.has(name) && !OWN_GLOBAL.test(name)));
  recordTestFiles(recorder, () => leftovers);

  const describe = (tests: Test[], config: Config.GlobalConfig): Suite<Test> => {
    endSetup();
    const flags = parseArguments([...process.argv.slice(2), ...(supervisor.narrowing?.flags ?? [])])
      .filter((flag) => flag.name && !isSelecting(flag) && !isAboutWorkers(flag))
      .map(({ words }) => words);
    const contexts = [...new Set(tests.map(({ context }) => context))];
    const teardowns = [config, ...contexts.map((context) => context.config)].flatMap((one) => one.globalTeardown ?? []);
    const reporters = [...(config.reporters ?? []).map(([file]) => file), config.testResultsProcessor].filter(
      (file) => file && !isWithin(supervisor.settings.dist, file),
    );
    const [coverage, judgedDetail] = recorder.during(
      'runner',
      () => [coverageOf(config, [...teardowns, ...reporters]), mentionIn(reporters, NOT_STORED)] as const,
    );
    const run = { ...config, collectCoverage: recording.keepsCoverage(coverage) };
    const handlers = contexts.map((context) => questionHandler(context, run));
    return {
      files: tests.map((item) => ({
        item,
        path: item.path,
        duration: item.duration,
        project: item.context.config.displayName?.name || undefined,
        config: contexts.indexOf(item.context),
      })),
      configs: contexts.map((context) => ({ ...settingsOf(context, config), 'the command line': flags })),
      filtered: Boolean(config.testNamePattern),
      workers: config.maxWorkers,
      hasOwnOrder: !DEFAULT_SEQUENCER.test(config.testSequencer),
      coverage,
      judgedDetail,
      detectsLeaks: contexts.some((context) => context.config.detectLeaks),
      hasTeardown: teardowns.length > 0,
      answer: (at, parts) => (handlers[at] as (typeof handlers)[number])(parts),
    };
  };
  return {
    configRead() {
      endSetup();
      recorder.seen.phase = 'runner';
    },
    async filesFound() {
      try {
        await chooseWhenScheduling(recorder, (tests, config) => recording.choose(tests, () => describe(tests, config)));
        known = new Set(globalNames());
        recorder.seen.phase = 'setup';
      } catch (error) {
        supervisor.recordingFailed(error);
      }
    },
  };
}
