import { execFileSync } from 'node:child_process';
import { expect } from 'vitest';
import { installedRunners } from '../../packages/driver/src/project/installed.ts';
import { codes, withRisingLimit } from '../support/child.js';
import {
  ANY_RUNNER,
  asPerson,
  EACH_FAMILY,
  fails,
  logsLate,
  passes,
  SPIN,
  quickScenario as scenario,
} from '../support/project.js';

const NOTE_PID = "require('node:fs').writeFileSync('pid.tmp', String(process.pid));";
const SPINS = `describe('loop', () => { test('spins', () => { ${NOTE_PID} ${SPIN} }); });`;

const configFile = (p) => p.pick('jest.config.cjs', 'vitest.config.mjs');
const ending = (done) => [done.status, ...codes(done.errors)];
const supervised = async (p, args = [], options = {}) => (await p.testwire(['run', ...args], options)).complete();
const started = (p) => p.exists('pid.tmp') && p.read('pid.tmp');

function isAlive(pid) {
  try {
    return !execFileSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).trim().startsWith('Z');
  } catch (error) {
    if (error.status === 1) return false;
    throw error;
  }
}

/** The limit is below the 100 seconds after which these processes end by themselves. */
const expectEnded = (pid) => expect.poll(() => isAlive(pid), { timeout: 45_000 }).toBe(false);

scenario.vitestFirst(
  'it needs no configuration, never watches, prints only messages, and reruns through itself',
  async (p) => {
    const noise = "console.log('starting'); writeSync(1, 'raw');";
    p.configure({
      reporters: null,
      jest: { globalSetup: './up.cjs' },
      vitest: { globalSetup: './up.mjs', watch: true },
    });
    p.write({
      'up.cjs': `const { writeSync } = require('node:fs'); module.exports = async () => { ${noise} };`,
      'up.mjs': `import { writeSync } from 'node:fs'; export default () => { ${noise} };`,
      'a.test.js': [passes(), fails('line\u2028separator')],
    });
    const { data } = await supervised(p, [p.pick('--watchAll', '--watch')]);
    expect(data.failures).toMatchObject([
      { testName: 'line\u2028separator', rerun: expect.stringContaining('testwire run') },
    ]);
    expect((await p.shell(data.failures[0].rerun)).complete().data.summary).toMatchObject({ passed: 0, failed: 1 });
  },
);

scenario.jestFirst(
  "a config that lists the reporter is used as it is, and a person gets the runner's output",
  async (p) => {
    p.configure({ options: { outputFile: 'kept.ndjson' } });
    p.write({ 'a.test.js': fails() });
    const run = await p.testwire(['run'], asPerson);
    expect([run.code, run.messages]).toEqual([1, []]);
    expect(run.stdout + run.stderr).toMatch(/Tests:? +1 failed.*Rerun: npx testwire run/s);
    expect(JSON.parse(p.read('kept.ndjson').trim().split('\n').at(-1)).status).toBe('failure');
  },
  EACH_FAMILY,
);

scenario.jestFirst(
  'endings that no reporter sees get a last line with their cause',
  async (p) => {
    const failure = async (args) => (await supervised(p, args)).errors;
    const startup = (text) => [{ code: 'STARTUP_FAILED', message: expect.stringContaining(text) }];
    expect(await failure()).toMatchObject([{ code: 'NO_TESTS_FOUND' }]);
    p.write({ 'a.test.js': passes(), 'up.cjs': "module.exports = () => { throw new Error('no docker'); };" });
    expect(await failure(['--nonsense'])).toMatchObject(startup('nonsense'));
    if (p.isJest) expect(await failure(['--globalSetup=./up.cjs'])).toMatchObject(startup('no docker'));
    p.write({ [configFile(p)]: ['', 'const a = (;'] });
    const errors = await failure();
    expect(errors).toMatchObject(startup('Unexpected'));
    expect(JSON.stringify(errors)).toContain(`${configFile(p)}:2:`);
  },
  EACH_FAMILY,
);

scenario(
  'an exit code that is set after the last test is part of the last line, with its cause',
  async (p) => {
    logsLate(p);
    const done = await supervised(p);
    expect(done.errors).toMatchObject([
      {
        code: 'NONZERO_EXIT',
        message: expect.stringContaining('too late'),
        stack: expect.stringContaining('a.test.js:1:'),
      },
    ]);
  },
  { on: /jest30/ },
);

