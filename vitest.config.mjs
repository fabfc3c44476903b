import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/{unit,scenarios,driver,commands,packages,golden}/**/*.test.js'],
    globalSetup: 'test/support/stage.js',
    // Most tests wait for a runner in another process.
    maxWorkers: '150%',
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
