import { expect } from 'vitest';
import { codes } from '../support/child.js';
import { ANY_RUNNER, EACH_FAMILY, fails, logsLate, passes, scenario, times } from '../support/project.js';

/** Each of these tests replaces every function of one object, lets time pass, and names the functions that were called. */
const SPIES = `
const fs = require('node:fs');
const wait = require('node:timers/promises').setTimeout;
const targets = {
  fs, promises: fs.promises, performance: require('node:perf_hooks').performance, Date: process.constructor.constructor('return Date')(),
  ...Object.fromEntries(['child_process', 'crypto', 'os', 'path', 'timers', 'util', 'worker_threads'].map((name) => [name, require(name)])),
};
const calls = [];
const undo = [];
function spyOn(name, target) {
  for (const key of new Set([...Object.keys(target), 'now'])) {
    const own = Object.getOwnPropertyDescriptor(target, key);
    if (own?.get || own?.writable === false || typeof target[key] !== 'function' || /^[A-Z]/.test(key)) continue;
    const real = target[key];
    target[key] = function (...args) {
      // The runner calls some of these itself, so only the reporter's calls count.
      if (/testwire.dist|-reporter.dist/.test(new Error().stack.split('\\n')[2])) calls.push(name + '.' + key);
      return real.apply(this, args);
    };
    undo.push(() => (target[key] = real));
  }
}
afterAll(() => { for (const restore of undo) restore(); });
test('puts the spies in place', () => {
  for (const [name, target] of Object.entries(targets)) spyOn(name, target);
  require('node:module').syncBuiltinESMExports?.();
});
test('fails, so that the reporter reads source', () => { console.log('a log'); expect(1).toBe(2); });
${times(250, (n) => `test('quick ${n}', () => {});`).join('\n')}
test('saw no call', async () => { await wait(300); expect([...new Set(calls)]).toEqual([]); });
test('counts on a clock that it has mocked', async () => {
  const real = targets.performance.now;
  let ticks = 0;
  targets.performance.now = () => ++ticks;
  undo.push(() => (targets.performance.now = real));
  await wait(150);
  expect(ticks).toBe(0);
});
`;

scenario(
  'a suite full of spies gives the same results with and without the reporter',
  async (p) => {
    p.write({ 'a.test.js': SPIES });
    p.commit();
    p.write({ 'edited.js': 'export const a = 1;' });
    const bare = JSON.parse((await p.run(['--runInBand', '--json', '--reporters=summary'])).stdout);
    expect([bare.numPassedTests, bare.numFailedTests]).toEqual([253, 1]);
    for (const run of [await p.run(['--runInBand']), await p.testwire(['run', '--runInBand'])]) {
      const { data, warnings } = run.complete();
      expect(data.failures.map(({ testName }) => testName)).toEqual(['fails, so that the reporter reads source']);
      expect([data.summary.passed, warnings]).toEqual([253, []]);
    }
  },
  { on: /jest/ },
);

scenario(
  'a handle that Jest detects is named with its place',
  async (p) => {
    p.write({
      'a.test.js': [
        "test('leaks', () => {",
        '  setInterval(() => {}, 1000);',
        "  require('node:net').createServer().listen(0, '127.0.0.1');",
        '});',
      ],
    });
    const done = await p.result(['--detectOpenHandles', '--forceExit']);
    expect([done.status, codes(done.warnings)]).toEqual(['success', ['OPEN_HANDLES']]);
    expect(JSON.stringify(done.warnings)).toContain('a.test.js:3');
  },
  { on: /jest/ },
);

scenario(
  'a log that comes after its test has ended is named when it fails the run',
  async (p) => {
    logsLate(p);
    const run = await p.testwire(['run', '--runInBand']);
    expect(run.code).toBe(1);
    expect(JSON.stringify(run.complete().errors)).toMatch(/Cannot log after tests are done.*too late/);
  },
  { on: /jest/ },
);

// The flags of `script` are those of util-linux.
scenario(
  'bare vitest on a terminal says that it is watching, and shows the cursor',
  async (p) => {
    p.write({ 'a.test.js': passes() });
    const env = { TERM: 'xterm-256color', AI_AGENT: undefined, TESTWIRE_MODE: 'ai' };
    const run = p.spawn('script', ['-qec', 'vitest', '/dev/null'], { env, input: null });
    await run.until(({ messages }) => messages.at(-1)?.streamType === 'complete');
    expect(run.messages.at(-1)).toMatchObject({ status: 'success', warnings: [{ code: 'WATCHING' }] });
    await run.until(({ stdout }) => stdout.lastIndexOf('\u001b[?25h') >= stdout.lastIndexOf('\u001b[?25l'));
    run.process.stdin.write('q');
    await run.exited;
  },
  process.platform === 'linux' ? { on: /vitest/ } : { on: /^$/ },
);

scenario(
  'an output file that is a pipe with no reader gives a warning, and the run goes on',
  async (p) => {
    p.write({ 'a.test.js': passes() });
    const done = (await p.shell('mkfifo pipe.tmp && testwire run --output-file pipe.tmp')).complete();
    expect([done.status, codes(done.warnings)]).toEqual(['success', ['STATE_UNAVAILABLE']]);
  },
  ANY_RUNNER,
);

scenario.vitestFirst(
  'an event that the supervisor cannot handle is a fault of ours, and stray text among the events is not',
  async (p) => {
    const broken = JSON.stringify('not an event\n{"type":"fileStarted"}\n');
    p.write({
      'a.test.js': fails(),
      'setup.cjs': [
        "const fs = require('node:fs');",
        "const isEvents = (fd) => fs.realpathSync.native('/dev/fd/' + fd).endsWith('.events');",
        "const files = () => fs.readdirSync('/dev/fd').filter((fd) => fs.existsSync('/dev/fd/' + fd) && fs.statSync('/dev/fd/' + fd).isFile());",
        `module.exports = () => { fs.writeSync(Number(files().find(isEvents)), ${broken}); };`,
      ],
    });
    p.configure({ jest: { globalSetup: './setup.cjs' }, vitest: { globalSetup: './setup.cjs' } });
    const done = (await p.testwire(['run'])).complete();
    expect([done.data.summary.failed, codes(done.warnings)]).toEqual([1, ['REPORTER_FAULT']]);
  },
  EACH_FAMILY,
);