scenario.vitestFirst(
  'a runner that exits 0 in the middle fails the command',
  async (p) => {
    p.configure({ vitest: { globalSetup: './up.mjs' } });
    p.write({
      'a.test.js': "test('quits', () => { process.exit(0); });",
      'up.mjs': 'export default () => process.exit(0);',
    });
    const run = await p.testwire(['run']);
    expect([run.code, ...ending(run.complete())]).toEqual([1, 'error', 'INTERRUPTED']);
  },
  EACH_FAMILY,
);

scenario.jestFirst(
  'a killed runner is named with what was running, and an earlier error is not blamed',
  async (p) => {
    p.write({
      'up.cjs': "module.exports = () => { require('node:fs').writeSync(2, 'Error: harmless\\n'); };",
      'a.test.js': `test('t', async () => { await new Promise((resolve) => setTimeout(resolve, 500)); process.kill(process.${p.pick('pid', 'ppid')}, 'SIGKILL'); });`,
    });
    p.configure({ jest: { globalSetup: './up.cjs' }, vitest: { globalSetup: './up.cjs' } });
    const run = await p.testwire(['run']);
    expect([run.code, run.complete().headline]).toEqual([
      137,
      expect.stringMatching(/SIGKILL while a.test.js( > t)? was running$/),
    ]);
  },
  EACH_FAMILY,
);

async function expectTimedOut(p) {
  const run = async (limit) => {
    const done = await supervised(p, ['--timeout', limit]);
    expect(ending(done)).toEqual(['error', 'TIMED_OUT']);
    return done;
  };
  const done = await withRisingLimit(run, () => started(p), ['4s', '15s', '60s']);
  expect(done.errors[0].message).toContain('a.test.js > loop > spins');
  expect(done.data.failures).toMatchObject([{ testName: 'fails', line: 1 }]);
  for (const file of ['pid.tmp', 'daemon.tmp']) await expectEnded(p.read(file));
}

const HANGING = {
  'a.test.js': [
    fails(),
    "test('starts a daemon', () => { const { pid } = require('node:child_process').spawn('sleep', ['100'], { detached: true, stdio: 'ignore' }); require('node:fs').writeFileSync('daemon.tmp', String(pid)); });",
    SPINS,
  ],
};

scenario.jestFirst(
  '--timeout names the test in an endless loop, keeps earlier failures, and leaves no process',
  async (p) => {
    p.write(HANGING);
    await expectTimedOut(p);
  },
);

scenario(
  '--timeout does so in worker threads with jsdom too',
  async (p) => {
    p.configure({ vitest: { environment: 'jsdom', pool: 'threads' } });
    p.write(HANGING);
    await expectTimedOut(p);
  },
  { on: /vitest4/ },
);

scenario(
  '--timeout changes nothing in a run that ends in time',
  async (p) => {
    p.write({
      'a.test.js': [
        passes(),
        "test.fails('as meant', () => { expect(1).toBe(2); });",
        "test('skips', ({ skip }) => skip());",
      ],
    });
    expect((await supervised(p, ['--timeout', '5m'])).data.summary).toMatchObject({ total: 3, passed: 2, skipped: 1 });
  },
  { on: /vitest/ },
);

scenario(
  "a custom pool, which may have no Node as in Cloudflare's, gets no setup file of ours",
  async (p) => {
    p.write({
      'vitest.config.mjs': [
        "import { ThreadsPoolWorker } from 'vitest/node';",
        "const pool = { name: 'elsewhere', createPoolWorker: (options) => new ThreadsPoolWorker(options) };",
        'const project = (name, more) => ({ test: { name, globals: true, include: [name + ".test.js"], ...more } });',
        "export default { test: { projects: [project('a', { pool }), project('b', { isolate: false })] } };",
      ],
      'a.test.js': "test('alone', () => { expect(__vitest_worker__.config.setupFiles).toEqual([]); });",
      'b.test.js': passes(),
    });
    const { headline } = await supervised(p, ['--affected', '--fail-fast', '--timeout', '5m']);
    expect(headline).toBe('2 tests passed');
    expect((await supervised(p, ['--affected', 'a.test.js'])).warnings).toMatchObject([
      { message: '1 test file can never be reused, because it runs in a custom pool' },
    ]);
    p.write({ 'a.test.js': fails() });
    await supervised(p, ['a.test.js']);
    expect((await p.testwire(['inspect', 'fails'])).document).toMatchObject({
      headline: expect.stringContaining('a custom pool'),
      warnings: [],
    });
  },
  ANY_RUNNER,
);

