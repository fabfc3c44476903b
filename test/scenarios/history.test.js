import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { codes } from '../support/child.js';
import {
  ANY_RUNNER,
  asPerson,
  EACH_FAMILY,
  fails,
  passes,
  quickScenario as scenario,
  times,
} from '../support/project.js';
import { REPO } from '../support/runners.js';

const changes = (fields) => ({ new: 0, stillFailing: 0, fixed: 0, dropped: 0, ...fields });
const moody = "test('moody', () => { expect(require('node:fs').existsSync('bad.tmp')).toBe(false); });";

/** Runs with the moody test passing for "P" and failing for "F", and returns the last result. */
async function play(p, outcomes, args) {
  let done;
  for (const outcome of outcomes) {
    if (outcome === 'F') p.write({ 'bad.tmp': '' });
    else p.remove('bad.tmp');
    done = await p.result(args);
  }
  return done;
}

scenario.vitestFirst(
  'each test is compared with the last run in which it ran',
  async (p) => {
    p.write({ 'a.test.js': fails('a'), 'b.test.js': passes('b') });
    const first = await p.result();
    expect([first.data.changes, first.data.failures[0].state]).toEqual([undefined, undefined]);
    expect((await p.run(['b.test'])).messages[0].metadata.totalTests).toBeUndefined();
    p.write({ 'a.test.js': ['', fails('a')], 'b.test.js': fails('b') });
    const second = await p.run();
    expect(second.messages[0].metadata).toMatchObject({
      totalTests: 2,
      estimatedDuration: first.data.summary.duration,
    });
    expect(second.complete().data).toMatchObject({
      changes: changes({ new: 1, stillFailing: 1 }),
      failures: [{ state: 'stillFailing', errorId: first.data.failures[0].errorId }, { state: 'new' }],
    });
    p.write({ 'a.test.js': passes('a'), 'b.test.js': passes('b') });
    expect(await p.result()).toMatchObject({ status: 'success', data: { changes: changes({ fixed: 2 }), flaky: [] } });
  },
  EACH_FAMILY,
);

scenario.vitestFirst(
  'skipping, renaming or deleting a red test is said once, and is no fix',
  async (p) => {
    p.write({ 'a.test.js': [fails('skipped'), fails('renamed'), passes()], 'b.test.js': fails('deleted') });
    await p.result();
    p.write({ 'a.test.js': ["test.skip('skipped', () => {});", passes('new name'), passes()] });
    p.remove('b.test.js');
    const done = await p.result();
    expect([done.status, done.data.changes]).toEqual(['warning', changes({ dropped: 3 })]);
    expect(done.headline).toMatch(/renamed.*skipped.*b\.test\.js > deleted/);
    expect((await p.result()).status).toBe('success');
  },
  EACH_FAMILY,
);

scenario.vitestFirst(
  'a filter, a shard, a broken file, a failed hook and another branch drop nothing',
  async (p) => {
    p.write({ 'a.test.js': [fails(), passes()], 'b.test.js': passes() });
    p.commit();
    await p.result();
    const expectQuiet = async (args) =>
      expect(codes((await p.result(args)).warnings)).not.toContain('FAILING_TESTS_DROPPED');
    for (const args of [['-t', 'passes'], ['--shard=1/2'], ['--shard=2/2']]) await expectQuiet(args);
    for (const start of ['const = ;', "beforeAll(() => { throw new Error('no'); });"]) {
      p.write({ 'a.test.js': [start, fails(), passes()] });
      await expectQuiet();
    }
    p.git('checkout', '-q', '-b', 'other');
    p.write({ 'a.test.js': passes() });
    await expectQuiet();
    p.git('checkout', '-qf', '-');
    expect((await p.result()).data.failures[0].state).toBe('stillFailing');
  },
  EACH_FAMILY,
);

