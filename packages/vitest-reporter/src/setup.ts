import type { RunnerSetup } from '@testwire/core/model/runner-setup';

const EXTENSIONS = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'];

export const vitestSetup: RunnerSetup = {
  configFiles: ['vitest', 'vite'].flatMap((tool) => EXTENSIONS.map((extension) => `${tool}.config.${extension}`)),
  reportersPath: ['test', 'reporters'],
  defaultReporters: ['default', 'agent', 'minimal', 'github-actions'],
  projectKeys: ['projects', 'workspace'],
  projectsFile: /^vitest\.(workspace|projects)\./,
  inheritKeys: [],
  // The last two are those of Astro and Nuxt.
  wrappers: ['defineConfig', 'getViteConfig', 'defineVitestConfig'],
  wrapperFactories: [],
  mergers: ['mergeConfig'],
  searchesUp: true,
  typesLine: '/// <reference types="vitest/config" />',
  newConfig: {
    file: 'vitest.config.mjs',
    text: "import { defineConfig } from 'vitest/config';\n\nexport default defineConfig({});\n",
  },
};
