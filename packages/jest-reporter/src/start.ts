import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Config } from '@jest/reporters';
import { findSupervisor, startedByFlag, tellOptions } from '@testwire/core/adapter/supervisor';
import { chooseMode } from '@testwire/core/system/mode';
import { resolveOptions } from '@testwire/core/system/options';
import { becomeRunner, isInPackage } from '@testwire/core/system/run-main';

// `testwire run` starts Jest through this script. It adds the reporter to the config as Jest resolves it, so the config
// is loaded only once, the project's other reporters stay, and tests find no flag of ours in `process.argv`.

type Resolved = { globalConfig: Config.GlobalConfig; configs: Config.ProjectConfig[] };
type ReadConfigs = (argv: object, ...rest: unknown[]) => Promise<Resolved>;

const REPORTER = fileURLToPath(new URL('./jest.js', import.meta.url));
/** Jest's own reporters only print, and in ai mode nobody would see what they print. */
const PRINTING = ['default', 'summary', 'agent', 'github-actions'];

/** Jest keys its cache of compiled files by the config as JSON. The added files stay out of that, or every file would be compiled again. */
function prepended(added: string[], own: string[]): string[] {
  return Object.defineProperty([...added, ...own], 'toJSON', { value: () => own });
}

function withReporter({ globalConfig, configs, ...rest }: Resolved): Resolved {
  const supervisor = findSupervisor();
  const configured = globalConfig.reporters ?? [];
  const listed = configured.find(([name]) => isInPackage(name, ['testwire', '@testwire/jest-reporter']));
  const options = listed?.[1] ?? {};
  tellOptions(options);
  const silent = (supervisor?.mode ?? chooseMode(resolveOptions({ config: options }))) === 'ai';
  const others = supervisor?.trial
    ? []
    : configured.filter((entry) => entry !== listed && !(silent && PRINTING.includes(entry[0])));
  const setUp = (config: Config.ProjectConfig): Config.ProjectConfig =>
    supervisor?.setupFiles
      ? Object.freeze({ ...config, setupFilesAfterEnv: prepended(supervisor.setupFiles, config.setupFilesAfterEnv) })
      : config;
  // The reporter beside this script stands in for a listed one, which may be from another release.
  const reporters: Config.ReporterConfig[] = [...others, [REPORTER, options]];
  const reports = supervisor?.trial && {
    json: false,
    outputFile: undefined,
    testResultsProcessor: undefined,
    bail: 0,
    updateSnapshot: 'none' as const,
  };
  return {
    ...rest,
    configs: configs.map(setUp),
    globalConfig: Object.freeze({ ...globalConfig, ...reports, reporters }),
  };
}

await becomeRunner(async (bin) => {
  try {
    // Jest does not document this function. Its core looks it up on the module at each call, so it can be replaced.
    const core = createRequire(bin).resolve('@jest/core');
    const jestConfig = createRequire(core)('jest-config') as { readConfigs: ReadConfigs };
    const { readConfigs } = jestConfig;
    if (typeof readConfigs !== 'function') throw new Error('Jest has no readConfigs');
    jestConfig.readConfigs = async (argv, ...rest) =>
      withReporter(await readConfigs({ ...argv, watch: false, watchAll: false }, ...rest));
    return [];
  } catch (error) {
    return startedByFlag(error, ['--watch=false', '--watchAll=false', `--reporters=${REPORTER}`]);
  }
});
