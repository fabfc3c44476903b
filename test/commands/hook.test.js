import { expect } from 'vitest';
import { withRisingLimit } from '../support/child.js';
import { answerOf, prompt, start, stop } from '../support/hook.js';
import { fails, passes, scenario, sharedRun, times } from '../support/project.js';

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

/** Plays several turns of an agent in one project, and notes the hook's answers and the tests that ran. */
const turns = sharedRun(async (p) => {
  const tests = (matcher) => ["import { one } from './src/one.js';", counted(p, 'one', `expect(one).${matcher};`)];
  const source = (value) => p.write({ 'src/one.js': `export const one = ${value};` });
  const other = counted(p, 'other', "expect(require('node:fs').existsSync('off.tmp')).toBe(false);");
  p.write({ 'one.test.js': tests('toBe(1)'), 'gone.test.js': fails('gone'), 'other.test.js': other });
  source(1);
  p.commit();
  source(0);
  const seen = {};
  seen.noEdit = [await prompt(p), await stop(p, [], { cwd: 'src' }), ran(p)];

  await prompt(p);
  source(2);
  p.commit();
  const cursor = { input: '{"conversation_id":"one","status":"completed"}' };
  seen.atOnce = [...(await Promise.all([stop(p), stop(p, ['--agent', 'cursor'], cursor)])), ran(p)];
  source(3);
  seen.inTurn = [await stop(p, [], { input: '{"sessionId":"one"}' }), await stop(p), ran(p)];
  source(4);
  seen.third = await stop(p);
  source(5);
  seen.fourth = await stop(p);

  await prompt(p);
  p.write({ 'README.md': '' });
  seen.nextTurn = await stop(p);

  await prompt(p);
  p.write({ 'one.test.js': tests('toBeDefined()') });
  p.remove('gone.test.js');
  await p.result();
  seen.weakened = await stop(p);
  ran(p);
  seen.newSession = [await stop(p, [], { input: '{"session_id":"two"}' }), ran(p)];

  await prompt(p);
  p.write({ 'off.tmp': '' });
  seen.ignored = [(await stop(p)).decision, ran(p)];
  return seen;
}, JEST);

turns('a turn with no edit runs no test', ({ noEdit }) => {
  expect(noEdit).toEqual([{}, {}, '']);
});

turns(
  'an edit that breaks a test sends the agent back with the failure, although it is committed',
  ({ atOnce: [first] }) => {
    expect(first.decision).toBe('block');
    expect(resultIn(first).data.failures).toContainEqual(
      expect.objectContaining({ testName: 'one', error: { expected: '1', actual: '2' } }),
    );
  },
);

turns('two hooks that start at once, as in Cursor, share one run', ({ atOnce: [first, twin, names] }) => {
  expect([twin, names]).toEqual([{ followup_message: first.reason }, 'one other']);
});

turns('two hooks that start one after the other, as in Copilot, share one run', ({ inTurn: [first, twin, names] }) => {
  expect([first.decision, twin, names]).toEqual(['block', first, 'one']);
});

turns('the agent is sent back three times in a row, and no more', ({ third, fourth }) => {
  expect(third.decision).toBe('block');
  expect(fourth).toEqual(message(/still fail: 2 of 3 tests failed.* 3 times in a row/));
});

turns('the next turn names the failures that were given up, and is not blocked', ({ nextTurn }) => {
  expect(nextTurn).toEqual(message(/gave up: gone\.test\.js > gone, one\.test\.js > one\.$/));
});

turns(
  "the person is told of deleted and weakened tests, although the agent's own run took the warnings",
  ({ weakened }) => {
    expect(weakened).toEqual(message(/skipped or gone: gone\.test\.js > gone\..*only to tests.*one\.test\.js > one/));
  },
);

turns('a new session on code that has passed runs no test', ({ newSession }) => {
  expect(newSession).toEqual([{}, '']);
});

turns('a new file that git ignores is an edit if a test has looked for it', ({ ignored }) => {
  expect(ignored).toEqual(['block', 'other']);
});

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

const notChecked = (cause) => message(`^testwire: the tests were not checked, because .*${cause}`);

/** Lays out a project with a passing test and this script. By default the script says that it has begun, and hangs. */
function withScript(p, test = 'echo waits >> runs.tmp && sleep 600 && jest') {
  p.write({ 'a.test.js': passes(), 'package.json': JSON.stringify({ scripts: { test } }) });
  p.commit();
}

for (const [what, args, options, cause] of [
  ['its input is not JSON', [], { input: 'not JSON' }, 'not a JSON object'],
  ['no input comes', [], { input: null }, 'is empty'],
  ['its limit is no duration', ['--timeout', 'soon'], {}, '--timeout is "soon"'],
  ['a flag is unknown', ['--loud'], {}, 'unknown flag --loud'],
  ['its limit runs out', ['--timeout=300ms'], {}, '300ms ran out'],
  ['its command starts no runner', ['--command', 'true'], {}, 'no Jest or Vitest ran'],
])
  scenario(
    `the hook says that it has not checked when ${what}`,
    async (p) => {
      withScript(p);
      expect(await stop(p, args, options)).toEqual(notChecked(cause));
    },
    { ...JEST, concurrent: true },
  );

scenario(
  'the hook says nothing after a turn that was aborted',
  async (p) => {
    withScript(p);
    expect(await stop(p, [], { input: '{"status":"aborted"}' })).toEqual({});
  },
  JEST,
);

scenario(
  'a running call of the hook is in the way of another, and a killed one is not',
  async (p) => {
    withScript(p);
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
  },
  JEST,
);

scenario(
  'blocks are counted without a state folder too',
  async (p) => {
    withScript(p, 'echo no types && exit 2 && jest');
    const withoutState = () => stop(p, ['--state-dir=false'], { env: { TMPDIR: p.path('folder.tmp') } });
    expect(resultIn(await withoutState()).errors).toMatchObject([{ code: 'NONZERO_EXIT' }]);
    expect(await withoutState()).toEqual(message(/still fail.*has edited nothing.*kept the tests from running/));
  },
  JEST,
);

scenario(
  'the hook blocks when package.json cannot be read',
  async (p) => {
    withScript(p);
    p.write({ 'package.json': '{' });
    expect((await stop(p)).reason).toContain('package.json cannot be read');
  },
  JEST,
);
