import type { RunnerDefinition } from '@testwire/core/model/runner';
import { isForWholeRun, isSelecting, parseArguments, setsOrder } from './flags.ts';
import { jestInspection } from './inspection.ts';
import { jestSetup } from './setup.ts';
import { COVERAGE_OFF, jestSyntax } from './syntax.ts';

export const jest: RunnerDefinition = {
  ...jestSyntax,
  title: 'Jest',
  supported: { lowest: '29.7.0', highestMajor: 30 },
  configFile: /^(jest\.config\.\w+|package\.json)$/,
  coverage: { providers: [], offFlag: COVERAGE_OFF },
  checkConfigArgs: ['--showConfig'],
  loadsReportersLate: false,
  manifestKey: 'jest',
  parseArguments,
  repeats: (flag) => !isSelecting(flag) && !isForWholeRun(flag),
  setsOrder,
  inspection: jestInspection,
  setup: jestSetup,
  probeArgs: ({ bin }, given) => [bin, '--showConfig', ...given],
  // The config may have printed something of its own first.
  readProbe: (output) =>
    JSON.parse(output.slice(output.lastIndexOf('{\n  "configs"'), output.lastIndexOf('\n}') + 2)).globalConfig
      .reporters ?? [],
  noTests: /^No (tests|files) found/m,
  summary: /\bTest Suites: +\d/,
};
