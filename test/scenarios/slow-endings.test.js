import { expect } from 'vitest';
import { codes } from '../support/child.js';
import { fails, passes, quickScenario as scenario } from '../support/project.js';

/** This is longer than a leaked handle may keep a runner alive. */
const SLOW_MS = 12_000;
const LEAK = "test('leaks', () => { require('node:timers').setInterval(() => {}, 1000); });";
const WRITE_LATER = `setTimeout(() => require('node:fs').writeFileSync('report.tmp', ''), ${SLOW_MS});`;
const JEST = { on: /jest/ };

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
  { on: /vitest/ },
);

scenario(
  'a red Vitest that a leaked handle keeps alive ends itself with its exit code',
  async (p) => {
    p.configure({ vitest: { globalSetup: './up.cjs', teardownTimeout: 1000 } });
    p.write({ 'up.cjs': 'module.exports = () => { setInterval(() => {}, 1000); };', 'a.test.js': fails() });
    expect(await run(p, 'vitest run')).toEqual([1, false, ['OPEN_HANDLES']]);
  },
  { on: /vitest/ },
);
