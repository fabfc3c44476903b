import { expect } from 'vitest';
import { passes, scenario } from '../support/project.js';

scenario('a green run is short and has nothing to suggest', async (p) => {
  p.write({ 'a.test.js': passes(), 'b.test.js': passes() });
  const run = await p.run();
  expect(run.complete({ size: 1600 })).toMatchObject({
    status: 'success',
    headline: '2 tests passed',
    actionSuggestions: [],
    warnings: [],
  });
  expect(run.stderr).toBe('');
});
