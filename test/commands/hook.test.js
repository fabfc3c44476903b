import { expect } from 'vitest';
import { withRisingLimit } from '../support/child.js';
import { answerOf, prompt, start, stop } from '../support/hook.js';
import { fails, passes, scenario, times } from '../support/project.js';

const JEST = { on: /jest30/ };
const message = (pattern) => ({ systemMessage: expect.stringMatching(pattern) });
const resultIn = ({ reason }) => JSON.parse(reason.split('\n')[1]);

/** This test adds its name to runs.tmp each time it runs. */
const counted = (p, name, body = '') =>
  `test('${name}', () => { require('node:fs').appendFileSync(${JSON.stringify(p.path('runs.tmp'))}, '${name} '); ${body} });`;

/** Returns the names of the counted tests that have run since it was last asked. */
function ran(p) {
  const names = p.exists('runs.tmp') ? p.read('runs.tmp').trim().split(' ').sort() : [];
  // A test may be about to write its name.
  if (names[0]) p.remove('runs.tmp');
  return names.join(' ');
}

scenario(
  'the hook checks what a turn edited, and sends the agent back while it makes progress',
  async (p) => {
    const tests = (matcher) => ["import { one } from './src/one.js';", counted(p, 'one', `expect(one).${matcher};`)];
    const source = (value) => p.write({ 'src/one.js': `export const one = ${value};` });
    const other = counted(p, 'other', "expect(require('node:fs').existsSync('off.tmp')).toBe(false);");
    p.write({ 'one.test.js': tests('toBe(1)'), 'gone.test.js': fails('gone'), 'other.test.js': other });
    source(1);
    p.commit();
    source(0);
    expect([await prompt(p), await stop(p, [], { cwd: 'src' }), ran(p)]).toEqual([{}, {}, '']);

    // A commit hides nothing. Cursor starts both hooks at once, and Copilot one after the other.
    await prompt(p);
    source(2);
    p.commit();
    const cursor = { input: '{"conversation_id":"one","status":"completed"}' };
    const [first, twin] = await Promise.all([stop(p), stop(p, ['--agent', 'cursor'], cursor)]);
    expect([first.decision, twin, ran(p)]).toEqual(['block', { followup_message: first.reason }, 'one other']);
    expect(resultIn(first).data.failures).toContainEqual(
      expect.objectContaining({ testName: 'one', error: { expected: '1', actual: '2' } }),
    );
    source(3);
    const second = await stop(p, [], { input: '{"sessionId":"one"}' });
    expect([second.decision, await stop(p), ran(p)]).toEqual(['block', second, 'one']);
    source(4);
    expect((await stop(p)).decision).toBe('block');
    source(5);
    expect(await stop(p)).toEqual(message(/still fail: 2 of 3 tests failed.* 3 times in a row/));
    await prompt(p);
    p.write({ 'README.md': '' });
    expect(await stop(p)).toEqual(message(/gave up: gone\.test\.js > gone, one\.test\.js > one\.$/));

    // The agent's own run takes these warnings, and the person still gets them.
    await prompt(p);
    p.write({ 'one.test.js': tests('toBeDefined()') });
    p.remove('gone.test.js');
    await p.result();
    expect(await stop(p)).toEqual(
      message(/skipped or gone: gone\.test\.js > gone\..*only to tests.*one\.test\.js > one/),
    );
    ran(p);
    expect([await stop(p, [], { input: '{"session_id":"two"}' }), ran(p)]).toEqual([{}, '']);

    // Git ignores this file, but a test has looked for it.
    await prompt(p);
    p.write({ 'off.tmp': '' });
    expect([(await stop(p)).decision, ran(p)]).toEqual(['block', 'other']);
  },
  JEST,
);

scenario(
  'an edit during the run is checked at the next stop, and a time-out hides no failure',
  async (p) => {
    const fs = "require('node:fs')";
    const wait = `while (!${fs}.existsSync('go.tmp')) await new Promise((resolve) => setTimeout(resolve, 20));`;
    p.configure({ options: { stateDir: 'state' } });
    p.scripts({ test: 'exit 1', unit: 'jest' });
    p.write({
      'data.json': '1',
      'a.test.js': [
        counted(p, 'a', `expect(${fs}.readFileSync('data.json', 'utf8')).toBe('1');`),
        `test('waits', async () => { ${wait} }, 100000);`,
      ],
    });
    p.commit();
    const unit = ['--script', 'unit'];
    const child = start(p, unit);
    await child.until(() => ran(p));
    p.write({ 'data.json': '2', 'go.tmp': '' });
    expect(await answerOf(child)).toEqual(message(/data\.json changed while the tests ran, and that was not checked/));
    p.remove('go.tmp');
    await prompt(p);
    const timeOut = (limit) => stop(p, [...unit, '--timeout', limit]);
    const { errors, data } = resultIn(await withRisingLimit(timeOut, ({ reason }) => reason, ['5s', '20s', '60s']));
    expect([errors[0].code, data.failures[0].testName]).toEqual(['TIMED_OUT', 'a']);
    expect([p.exists('state/hook'), p.exists('.testwire')]).toEqual([true, false]);
  },
  JEST,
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
    expect(await stop(p)).toEqual(message(/still fail: 9 of 10.*has edited nothing.*may have kept later steps/));
    expect([await prompt(p), await stop(p)]).toEqual([{}, {}]);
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
    expect(await stop(p, ['--timeout=300ms'])).toEqual(notChecked('300ms ran out'));
    expect(await stop(p, ['--command', 'true'])).toEqual(notChecked('no Jest or Vitest ran'));
    expect(await answerOf(silent)).toEqual(notChecked('is empty'));

    // Blocks are counted without a state folder too.
    script('echo no types && exit 2 && jest');
    const withoutState = () => stop(p, ['--state-dir=false'], { env: { TMPDIR: p.path('folder.tmp') } });
    expect(resultIn(await withoutState()).errors).toMatchObject([{ code: 'NONZERO_EXIT' }]);
    expect(await withoutState()).toEqual(message(/still fail.*has edited nothing.*kept the tests from running/));
    p.write({ 'package.json': '{' });
    expect((await stop(p)).reason).toContain('package.json cannot be read');
  },
  JEST,
);
