import { expect } from 'vitest';
import { affected, quickBreaks as breaks, expects, quickSpares as spares } from '../support/affected.js';
import { passes, quickScenario as scenario } from '../support/project.js';

// Reuse changes nothing for a reporter, a teardown or a later step of the script.

scenario('the results that a runner writes for a later step are the same with reused files', async (p) => {
  p.configure({ reporters: null });
  p.scripts({ test: `${p.pick('jest --json', 'vitest run --reporter=json')} --outputFile=all.tmp` });
  p.write({
    'a.test.js': `describe('cart', () => { ${passes('adds')} test.skip('later', () => {}); test.todo('one day'); }); ${passes()}`,
    'b.test.js': passes(),
  });
  const results = () => {
    const { testResults, ...totals } = JSON.parse(p.read('all.tmp'));
    const tests = testResults.flatMap(({ name, status, assertionResults }) =>
      assertionResults.map((one) => `${name} ${status} ${one.ancestorTitles} ${one.fullName} ${one.status}`),
    );
    return [tests.sort(), Object.entries(totals).filter(([name]) => /^(num|success)/.test(name))];
  };
  await affected(p);
  const whole = results();
  expect((await affected(p)).ran).toEqual([]);
  expect(results()).toEqual(whole);
  p.write({ 'b.test.js': `${passes()} void 0;` });
  expect((await affected(p)).ran).toEqual(['b']);
  expect(results()).toEqual(whole);
});

const judge = (fails) => `export default class {
  passed = 0; skipped = 0;
  onTestResult(_, file) { this.passed += file.numPassingTests; this.skipped += file.numPendingTests; }
  onTestModuleEnd(file) { for (const test of file.children.allTests()) this[test.result().state]++; }
  getLastError() { return ${fails} ? new Error('refused') : undefined; }
  onTestRunEnd() { if (${fails}) process.exitCode = 1; }
}`;
const JUDGED = { jest: { reporters: ['./judge.mjs'] }, vitest: { reporters: ['./judge.mjs'] } };
const SKIPS = `${passes()} test.skip('later', () => {});`;

breaks('that a reporter which limits the skipped tests now fails', {
  ...JUDGED,
  files: { 'judge.mjs': judge('this.skipped > 1'), 'a.test.js': SKIPS, 'b.test.js': passes() },
  change: { 'b.test.js': SKIPS },
});

spares('under a reporter that requires one test', {
  ...JUDGED,
  files: { 'judge.mjs': judge('!this.passed'), 'a.test.js': passes() },
});

breaks('the snapshot file of a deleted test when every other file is reused', {
  on: /jest/,
  files: { 'a.test.js': "test('t', () => expect(1).toMatchSnapshot());", 'b.test.js': passes() },
  prepare: (p) => p.run(['-u']),
  change: { 'a.test.js': null },
});

breaks('a drop in the coverage that a teardown or a reporter reads', {
  alwaysRuns: 'a teardown or a reporter may read the coverage; --coverage=false allows reuse',
  script: (p) => p.pick('jest', 'vitest run --coverage --reporter=./low.mjs'),
  jest: { collectCoverage: true, coverageReporters: ['json-summary'], globalTeardown: './teardown.cjs' },
  files: {
    'teardown.cjs':
      "module.exports = () => { if (require('./coverage/coverage-summary.json').total.functions.pct < 100) throw new Error('low'); };",
    'low.mjs':
      'export default class { onCoverage(map) { if (map.getCoverageSummary().functions.pct < 100) process.exitCode = 1; } }',
    'n.js': 'export const n = () => 1;',
    'a.test.js': expects('n()', "import { n } from './n.js';"),
  },
  change: { 'n.js': 'export const n = () => 1; export const m = () => 2;' },
});
