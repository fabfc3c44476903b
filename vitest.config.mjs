import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { defineConfig } from 'vitest/config';

const TEST_MANIFEST = path.join(import.meta.dirname, 'test/package.json');
const { devDependencies } = JSON.parse(readFileSync(TEST_MANIFEST, 'utf8'));

/** Libraries that only tests use are installed in `test/`, so that an install from a git URL does not fetch them. */
const testLibraries = {
  name: 'test-libraries',
  enforce: 'pre',
  resolveId(id) {
    return id in devDependencies ? this.resolve(id, TEST_MANIFEST) : null;
  },
};

/** These are slow, and few changes bear on them. `pnpm test:rest` runs them, under every runner version that they name. */
const THOROUGH = [
  'packages/core/test/analysis/awkward-errors.test.js',
  'test/commands/{affected-inputs,affected-soundness,consolidate,hook-endings,html,merge,quality,why-git}.test.js',
  'test/{driver,recorder}/*.test.js',
  'test/packages/*.test.js',
  'test/scenarios/{applications,differential,example-app,fallback,managers,purity,same-test,slow-endings,toolchains}.test.js',
];
/** These depend on Node's internals. `pnpm test:nodes` runs them under each Node that LATER_NODES lists. */
const NODE_INTERNALS = [
  'test/commands/{affected-inputs,affected-soundness,why-isolation}.test.js',
  'test/recorder/{accesses,children,setup,unnoticed}.test.js',
];
const { RUNNERS = 'rest', LATER_NODES } = process.env;
/** Tests that start the built packages wait for other processes. Their limits are far above what a busy machine needs. */
const BUILT = {
  globalSetup: 'test/support/stage.js',
  testTimeout: 400_000,
  hookTimeout: 400_000,
  expect: { poll: { timeout: 180_000 } },
};
const laterNodes = (LATER_NODES?.split(',') ?? []).map((major) => ({
  name: `node${major}`,
  include: NODE_INTERNALS,
  env: { TEST_NODE: major, RUNNERS: 'jest30,vitest4' },
  ...BUILT,
}));

export default defineConfig({
  test: {
    // One worker more than there are cores fills the time in which a test waits. Vitest caps a percentage at 100.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        name: 'unit',
        include: ['packages/*/test/**/*.test.js'],
        exclude: THOROUGH,
        testTimeout: 180_000,
      },
      { name: 'scenarios', include: ['test/{scenarios,commands,golden}/*.test.js'], exclude: THOROUGH, ...BUILT },
      { name: 'thorough', include: THOROUGH, env: { RUNNERS: RUNNERS === 'rest' ? 'all' : RUNNERS }, ...BUILT },
      ...laterNodes,
    ].map((test) => ({
      plugins: [testLibraries],
      test: { isolate: false, chaiConfig: { truncateThreshold: 400 }, ...test },
    })),
  },
});
