import type { RunnerSyntax } from '@testwire/core/model';

export const COVERAGE_OFF = '--coverage=false';

export const projectFlags = (project: string): string[] => [`--selectProjects=${project}`];

export const jestSyntax: RunnerSyntax = {
  name: 'jest',
  printsTo: 'stderr',
  ownPackages: /^(@jest\/|@babel\/|(babel-|ts-|@swc\/)?jest($|-)|expect$)/,
  command: ['jest'],
  flags: { namePattern: '-t', updateSnapshots: '-u', noCoverage: '--no-coverage', noWatch: '--no-watch' },
  separator: () => ' ',
  // Without this flag, Jest treats a path as a regular expression.
  exactPathFlags: ['--runTestsByPath'],
  // Jest cannot pick a test by its line.
  selectable: (selector) => ({ ...selector, line: undefined }),
};
