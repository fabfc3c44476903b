import type { RunnerSetup } from '@testwire/core/model';

const EXTENSIONS = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'];

export const vitestSetup: RunnerSetup = {
  configFiles: ['vitest', 'vite'].flatMap((tool) => EXTENSIONS.map((extension) => `${tool}.config.${extension}`)),
  reportersPath: ['test', 'reporters'],
  defaultReporters: ['default', 'agent', 'minimal', 'github-actions'],
  projectKeys: ['projects', 'workspace'],
  projectMayListReporters: true,
  projectsFile: /^vitest\.(workspace|projects)\./,
  inheritKeys: [],
  // The last three are those of Astro, Nuxt and Cloudflare Workers.
  wrappers: ['defineConfig', 'getViteConfig', 'defineVitestConfig', 'defineWorkersConfig'],
  wrapperFactories: [],
  mergers: ['mergeConfig'],
  reportersAreArray: false,
  flags: { config: ['--config', '-c'], root: ['--root', '-r'], reporter: ['--reporter'] },
  searchesUp: (version) => Number.parseInt(version, 10) < 5,
  typesLine: '/// <reference types="vitest/config" />',
  newConfig: {
    file: 'vitest.config.mjs',
    text: "import { defineConfig } from 'vitest/config';\n\nexport default defineConfig({});\n",
  },
};