scenario.vitestFirst('tests that a bail did not reach are not dropped', async (p) => {
  p.write({ 'a.test.js': [fails('one'), fails('two')], 'b.test.js': fails('three') });
  await p.result();
  const done = await p.result([...p.serial, p.pick('--bail', '--bail=1')]);
  expect([codes(done.warnings), done.data.changes.dropped]).toEqual([['BAILED'], 0]);
});

scenario.vitestFirst('a pass on a retry is flaky, with a command that tries again', async (p) => {
  p.configure({ vitest: { retry: 3 } });
  p.write({
    'a.test.js': [
      p.pick('jest.retryTimes(3);', ''),
      'let tries = 0;',
      "test('third time', () => { if (tries++ < 2) throw new Error('cold'); });",
      passes(),
    ],
  });
  const done = await p.result();
  expect(done).toMatchObject({ status: 'warning', data: { summary: { total: 2, flaky: 1, failed: 0 } } });
  expect(done.data.flaky).toMatchObject([
    { line: 3, totalRuns: 3, recentFailures: 2, failureRate: 0.67, flakinessScore: 0.5, message: 'cold' },
  ]);
  const { command, confidence } = done.actionSuggestions[0].automation;
  expect([confidence, (await p.shell(command)).complete().data.flaky[0].totalRuns]).toEqual([0.67, 6]);
});

scenario(
  'two flips on the same code are flaky, until the test is edited; one is not',
  async (p) => {
    p.write({ 'a.test.js': moody });
    p.commit();
    expect((await play(p, 'FP')).data.flaky).toEqual([]);
    p.write({ 'notes.md': 'other code' });
    expect((await play(p, 'FP')).data.flaky).toEqual([]);
    const done = await play(p, 'FP');
    expect(done).toMatchObject({
      status: 'success',
      data: { flaky: [{ totalRuns: 6, flakinessScore: 1, pattern: 'intermittent_failure' }] },
    });
    p.write({ 'a.test.js': passes('moody') });
    expect((await p.result()).data.flaky).toEqual([]);
  },
  ANY_RUNNER,
);

scenario.vitestFirst(
  'a test that fails only with others depends on order',
  async (p) => {
    p.write({
      'a.test.js': [
        'let used = false;',
        "test('uses', () => { used = true; });",
        "test('needs it fresh', () => { expect(used).toBe(false); });",
      ],
    });
    p.commit();
    await p.shell((await p.result()).data.failures[0].rerun);
    const done = await p.result();
    expect(done.data.flaky[0].pattern).toBe('order_dependent');
    expect((await p.shell(done.actionSuggestions[1].automation.command)).complete().data.summary.failed).toBe(1);
  },
  EACH_FAMILY,
);

scenario.vitestFirst(
  'suspects are what was edited since the tests passed, across commits, new files included',
  async (p) => {
    const source = (value) => ["import { rate } from './rate.js';", '', `export const price = () => ${value};`];
    p.write({
      'src/price.js': source('rate'),
      'src/rate.js': 'export const rate = 1;\n',
      'src/idle.js': '',
      'a.test.js': ["import { price } from './src/price.js';", "test('price', () => { expect(price()).toBe(1); });"],
    });
    p.commit();
    p.write({ 'src/idle.js': '// edited before the green run\n' });
    await p.result();
    p.write({ 'src/price.js': source('rate.missing.value') });
    p.git('commit', '-qm', 'break it', 'src/price.js');
    p.write({ 'src/new file ü.txt': ['1;', '2;'] });
    const index = fs.readFileSync(p.path('.git/index'));
    const done = await p.result([], { env: { TESTWIRE_OUTPUT_FILE: 'untracked.ndjson' } });
    expect(done.data.suspects).toEqual([
      {
        file: 'src/price.js',
        ranges: '3',
        reason: 'on_stack',
        functions: ['price'],
        diff: `- ${source('rate')[2]}\n+ ${source('rate.missing.value')[2]}`,
      },
      { file: 'src/new file ü.txt', ranges: '1-2', reason: 'edited', diff: '+ 1;\n+ 2;' },
    ]);
    expect([done.actionSuggestions[0].steps[0], index.equals(fs.readFileSync(p.path('.git/index')))]).toEqual([
      'Check the edit at src/price.js:3',
      true,
    ]);
    p.remove('untracked.ndjson');
    const { stdout, stderr } = await p.run([], asPerson);
    expect(stdout + stderr).toMatch(/Changes: 1 still failing\n.*Edited: src\/price\.js:3/);
  },
  EACH_FAMILY,
);

