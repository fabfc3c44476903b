import { selectorArgs } from '@testwire/core/analysis/selectors';
import type { RunnerSyntax } from '@testwire/core/model/runner';

export const COVERAGE_OFF = '--coverage=false';
/** Without this flag, Jest takes a path for a regular expression. */
export const BY_PATH = '--runTestsByPath';

export const jestSyntax: RunnerSyntax = {
  name: 'jest',
  printsTo: 'stderr',
  command: ['jest'],
  separator: () => ' ',
  // Jest cannot pick a test by its line.
  argsFor: (selectors, recipe) => [
    BY_PATH,
    ...selectorArgs(
      selectors.map((one) => ({ ...one, line: undefined })),
      recipe,
    ),
  ],
};
