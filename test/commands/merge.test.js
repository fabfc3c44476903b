import { expect } from 'vitest';
import { accounted, codes } from '../support/child.js';
import { source, testOf, totals, withCoverage } from '../support/coverage.js';
import { ANY_RUNNER, EACH_FAMILY, fails, passes, quickScenario as scenario, times } from '../support/project.js';

const save = (p, name, args, options) => p.result(args, { ...options, env: { TESTWIRE_OUTPUT_FILE: name } });
const merge = async (p, ...args) => (await p.testwire(['merge', ...args])).document;

for (const provider of ['istanbul', 'v8']) {
  scenario(
    `shards merge into what one run gives, with ${provider} coverage`,
    async (p) => {
      p.configure(withCoverage(provider));
      p.write({
        'src/pay.js': source,
        'src/db.js': "export function connect() { throw new Error('refused'); }\n",
        ...Object.fromEntries(
          ['fee(1)', "fee(2000, 'wire')", 'refund(() => 1)'].map((call, n) => [
            `f${n}.test.js`,
            [
              "import { connect } from './src/db.js';",
              ...testOf(call),
              "test('db', connect);",
              fails(),
              "test.todo('later');",
            ],
          ]),
        ),
      });
      const whole = await p.result([], { env: { TESTWIRE_STATE_DIR: 'false' } });
      for (const shard of [1, 2, 3]) await save(p, `${shard}.tmp`, [`--shard=${shard}/3`]);
      p.write({ 'again.tmp': p.read('2.tmp') });
      const merged = await merge(p, '3.tmp', 'again.tmp', '1.tmp', '2.tmp');
      const groups = ({ data }) => data.failures.map(({ errorId, file, count, also }) => [errorId, file, count, also]);
      expect({ ...merged.data.summary, duration: 0 }).toEqual({ ...whole.data.summary, duration: 0 });
      expect([groups(merged), merged.headline, codes(merged.warnings)]).toEqual([
        groups(whole),
        whole.headline,
        codes(whole.warnings),
      ]);
      // Jest's v8 provider makes up its branches from all files' ranges together, which no shard has.
      const comparable = ({ data }) =>
        totals(data.coverage).filter((_, metric) => !(p.isJest && provider === 'v8' && metric === 1));
      expect([comparable(merged), merged.data.coverage.gaps]).toEqual([comparable(whole), whole.data.coverage.gaps]);
    },
    EACH_FAMILY,
  );
}

scenario(
  'a missing, cut or trimmed shard is said',
  async (p) => {
    p.write({ 'a.test.js': passes(), 'b.test.js': passes() });
    for (const shard of [1, 2]) await save(p, `${shard}.tmp`, [`--shard=${shard}/2`]);
    expect(await p.testwire(['merge', '1.tmp', '2.tmp'])).toMatchObject({
      code: 0,
      document: { status: 'success', headline: '2 tests passed' },
    });
    expect(await p.testwire(['merge', '2.tmp'])).toMatchObject({
      code: 1,
      document: { status: 'error', headline: 'Shard 1 of 2 is missing' },
    });
    p.write({ 'cut.tmp': p.read('2.tmp').slice(0, -30), 'empty.tmp': '' });
    expect((await merge(p, '1.tmp', '2.tmp', 'cut.tmp')).errors).toEqual([
      { code: 'STREAM_INCOMPLETE', message: expect.stringMatching(/^cut\.tmp: /) },
    ]);
    expect(await p.testwire(['merge', '1.tmp', 'empty.tmp'])).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('empty.tmp'),
    });

    p.write({ 'a.test.js': times(200, (n) => fails(`case ${n}`)) });
    p.write({ 'stdout.tmp': (await p.run()).stdout });
    const trimmed = await merge(p, 'stdout.tmp', '--budget', '0');
    expect([accounted(trimmed.data), trimmed.warnings[0].message]).toEqual([
      200,
      'Failures were trimmed in stdout.tmp',
    ]);
  },
  ANY_RUNNER,
);

scenario(
  'paths of packages stay apart, and their commands run from the root',
  async (p) => {
    for (const name of ['api', 'web app'])
      p.write({ [`${name}/a.test.js`]: fails(), [`${name}/vitest.config.mjs`]: p.read('vitest.config.mjs') });
    p.commit();
    for (const cwd of ['api', 'web app']) await save(p, 'run.tmp', [], { cwd });
    const { data, actionSuggestions } = await merge(p, 'api/run.tmp', 'web app/run.tmp', '--output-file', 'merged.tmp');
    expect(data.failures.map(({ file, source, error }) => [file, source.file, error.stack.split(':')[0]])).toEqual(
      ['api', 'web app'].map((name) => times(3, () => `${name}/a.test.js`)),
    );
    expect((await p.shell(data.failures[1].rerun)).complete().metadata.cwd).toBe('web app');
    const all = await p.shell(actionSuggestions[0].automation.command);
    expect([all.code, all.messages.filter(({ status }) => status === 'failure').length]).toEqual([1, 2]);
    expect((await p.testwire(['show', '--from', 'merged.tmp', 'api/a.test.js'])).document.data.failures).toHaveLength(
      1,
    );
  },
  ANY_RUNNER,
);

scenario(
  'no command hides a red run in a log, and a brief line gets its counts from its record or has none',
  async (p) => {
    p.write({ 'red.test.js': [fails(), passes()], 'green.test.js': passes() });
    const [red, green] = [await p.run(['red.test']), await p.run(['green.test'])];
    const last = JSON.stringify(red.complete());
    const briefOf = ({ streamType, status, ok, headline, schemaVersion, executionId }, data) =>
      JSON.stringify({ streamType, status, ok, headline, schemaVersion, executionId, data });
    const failures = [{ testName: 'fails', file: 'red.test.js', line: 1, error: { expected: '2', actual: '1' } }];
    p.write({
      'green.tmp': green.stdout,
      'mixed.tmp': [last, green.stdout, green.stdout.split('\n')[0]],
      'cut.tmp': last.slice(0, 300),
      'brief.tmp': [briefOf(red.complete(), { failures }), briefOf(green.complete())],
      'wrong.tmp': briefOf(red.complete(), { failures: 7 }),
    });
    expect((await p.testwire(['consolidate', 'green.tmp', 'mixed.tmp'])).document.data.findings).toMatchObject([
      { description: expect.stringContaining('STREAM_INCOMPLETE') },
      { description: expect.stringContaining('Test "fails" fails') },
    ]);
    expect((await p.testwire(['consolidate', 'green.tmp', 'cut.tmp'])).document).toMatchObject({
      status: 'error',
      headline: expect.stringContaining('cut had failures before it broke off'),
    });
    expect((await merge(p, 'brief.tmp')).data.summary).toMatchObject({ total: 3, passed: 2, failed: 1 });
    expect(await p.testwire(['merge', 'wrong.tmp'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('line 1: data.failures is not valid'),
    });

    p.remove('.testwire');
    for (const args of [['merge'], ['show', '--from']]) {
      const { document } = await p.testwire([...args, 'brief.tmp']);
      expect(document).toMatchObject({ ok: false, data: { failures } });
      expect([document.data.summary, codes(document.warnings)[0]]).toEqual([undefined, 'INPUT_INCOMPLETE']);
    }
    const review = (await p.testwire(['consolidate', 'brief.tmp'])).document;
    expect([review.status, review.data.findings[0].file]).toEqual(['failure', 'red.test.js']);
  },
  ANY_RUNNER,
);
