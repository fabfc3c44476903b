import { expect } from 'vitest';
import { codes } from '../support/child.js';
import { ANY_RUNNER, EACH_FAMILY, fails, passes, scenario, times } from '../support/project.js';

const run = async (p, ...args) => (await p.testwire(['run', ...args])).complete();

scenario(
  'a test whose name changes with each run is the same test to the history, a rerun, why and inspect',
  async (p) => {
    p.write({
      'one.js': 'export const one = () => 1;',
      'a.test.js': [
        "import { one } from './one.js';",
        "describe('at ' + Date.now(), () => { test('first', () => { one(); }); });",
        "test.each([Math.random()])('seed %d', () => { expect(one()).toBe(1); });",
      ],
    });
    p.commit();
    await p.result();
    p.write({ 'one.js': 'export const one = () => 2;' });
    p.commit();
    const [{ rerun }] = (await p.result()).data.failures;
    expect(rerun).not.toContain('-t ');
    const again = await run(p, '--failed');
    expect(again.data).toMatchObject({ changes: { stillFailing: 1, dropped: 0 }, suspects: [{ file: 'one.js' }] });
    expect(again.data.failures[0].preexisting).toBeUndefined();
    expect((await p.testwire(['why'])).document.data.causes).toMatchObject([{ verdict: 'edit' }]);
    const { data } = (await p.testwire(['inspect', 'seed', '--calls', 'one.js:one'])).document;
    expect([data.test.status, data.calls[0].count]).toEqual(['failed', 1]);
    p.write({ 'one.js': 'export const one = () => 1;' });
    const fixed = await p.result();
    expect([fixed.data.changes, fixed.warnings]).toEqual([{ new: 0, stillFailing: 0, fixed: 1, dropped: 0 }, []]);
  },
  EACH_FAMILY,
);

scenario(
  'a failure in a shuffled order runs again with its file and its seed',
  async (p) => {
    p.write({
      'a.test.js': [
        'let dirty = false;',
        "test('starts clean', () => { expect(dirty).toBe(false); });",
        ...times(40, (n) => `test('writes ${n}', () => { dirty = true; });`),
      ],
    });
    const order = p.pick(['--randomize', '--seed=7'], ['--sequence.shuffle.tests', '--sequence.seed=7']);
    expect((await p.run(order, { env: { TESTWIRE_BRIEF: '1' } })).document.metadata).toEqual({ seed: 7 });
    const again = await run(p, '--failed');
    expect([again.metadata.seed, again.data.summary.passed, again.data.summary.failed]).toEqual([7, 40, 1]);
    expect(again.data.failures[0].rerun).not.toContain('-t ');
    const { data } = (await p.testwire(['inspect', 'starts clean', '--at', 'a.test.js:3'])).document;
    expect([data.test.status, data.frames[0].at, data.points[0].hits]).toEqual(['failed', 'a.test.js:2', 0]);
  },
  EACH_FAMILY,
);

scenario(
  'the same snapshot diff is one entry, and its step updates those snapshots and no other',
  async (p) => {
    const tests = (name) => [
      `import { html } from './${name}.js';`,
      "describe('light', () => { test('renders', () => { expect(html).toMatchSnapshot(); }); });",
      "describe('dark', () => { test('renders', () => { expect(html).toMatchSnapshot(); }); });",
      "test('loads', async () => { await html.ready; expect(1).toMatchSnapshot('hint'); }, 200);",
    ];
    const page = (word) => `export const html = ${JSON.stringify(times(60, (n) => `${word} paragraph ${n}`))};`;
    for (const name of ['button', 'icon-button'])
      p.write({ [`${name}.js`]: page('old'), [`${name}.test.js`]: tests(name) });
    await p.run(['-u']);
    p.commit();
    const hangs = "Object.defineProperty(html, 'ready', { value: new Promise(() => {}) });";
    p.write({ 'button.js': [page('new'), hangs] });
    const red = await p.result();
    expect(red.data.failures.map(({ count = 1 }) => count)).toEqual([2, 1]);
    expect(codes(red.warnings)).not.toContain('OBSOLETE_SNAPSHOTS');
    const snapshots = p.read('__snapshots__/button.test.js.snap');

    // The runner alone takes a path for a filter, which the other file matches too.
    p.write({ 'icon-button.js': page('broken') });
    await p.shell(red.actionSuggestions[0].steps.at(-1).replace(/.*?: /, ''));
    expect(p.read('__snapshots__/icon-button.test.js.snap')).not.toContain('broken');
    expect(p.read('__snapshots__/button.test.js.snap')).toContain('new paragraph');

    p.write({
      '__snapshots__/button.test.js.snap': snapshots,
      'icon-button.js': page('old'),
      'button.js': page('new'),
    });
    await p.result();
    const { warnings } = await p.result(['-u']);
    const { details } = warnings.find(({ code }) => code === 'TESTS_CHANGED_TO_PASS');
    expect(details).toMatch(/^- "old paragraph 0",$.*^\+ "new paragraph 0",$/ms);
  },
  EACH_FAMILY,
);

scenario(
  'a failure of a test that is only on another branch is not open here, and is open again there',
  async (p) => {
    p.write({ 'a.test.js': passes(), 'b.test.js': passes() });
    p.commit();
    p.git('checkout', '-qb', 'other');
    p.write({ 'a.test.js': [passes(), fails()] });
    p.commit();
    await p.result();
    p.git('checkout', '-q', '-');
    expect((await p.result(['b.test'])).headline).toBe('1 test passed');
    p.git('checkout', '-q', 'other');
    expect((await p.result(['b.test'])).data.open).toBe(1);
  },
  ANY_RUNNER,
);
