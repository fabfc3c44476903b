import { readdirSync } from 'node:fs';
import yaml from 'js-yaml';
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

const REVIEWS = {
  'one.out': [
    '[SECURITY] 🔴 Coupon code reaches the SQL query unescaped | File: src/coupon.ts | Task: general',
    '[SECURITY] ⚪ Retry delay is a magic number | File: src/coupon.ts | Task: general',
  ],
  'two.out': [
    'Here is what I found:',
    '- [logic] 🟠 Unescaped coupon code in the SQL query | File: ./src/coupon.ts:14 | Task: 4',
    '[logic] 🟡 No plan for a | in <b>names</b> | File: N/A | Task: general',
  ],
  'three.out': '[STYLE] ✅ No issues found\n',
  'four.out': '',
};

/** Keeps the run's record under this name, and returns its stdout. */
async function record(p, name, env = {}, args = []) {
  return (await p.run(args, { env: { TESTWIRE_OUTPUT_FILE: name, ...env } })).stdout;
}

async function consolidate(p, args, options) {
  const { document, code } = await p.testwire(['consolidate', ...args, '--budget', '0'], options);
  expect(code).toBe(document.ok ? 0 : 1);
  return { ...document, ...document.data };
}

const scores = ({ findings }) =>
  findings.map(({ consensus, description }) => `${consensus.found}/${consensus.of} ${description.split(':')[0]}`);

