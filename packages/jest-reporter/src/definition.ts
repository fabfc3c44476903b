import type { RunnerDefinition } from '@testwire/core/model/runner';
import { groupArguments } from '@testwire/core/util/flags';
import { isSelecting, isSwitch } from './flags.ts';
import { jestInspection } from './inspection.ts';
import { jestSetup } from './setup.ts';
import { COVERAGE_OFF, jestSyntax } from './syntax.ts';

function args(given: string[]): string[] {
  return given.filter((arg) => !/^--(no-)?watch(-?all)?(=|$)/i.test(arg));
}

function withoutSelection(given: string[]): string[] {
  const groups = groupArguments(
    given,
    (word, flag) => (isSwitch(flag) && !/^(true|false)$/.test(word)) || flag.words.join().includes('='),
  );
  return groups.flatMap((flag) =>
    !flag.name || isSelecting(flag) || /^(collect)?coverage/i.test(flag.name) ? [] : flag.words,
  );
}

export const jest: RunnerDefinition = {
  ...jestSyntax,
  title: 'Jest',
  supported: { lowest: '29.7.0', highestMajor: 30 },
  configFile: /^(jest\.config\.\w+|package\.json)$/,
  coverage: { providers: [], offFlag: COVERAGE_OFF },
  checkConfigArgs: ['--showConfig'],
  loadsReportersLate: false,
  manifestKey: 'jest',
  args,
  withoutSelection,
  inspection: jestInspection,
  setup: jestSetup,
  probeArgs: ({ bin }, given) => [bin, '--showConfig', ...args(given)],
  // The config may have printed something of its own first.
  readProbe: (output) =>
    JSON.parse(output.slice(output.lastIndexOf('{\n  "configs"'), output.lastIndexOf('\n}') + 2)).globalConfig
      .reporters ?? [],
  noTests: /^No (tests|files) found/m,
};
