import { expect } from 'vitest';
import { ANY_RUNNER, fails, passes, scenario, times } from '../support/project.js';

const JEST = { on: /jest30/ };
const INPUT = '{"session_id":"one"}';

async function answerOf(child) {
  const { code, lines, stderr } = await child.exited;
  expect([code, lines.length, stderr]).toEqual([0, 1, '']);
  return JSON.parse(lines[0]);
}

const start = (p, args = [], options = {}) =>
  p.spawn('testwire', ['hook', ...args], { input: INPUT, env: { AI_AGENT: undefined }, ...options });
const stop = (...args) => answerOf(start(...args));
const message = (pattern) => ({ systemMessage: expect.stringMatching(pattern) });
const resultIn = ({ reason }) => JSON.parse(reason.split('\n')[1]);

/** This test adds its name to runs.tmp each time it runs. */
const counted = (p, name, body = '') =>
  `test('${name}', () => { require('node:fs').appendFileSync(${JSON.stringify(p.path('runs.tmp'))}, '${name} '); ${body} });`;

/** Returns the names of the counted tests that have run since it was last asked. */
function ran(p) {
  const names = p.exists('runs.tmp') ? p.read('runs.tmp').trim().split(' ').sort() : [];
  p.remove('runs.tmp');
  return names.join(' ');
}

scenario(
  'the hook sends an agent back while it makes progress, and runs only what it must',
  async (p) => {
    const tests = (matcher) => ["import { one } from './src/one.js';", counted(p, 'one', `expect(one).${matcher};`)];
    const source = (value) => p.write({ 'src/one.js': `export const one = ${value};` });
    p.write({ 'one.test.js': tests('toBe(1)'), 'other.test.js': counted(p, 'other') });
    source(0);
    p.commit();
    source(1);
    await p.result();
    ran(p);
    expect(await stop(p, [], { cwd: 'src', input: `${INPUT}\n` })).toEqual({});
    p.commit();
    expect([await stop(p), ran(p)]).toEqual([{}, '']);

    // Cursor starts the hook twice for one stop. The bug is committed, but its test has passed before.
    source(2);
    p.commit();
    const cursor = { input: '{"conversation_id":"one","status":"completed"}' };
    const [first, twin] = await Promise.all([stop(p), stop(p, ['--agent', 'cursor'], cursor)]);
    expect([first.decision, twin, ran(p)]).toEqual(['block', { followup_message: first.reason }, 'one other']);
    expect(resultIn(first).data).toMatchObject({
      failures: [{ testName: 'one', error: { expected: '1', actual: '2' } }],
      suspects: [{ file: 'src/one.js' }],
    });
    for (const value of [3, 4]) {
      source(value);
      expect([(await stop(p)).decision, ran(p)]).toEqual(['block', 'one']);
    }
    source(5);
    expect(await stop(p)).toEqual(message(/still fail: 1 of 1 test failed.* 3 times in a row/));
    expect([await stop(p), ran(p)]).toEqual([{}, 'one']);

    p.write({ 'one.test.js': tests('toBeDefined()') });
    expect(await stop(p)).toEqual(message(/now passes after edits only to tests.*one\.test\.js > one/));
    expect([ran(p), p.git('status', '--short')]).toEqual(['one one other', ' M one.test.js\n M src/one.js\n']);
  },
  JEST,
);

scenario(
  'only failures that were there before the branch left its upstream are old',
  async (p) => {
    p.write({
      'old.test.js': fails('old'),
      'broken.test.js': 'const = ;',
      'one.test.js': ["import { one } from './one.js';", "test('one', () => { expect(one).toBe(1); });"],
      'one.js': 'export const one = 1;',
    });
    p.commit();
    const base = p.git('rev-parse', 'HEAD').slice(0, 7);
    p.git('checkout', '--quiet', '--track', '-b', 'work');
    p.write({ 'one.js': 'export const one = 2;' });
    p.commit();
    expect(resultIn(await stop(p)).data.failures).toHaveLength(3);
    p.write({ 'one.js': 'export const one = 1; // mended' });
    expect(await stop(p)).toEqual(message(`old failures.* ${base} too: broken.test.js, old.test.js > old\\.$`));
    expect(await stop(p)).toEqual({});
  },
  ANY_RUNNER,
);

scenario(
  'in a workspace without git, a long reason fits the limits and the agent can give up',
  async (p) => {
    const manifest = (name) => JSON.stringify({ name, scripts: { test: 'jest' }, jest: { transform: {} } });
    const wordy = (n) => `test('${n}', () => { throw new Error('${'語あ'[n % 2]}${'文字列'.repeat(300 + n)}'); });`;
    p.remove('jest.config.cjs');
    p.write({
      'package.json': JSON.stringify({ workspaces: ['libs/*'] }),
      'libs/a/package.json': manifest('a'),
      'libs/a/a.test.js': passes(),
      'libs/b/package.json': manifest('b'),
      'libs/b/b.test.js': times(9, wordy),
    });
    const blocked = await stop(p, [], { cwd: 'libs/a' });
    expect(resultIn(blocked)).toMatchObject({ ok: false, headline: '9 of 10 tests failed' });
    expect(Buffer.byteLength(blocked.reason)).toBeLessThan(6500);
    expect(await stop(p)).toEqual(message(/still fail: 9 of 9.*has edited nothing/));
    expect(await stop(p)).toEqual({});
  },
  JEST,
);

scenario(
  'the hook says so when it has not checked, and a killed call is in the way of no other',
  async (p) => {
    const notChecked = (cause) => message(`^testwire: the tests were not checked, because .*${cause}`);
    const script = (test) => p.write({ 'package.json': JSON.stringify({ scripts: { test } }) });
    p.write({ 'a.test.js': passes() });
    script('echo waits >> runs.tmp && sleep 100 && jest');
    p.commit();
    // The runner alone passes, which says nothing about the script's other steps.
    await p.result();
    const silent = start(p, [], { input: null });
    expect(await stop(p, [], { input: 'not JSON' })).toEqual(notChecked('not a JSON object'));
    expect(await stop(p, ['--timeout', 'soon'])).toEqual(notChecked('--timeout is "soon"'));
    expect(await stop(p, ['--loud'])).toEqual(notChecked('unknown flag --loud'));
    expect(await stop(p, [], { input: '{"status":"aborted"}' })).toEqual({});

    const running = async () => {
      const child = start(p);
      await child.until(() => ran(p));
      return child;
    };
    const killed = await running();
    killed.kill();
    await killed.exited;
    const stopped = await running();
    expect(await stop(p, ['--timeout', '1ms'])).toEqual(notChecked('another call'));
    stopped.process.kill('SIGTERM');
    expect(await answerOf(stopped)).toEqual(notChecked('SIGTERM'));
    for (const _ of times(2, String)) expect(await stop(p, ['--timeout=300ms'])).toEqual(notChecked('300ms ran out'));
    expect(await answerOf(silent)).toEqual(notChecked('is empty'));

    // Blocks are counted without a state folder too.
    script('echo no types && exit 2 && jest');
    const withoutState = () => stop(p, ['--state-dir=false'], { env: { TMPDIR: p.path('folder.tmp') } });
    expect(resultIn(await withoutState()).errors).toMatchObject([{ code: 'NONZERO_EXIT' }]);
    expect(await withoutState()).toEqual(message(/still fail.*has edited nothing/));
  },
  JEST,
);
