import { expect } from 'vitest';
import { affected, edit, failedFiles } from '../support/affected.js';
import { ANY_RUNNER, EACH_FAMILY, fails, passes, quickScenario, times } from '../support/project.js';

const waits = (ms) => `test('waits', () => new Promise((done) => setTimeout(done, ${ms})));`;
/** Vitest 3 and 4 can hold a result back until the next event, which the short wait gives. */
const outlastsGrace = [waits(200), waits(2600)];
const fast = (p, ...args) => affected(p, ['--fail-fast', ...args]);
const bailed = ({ warnings }) => warnings.find(({ code }) => code === 'BAILED')?.message;
const others = (text = passes(), count = 3, folder = 'test') =>
  Object.fromEntries(times(count, (n) => [`${folder}/other${n}.test.js`, text]));

/** `a.test.js` checks `src/a.js`, and then outlasts the two seconds. It is the largest file, so a runner starts it first. */
function project(p, { jest, vitest, files } = {}) {
  const teardown = "() => require('node:fs').writeFileSync('down.tmp', '')";
  p.configure({
    reporters: null,
    jest: { maxWorkers: 1, globalTeardown: './down.cjs', ...jest },
    vitest: { cache: false, fileParallelism: false, globalSetup: './down.cjs', ...vitest },
  });
  p.scripts({ test: p.pick('jest', 'vitest run') });
  p.write({
    'down.cjs': `module.exports = ${p.pick('', '() => ')}${teardown};`,
    'src/a.js': 'export const a = () => 2;\nexport const unused = () => 1;\n',
    'test/a.test.js': [
      "import { a } from '../src/a.js';",
      "test('a', () => { expect(a()).toBe(1); });",
      ...outlastsGrace,
    ],
    ...others(),
    ...files,
  });
  p.commit();
}

quickScenario('--fail-fast stops after a new failure, and goes past an old one', async (p) => {
  project(p);
  const first = await fast(p);
  expect(first).toMatchObject({
    status: 'failure',
    errors: [],
    data: { summary: { failed: 1, passed: 2, filesNotRun: 3 } },
  });
  expect([bailed(first), p.exists('down.tmp')]).toEqual([expect.stringContaining('3 test files'), true]);

  edit(p, 'src/a.js', 'unused = () => 1', 'unused = () => 3');
  const again = await fast(p);
  expect([again.data.summary.passed, bailed(again)]).toEqual([5, undefined]);
});

quickScenario(
  '--fail-fast alone takes a failure for new after any edit, and for old after none',
  async (p) => {
    const logs = "require('node:fs').appendFileSync('runs.log', 'run');";
    project(p, { files: { 'test/a.test.js': [logs, fails(), ...outlastsGrace] } });
    const run = async () => (await p.testwire(['run', '--fail-fast'])).complete().data.summary.filesNotRun;
    expect([await run(), await run()]).toEqual([3, undefined]);
    edit(p, 'src/a.js', '2', '3');
    expect(await run()).toBe(3);
  },
  EACH_FAMILY,
);

quickScenario('--fail-fast lets the files in other workers end, and keeps their passes', async (p) => {
  const workers = { maxWorkers: 2, fileParallelism: true };
  project(p, { jest: { maxWorkers: 2, cache: false }, vitest: workers, files: others([waits(1500), passes()], 8) });
  const { data, errors } = await fast(p);
  const ran = 8 - data.summary.filesNotRun;
  expect([errors, ran > 0 && ran < 8, data.summary.passed, data.summary.skipped]).toEqual([[], true, 2 + 2 * ran, 0]);
  const next = await fast(p, 'other');
  expect([next.ok, next.ran.length]).toEqual([true, 8 - ran]);
});

quickScenario(
  '--fail-fast stops a worker that was given all files at once',
  async (p) => {
    const single = p.runner.major === 3 ? { poolOptions: { forks: { singleFork: true } } } : { isolate: false };
    project(p, { vitest: single });
    const red = await fast(p);
    expect(red).toMatchObject({ errors: [], data: { summary: { problems: 1, filesNotRun: 3, skipped: 0 } } });
  },
  { on: /vitest/ },
);

quickScenario('--fail-fast takes an attempt that is retried for no failure', async (p) => {
  const flaky = "let tries = 0;\ntest('flaky', () => { expect(++tries).toBe(2); });";
  project(p, {
    vitest: { retry: 1 },
    files: { 'test/a.test.js': [p.pick('jest.retryTimes(1);', ''), flaky, ...outlastsGrace] },
  });
  expect(await fast(p)).toMatchObject({ ok: true, data: { summary: { passed: 6 } } });
});

quickScenario('a runner that another one has stopped fails, and judges no coverage', async (p) => {
  const threshold = { lines: 100 };
  project(p, {
    jest: { collectCoverageFrom: ['src/*.js'], coverageThreshold: { global: threshold } },
    vitest: { coverage: { include: ['src/*.js'], thresholds: threshold } },
  });
  const runner = p.pick('jest', 'vitest run');
  p.scripts({ test: `${runner} a.test; ${runner} other --coverage; echo $? > code.tmp` });
  const done = (await p.testwire(['run', '--fail-fast'])).complete();
  expect([done.status, done.errors, failedFiles(done), p.read('code.tmp')]).toEqual(['failure', [], ['a'], '1\n']);
  expect([bailed(done), done.headline]).toEqual([
    expect.stringContaining('3 test files'),
    expect.stringMatching(/^1 of 3/),
  ]);
});

quickScenario(
  'after an early stop, no runner exits while another still runs',
  async (p) => {
    project(p, { files: { ...others([waits(700)], 12), 'test/a.test.js': [fails(), waits(200), waits(4500)] } });
    // Like a task runner, the script ends its other tasks when one has failed.
    p.write({
      'both.sh': ['vitest run a.test & one=$!', 'vitest run other & two=$!', 'wait -n', 'kill -9 $one $two', 'exit 1'],
    });
    p.scripts({ test: 'bash both.sh' });
    const done = (await p.testwire(['run', '--fail-fast'])).complete();
    expect([done.status, done.errors, Boolean(bailed(done))]).toEqual(['failure', [], true]);
  },
  ANY_RUNNER,
);

quickScenario(
  'a failed test does not hide that another file fails the run by logging late',
  async (p) => {
    const late = "test('is late', () => { require('node:timers').setTimeout(() => console.log('late'), 150); });";
    project(p, { files: { 'test/a.test.js': fails(), 'test/late.test.js': late } });
    await fast(p);
    p.write({ 'test/a.test.js': passes() });
    expect([(await fast(p)).ok, (await p.shell('npm test')).code]).toEqual([false, 1]);
  },
  { on: /jest/ },
);
