import type { RunnerDefinition } from '@testwire/core/model/runner';
import { COVERAGE_OFF, jestSyntax } from './syntax.ts';

function args(given: string[], reporter?: string): string[] {
  // --reporters takes every path after it, so a flag has to follow it.
  const own = [...(reporter ? [`--reporters=${reporter}`] : []), '--watch=false', '--watchAll=false'];
  return [...own, ...given.filter((arg) => !/^--(no-)?watch(-?all)?(=|$)/i.test(arg))];
}

export const jest: RunnerDefinition = {
  ...jestSyntax,
  title: 'Jest',
  supported: { lowest: '29.7.0', highestMajor: 30 },
  configFile: /^(jest\.config\.\w+|package\.json)$/,
  coverage: { providers: [], offFlag: COVERAGE_OFF },
  checkConfigArgs: ['--showConfig'],
  loadsReportersLate: false,
  args,
  probeArgs: ({ bin }, given) => [bin, '--showConfig', ...args(given)],
  // The config may have printed something of its own first.
  readProbe: (output) =>
    JSON.parse(output.slice(output.lastIndexOf('{\n  "configs"'), output.lastIndexOf('\n}') + 2)).globalConfig
      .reporters ?? [],
  noTests: /^No (tests|files) found/m,
};
