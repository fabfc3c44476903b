import { selectorArgs } from '@testwire/core/analysis/selectors';
import type { RunnerSyntax } from '@testwire/core/model/runner';

export const COVERAGE_OFF = '--coverage.enabled=false';

export const vitestSyntax: RunnerSyntax = {
  name: 'vitest',
  printsTo: 'stdout',
  command: ['vitest', 'run'],
  argsFor: selectorArgs,
};