// The flags of `script` are those of util-linux.
scenario(
  'on a terminal, ng test is told not to watch, and the tests see nothing of that',
  async (p) => {
    p.scripts({ test: 'test "$NG_FORCE_TTY" = false && vitest' });
    p.write({ 'a.test.js': "test('is unset', () => { expect(process.env.NG_FORCE_TTY).toBeUndefined(); });" });
    const run = await p.spawn('script', ['-qec', 'testwire run', '/dev/null'], { ...asPerson, input: null }).exited;
    expect([run.code, run.stdout]).toEqual([0, expect.stringContaining('1 passed')]);
  },
  process.platform === 'linux' ? ANY_RUNNER : { on: /^$/ },
);

scenario.vitestFirst(
  'a signal is passed on, and even SIGKILL leaves no process',
  async (p) => {
    p.write({ 'a.test.js': SPINS });
    for (const signal of ['SIGINT', 'SIGKILL']) {
      p.remove('pid.tmp');
      const run = p.spawn('testwire', ['run']);
      await run.until(() => started(p));
      run.process.kill(signal);
      await run.exited;
      if (signal === 'SIGINT')
        expect([run.code, run.complete().headline]).toEqual([130, expect.stringMatching(/^SIGINT while a.test.js/)]);
      await expectEnded(started(p));
    }
  },
  EACH_FAMILY,
);

scenario(
  'a config that hangs is ended by a signal or by the limit, with a last line',
  async (p) => {
    p.write({ [configFile(p)]: `${NOTE_PID} ${SPIN}` });
    const run = p.spawn('testwire', ['run']);
    await run.until(() => started(p));
    run.process.kill('SIGTERM');
    expect([(await run.exited).code, run.complete().headline]).toEqual([143, 'SIGTERM before the first test']);
    await expectEnded(started(p));
    expect(ending(await supervised(p, ['--timeout', '1s']))).toEqual(['error', 'TIMED_OUT']);
  },
  { on: /jest30/ },
);

scenario(
  'with both runners or neither, or a bad limit, it says what to do',
  async (p) => {
    const refusal = async (line) => {
      const { code, stdout, stderr } = await p.shell(line);
      expect([code, stdout]).toEqual([2, '']);
      return stderr;
    };
    const cli = p.shell('realpath node_modules/testwire/bin/testwire.js');
    expect(await refusal('testwire run --timeout soon')).toContain('such as 500ms');
    expect(await refusal('testwire run jest')).toContain('npm i -D jest');
    const run = `node '${(await cli).stdout.trim()}' run`;
    p.remove('node_modules');
    expect(await refusal(run)).toContain('neither Jest nor Vitest');
    p.write({ 'package.json': '{}' });
    for (const name of ['jest', 'vitest']) p.write({ [`node_modules/${name}/package.json`]: '{ "bin": "bin.js" }' });
    expect(await refusal(run)).toContain('testwire run jest, or testwire run vitest');
  },
  ANY_RUNNER,
);

scenario(
  'of two installed runners, the nearest package.json that names one decides',
  async (p) => {
    p.remove('node_modules');
    for (const name of ['jest', 'vitest']) p.write({ [`node_modules/${name}/package.json`]: '{ "bin": "bin.js" }' });
    p.write({
      'package.json': '{ "devDependencies": { "vitest": "*" } }',
      'packages/silent/package.json': '{}',
      'packages/own/package.json': '{ "devDependencies": { "jest": "*" } }',
    });
    const chosen = (folder) => installedRunners(p.path(folder)).map(({ definition }) => definition.name);
    expect(['packages/silent', 'packages/own/src'].map(chosen)).toEqual([['vitest'], ['jest']]);
  },
  ANY_RUNNER,
);

scenario.jestFirst(
  "a person who asks for the runner's JSON gets only that",
  async (p) => {
    p.write({ 'a.test.js': fails() });
    const run = await p.testwire(['run', p.runner.family, p.pick('--json', '--reporter=json')], asPerson);
    expect([run.code, JSON.parse(run.stdout).numFailedTests]).toEqual([1, 1]);
  },
  EACH_FAMILY,
);

scenario(
  '--timeout works without a temporary folder',
  async (p) => {
    p.write({ 'a.test.js': SPINS });
    const run = await p.testwire(['run', '--timeout=3s'], { env: { TMPDIR: p.path('package.json') } });
    expect(run.complete().ok).toBe(false);
  },
  { on: /vitest4/ },
);
