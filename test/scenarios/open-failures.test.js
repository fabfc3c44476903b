import { expect } from 'vitest';
import { readOpenFailures } from '../../packages/history/src/open-records.ts';
import { SavedHistory } from '../../packages/history/src/saved-history.ts';
import { codes } from '../support/child.js';
import { ANY_RUNNER, EACH_FAMILY, fails, passes, quickScenario as scenario, times } from '../support/project.js';

const options = { stateDir: '.testwire' };
const openIn = (p) => new SavedHistory(p.root, options).openFailures();
const said = ({ warnings }, code) => warnings.find((warning) => warning.code === code);

scenario.jestFirst(
  'failures stay open through narrower runs, until they run again or are gone',
  async (p) => {
    p.write({
      'a.test.js': [`describe('cart', () => { ${fails('one')} ${fails('two')} });`, passes()],
      'broken.test.js': 'const = ;',
      'left.test.js': fails('left'),
    });
    p.commit();
    const red = await p.result();
    // Sixty later runs would push the red one out of both stores.
    const narrow = await p.result(['a.test', '-t', 'passes']);
    const [head, passed] = p.read(`.testwire/history/${narrow.executionId}.ndjson`).split('\n');
    for (const id of times(60, (n) => `exec_later${n}`)) {
      const run = `${JSON.stringify({ ...JSON.parse(head), id })}\n${passed}\n`;
      p.write({ [`.testwire/history/${id}.ndjson`]: run, [`.testwire/runs/${id}.ndjson`]: '' });
    }
    expect([narrow.status, narrow.data.open]).toEqual(['success', 4]);
    expect(narrow.headline).toMatch(/^1 test passed.*4 earlier failures were not run/);
    expect(said(narrow, 'FAILURES_NOT_RUN').message).toContain('a.test.js > cart > one');

    p.write({ 'a.test.js': [`describe('cart', () => { ${fails('one')} test.skip('two', () => {}); });`, passes()] });
    const skipped = await p.result(['a.test', '-t', 'two|passes']);
    expect([skipped.data.changes.dropped, skipped.data.open]).toEqual([1, 3]);
    expect(openIn(p).map(({ kind, selector, runId }) => [kind, selector.file, selector.names, runId])).toEqual([
      ['test', 'a.test.js', ['cart', 'one'], red.executionId],
      ['file', 'broken.test.js', undefined, red.executionId],
      ['test', 'left.test.js', ['left'], red.executionId],
    ]);
    const [{ failures }] = await readOpenFailures(p.root, options);
    expect(failures.map(({ kind, testName }) => `${kind} ${testName}`).sort()).toEqual([
      'load ',
      'test left',
      'test one',
    ]);

    // On another branch nothing is reported as dropped, but nothing stays open either.
    p.git('checkout', '-qb', 'other');
    p.write({ 'a.test.js': passes('renamed') });
    p.remove('broken.test.js');
    p.configure({ jest: { testMatch: ['**/a.test.js'] }, vitest: { include: ['a.test.js'] } });
    const full = await p.result();
    expect([full.data.open, full.warnings, openIn(p)]).toEqual([undefined, [], []]);
  },
  EACH_FAMILY,
);

scenario(
  'a pass that needed no fix to the source is stated',
  async (p) => {
    const check = (name, value, matcher) => `test('${name}', () => { expect(${value}).${matcher}; });`;
    const tests = (matcher) => [
      "import { one } from './one.js';",
      check('real', 'one', 'toBe(1)'),
      check('loosened', '5', matcher),
      check('moody', "require('node:fs').existsSync('bad.tmp')", 'toBe(false)'),
      check('snapshot', '2', 'toMatchInlineSnapshot(`1`)'),
    ];
    p.write({ 'a.test.js': tests('toBe(6)'), 'one.js': 'export const one = 0;', 'bad.tmp': '' });
    p.commit();
    await p.result();
    p.write({ 'one.js': 'export const one = 1;' });
    expect((await p.result()).warnings).toEqual([]);
    p.remove('bad.tmp');
    p.commit();
    expect((await p.result()).warnings).toMatchObject([
      { code: 'PASSED_WITHOUT_EDIT', message: '1 failing test now passes on the same code: a.test.js > moody' },
    ]);
    p.write({ 'a.test.js': tests('toBeDefined()') });
    const changed = await p.result(['a.test', '--update']);
    expect([changed.status, codes(changed.warnings).includes('PASSED_WITHOUT_EDIT')]).toEqual(['success', false]);
    expect(said(changed, 'TESTS_CHANGED_TO_PASS')).toMatchObject({
      message: expect.stringMatching(/^2 failing tests now pass .*loosened.*snapshot$/),
      details: expect.stringMatching(/^a\.test\.js:3,5\n- .*toBe\(6\).*\n\+ .*toBeDefined.*\n…\n- .*`1`.*\n\+ .*`2`/),
    });
  },
  ANY_RUNNER,
);
