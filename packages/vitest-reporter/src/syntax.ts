import type { RunnerSyntax } from '@testwire/core/model';

export const COVERAGE_OFF = '--coverage.enabled=false';

export const vitestSyntax: RunnerSyntax = {
  name: 'vitest',
  printsTo: 'stdout',
  command: ['vitest', 'run'],
  separator: (version) => (Number.parseInt(version, 10) >= 5 ? ' > ' : ' '),
  // A type test is picked by its file alone, because a name pattern matches no test there and the run would pass.
  selectable: (one) => (one.flags?.includes('--typecheck') ? { file: one.file, flags: one.flags } : one),
};
