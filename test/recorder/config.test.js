import { expect } from 'vitest';
import { affected, quickBreaks as breaks } from '../support/affected.js';
import { passes, quickScenario as scenario } from '../support/project.js';

// The runner's resolved config is compared, apart from the settings that only choose files and workers.

breaks("a project's first config file", {
  on: /vitest/,
  vitest: { projects: ['packages/*'] },
  files: {
    'packages/b/package.json': '{"name":"b"}',
    'packages/b/b.test.js':
      "import { expect, test } from 'vitest'; test('t', () => { expect(globalThis.N).toBeUndefined(); });",
    'packages/b/env.js':
      "export default { name: 'n', viteEnvironment: 'ssr', transformMode: 'ssr', setup(global) { global.N = 2; return { teardown() {} }; } };",
  },
  change: { 'packages/b/vitest.config.mjs': "export default { test: { environment: './env.js' } };" },
});

scenario('--affected shares its passes between runs that differ in their files and workers', async (p) => {
  p.write({ 'a.test.js': passes(), 'b.test.js': passes() });
  await affected(p, ['a.test.js', ...p.serial]);
  const whole = await affected(p, ['--maxWorkers=2']);
  expect(whole.reasons).toEqual({ b: 'it has no recent pass' });
  expect((await affected(p, ['b.test.js', ...p.serial])).reasons).toEqual({});
  expect((await affected(p, ['--shard=1/2'], { env: { AI_AGENT: undefined, TESTWIRE_MODE: 'ai' } })).reasons).toEqual(
    {},
  );
});
