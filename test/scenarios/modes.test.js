import { expect } from 'vitest';
import { asPerson, EACH_FAMILY, fails, passes, quickScenario as scenario } from '../support/project.js';

const VITEST = { on: /vitest/ };
const all = ({ stdout, stderr }) => stdout + stderr;
const totals = (run) => all(run).match(/^\s*Tests:? +\d.*$/gm) ?? [];

scenario.vitestFirst(
  "a person gets the runner's output once, its annotations, and a summary of a red run",
  async (p) => {
    p.write({ 'a.test.js': fails(), 'b.test.js': passes() });
    const run = await p.run([], { env: { ...asPerson.env, GITHUB_ACTIONS: 'true' } });
    expect([run.code, run.messages, totals(run).length]).toEqual([1, [], 1]);
    expect(all(run)).toMatch(/Tests:? +1 failed.*1 of 2 tests failed.*Rerun: npx/s);
    expect(all(run).match(/^::error /gm) ?? []).toHaveLength(p.pick(0, 1));
  },
);

scenario.vitestFirst('beside the default reporter, and listed twice, it writes one stream or one report', async (p) => {
  p.configure({ reporters: ['default', p.reporter, `testwire/${p.runner.family}`] });
  p.write({ 'a.test.js': fails(), 'b.test.js': passes() });
  expect((await p.result()).data.summary).toMatchObject({ total: 2, failed: 1 });
  const human = await p.run([], asPerson);
  expect([totals(human).length, all(human).match(/Rerun:/g).length]).toEqual([1, 1]);
});

scenario.vitestFirst(
  'a green run adds nothing for a person',
  async (p) => {
    p.write({ 'a.test.js': passes() });
    expect(
      all(await p.run([], asPerson))
        .trim()
        .split('\n')
        .at(-1),
    ).toMatch(/Ran all test suites|Duration/);
  },
  EACH_FAMILY,
);

scenario.jestFirst(
  'another machine format keeps stdout, and the run is still recorded',
  async (p) => {
    const beside = (other) => p.configure({ reporters: [...other, [p.reporter, { outputFile: 'run.ndjson' }]] });
    p.write({ 'a.test.js': fails() });
    beside(p.pick([], [['json', { stdout: true }]]));
    expect(JSON.parse((await p.run(p.pick(['--json'], []))).stdout).numFailedTests).toBe(1);
    expect(JSON.parse(p.read('run.ndjson').trim().split('\n').at(-1)).status).toBe('failure');
    if (p.isJest) return;
    beside([['junit', { stdout: true }]]);
    expect((await p.run()).stdout).toMatch(/^<\?xml.*<\/testsuites>\s*$/s);
    beside([['junit', { outputFile: 'junit.xml' }]]);
    expect([(await p.result()).status, p.read('junit.xml')]).toEqual(['failure', expect.stringContaining('<failure')]);
  },
  { on: /jest30|vitest[45]/ },
);

scenario.vitestFirst('a bad option stops the run before any test, with a message and no stack', async (p) => {
  p.configure({ options: { progress: 'loud' } });
  p.write({ 'a.test.js': `require('node:fs').writeFileSync('ran.tmp', ''); ${passes()}` });
  const run = await p.run();
  expect([run.code, run.stdout, p.exists('ran.tmp')]).toEqual([1, '', false]);
  expect(run.stderr).toContain('the option "progress" is "loud", but must be one of auto, file, test, none');
  expect(run.stderr).not.toMatch(/^\s+(at|❯) /m);
});

const withInstance = (p) => [
  `import Reporter from '${p.reporter}';`,
  "const projects = ['a', 'b'].map((name) => ({ extends: true, test: { name } }));",
  "export default { test: { globals: true, projects, reporters: [new Reporter({ outputFile: 'run.ndjson' })] } };",
];

scenario(
  'an instance in the config works with projects, and leaves `vitest list` alone',
  async (p) => {
    p.write({ 'vitest.config.mjs': withInstance(p), 'a.test.js': passes() });
    expect((await p.result()).data.summary.passed).toBe(2);
    const listed = await p.shell('vitest list --json');
    expect([listed.code, JSON.parse(listed.stdout).length]).toEqual([0, 2]);
  },
  VITEST,
);

scenario(
  'an instance that a flag replaces does not keep stdout from the other reporter',
  async (p) => {
    p.write({ 'vitest.config.mjs': withInstance(p), 'a.test.js': passes() });
    const run = p.spawn('vitest', ['watch', '--reporter=verbose'], { input: null });
    await run.until(() => totals(run).length);
    expect(run.messages).toEqual([]);
  },
  { on: /vitest4/ },
);
