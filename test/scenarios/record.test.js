import fs from 'node:fs';
import { expect } from 'vitest';
import { codes } from '../support/child.js';
import { ANY_RUNNER, EACH_FAMILY, fails, passes, quickScenario as scenario, times } from '../support/project.js';

scenario(
  'the state folder is private, ignores itself, and keeps the last 50 records',
  async (p) => {
    p.write({ 'a.test.js': passes() });
    p.commit();
    await p.result();
    expect([fs.statSync(p.path('.testwire')).mode & 0o777, p.git('status', '--short')]).toEqual([0o700, '']);
    p.write({
      ...Object.fromEntries(times(60, (n) => [`.testwire/runs/exec_${n}.ndjson`, ''])),
      '.testwire/runs/notes.txt': 'mine',
    });
    const { record } = (await p.result()).metadata;
    expect([
      fs.readdirSync(p.path('.testwire/runs')).length,
      p.exists(record),
      p.exists('.testwire/runs/notes.txt'),
    ]).toEqual([51, true, true]);
    fs.truncateSync(p.path(record), 200_000_001);
    await p.result();
    expect(p.exists(record)).toBe(false);
  },
  ANY_RUNNER,
);

scenario(
  "a state folder that holds the user's files does not hide them from git",
  async (p) => {
    p.configure({ options: { stateDir: 'reports' } });
    p.write({ 'a.test.js': passes() });
    p.commit();
    p.write({ 'reports/mine.txt': 'mine' });
    await p.result();
    expect(p.git('status', '--short', '--untracked-files=all')).toBe('?? reports/mine.txt\n');
  },
  ANY_RUNNER,
);

scenario.vitestFirst(
  'with stateDir false nothing is stored, and outputFile is replaced',
  async (p) => {
    p.configure({ options: { stateDir: false, outputFile: 'run.tmp' } });
    p.write({ 'a.test.js': passes(), 'run.tmp': 'from before\n' });
    expect((await p.result()).metadata.record).toBeUndefined();
    expect([p.exists('.testwire'), p.read('run.tmp').startsWith('{"streamType":"start"')]).toEqual([false, true]);
  },
  EACH_FAMILY,
);

scenario.jestFirst(
  'a full disk and an unusable folder are warnings that change no verdict',
  async (p) => {
    p.write({ 'a.test.js': passes(), '.testwire': 'a file' });
    const done = await p.result([], { env: { TESTWIRE_OUTPUT_FILE: '/dev/full' } });
    expect([done.status, codes(done.warnings)]).toEqual(['success', ['STATE_UNAVAILABLE', 'STATE_UNAVAILABLE']]);
    expect(done.warnings.map(({ message }) => message).join()).toMatch(/\.testwire.*ENOSPC/);
  },
  EACH_FAMILY,
);

scenario(
  'a run that is killed leaves what it knew',
  async (p) => {
    p.write({
      'a.test.js': [
        fails('before'),
        passes('quick'),
        "test('kills', () => { process.kill(process.pid, 'SIGKILL'); });",
      ],
    });
    await p.run(p.serial);
    const { status, data, errors } = (await p.testwire(['show'])).document;
    expect([status, codes(errors), data.summary.passed, data.failures[0].testName]).toEqual([
      'error',
      ['STREAM_INCOMPLETE'],
      1,
      'before',
    ]);
  },
  { on: /jest/ },
);

scenario(
  'a failure late in a run is on record, without its secret, when the next test kills the process',
  async (p) => {
    p.write({
      'a.test.js': [
        ...times(300, (n) => passes(`quick ${n}`)),
        "test('pays with made-up-4f9a7c31', () => { throw new Error('refused made-up-4f9a7c31'); });",
        "test('kills', () => { process.kill(process.pid, 'SIGKILL'); });",
      ],
    });
    await p.run(p.serial, { env: { PAY_TOKEN: 'made-up-4f9a7c31' } });
    const { failures } = (await p.testwire(['show'])).document.data;
    expect(failures).toMatchObject([
      { file: 'a.test.js', testName: 'pays with [redacted]', error: { message: 'refused [redacted]' } },
    ]);
  },
  { on: /jest30/ },
);

scenario.vitestFirst(
  'secrets reach neither the stream nor the state folder, and a rerun still selects the test',
  async (p) => {
    p.write({
      'a.test.js': [
        "test('signs in with made-up-4f9a7c31', () => {",
        '  console.log(process.env.PAY_TOKEN); process.stdout.write(process.env.PAY_TOKEN);',
        "  expect({ url: 'db://app:' + 'hunter'.repeat(2) + '@db', token: process.env.PAY_TOKEN }).toEqual({});",
        '});',
        passes(),
      ],
    });
    const env = { PAY_TOKEN: 'made-up-4f9a7c31' };
    const run = await p.run([], { env });
    const stored = await p.shell('cat .testwire/*/*');
    expect(run.stdout + run.stderr + stored.stdout).not.toMatch(/4f9a7c31|hunterhunter/);
    expect((await p.shell(run.complete().data.failures[0].rerun, { env })).complete().data.summary).toMatchObject({
      failed: 1,
      passed: 0,
    });
    expect((await p.run([], { env: { ...env, TESTWIRE_REDACT: 'off' } })).stdout).toContain('4f9a7c31');
  },
  EACH_FAMILY,
);

scenario(
  'an exit after many quick tests in band loses none of them',
  async (p) => {
    p.write({
      'a.test.js': [...times(400, (n) => passes(`quick ${n}`)), "test('quits', () => { process.exit(1); });"],
    });
    const done = await p.result(p.serial);
    expect([done.data.summary.passed, done.errors[0].message]).toEqual([
      400,
      expect.stringContaining('a.test.js > quits'),
    ]);
  },
  { on: /jest/ },
);
