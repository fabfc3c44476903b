import { expect } from 'vitest';
import { executeRun } from '../../packages/driver/src/execute.ts';
import { EACH_FAMILY, fails, passes, quickScenario as scenario } from '../support/project.js';

scenario(
  'executeRun returns every test as a value, feeds its sinks, and stores nothing by itself',
  async (p) => {
    p.write({ 'a.test.js': [passes(), fails()] });
    const seen = [];
    const sink = () => ({ onEvent: ({ type }) => seen.push(type), onEnd: ({ status }) => seen.push(status) });
    const result = await executeRun({ cwd: p.root, sinks: [sink] });
    expect(result.tests.map(({ testName, status }) => [testName, status])).toEqual([
      ['passes', 'passed'],
      ['fails', 'failed'],
    ]);
    expect(seen).toEqual(['start', 'test', 'test', 'fileFinished', 'failure']);
    expect([result.exitCode, p.exists('.testwire')]).toEqual([1, false]);
  },
  EACH_FAMILY,
);
