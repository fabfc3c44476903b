import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Candidate } from '@testwire/core/model';
import type { Supervisor } from '@testwire/core/system';
import type { RecorderSettings, RunnerTraits } from '@testwire/footprints/recorder';
import { Recorder, RunnerRecording } from '@testwire/footprints/recorder';
import type { TestProject, TestSpecification, Vitest } from 'vitest/node';
import { isAboutWorkers, isSelecting, parseArguments } from './flags.ts';
import {
  addSetupFile,
  afterTestFile,
  cacheFolders,
  compileModule,
  hideNoFilesMessage,
  isIsolated,
  keepSourceMaps,
  settingsOfWorkers,
  turnCoverageOff,
  VITEST_CODE,
  watchUnhandledErrors,
} from './internals.ts';

// This is built into a file of its own, which Vitest and its workers load under `testwire run --affected`.

const TRAITS: RunnerTraits = { hasSandbox: false, ...VITEST_CODE };
const BEGIN = 'testwire.recorder';

export function startWorker(settings: RecorderSettings): void {
  const recorder = new Recorder(settings, TRAITS, true);
  const begin = (realm: typeof globalThis): void => {
    recorder.begin(realm);
    afterTestFile(realm, (file, project) => {
      if ((process as { moduleLoadList?: string[] }).moduleLoadList?.includes('NativeModule sqlite'))
        recorder.doubt('loads native code');
      recorder.end(file, project);
    });
  };
  Object.defineProperty(process, Symbol.for(BEGIN), { value: begin });
}

export type Choose = <T extends { item: TestSpecification; lines: number[] }>(
  vitest: Vitest,
  files: T[],
) => Promise<T[]>;

/** Starts to record in Vitest's own process, and returns the function that chooses which files run. */
export function startRunner(supervisor: Supervisor): Choose {
  const recording = new RunnerRecording(supervisor, TRAITS, fileURLToPath(import.meta.url));
  return async (vitest, files) => {
    const { config, projects } = vitest;
    const given = parseArguments(process.argv.slice(2));
    const flags = given
      .filter((flag) => flag.name && !isSelecting(flag) && !isAboutWorkers(flag))
      .map(({ words }) => words);
    const describe = (project: TestProject): Omit<Candidate, 'path'> => ({
      project: project.name || undefined,
      setup: recording.setupOf([vitest.version, flags, settingsOfWorkers(project)]),
      sharesModules: !isIsolated(project),
    });
    const described = new Map(projects.map((project) => [project, describe(project)]));
    // Vite bundles a config with what it imports in native code.
    recording.recorder.addShared(
      [vitest, ...projects].flatMap(({ vite }) => vite.config.configFileDependencies.map((file) => path.resolve(file))),
    );
    const { enabled, thresholds, reportsDirectory } = (config.coverage ?? {}) as Partial<Vitest['config']['coverage']>;
    const byMore =
      files.some(({ item, lines }) => lines.length || item.testLines?.length) ||
      given.some(({ name }) => /^tags-?filter/i.test(name));
    const { run, keepsCoverage } = await recording.choose(
      {
        files: files.map(({ item }) => ({ ...(described.get(item.project) as Candidate), path: item.moduleId })),
        filtered: Boolean(config.testNamePattern) || byMore,
        coverage: enabled
          ? {
              hasThresholds: Object.keys(thresholds ?? {}).length > 0,
              folder: path.resolve(config.root, reportsDirectory ?? ''),
            }
          : undefined,
        obstacle: supervisor.commandLine
          ? undefined
          : 'a program starts Vitest, and how it made the config is not seen',
      },
      cacheFolders(vitest),
      ({ candidate, file }) => compileModule(files[candidate]?.item as TestSpecification, file),
    );
    if (!run.length) hideNoFilesMessage(vitest);
    if (!keepsCoverage) turnCoverageOff(vitest);
    const setupFile = path.join(recording.recorder.settings.folder, 'setup.mjs');
    writeFileSync(setupFile, `process[Symbol.for('${BEGIN}')]?.(globalThis);\n`);
    addSetupFile(vitest, setupFile);
    keepSourceMaps(vitest);
    watchUnhandledErrors(vitest, (file) => supervisor.send({ type: 'distrust', path: file }));
    return run.flatMap((at) => files[at] ?? []);
  };
}
