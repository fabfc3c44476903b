import { expect } from 'vitest';
import { codes } from '../support/child.js';
import { ANY_RUNNER, fails, PAUSE, passes, quickScenario as scenario } from '../support/project.js';
import { expectValid } from '../support/schema.js';

// Each test here waits 10 seconds or more for one of testwire's own delays, so they run side by side.

/** This is longer than a leaked handle may keep a runner alive. */
const SLOW_MS = 12_000;
const LEAK = "test('leaks', () => { require('node:timers').setInterval(() => {}, 1000); });";
const WRITE_LATER = `setTimeout(() => require('node:fs').writeFileSync('report.tmp', ''), ${SLOW_MS});`;
const JEST = { on: /jest/, concurrent: true };
const VITEST = { on: /vitest/, concurrent: true };

/** Returns the exit code of the script, whether its last step ran, and the warnings. */
async function run(p, script) {
  p.scripts({ test: `${script} && touch deployed.tmp` });
  const done = await p.testwire(['run']);
  return [done.code, p.exists('deployed.tmp'), codes(done.complete().warnings)];
}

scenario(
  'a red Jest keeps its exit code through a slow results processor',
  async (p) => {
    p.configure({ jest: { testResultsProcessor: './upload.cjs', testFailureExitCode: 7 } });
    p.write({
      'upload.cjs': `module.exports = (results) => new Promise((done) => setTimeout(done, ${SLOW_MS}, results));`,
      'a.test.js': fails(),
    });
    expect(await run(p, 'jest')).toEqual([7, false, []]);
  },
  JEST,
);

scenario(
  'a leaked handle ends Jest with the exit code that its results processor has decided',
  async (p) => {
    p.configure({ jest: { testResultsProcessor: './veto.cjs' } });
    p.write({ 'veto.cjs': 'module.exports = (results) => ({ ...results, success: false });', 'a.test.js': LEAK });
    expect(await run(p, 'jest')).toEqual([1, false, ['OPEN_HANDLES']]);
  },
  JEST,
);

scenario(
  'a later step sees the work that a Jest reporter does not await',
  async (p) => {
    p.configure({ reporters: ['./upload.cjs'] });
    p.write({ 'upload.cjs': `module.exports = class { onRunComplete() { ${WRITE_LATER} } };`, 'a.test.js': passes() });
    expect(await run(p, 'jest && test -f report.tmp')).toEqual([0, true, []]);
  },
  JEST,
);

scenario(
  'Vitest gets all of its teardownTimeout for the work that a teardown does not await',
  async (p) => {
    p.configure({ vitest: { globalSetup: './up.cjs', teardownTimeout: 60_000 } });
    p.write({ 'up.cjs': `module.exports = () => () => { ${WRITE_LATER} };`, 'a.test.js': passes() });
    expect(await run(p, 'vitest run && test -f report.tmp')).toEqual([0, true, []]);
  },
  VITEST,
);

scenario(
  'a red Vitest that a leaked handle keeps alive ends itself with its exit code',
  async (p) => {
    p.configure({ vitest: { globalSetup: './up.cjs', teardownTimeout: 1000 } });
    p.write({ 'up.cjs': 'module.exports = () => { setInterval(() => {}, 1000); };', 'a.test.js': fails() });
    expect(await run(p, 'vitest run')).toEqual([1, false, ['OPEN_HANDLES']]);
  },
  VITEST,
);

scenario(
  'a heartbeat names the slow test, and a signal ends the stream with what is known',
  async (p) => {
    const waits =
      "test('waits', () => { require('node:fs').writeFileSync('started.tmp', ''); return new Promise(() => {}); }, 600_000);";
    p.write({ 'a.test.js': [fails(), PAUSE, PAUSE, waits], 'b.test.js': passes() });
    const run = p.start(p.parallel);
    await run.until(
      () => p.exists('started.tmp') && run.messages.some(({ running }) => running?.[0]?.file === 'a.test.js'),
    );
    run.process.kill(p.runner.major % 2 ? 'SIGINT' : 'SIGTERM');
    const done = (await run.exited).complete();
    expect([done.status, ...codes(done.errors), done.data.summary.failed]).toEqual(['error', 'INTERRUPTED', 1]);
    expect(done.errors[0].message).toMatch(
      p.pick(/^SIG\w+ while a.test.js > waits was running/, /^SIG\w+ while a.test.js/),
    );
  },
  { concurrent: true },
);

scenario(
  'a brief run says nothing until it seems stuck, and then names the test',
  async (p) => {
    // Vitest 3 and 4 now and then hold a test's start back until an event that comes over 100 ms later. The hook's end is one.
    const pause = 'beforeEach(() => new Promise((resolve) => setTimeout(resolve, 300)));';
    p.write({ 'a.test.js': `${pause}\ntest('hangs', () => new Promise(() => {}), 600_000);` });
    const run = p.start([], { env: { TESTWIRE_BRIEF: '1' } });
    // On a busy machine the run may seem stuck before the test has begun. Then a later heartbeat names it.
    await run.until(({ stdout }) => /"hangs".*\n/.test(stdout));
    const [start, ...beats] = run.messages.map(expectValid);
    expect([start.streamType, beats[0].elapsed > 14_000]).toEqual(['start', true]);
    expect(beats.at(-1)).toMatchObject({ streamType: 'progress', running: [{ file: 'a.test.js', test: 'hangs' }] });
  },
  { ...ANY_RUNNER, concurrent: true },
);

scenario(
  'a finished runner that a leaked handle keeps alive is ended, with its verdict',
  async (p) => {
    p.write({
      'a.test.js': [fails(), "test('leaks', () => { require('node:timers').setTimeout(() => {}, 200000); });"],
    });
    const run = await p.testwire(['run']);
    expect([run.code, run.complete().status, ...codes(run.complete().errors)]).toEqual([1, 'failure']);
    expect(run.stderr).toContain('keeps it alive');
  },
  { on: /jest30/, concurrent: true },
);
