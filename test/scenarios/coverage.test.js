import { expect } from 'vitest';
import { codes } from '../support/child.js';
import { source, testOf, totals, withCoverage } from '../support/coverage.js';
import { ANY_RUNNER, EACH_FAMILY, passes, scenario, times } from '../support/project.js';

const report = async (p, ...args) => (await p.testwire(['coverage', ...args])).document;

for (const provider of ['istanbul', 'v8']) {
  scenario.jestFirst(`totals equal the runner's own, with ${provider}`, async (p) => {
    p.configure(withCoverage(provider));
    p.write({
      'src/pay.js': source,
      'src/unused.ts': 'export const unused = (a: number) => a || 1;\n',
      'a.test.js': testOf('fee(1); refund(() => 1)'),
    });
    const run = await p.run();
    const done = run.complete();
    expect(totals(done.data.coverage)).toEqual(totals(JSON.parse(p.read('coverage/coverage-summary.json')).total));
    expect([done.status, done.actionSuggestions[0].targetFiles, run.stderr]).toEqual([
      'success',
      ['src/pay.js', 'src/unused.ts'],
      '',
    ]);
    const { data } = await report(p);
    expect(totals(data.summary)).toEqual(totals(done.data.coverage));
    expect(data.gaps[0].uncoveredLines).toEqual(expect.arrayContaining([7, 15]));
    expect(data.gaps[0].uncoveredBranches).toContainEqual({ line: 14, branch: 'catch' });
  });
}

scenario.vitestFirst(
  'branches have their conditions, and the trend follows the tests',
  async (p) => {
    p.configure({ ...withCoverage('istanbul'), options: { criticalPaths: 'src/pay*' } });
    p.write({ 'src/pay.js': source, 'a.test.js': testOf('fee(1); fee(2000); refund(() => 1)') });
    await p.result();
    const first = await report(p);
    expect([first.data.trend, first.metadata.threshold, first.data.gaps[0].type]).toEqual([
      undefined,
      { lines: 80 },
      'critical_path',
    ]);
    expect(first.data.gaps[0].uncoveredBranches).toEqual([
      { line: 6, branch: 'case', condition: "'wire'" },
      { line: 9, branch: 'if', condition: 'amount > 5000' },
      { line: 14, branch: 'catch' },
    ]);
    p.write({ 'a.test.js': testOf('fee(1)') });
    expect((await p.result()).actionSuggestions.map(({ action }) => action)).toEqual([
      'increase_coverage',
      'review_coverage_trend',
    ]);
    const second = await report(p);
    expect(second.data.trend).toMatchObject({ direction: 'degrading', previousCoverage: first.data.summary.overall });
    expect([second.data.gaps[0].uncoveredBranches[0], codes(second.warnings)]).toEqual([
      { line: 2, branch: 'else', condition: 'amount < 1000' },
      ['COVERAGE_BELOW_THRESHOLD'],
    ]);
  },
  EACH_FAMILY,
);

scenario.jestFirst(
  'uncommitted lines that no test runs come before old gaps',
  async (p) => {
    p.configure(withCoverage('istanbul'));
    p.write({ 'src/pay.js': source, 'src/old.js': source, 'a.test.js': testOf('fee(1)') });
    p.commit();
    p.write({
      'src/pay.js': [...source, 'export function tip() {', '  return 1;', '}'],
      'src/new.js': 'globalThis.x = 1;\n',
    });
    expect(
      (await p.result()).data.coverage.gaps.map(
        ({ file, type, ranges }) => `${file} ${type} ${type === 'changed_code' ? ranges : ''}`,
      ),
    ).toEqual(['src/new.js changed_code 1', 'src/pay.js changed_code 19', 'src/old.js below_threshold ']);
  },
  EACH_FAMILY,
);

scenario(
  '2,000 files stay in the budget',
  async (p) => {
    p.configure(withCoverage('v8'));
    p.write({
      'a.test.js': passes(),
      ...Object.fromEntries(times(2000, (n) => [`src/m${n}.js`, 'export const f = (a) => a;\n'])),
    });
    expect((await p.result()).data.coverage.gaps).toHaveLength(3);
    const shown = await p.testwire(['coverage']);
    expect(shown.stdout.length).toBeLessThanOrEqual(6001);
    expect(shown.document.warnings.at(-1).message).toContain(`${2000 - shown.document.data.gaps.length} of gaps`);
    expect((await report(p, '--budget', '0')).data.files).toHaveLength(2000);
  },
  { on: /vitest3/ },
);

scenario(
  'without coverage the command says how to get it',
  async (p) => {
    p.write({ 'a.test.js': passes() });
    await p.result();
    expect(await p.testwire(['coverage'])).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('--coverage'),
    });
  },
  ANY_RUNNER,
);
