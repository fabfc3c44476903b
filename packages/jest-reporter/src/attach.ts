import path from 'node:path';
import type { Config, Test } from '@jest/reporters';
import type { Narrowing } from '@testwire/core/model';
import type { RunnerAttachment, Supervisor } from '@testwire/core/system';
import { asksForHelp, isInPackage, isMainScript, joinRunner } from '@testwire/core/system';
import { attempt } from '@testwire/core/util';
import { filtersByChange, isSelecting, parseArguments } from './flags.ts';
import type { Argv, Configs } from './internals.ts';
import { beforeSorting, decideLater, parseFlags, prependUncached, wrapReadConfigs } from './internals.ts';
import { stopAtGate } from './scheduling.ts';

// Joins a Jest that starts beneath `testwire run`. It adds the reporter to the config as Jest resolves it, so the config
// is loaded only once, the project's other reporters stay, and tests find no flag of ours in `process.argv`.

const COMMAND = /[\\/]jest(-cli)?[\\/]bin[\\/]jest(\.js)?$/;
/** With one of these flags, Jest runs no test. */
const RUNS_NOTHING = /^--(show-?config|list-?tests|clear-?cache|collect-?tests|init)(=true)?$/i;
/** Jest's own reporters only print, and in ai mode nobody would see what they print. */
const CONSOLE_REPORTERS = ['default', 'summary', 'agent', 'github-actions'];

/** The callbacks of the recorder under `--affected`. */
export interface Recording {
  configRead(): void;
  /** Call this last before the global setup. */
  filesFound(): Promise<void>;
}

/** Jest treats a path filter as a case-insensitive regular expression. */
function matches(word: string, file: string, folders: string[]): boolean {
  const relative = folders.map((folder) => path.relative(folder, file).replaceAll('\\', '/'));
  const paths = path.isAbsolute(word) ? [file] : relative;
  const pattern = attempt(() => new RegExp(word.replace(/^\.\//, '^'), 'i'));
  return paths.some((one) => pattern?.test(one) ?? one.includes(word));
}

async function addArguments(argv: Argv, { flags }: Narrowing): Promise<void> {
  const { _: words, $0, ...given } = await parseFlags(flags);
  // Jest refuses these two together, and the script may have the other one.
  if ('maxWorkers' in given) argv.runInBand = false;
  if ('coverage' in given) argv.collectCoverage = given.coverage;
  Object.assign(argv, given, words?.length ? { _: words } : {});
}

function withReporter(supervisor: Supervisor, { globalConfig, configs, ...rest }: Configs): Configs {
  const { trial, writesSnapshots, setupFiles, dist } = supervisor.settings;
  const configured = globalConfig.reporters ?? [];
  const listed = configured.find(([name]) => isInPackage(name, ['testwire', '@testwire/jest-reporter']));
  const options = listed?.[1] ?? {};
  supervisor.configured(options);
  const stays = (entry: Config.ReporterConfig): boolean =>
    !trial && entry !== listed && !(supervisor.mode === 'ai' && CONSOLE_REPORTERS.includes(entry[0]));
  // The command's own reporter replaces a listed one, which may be from another release.
  const reporters: Config.ReporterConfig[] = [...configured.filter(stays), [path.join(dist, 'jest.js'), options]];
  const reports = trial && {
    json: false,
    outputFile: undefined,
    testResultsProcessor: undefined,
    collectCoverage: false,
    bail: 0,
    updateSnapshot: writesSnapshots && globalConfig.updateSnapshot !== 'none' ? ('new' as const) : ('none' as const),
  };
  const withSetupFiles = (config: Config.ProjectConfig): Config.ProjectConfig =>
    setupFiles
      ? Object.freeze({ ...config, setupFilesAfterEnv: prependUncached(setupFiles, config.setupFilesAfterEnv) })
      : config;
  return { ...rest, configs: configs.map(withSetupFiles), globalConfig: { ...globalConfig, ...reports, reporters } };
}

/** Changes a config that is not frozen yet, so that only the selected files run. */
async function narrow(
  supervisor: Supervisor,
  config: Config.GlobalConfig,
  recording: Recording | undefined,
): Promise<void> {
  const flags = parseArguments(supervisor.narrowing?.flags ?? []);
  const asksForCoverage = flags.some(({ name }) => /^(collect)?coverage/i.test(name));
  if ((supervisor.selectsFiles || flags.some(isSelecting)) && !asksForCoverage)
    Object.assign(config, { coverageThreshold: undefined });
  if (supervisor.selectsFiles && !flags.some(filtersByChange))
    Object.assign(config, { onlyChanged: false, onlyFailures: false });
  const { gate } = supervisor;
  if (!supervisor.selectsFiles && !recording && !gate) return;
  recording?.configRead();
  const { passWithNoTests: passesWithNone, rootDir } = config;
  let isEmptied = false;
  decideLater(config, 'passWithNoTests', (given) => given || isEmptied);
  decideLater(config, 'collectCoverage', (given) => given && !isEmptied);
  const select = async (tests: Test[]): Promise<Test[]> => {
    const kept = await supervisor.select(tests, {
      fileOf: (test) => test.path,
      matches: (word, test) => matches(word, test.path, [rootDir, supervisor.settings.cwd]),
      passesWithNone,
    });
    return kept.map(({ item }) => item);
  };
  const narrowed = async (all: Test[]): Promise<Test[]> => {
    const tests = supervisor.selectsFiles ? await select(all) : all;
    isEmptied = !tests.length && supervisor.selectsFiles;
    return tests;
  };
  await beforeSorting(config, narrowed, async () => {
    if (gate) await stopAtGate(gate).catch((error) => supervisor.fault('The run cannot stop early', error));
    await recording?.filesFound();
  });
}

export const attachJest: RunnerAttachment = (link) => {
  const args = process.argv.slice(2);
  const isCommand = isMainScript(COMMAND);
  if (isCommand && (asksForHelp(args) || args.some((arg) => RUNS_NOTHING.test(arg)))) return;
  const ofCommand = isCommand ? joinRunner<Recording>(link, 'jest', true) : undefined;
  wrapReadConfigs(async (argv, read) => {
    if (argv.showConfig || argv.listTests || argv.clearCache || argv.collectTests) return read();
    const { supervisor, recording } = ofCommand ?? joinRunner<Recording>(link, 'jest', false);
    if (supervisor.narrowing?.flags.length) await addArguments(argv, supervisor.narrowing);
    Object.assign(argv, { watch: false, watchAll: false });
    const resolved = withReporter(supervisor, await read());
    await narrow(supervisor, resolved.globalConfig, recording);
    Object.freeze(resolved.globalConfig);
    return resolved;
  });
};