scenario(
  'without history the suspects are the uncommitted edits; git may be empty or absent',
  async (p) => {
    p.configure({ options: { stateDir: false } });
    p.write({ 'pkg/a.test.js': [passes(), fails()] });
    p.git('init', '-q');
    expect((await p.result()).data.suspects).toEqual([
      { file: 'pkg/a.test.js', ranges: '1-2', reason: 'edited', diff: `+ ${passes()}\n+ ${fails()}` },
    ]);
    p.commit();
    p.write({ 'pkg/a.test.js': [passes(), fails('edited')] });
    expect((await p.result()).data.suspects).toEqual([
      { file: 'pkg/a.test.js', ranges: '2', reason: 'edited', diff: `- ${fails()}\n+ ${fails('edited')}` },
    ]);
    const noGit = (
      await p.spawn(p.runner.node, ['node_modules/.bin/vitest', 'run'], { env: { PATH: '/nowhere' } }).exited
    ).complete();
    expect([noGit.data.suspects, noGit.warnings]).toEqual([undefined, []]);
  },
  ANY_RUNNER,
);

scenario(
  'parallel runs lose nothing; damaged and newer files break nothing; the rest is pruned',
  async (p) => {
    p.write({ 'a.test.js': fails() });
    await Promise.all(times(3, () => p.result()));
    const names = () => fs.readdirSync(p.path('.testwire/history'));
    expect(names()).toHaveLength(3);
    const [head, passed] = p.read(`.testwire/history/${names()[0]}`).split('\n');
    const copy = (fields) => `${JSON.stringify({ ...JSON.parse(head), ...fields })}\n${passed}\n`;
    p.write({
      ...Object.fromEntries(times(60, (n) => [`.testwire/history/exec_old${n}.ndjson`, copy({ time: 10 + n })])),
      '.testwire/history/exec_wide.ndjson': copy({ time: 1, selection: 'whole suite', executed: 999 }),
      '.testwire/history/exec_cut.ndjson': head.slice(0, 40),
      '.testwire/history/exec_odd.ndjson': copy({ failures: [null] }),
      '.testwire/history/exec_newer.ndjson': '{"version":99}\n',
    });
    const done = await p.result();
    expect([done.data.failures[0].state, done.warnings]).toEqual(['stillFailing', []]);
    expect(names()).toHaveLength(52);
    expect(names()).toEqual(expect.arrayContaining(['exec_newer.ndjson', 'exec_wide.ndjson']));
  },
  ANY_RUNNER,
);

scenario(
  'a state folder of version 1 opens whole',
  async (p) => {
    fs.cpSync(path.join(REPO, 'test/fixtures/state-1'), p.path('.testwire'), { recursive: true });
    expect((await p.testwire(['show', 'was red'])).document.data).toMatchObject({
      failures: [{ line: 2, error: { expected: '2' } }],
      logs: [{ text: 'noted' }],
    });
    expect((await p.testwire(['coverage'])).document.data.gaps).toMatchObject([
      { file: 'lib.js', uncoveredLines: [3] },
    ]);
    p.write({ 'a.test.js': [passes('was red'), fails('was green')] });
    const run = await p.run();
    expect([run.messages[0].metadata.totalTests, run.complete().data.changes]).toEqual([
      3,
      changes({ new: 1, fixed: 1, dropped: 1 }),
    ]);
  },
  ANY_RUNNER,
);
