import { readFileSync } from 'node:fs';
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

/** These tests start the built packages, and mostly wait for a runner in another process. */
const built = (name, folders) => ({
  test: {
    name,
    include: folders.map((folder) => `test/${folder}/**/*.test.js`),
    globalSetup: 'test/support/stage.js',
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});

export default defineConfig({
  test: {
    maxWorkers: '150%',
    projects: [
      {
        plugins: [testLibraries],
        test: { name: 'unit', include: ['packages/*/test/**/*.test.js'], isolate: false, testTimeout: 120_000 },
      },
      built('scenarios', ['scenarios', 'driver', 'commands', 'golden']),
      built('packaging', ['packages']),
    ],
  },
});
