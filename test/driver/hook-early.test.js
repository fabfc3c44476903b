import { expect } from 'vitest';
import { edit, library } from '../support/affected.js';
import { prompt, stop } from '../support/hook.js';
import { ANY_RUNNER, EACH_FAMILY, fails, quickScenario, times } from '../support/project.js';

const waits = (ms) => `test('waits', () => new Promise((done) => setTimeout(done, ${ms})));`;

function project(p, files, { jest, vitest } = {}) {
  p.configure({ jest: { maxWorkers: 1, ...jest }, vitest: { fileParallelism: false, ...vitest } });
  p.scripts({ pretest: 'echo run >> runs.tmp', test: p.pick('jest', 'vitest run') });
  p.write(files);
  p.commit();
}

const runs = (p) => p.read('runs.tmp').split('\n').length - 1;

quickScenario(
  'after an early stop, the hook blocks for a failure that it has not shown, with no edit',
  async (p) => {
    project(p, { 'test/later.test.js': fails('is later') });
    await prompt(p);
    p.write({ 'test/first.test.js': [fails('is first'), waits(200), waits(2600)] });
    const { reason } = await stop(p);
    expect([reason.includes('is first'), reason.includes('BAILED'), reason.includes('is later')]).toEqual([
      true,
      true,
      false,
    ]);
    expect((await stop(p)).reason).toContain('is later');
    expect(await stop(p)).toEqual({ systemMessage: expect.stringContaining('edited nothing') });

    // Both were given up, so the first stops nothing, although its file is edited.
    await prompt(p);
    edit(p, 'test/first.test.js', '2600', '2601');
    expect((await stop(p)).systemMessage).toMatch(/as they did when the agent gave up: .*is first.*is later\.$/);
  },
  ANY_RUNNER,
);

quickScenario(
  'near its limit the hook starts no file, and the teardown runs',
  async (p) => {
    const teardown = `module.exports = ${p.pick('', '() => ')}() => require('node:fs').writeFileSync('down.tmp', '');`;
    const files = Object.fromEntries(times(40, (n) => [`test/t${n}.test.js`, waits(500)]));
    project(
      p,
      { ...files, 'down.cjs': teardown },
      { jest: { globalTeardown: './down.cjs' }, vitest: { globalSetup: './down.cjs' } },
    );
    const { systemMessage } = await stop(p, ['--timeout=12s']);
    expect([systemMessage, p.exists('down.tmp')]).toEqual([
      expect.stringMatching(/not checked.*The limit of 12s was near, so \d+ test files did not start/),
      true,
    ]);
  },
  EACH_FAMILY,
);

quickScenario(
  "the hook does not repeat the agent's green run, unless something may differ",
  async (p) => {
    library(p, 'a');
    const reads = "test('t', () => { expect(require('../vendor/node_modules/size')).toBe(1); });";
    project(p, { 'test/size.test.js': reads, 'vendor/node_modules/size/index.js': 'module.exports = 1;' });
    let turn = 0;
    /** Makes an edit, runs the tests as the agent, and says whether the hook runs them again. */
    const repeats = async (args, { env, later } = {}) => {
      await prompt(p);
      p.write({ 'src/new.js': `// ${turn++}` });
      await p.testwire(['run', '--affected', ...args], { env });
      later?.();
      const before = runs(p);
      await stop(p);
      return runs(p) > before;
    };
    expect({
      same: await repeats(['--fail-fast', '--json', '--brief']),
      narrowed: await repeats(['a.test']),
      variable: await repeats([], { env: { SKIP_LINT: '1' } }),
      edited: await repeats([], { later: () => p.write({ 'src/a.js': `${p.read('src/a.js')}// more` }) }),
      installed: await repeats([], { later: () => edit(p, 'vendor/node_modules/size/index.js', '1', '2') }),
    }).toEqual({ same: false, narrowed: true, variable: true, edited: true, installed: true });
  },
  EACH_FAMILY,
);

quickScenario(
  'the person is told of a test that failed and then passed with no edit',
  async (p) => {
    project(p, {});
    await prompt(p);
    const once =
      "const fs = require('node:fs');\ntest('is flaky', () => { const was = fs.existsSync('seen.tmp'); fs.writeFileSync('seen.tmp', ''); expect(was).toBe(true); });";
    p.write({ 'test/a.test.js': once });
    await p.testwire(['run', '--affected']);
    await p.testwire(['run', '--affected']);
    expect((await stop(p)).systemMessage).toContain('passes on the same code: test/a.test.js > is flaky');
  },
  ANY_RUNNER,
);
