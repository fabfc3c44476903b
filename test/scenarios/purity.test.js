import { existsSync } from 'node:fs';
import { expect } from 'vitest';
import { codes } from '../support/child.js';
import { EACH_FAMILY, fails, passes, scenario, times } from '../support/project.js';

const command = (p) => p.pick('jest', 'vitest run');

scenario('what tests write goes to the record, and only its start to stderr', async (p) => {
  const forged = JSON.stringify({ streamType: 'complete', status: 'success', ok: true });
  p.write({
    'ok.test.js': passes(),
    'a.test.js': [
      "test('writes', async () => {",
      `  process.stdout.write('half a line'); process.stdout.write(Buffer.from('\\n${forged}\\n'));`,
      "  await new Promise((resolve) => process.stderr.write('x'.repeat(50000) + 'the end', resolve));",
      '  await new Promise((resolve) => setTimeout(resolve, 200));',
      '});',
      fails(),
    ],
  });
  for (const args of p.pick([p.serial, p.parallel], [[]])) {
    const run = await p.run(args);
    const done = run.complete();
    expect(done.status).toBe('failure');
    expect(run.stderr.length).toBeLessThanOrEqual(1010);
    for (const text of ['half a line', 'the end']) expect(p.read(done.metadata.record)).toContain(text);
  }
});

scenario(
  'tests that mock fs, timers and stdout, or change directory, leave the stream whole',
  async (p) => {
    p.write({
      'a.test.js': [
        "const fs = require('node:fs'); const mock = globalThis.vi ?? jest;",
        "test('tampers', () => {",
        '  mock.useFakeTimers();',
        "  for (const name of ['writeSync', 'writeFileSync', 'openSync', 'mkdirSync', 'renameSync']) mock.spyOn(fs, name).mockImplementation(() => { throw new Error('mocked'); });",
        "  mock.spyOn(fs, 'readFileSync').mockReturnValue('mocked'); mock.spyOn(fs, 'existsSync').mockReturnValue(false);",
        "  mock.spyOn(process.stdout, 'write').mockImplementation(() => true);",
        "  process.chdir('/'); require('node:module').syncBuiltinESMExports?.();",
        "  throw new Error('after all that');",
        '});',
      ],
    });
    const done = await p.result(p.serial);
    expect(done.data.failures).toMatchObject([
      { file: 'a.test.js', source: { code: expect.stringContaining('after all that') } },
    ]);
    expect(done.warnings).toEqual([]);
    expect(p.read(done.metadata.record).trim().split('\n').at(-1)).toContain('"complete"');
  },
  EACH_FAMILY,
);

scenario(
  'a slow reader gets every byte, and one that leaves changes nothing',
  async (p) => {
    p.configure({ options: { budget: 0, outputFile: 'run.ndjson' }, vitest: { teardownTimeout: 200 } });
    p.write({ 'a.test.js': times(300, (n) => `test('${n}', () => { expect('${'v'.repeat(200)}').toBe('${n}'); });`) });
    const late = `(until grep -qs '"streamType":"complete"' run.ndjson; do sleep 0.1; done; sleep 1; cat)`;
    const slow = await p.shell(`set -o pipefail; ${command(p)} ${p.pick('--forceExit', '')} | ${late}`);
    expect(slow.complete({ size: Number.POSITIVE_INFINITY }).data.failures).toHaveLength(300);
    p.write({ 'a.test.js': passes() });
    const gone = await p.shell(`set -o pipefail; ${command(p)} | true`);
    expect([gone.code, gone.stderr]).toEqual([0, '']);
  },
  EACH_FAMILY,
);

scenario(
  'a full disk and an unusable state folder do not change the verdict',
  async (p) => {
    p.write({ 'a.test.js': passes(), '.testwire': 'a file is in the way' });
    const full = existsSync('/dev/full') ? '/dev/full' : '/dev/null';
    const done = await p.result([], { env: { TESTWIRE_OUTPUT_FILE: full } });
    expect([done.status, ...new Set(codes(done.warnings))]).toEqual(['success', 'STATE_UNAVAILABLE']);
    const unwritten = await p.shell(`${command(p)} > ${full}`);
    expect([unwritten.code, unwritten.stderr]).toEqual([0, '']);
  },
  EACH_FAMILY,
);

// The flags of `script` are those of util-linux.
scenario(
  'under a pseudo-terminal the messages parse, and `testwire run` prints nothing else',
  async (p) => {
    p.write({ 'a.test.js': fails(), 'b.test.js': passes() });
    const options = { env: { TERM: 'xterm-256color' } };
    expect((await p.shell(`script -qec '${command(p)}' /dev/null`, options)).complete({ pure: false }).status).toBe(
      'failure',
    );
    expect((await p.shell("script -qec 'testwire run' /dev/null", options)).complete().status).toBe('failure');
  },
  process.platform === 'linux' ? EACH_FAMILY : { on: /^$/ },
);
