import { expect } from 'vitest';
import { affected, edit, library } from '../support/affected.js';
import { asPerson, EACH_FAMILY, quickScenario } from '../support/project.js';

/** Writes four modules, whose tests note the order in which they start. Each also calls `a`, and `a.test.js` is the smallest. */
function project(p, { jest, vitest } = {}) {
  library(p, 'abcd');
  for (const name of 'abcd')
    p.write({
      [`test/${name}.test.js`]: [
        `import * as all from '../src/index.js';`,
        `test('t', () => { require('node:fs').appendFileSync(process.env.ORDER, '${name}'); expect(all.a(all.${name}(0))).toBe(3); });`,
        `// ${name === 'a' ? '' : 'x'.repeat(name.charCodeAt(0) * 3)}`,
      ],
    });
  p.configure({ reporters: null, jest: { maxWorkers: 1, ...jest }, vitest: { fileParallelism: false, ...vitest } });
  p.scripts({ test: p.pick('jest', 'vitest run') });
  p.commit();
}

async function order(p) {
  p.remove('order.tmp');
  await affected(p, [], { env: { ORDER: p.path('order.tmp') } });
  return p.read('order.tmp');
}

quickScenario('--affected starts with the test of the edited module, and then with the one that failed', async (p) => {
  project(p);
  edit(p, 'src/a.js', 'n * 2 + 1', '1 + n * 2');
  edit(p, 'src/b.js', 'n * 2 + 1', 'n * 2');
  p.git('commit', '--quiet', '--message=break', 'src/b.js');
  expect(await order(p)).toMatch(/^a[bcd]{3}$/);
  edit(p, 'src/a.js', '1 + n * 2', '1 + 2 * n');
  expect(await order(p)).toMatch(/^ba[cd]{2}$/);
});

quickScenario("--affected leaves the order of a project's own sequencer alone", async (p) => {
  const sort =
    'sort(all) { const name = (one) => one.path ?? one.moduleId; return all.toSorted((x, y) => name(y).localeCompare(name(x))); }';
  project(p, { jest: { testSequencer: './order.cjs' } });
  p.write({ 'order.cjs': `module.exports = class { ${sort} cacheResults() {} };` });
  if (!p.isJest)
    p.write({
      'vitest.config.mjs': `export default { test: { globals: true, fileParallelism: false, sequence: { sequencer: class { ${sort} } } } };`,
    });
  edit(p, 'src/a.js', 'n * 2 + 1', '1 + n * 2');
  expect(await order(p)).toBe('dcba');
});

quickScenario(
  'a person is told how many files will run, and how long they took before',
  async (p) => {
    library(p);
    p.scripts({ test: p.pick('jest', 'vitest run') });
    const plan = async () =>
      /^testwire: .* will run.*/m.exec((await p.testwire(['run', '--affected'], asPerson)).stderr)?.[0];
    expect(await plan()).toBe('testwire: 3 of 3 test files will run');
    edit(p, 'src/a.js', 'n * 2 + 1', '1 + n * 2');
    expect(await plan()).toMatch(/^testwire: 1 of 3 test files will run, in about \d+ s$/);
  },
  EACH_FAMILY,
);