scenario(
  'a test is scored among the runs that ran it',
  async (p) => {
    p.write({
      'a.test.js': [
        fails('always'),
        "test('sometimes', () => { expect(process.env.OS).not.toBe('windows'); });",
        "(process.env.OS === 'mac' ? test.skip : test)('not on mac', () => { expect(1).toBe(3); });",
        passes(),
      ],
      'b.test.js': ["if (process.env.OS === 'linux') throw new Error('no display');", passes()],
      'c.test.js': ["if (process.env.OS === 'linux') throw new Error('no sound');", fails('beeps')],
    });
    for (const OS of ['linux', 'mac', 'windows']) await record(p, `${OS}/results.ndjson`, { OS });
    const files = ['linux', 'mac', 'windows', './mac'].map((folder) => `${folder}/results.ndjson`);
    const review = await consolidate(p, files);
    expect(review.agents.map(({ name }) => name)).toEqual(['linux/results', 'mac/results', 'windows/results']);
    expect(scores(review)).toEqual([
      '3/3 Test "always" fails',
      '2/2 Test "not on mac" fails',
      '2/2 Test "beeps" fails',
      '1/3 The file does not load',
      '1/3 The file does not load',
      '1/3 Test "sometimes" fails',
    ]);
    expect(review.findings.map(({ severity }) => severity).join()).toBe('high,high,high,critical,critical,high');
    expect(review.findings[5]).toMatchObject({ file: 'a.test.js', task: 'general', foundBy: ['windows/results'] });
    const task = review.tasks.find(({ title }) => title === 'Fix 3 findings in a.test.js');
    expect(task).toMatchObject({ size: 'M', severity: 'high' });
    expect(task.acceptanceCriteria[2]).toMatch(
      /^"sometimes" passes on windows\/results, as on linux\/results, mac\/results: `npx .*sometimes/,
    );
  },
  EACH_FAMILY,
);

scenario(
  'a trimmed stream counts for what it names, and not against what it leaves out',
  async (p) => {
    const name = (n) => `${'long '.repeat(n === 7 ? 30 : 1)}case ${n}`;
    p.write({
      'a.test.js': times(40, (n) => `test('${name(n)}', () => { expect(${n}).toBe(-1); });`),
      'b.test.js': "test.each([1, 2, 3, 4, 5, 6, 7])('row %i', () => { throw new TypeError('shared'); });",
    });
    p.write({ 'stdout.out': await record(p, 'whole.out') });
    p.write({ 'tiny.out': (await p.testwire(['show', '--budget', '2000'])).stdout });
    expect(p.read('stdout.out')).toMatch(/"more":.*"test":"long long[^"]*…"/);
    const both = await consolidate(p, ['whole.out', 'stdout.out']);
    expect(both.findings.map(({ consensus }) => consensus)).toEqual(times(47, () => ({ found: 2, of: 2 })));
    expect(both.tasks.map(({ size, issues }) => `${size} ${issues.length}`)).toEqual(['L 40', 'S 7']);

    const tiny = await consolidate(p, ['whole.out', 'tiny.out']);
    expect(new Set(tiny.findings.map(({ consensus }) => `${consensus.found}/${consensus.of}`))).toEqual(
      new Set(['2/2', '1/1']),
    );
    expect(tiny.warnings[0].message).toMatch(/^tiny counts \d+ failures that it does not name/);
    expect((await p.testwire(['consolidate', 'whole.out'])).stdout.length).toBeLessThanOrEqual(6001);
  },
  ANY_RUNNER,
);

scenario(
  'a stream does not count as a pass a test that it may have skipped',
  async (p) => {
    p.write({
      'a.test.js': [
        "(process.env.OS === 'mac' ? test.skip : test)('t', () => { expect(process.env.OS).toBe('linux'); });",
        "test.skip('nowhere', () => {});",
        passes(),
      ],
    });
    const systems = ['linux', 'mac', 'windows'];
    for (const OS of systems) p.write({ [`${OS}.out`]: await record(p, `${OS}.ndjson`, { OS }) });
    for (const ending of ['out', 'ndjson']) {
      const files = systems.map((OS) => `${OS}.${ending}`);
      expect(scores(await consolidate(p, files))).toEqual(['1/2 Test "t" fails']);
    }
  },
  ANY_RUNNER,
);

scenario(
  'a record, stdout and version 1.0.0 of one run agree',
  async (p) => {
    p.write({
      'a.test.js': [
        "describe('db', () => { beforeAll(() => { throw new Error('no db'); }); test('reads', () => {}); });",
        "test.each([1, 2, 3, 4, 5])('row %i', () => { throw new TypeError('shared'); });",
      ],
      'b.test.js': "import './nowhere.js';",
    });
    p.write({ 'stdout.out': await record(p, 'whole.out') });
    p.write({ 'old.out': (await p.testwire(['show', '--format-version', '1.0.0'])).stdout });
    expect(scores(await consolidate(p, ['whole.out', 'stdout.out', 'old.out']))).toEqual([
      '3/3 The file does not load',
      '3/3 A hook of "db" fails',
      ...times(5, (n) => `3/3 Test "row ${n + 1}" fails`),
    ]);
  },
  ANY_RUNNER,
);

scenario(
  'packages in one log are one agent, with paths from the root',
  async (p) => {
    p.write({ 'web/a.test.js': fails(), 'api/a.test.js': fails() });
    for (const folder of ['web', 'api']) p.write({ [`${folder}/vitest.config.mjs`]: p.read('vitest.config.mjs') });
    p.commit();
    const [web, api] = [await p.run([], { cwd: 'web' }), await p.run([], { cwd: 'api' })];
    p.write({ 'all.out': web.stdout + api.stdout, 'web.out': web.stdout });
    const { findings } = await consolidate(p, ['all.out', 'web.out']);
    expect(findings.map(({ file, consensus }) => [file, consensus.found, consensus.of])).toEqual([
      ['web/a.test.js', 2, 2],
      ['api/a.test.js', 1, 1],
    ]);
  },
  ANY_RUNNER,
);

scenario(
  'shards do not vouch for each other, namesakes stay apart, and finding lines of a run join it',
  async (p) => {
    p.write({ 'a.test.js': [fails('twin'), fails('twin')], 'b.test.js': fails('other'), 'c.test.js': passes() });
    for (const n of [1, 2]) p.write({ [`${n}.out`]: await record(p, 'last.tmp', {}, [`--shard=${n}/2`]) });
    p.write({ 'all.out': await record(p, 'last.tmp') });
    expect(scores(await consolidate(p, ['1.out', '2.out', 'all.out']))).toEqual([
      '2/2 Test "twin" fails',
      '2/2 Test "twin" fails',
      '2/2 Test "other" fails',
    ]);
    const input = (await p.testwire(['show', 'other', '--format', 'findings'])).stdout;
    const { findings } = await consolidate(p, ['all.out', '-'], { input });
    expect(findings.map(({ foundBy }) => foundBy)).toEqual([['all', 'VITEST'], ['all'], ['all']]);
  },
  ANY_RUNNER,
);

scenario(
  'runs that gave no result are unavailable, and a red run without a failed test is a finding',
  async (p) => {
    p.write({ 'a.test.js': passes('[X] 🔴 quoted | File: a | Task: 1') });
    const green = await record(p, 'green.out');
    await record(p, 'none.out', {}, ['no-such-file']);
    await record(p, 'idle.out', {}, ['-t', 'no such name']);
    const messages = p.read('green.out').trim().split('\n').map(JSON.parse);
    const error = { code: 'NONZERO_EXIT', message: 'The runner exited with code 1' };
    const late = { streamType: 'error', executionId: messages[0].executionId, timestamp: '', error };
    p.write({
      'cut.out': green.slice(0, -200),
      'empty.out': '',
      'prose.out': 'Error: rate limit reached\n',
      'late.out': green + JSON.stringify(late),
      'pretty.out': messages.map((message) => JSON.stringify(message, null, 2)),
    });
    const absent = ['none.out', 'idle.out', 'cut.out', 'empty.out', 'prose.out'];
    const nobody = await consolidate(p, absent);
    expect([nobody.status, codes(nobody.errors)]).toEqual(['error', ['NO_AGENT_AVAILABLE']]);
    expect(nobody.agents.map(({ reason }) => reason)).toEqual(
      [/NO_TESTS_FOUND/, /No test ran/, /STREAM_INCOMPLETE/, /empty/, /rate limit/].map((said) =>
        expect.stringMatching(said),
      ),
    );
    expect(await consolidate(p, ['green.out', 'pretty.out'])).toMatchObject({ status: 'success', tasks: [] });
    expect(await consolidate(p, ['green.out', ...absent])).toMatchObject({ status: 'warning', findings: [] });
    const red = await consolidate(p, ['green.out', '-', 'cut.out'], { input: p.read('late.out') });
    expect(red).toMatchObject({ status: 'failure', findings: [{ file: null, foundBy: ['stdin'] }] });
    expect(scores(red)).toEqual(['1/2 NONZERO_EXIT']);
  },
  ANY_RUNNER,
);

scenario(
  'finding lines are merged, scored and made into tasks',
  async (p) => {
    p.write(REVIEWS);
    const review = await consolidate(p, Object.keys(REVIEWS));
    expect(review.headline).toBe('3 findings (1 critical, 1 medium, 1 low) from 3 agents; 1 unavailable');
    expect(review.findings).toMatchObject([
      {
        consensus: { found: 2, of: 3 },
        severity: 'critical',
        description: 'Coupon code reaches the SQL query unescaped',
        file: 'src/coupon.ts',
        task: '4',
        foundBy: ['SECURITY', 'logic'],
      },
      { severity: 'medium', description: 'No plan for a | in <b>names</b>', file: null },
      { severity: 'low', consensus: { found: 1, of: 3 } },
    ]);
    expect(review.tasks.map(({ size, issues }) => `${size} ${issues.length}`)).toEqual(['M 2', 'S 1']);
    expect(review.tasks[0].acceptanceCriteria[0]).toContain('unescaped" in src/coupon.ts:14');

    const together = [...REVIEWS['one.out'], ...REVIEWS['two.out'], REVIEWS['three.out'], REVIEWS['one.out'][0]];
    const input = Buffer.from(`\ufeff${together.join('\r\n')}`, 'utf16le');
    expect((await consolidate(p, ['-', 'four.out'], { input })).data).toEqual(review.data);
  },
  ANY_RUNNER,
);

scenario(
  'a line that cannot be read is reported, and is no pass',
  async (p) => {
    p.write({
      'a.out': ['[A] ✅ No issues found', '[B] 🟣 Token is logged | File: a.ts | Task: 1'],
      'b.out': '[C] 🔴 Token is logged',
      'c.out': JSON.stringify({ result: REVIEWS['one.out'][0] }),
    });
    const unread = await consolidate(p, ['a.out']);
    expect([unread.status, codes(unread.warnings)]).toEqual(['error', ['UNREADABLE_FINDING']]);
    expect(unread.warnings[0]).toMatchObject({
      message: expect.stringMatching(/^a\.out, line 2 .*no severity/),
      details: expect.stringContaining('Token is logged'),
    });
    expect((await p.testwire(['consolidate', 'a.out'], asPerson)).stdout).toMatch(
      /a\.out, line 2.*\n.*Token is logged/,
    );
    const partial = await consolidate(p, ['b.out', 'c.out']);
    expect(partial.findings).toMatchObject([{ severity: 'critical', file: null }]);
    expect(codes(partial.warnings)).toEqual(['INCOMPLETE_FINDING', 'UNREADABLE_FINDING', 'AGENT_UNAVAILABLE']);
  },
  ANY_RUNNER,
);

scenario(
  'a review is Markdown, and is saved under the next number',
  async (p) => {
    p.write({ ...REVIEWS, '.local/reviews/checkout-flow-07.md': '' });
    const args = ['consolidate', ...Object.keys(REVIEWS), '--save', 'checkout', '--prd', 'docs/prd: v2.md'];
    const runs = await Promise.all(times(4, () => p.testwire(args, asPerson)));
    const saved = runs.map(({ stdout }) => /saved as \.local\/reviews\/checkout-(\d+)\.md/.exec(stdout)[1]);
    expect(saved.sort()).toEqual(['01', '02', '03', '04']);
    const [, matter, body] = p.read('.local/reviews/checkout-02.md').split(/^---\n/m);
    expect(yaml.load(matter)).toEqual({
      prd: 'docs/prd: v2.md',
      review: 2,
      date: expect.any(Date),
      agents: { SECURITY: 'available', logic: 'available', STYLE: 'available', four: 'unavailable' },
    });
    expect(body).toMatch(
      /^\n# Review: checkout\n\n- Tasks reviewed: 1 named in the findings \(4\)\n- Requirement documents checked: docs\/prd: v2\.md\n/,
    );
    expect(body.match(/^## .*/gm).join()).toBe('## Agents,## Findings,## Majority,## Single agent,## Tasks');
    expect(body).toContain('| [1/3] | 🟡 medium | No plan for a \\| in &lt;b>names&lt;/b> | N/A | logic |');
    expect(body).toMatch(/ {2}- Task: 4\n {2}- PRD: docs\/prd: v2\.md\n.*\n- \[ \] /s);

    p.remove('.local/reviews/checkout-01.md');
    expect((await p.testwire(args)).document.headline).toMatch(/checkout-05\.md$/);
    expect(await consolidate(p, ['three.out', '--save', '../feature/cart'])).toMatchObject({ ok: true, tasks: [] });
    expect(p.read('.local/reviews/feature-cart-01.md')).toMatch(/^---\nreview: 1\n.*\nAll agents passed/s);
    expect(readdirSync(p.path('.local'))).toEqual(['reviews']);
  },
  ANY_RUNNER,
);

scenario(
  'bad use is refused',
  async (p) => {
    p.write({ ...REVIEWS, '.local': '' });
    for (const [args, said] of [
      [[], 'name the streams'],
      [['one.out', 'gone.out'], 'gone.out: no such file'],
      [['one.out', '--save', '..'], '--save needs a name'],
      [['one.out', '--save', 'x'], 'cannot save the review in .local/reviews'],
    ]) {
      const { code, stdout, stderr } = await p.testwire(['consolidate', ...args]);
      expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining(said)]);
    }
  },
  ANY_RUNNER,
);
