import { realpathSync } from 'node:fs';
import { expect } from 'vitest';
import { answerOf, prompt, stop } from '../support/hook.js';
import { ANY_RUNNER, EACH_FAMILY, passes, quickScenario as scenario } from '../support/project.js';

const JEST = { on: /jest30/ };
const FILL_HEAP = 'for (const kept = []; ; ) kept.push(new Array(100000).fill(1.5));';

const call = (p, args = []) => [p.pick('jest', 'vitest run'), ...args].join(' ');
const inModule = (p, code) => p.write({ 'config.js': code });
const inSetup = (p, code) => p.write({ 'up.cjs': `module.exports = async () => { ${code} };` });

/** Starts a turn in a green project. */
async function begin(p, script = call(p)) {
  p.scripts({ test: script });
  p.configure({ jest: { globalSetup: './up.cjs' }, vitest: { globalSetup: './up.cjs' } });
  p.write({
    'a.test.js': [p.pick("require('./config.js');", "import './config.js';"), passes()],
    'b.test.js': passes(),
  });
  inModule(p, '');
  inSetup(p, '');
  p.commit();
  await prompt(p);
}

async function expectBlock(p, cause) {
  expect((await p.shell('npm test')).code).not.toBe(0);
  expect(await stop(p)).toEqual({ decision: 'block', reason: expect.stringMatching(cause) });
}

for (const [where, args] of [
  ['in band', 'serial'],
  ['in a worker', 'parallel'],
])
  scenario(
    `the hook blocks when a module calls process.exit ${where}`,
    async (p) => {
      await begin(p, call(p, p[args]));
      inModule(p, 'process.exit(1);');
      await expectBlock(p, /process\.exit/);
    },
    EACH_FAMILY,
  );

for (const [ending, code, cause] of [
  ['kills itself', "process.kill(process.pid, 'SIGKILL');", /SIGKILL/],
  [
    'sends itself SIGTERM',
    "process.kill(process.pid, 'SIGTERM'); await new Promise((done) => setTimeout(done, 9000));",
    /SIGTERM|143/,
  ],
  ['aborts', 'process.abort();', /SIGABRT/],
  [
    'crashes',
    "setImmediate(() => { throw new Error('no database'); }); await new Promise((done) => setTimeout(done, 9000));",
    /no database/,
  ],
])
  scenario(
    `the hook blocks when the runner ${ending}`,
    async (p) => {
      await begin(p, `ulimit -c 0; ${call(p)}`);
      inSetup(p, code);
      await expectBlock(p, cause);
    },
    EACH_FAMILY,
  );

scenario(
  'the hook blocks when the heap is full',
  async (p) => {
    await begin(p, `ulimit -c 0; NODE_OPTIONS="$NODE_OPTIONS --max-old-space-size=150" ${call(p, p.serial)}`);
    inModule(p, FILL_HEAP);
    await expectBlock(p, /heap|SIGABRT|crash/);
  },
  EACH_FAMILY,
);

scenario(
  'the hook blocks when no test file is left',
  async (p) => {
    await begin(p);
    for (const file of ['a.test.js', 'b.test.js']) p.remove(file);
    await expectBlock(p, /NO_TESTS_FOUND/);
  },
  EACH_FAMILY,
);

scenario(
  'the hook blocks when a later step fails',
  async (p) => {
    await begin(p, `${call(p)} && node check.cjs`);
    p.write({ 'check.cjs': "console.log('too big'); process.exit(3);" });
    await expectBlock(p, /exited with code 3.*too big/);
  },
  ANY_RUNNER,
);

scenario(
  "the hook blocks when the reporter's option in the config is bad",
  async (p) => {
    await begin(p);
    p.configure({ options: { budget: 'large' } });
    p.remove('.testwire');
    await expectBlock(p, /budget/);
  },
  EACH_FAMILY,
);

scenario(
  'a script that passes with no runner is not checked',
  async (p) => {
    await begin(p);
    p.scripts({ test: 'echo later' });
    expect((await p.shell('npm test')).code).toBe(0);
    expect(await stop(p)).toEqual({ systemMessage: expect.stringMatching(/not checked.*no Jest or Vitest ran/) });
  },
  ANY_RUNNER,
);

for (const [ending, args, code] of [
  ['process.exit in band', 'serial', 'process.exit(1);'],
  ['a killed worker', 'parallel', "process.kill(process.pid, 'SIGKILL');"],
])
  scenario(
    `${ending} can be given up`,
    async (p) => {
      await begin(p, call(p, p[args]));
      p.remove('b.test.js');
      if (args === 'parallel') p.write({ 'b.test.js': "test('b', () => { expect(1).toBe(2); });" });
      inModule(p, code);
      expect([(await stop(p)).decision, (await stop(p)).decision]).toEqual(['block', undefined]);
      await prompt(p);
      p.write({ 'README.md': '' });
      expect(await stop(p)).toEqual({ systemMessage: expect.stringMatching(/gave up.*kept .* tests from running/) });
    },
    JEST,
  );

scenario(
  'a project whose packages are not installed, as a new worktree, is told to install them',
  async (p) => {
    const program = realpathSync(p.path('node_modules/.bin/testwire'));
    p.remove('node_modules');
    p.scripts({ test: 'jest' });
    const { reason } = await answerOf(p.spawn(process.execPath, [program, 'hook'], { input: '{"session_id":"one"}' }));
    expect(reason).toContain(`"headline":"The project's packages are not installed here. Install them with: npm i"`);
  },
  JEST,
);
