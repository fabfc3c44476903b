import { expect } from 'vitest';
import { codes } from '../support/child.js';
import { EACH_FAMILY, fails, passes, quickScenario as scenario, times } from '../support/project.js';
import { expectValid } from '../support/schema.js';

scenario.vitestFirst('a green run is short and has nothing to suggest', async (p) => {
  p.write({ 'a.test.js': passes(), 'b.test.js': passes() });
  const run = await p.run();
  expect(run.complete({ size: 1600 })).toMatchObject({
    status: 'success',
    headline: '2 tests passed',
    actionSuggestions: [],
    warnings: [],
  });
  expect(run.stderr).toBe('');
});

const mixed = {
  'test/cart.test.js': [
    "describe('cart', () => {",
    passes('sums'),
    fails('adds tax'),
    "test.skip('rounds', () => {});",
    "test.todo('converts');",
    '});',
  ],
  'test/other.test.js': passes(),
};

scenario.jestFirst('a red run has the counts, the place, and a command for all that failed', async (p) => {
  p.write(mixed);
  const done = await p.result(p.parallel);
  expect(done.data.summary).toMatchObject({
    total: 5,
    passed: 2,
    failed: 1,
    skipped: 2,
    todo: 1,
    problems: 1,
    passRate: 40,
  });
  expect(done.headline).toMatch(/^1 of 5 tests failed: .* at test\/cart\.test\.js:3$/);
  expect(done.data.suites).toMatchObject([{ name: 'cart.test.js', status: 'failed', total: 4 }]);
  expect([done.metadata.parallel, codes(done.warnings)]).toEqual([true, ['SKIPPED_TESTS']]);
  const again = await p.shell(done.actionSuggestions[0].automation.command);
  expect(again.complete().data.summary).toMatchObject({ total: 4, failed: 1 });
});

scenario.vitestFirst('the first failure arrives while tests still run', async (p) => {
  // Vitest 3 and 4 may hold a result back until another event follows it, hence the pauses.
  const wait =
    "async () => { while (!require('node:fs').existsSync('go.tmp')) await new Promise((resolve) => setTimeout(resolve, 20)); }";
  p.write({
    'a.test.js': [
      fails('early'),
      "test.each([1, 2])('pause', () => new Promise((resolve) => setTimeout(resolve, 250)));",
      `test('waits', ${wait}, 90000);`,
    ],
  });
  const run = p.start();
  await run.until(({ messages }) => messages.some(({ failure }) => failure?.test === 'early'));
  expect(run.ended).toBeUndefined();
  p.write({ 'go.tmp': '' });
  expect((await run.exited).complete().data.summary.passed).toBe(3);
});

scenario.jestFirst(
  'progress per test gives every test, and the record the same ones',
  async (p) => {
    p.write(mixed);
    const run = await p.run([], { env: { TESTWIRE_PROGRESS: 'test', TESTWIRE_OUTPUT_FILE: 'out/new/run.tmp' } });
    const record = p.read(run.complete().metadata.record);
    const lines = record
      .trim()
      .split('\n')
      .map((line) => expectValid(JSON.parse(line)));
    const results = (messages) =>
      [
        ...new Map(
          messages.flatMap(({ result }) => (result ? [[result.testId, `${result.testName} ${result.status}`]] : [])),
        ).values(),
      ].sort();
    expect(results(run.messages)).toEqual([
      'adds tax failed',
      'converts todo',
      'passes passed',
      'rounds skipped',
      'sums passed',
    ]);
    expect([results(lines), p.read('out/new/run.tmp')]).toEqual([results(run.messages), record]);
  },
  EACH_FAMILY,
);

scenario.vitestFirst(
  'progress per file, and none',
  async (p) => {
    p.write(mixed);
    const files = async (TESTWIRE_PROGRESS) =>
      (await p.run([], { env: { TESTWIRE_PROGRESS } })).messages.flatMap(({ completedFiles }) => completedFiles ?? []);
    expect([await files('file'), await files('none')]).toEqual([[1, 2], []]);
  },
  EACH_FAMILY,
);

