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
  'test/commands/{html,why-isolation,write-guard}.test.js',
  'test/{driver,recorder}/*.test.js',
  'test/packages/*.test.js',
  'test/scenarios/{applications,differential,example-app,fallback,managers,purity,secrets,toolchains}.test.js',
];
const { RUNNERS = 'rest' } = process.env;
/** Tests that start the built packages mostly wait for a runner in another process. */
const BUILT = { globalSetup: 'test/support/stage.js', testTimeout: 120_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    // One worker more than there are cores fills the time in which a test waits. Vitest caps a percentage at 100.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        name: 'unit',
        include: ['packages/*/test/**/*.test.js'],
        exclude: THOROUGH,
        testTimeout: 60_000,
      },
      { name: 'scenarios', include: ['test/{scenarios,commands,golden}/*.test.js'], exclude: THOROUGH, ...BUILT },
      { name: 'thorough', include: THOROUGH, env: { RUNNERS: RUNNERS === 'rest' ? 'all' : RUNNERS }, ...BUILT },
    ].map((test) => ({
      plugins: [testLibraries],
      test: { isolate: false, chaiConfig: { truncateThreshold: 400 }, ...test },
    })),
  },
});
