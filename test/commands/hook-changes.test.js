import { expect } from 'vitest';
import { prompt, stop } from '../support/hook.js';
import { ANY_RUNNER, EACH_FAMILY, passes, quickScenario as scenario } from '../support/project.js';

const GAVE_UP = { systemMessage: expect.stringContaining('as they did when the agent gave up') };
const blockedFor = (text) => ({ decision: 'block', reason: expect.stringContaining(text) });

/** The agent is sent back, stops with no edit, and gets its next prompt. */
async function giveUp(p) {
  p.commit();
  expect([(await stop(p)).decision, (await stop(p)).decision]).toEqual(['block', undefined]);
  await prompt(p);
}

const table = (bad) => ({
  'a.test.js': [
    `const bad = '${bad}';`,
    "test.each(['a', 'b', 'c'])('accepts', (row) => { expect(bad.includes(row)).toBe(false); });",
  ],
});

for (const [title, bad, answer] of [
  ['one more failing row of a table is a new failure', 'bc', blockedFor('New are: a.test.js > accepts (row 3).')],
  ['another failing row of a table is a new failure', 'c', blockedFor('accepts')],
  ['the same failing row of a table stays given up', 'bz', GAVE_UP],
])
  scenario.jestFirst(
    title,
    async (p) => {
      p.write(table('b'));
      await giveUp(p);
      p.write(table(bad));
      expect(await stop(p)).toEqual(answer);
    },
    EACH_FAMILY,
  );

/** A later step fails, and prints far more than an error quotes. */
function withFailingStep(p) {
  p.scripts({ test: 'vitest run && node lint.cjs' });
  p.write({
    'a.test.js': "test('prints', () => { require('node:fs').writeSync(1, 'listening\\n'); });",
    'finding.txt': 'a.js',
    'lint.cjs': [
      "const fs = require('node:fs');",
      'const finding = fs.readFileSync("finding.txt", "utf8");',
      "for (let n = 0; n < 2000; n++) console.log('unused name in', __dirname + '/' + (n === 1 ? finding : 'old.js'));",
      "console.log('log in', require('node:os').tmpdir() + '/lint-' + Math.random().toString(36) + '/out.log');",
      "console.log(new Date().toISOString(), 'took', Math.random() * 1000, 'ms');",
      'process.exitCode = 1;',
    ],
  });
}

scenario(
  'a failed step is a new failure when the start of its output differs',
  async (p) => {
    withFailingStep(p);
    await giveUp(p);
    p.write({ 'finding.txt': 'b.js' });
    expect(await stop(p)).toEqual(blockedFor('NONZERO_EXIT'));
  },
  ANY_RUNNER,
);

scenario(
  "a failed step stays given up when only times, temporary paths and the tests' output differ",
  async (p) => {
    withFailingStep(p);
    await giveUp(p);
    p.write({ 'a.test.js': passes() });
    expect(await stop(p)).toEqual(GAVE_UP);
  },
  ANY_RUNNER,
);

scenario.jestFirst(
  'a failure that was given up does not hide a later step that starts to fail',
  async (p) => {
    p.scripts({ test: `${p.pick('jest', 'vitest run')}; ! grep unused lint.txt` });
    p.write({ ...table('b'), 'lint.txt': '' });
    await giveUp(p);
    for (const finding of ['unused a', 'unused b']) {
      p.write({ 'lint.txt': finding });
      expect(await stop(p)).toEqual(blockedFor('New are: the steps after the tests, which end with code 1.'));
      await stop(p);
      await prompt(p);
    }
    p.write(table('bz'));
    expect(await stop(p)).toEqual({
      systemMessage: expect.stringMatching(/gave up: a.test.js > accepts \(row 2\)\.?$/),
    });
  },
  EACH_FAMILY,
);

scenario(
  'an ignored .env file that no footprint has is an edit',
  async (p) => {
    p.scripts({ test: '! grep -s broken local/.env.test && vitest run' });
    p.write({ '.gitignore': ['node_modules', 'local'], 'a.test.js': passes() });
    p.commit();
    await prompt(p);
    p.write({ 'local/.env.test': 'DB=broken' });
    expect((await p.shell('npm test')).code).toBe(1);
    expect(await stop(p)).toEqual(blockedFor('DB=broken'));
  },
  ANY_RUNNER,
);
