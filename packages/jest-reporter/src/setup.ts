import type { RunnerSetup } from '@testwire/core/model';

export const jestSetup: RunnerSetup = {
  configFiles: ['js', 'ts', 'mjs', 'mts', 'cjs', 'cts', 'json'].map((extension) => `jest.config.${extension}`),
  reportersPath: ['reporters'],
  defaultReporters: ['default', 'agent'],
  projectKeys: ['projects'],
  projectMayListReporters: false,
  inheritKeys: ['preset'],
  wrappers: ['defineConfig', 'createJestConfig'],
  wrapperFactories: ['next/jest', 'next/jest.js'],
  mergers: ['mergeConfig'],
  reportersAreArray: true,
  flags: { config: ['--config', '-c'], root: [], reporter: ['--reporters'] },
  searchesUp: () => false,
  newConfig: { file: 'jest.config.mjs', text: "/** @type {import('jest').Config} */\nexport default {};\n" },
};