scenario.vitestFirst(
  'with the stream off there is one document, with the chosen fields',
  async (p) => {
    p.configure({ options: { stream: false, pretty: true, fields: ['data.failures.line'] } });
    p.write(mixed);
    const { stdout } = await p.run();
    expect(stdout).toMatch(/^\{\n {2}"streamType"/);
    expect(JSON.parse(stdout)).toEqual({
      streamType: 'complete',
      status: 'failure',
      ok: false,
      schemaVersion: '1.4.0',
      executionId: expect.any(String),
      data: { failures: [{ line: 3 }] },
    });
  },
  EACH_FAMILY,
);

scenario(
  'an earlier version of 1.1.0 or later changes only the label',
  async (p) => {
    p.write({ 'a.test.js': passes() });
    for (const version of ['1.3.0', '1.2.0', '1.1.0']) {
      const { messages } = await p.run([], { env: { TESTWIRE_VERSION: version } });
      const [first, last] = [messages[0], messages.at(-1)];
      expect([first.schemaVersion, last.schemaVersion, codes(last.warnings)]).toEqual([version, version, []]);
    }
  },
  { on: /vitest4/ },
);

scenario.vitestFirst(
  'version 1.0.0 lists everything and has no later field',
  async (p) => {
    p.write({ ...mixed, 'rows.test.js': "test.each([1, 2, 3])('row %i', () => { throw new Error('same'); });" });
    const { document, stdout } = await p.run([], { env: { AQE_OUTPUT_VERSION: '1.0.0' } });
    expect([document.data.suites.length, document.data.failures.length]).toEqual([3, 4]);
    expect(stdout).not.toMatch(/"(streamType|ok|headline|errorId|kind|source|rerun|expected|problems|record|count)":/);
    expect(document.data.failures.at(-1).error.message).toMatch(/Expected: 2\nReceived: 1$/);
    const streamed = await p.run([], { env: { AQE_OUTPUT_VERSION: '1.0.0', AQE_OUTPUT_STREAM: 'on' } });
    expect(streamed.stdout).not.toMatch(/"(totalFiles|completedFiles|failure)":/);
    expect(streamed.messages.map(expectValid).at(-1).streamType).toBe('complete');
    expect(codes((await p.result([], { env: { TESTWIRE_VERSION: '3.0.0' } })).warnings)).toContain(
      'VERSION_UNAVAILABLE',
    );
  },
  EACH_FAMILY,
);

scenario.vitestFirst(
  'deterministic output is the same in workers and in series',
  async (p) => {
    p.configure({ options: { deterministic: true } });
    p.write({ ...mixed, ...Object.fromEntries(times(3, (n) => [`f${n}.test.js`, `console.log(${n}); ${fails()}`])) });
    p.commit();
    const [first, second] = [await p.run(p.parallel), await p.run(p.serial)];
    expect(first.complete()).toMatchObject({
      deterministic: true,
      timestamp: '1970-01-01T00:00:00.000Z',
      metadata: { duration: 0 },
    });
    expect(second.lines.at(-1)).toBe(first.lines.at(-1));
  },
  EACH_FAMILY,
);

scenario.jestFirst('a shard counts its own files', async (p) => {
  p.write(Object.fromEntries(times(5, (n) => [`f${n}.test.js`, passes()])));
  const run = await p.run(['--shard=2/2']);
  const { metadata, data } = run.complete();
  expect([metadata.shard, run.messages[0].metadata.totalFiles, data.summary.filesNotRun]).toEqual([
    { index: 2, count: 2 },
    data.summary.total,
    undefined,
  ]);
});

scenario.jestFirst(
  'huge names, messages, values and logs are cut, marked, and fit',
  async (p) => {
    p.write({
      'a.test.js': [
        "test('n'.repeat(30000), () => { throw new Error('😀'.repeat(2e6)); });",
        "test('noisy', () => { console.log('x'.repeat(1e6)); for (let n = 0; n < 300; n++) console.log(n); expect(Array(5000).fill(1)).toEqual([]); });",
      ],
    });
    const done = await p.result();
    expect([done.data.failures.length, codes(done.warnings)]).toEqual([
      2,
      expect.arrayContaining(['OUTPUT_TRUNCATED']),
    ]);
    const record = p.read(done.metadata.record).trim().split('\n');
    expect(Math.max(...record.slice(0, -1).map((line) => line.length))).toBeLessThan(150_000);
    expect(record.find((line) => line.includes('😀'))).toMatch(/…\[\d+ characters cut\]…/);
  },
  EACH_FAMILY,
);
