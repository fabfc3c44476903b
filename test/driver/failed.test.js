import { expect } from 'vitest';
import { codes } from '../support/child.js';
import { EACH_FAMILY, fails, passes, quickScenario as scenario } from '../support/project.js';

const JEST = { on: /jest30/ };
const run = async (p, ...args) => (await p.testwire(['run', ...args])).complete();
const counts = ({ data: { summary, open } }) => [summary.passed, summary.failed, open];

scenario(
  "--failed runs the open tests and broken files after the script's steps, without coverage thresholds",
  async (p) => {
    p.configure({
      jest: { collectCoverage: true, coverageThreshold: { global: { functions: 100 } } },
      vitest: { coverage: { enabled: true, thresholds: { functions: 100 } } },
    });
    const uses = "import { one } from './one.js';";
    p.write({
      'package.json': JSON.stringify({ scripts: { test: `echo built >> steps.tmp && ${p.runner.family}` } }),
      'one.js': ['export const one = 0;', 'export function unused() {}'],
      '[a].test.js': [uses, "test('is (1)', () => { expect(one).toBe(1); });", passes(), fails('renamed')],
      'broken.test.js': "import './missing.js';",
      'deleted.test.js': fails(),
      'other.test.js': passes(),
    });
    p.commit();
    await p.run();
    p.remove('deleted.test.js');
    p.write({
      'one.js': ['export const one = 1;', 'export function unused() {}'],
      '[a].test.js': p.read('[a].test.js').replace(fails('renamed'), passes('new name')),
      'broken.test.js': passes(),
    });
    // A file that did not load has no names to pick, so the files run whole.
    const done = await run(p, '--failed');
    expect([done.ok, counts(done), done.data.coverage, p.read('steps.tmp')]).toEqual([
      true,
      [4, 0, undefined],
      undefined,
      'built\n',
    ]);
    expect(done.warnings).toMatchObject([
      { code: 'FAILING_TESTS_DROPPED', message: expect.stringMatching(/^2 .*> renamed, deleted\.test\.js > fails$/) },
    ]);
  },
  EACH_FAMILY,
);

scenario(
  '--failed runs a failing test that was renamed under its new name, and names its package',
  async (p) => {
    p.remove('jest.config.cjs');
    p.write({
      'package.json': JSON.stringify({ workspaces: ['lib'] }),
      'lib/package.json': JSON.stringify({ name: 'lib', scripts: { test: 'jest' }, jest: { transform: {} } }),
      'lib/a.test.js': [fails('adds'), passes()],
    });
    await run(p);
    p.write({ 'lib/a.test.js': [fails('adds tax'), passes()] });
    expect(await run(p, '--failed')).toMatchObject({
      ok: false,
      data: { failures: [{ testName: 'adds tax' }] },
      warnings: [{ message: 'lib: 1 failing test skipped, renamed or deleted: a.test.js > adds' }],
    });
  },
  JEST,
);

scenario(
  "a workspace's root knows the open failures of every package, and runs each as it ran before",
  async (p) => {
    const manifest = (name, scripts) => JSON.stringify({ name, scripts, jest: { transform: {} } });
    p.remove('jest.config.cjs');
    p.write({
      'package.json': JSON.stringify({ workspaces: ['libs/*'] }),
      'libs/a/package.json': manifest('a', { test: 'jest' }),
      'libs/a/a.test.js': passes(),
      'libs/b/package.json': manifest('b', { test: 'jest', slow: 'DB=on jest --testTimeout=9000' }),
      'libs/b/one.js': 'module.exports = 0;',
      'libs/b/b.test.js': [
        "test('saves', () => { expect([process.env.DB, require('./one.js')]).toEqual(['on', 1]); });",
        passes(),
      ],
      'libs/b/c.test.js': fails('plain'),
    });
    p.commit();
    await p.testwire(['run', '--script', 'slow', 'b.test.js'], { cwd: 'libs/b' });
    await run(p, 'libs/b/c.test.js');
    const narrowed = await run(p, 'libs/a');
    expect([narrowed.status, counts(narrowed), narrowed.headline]).toEqual([
      'success',
      [1, 0, 2],
      '1 test passed, but 2 earlier failures were not run (testwire run --failed): libs/b/b.test.js > saves, libs/b/c.test.js > plain',
    ]);
    const shown = (await p.testwire(['show', 'libs/b/b.test.js'])).document;
    expect(shown.data.failures).toMatchObject([{ file: 'libs/b/b.test.js', testName: 'saves' }]);
    const { causes } = (await p.testwire(['why', 'plain'])).document.data;
    expect(causes).toMatchObject([{ verdict: 'preexisting', tests: [{ at: 'libs/b/c.test.js:1' }] }]);
    const inspected = (await p.testwire(['inspect', 'saves'])).document;
    expect([inspected.data.test.at, inspected.warnings]).toEqual(['libs/b/b.test.js:1', []]);

    // The two failures need a call each, and the first call must not report the failure of the second as left out.
    p.write({ 'libs/b/one.js': 'module.exports = 1;', 'libs/b/c.test.js': passes('plain') });
    const fixed = await run(p, '--failed');
    expect([counts(fixed), codes(fixed.warnings), fixed.headline]).toEqual([
      [2, 0, undefined],
      [],
      '2 tests passed, 1 skipped',
    ]);
  },
  JEST,
);
