import type { RunnerDefinition } from '@testwire/core/model';
import { filtersByName, parseArguments, repeats, setsOrder } from './flags.ts';
import { jestInspection } from './inspection.ts';
import { jestSetup } from './setup.ts';
import { jestSyntax } from './syntax.ts';

export const jest: RunnerDefinition = {
  ...jestSyntax,
  title: 'Jest',
  configFile: /^(jest\.config\.\w+|package\.json)$/,
  manifestKey: 'jest',
  parseArguments,
  repeats,
  filtersByName,
  hasJsonFlag: true,
  setsOrder,
  prints: { noTests: /^No (tests|files) found/m, summary: /\bTest Suites: +\d/ },
  reportsAttempts: true,
  supported: { lowest: '29.7.0', highestMajor: 30 },
  probe: {
    maxFolders: 1,
    args: ({ bin }, [folder]) => [bin, '--showConfig', ...(folder?.args ?? [])],
    // The config may have printed something of its own first.
    read: (output) => [
      JSON.parse(output.slice(output.lastIndexOf('{\n  "configs"'), output.lastIndexOf('\n}') + 2)).globalConfig
        .reporters ?? [],
    ],
    checkArgs: ['--showConfig'],
  },
  inspection: jestInspection,
  setup: jestSetup,
};
