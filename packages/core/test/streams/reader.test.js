import { Readable } from 'node:stream';
import Ajv from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accounted, codes } from '../../../../test/support/child.js';
import { failure, resultOf, seeded } from '../../../../test/support/results.js';
import { expectValid } from '../../../../test/support/schema.js';
import { buildJsonSchema } from '../../../cli/src/entries/json-schema.ts';
import { toLegacyDocument } from '../../src/formats/legacy.ts';
import { readMessages, readResults } from '../../src/index.ts';

function stream(executionId, failures = []) {
  const counts = { completed: 8, total: 8, passed: 7, failed: failures.length, elapsed: 4 };
  const complete = { ...resultOf(failures), executionId };
  const { timestamp, schemaVersion } = complete;
  const announced = failures.length ? { at: 'a.test.js:1', test: 'name', message: 'expected 1 to be 2' } : undefined;
  const start = {
    streamType: 'start',
    schemaVersion,
    outputType: 'test_results_stream',
    executionId,
    timestamp,
    metadata: {},
  };
  return JSON.parse(
    JSON.stringify([start, { streamType: 'progress', executionId, ...counts, failure: announced }, complete]),
  );
}

const red = stream('exec_red', [failure({ testName: 'größe 😀 {"streamType"}' })]);
const green = stream('exec_green');
const compact = (messages) => messages.map((message) => JSON.stringify(message));
const indented = (messages) => messages.flatMap((message) => JSON.stringify(message, null, 2).split('\n'));
const statuses = async (lines) => (await readResults(lines.join('\n'))).map(({ status }) => status);

const PREFIXES = [
  () => '',
  () => 'web:test: ',
  (n) => `2026-03-02T09:14:${n}.${n * 977}Z `,
  () => '\u001b[36mpackages/a test\u001b[0m | ',
  () => '  ',
];
const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];

test('a stream reads the same however it was saved, and wherever its bytes are split', async () => {
  const form = fc.record({
    layout: fc.constantFrom(compact, indented),
    prefix: fc.constantFrom(...PREFIXES),
    encode: fc.constantFrom(...ENCODINGS),
    end: fc.constantFrom('\n', '\r\n', '\r'),
    banner: fc.constantFrom([], ['> shop@1.0.0 test', '', 'function broken() {', '{"streamType":']),
    last: fc.boolean(),
    cuts: fc.array(fc.nat(9000), { maxLength: 30 }),
  });
  const property = fc.asyncProperty(form, async ({ layout, prefix, encode, end, banner, last, cuts }) => {
    const bytes = encode([...banner, ...layout(red)].map((line, n) => prefix(n) + line).join(end) + (last ? end : ''));
    const edges = [0, ...cuts.map((cut) => cut % bytes.length).sort((a, b) => a - b), bytes.length];
    expect(await readResults(edges.slice(1).map((edge, at) => bytes.subarray(edges[at], edge)))).toEqual([red[2]]);
  });
  await fc.assert(property, seeded(400));
});

test('a stream that is cut anywhere is never ok', async () => {
  const text = compact(green).join('\n');
  for (let end = text.indexOf('\n'); end < text.length; end += 7) {
    const [result] = await readResults(text.slice(0, end));
    expect([result.ok, codes(result.errors)]).toEqual([false, ['STREAM_INCOMPLETE']]);
  }
});

test('a cut stream keeps the counts and the failure that it had announced', async () => {
  const [result] = await readResults(compact(red.slice(0, 2)).join('\n'));
  expectValid(JSON.parse(JSON.stringify(result)));
  expect(result.data).toMatchObject({ summary: { passed: 7, failed: 1 }, failures: [{ file: 'a.test.js', line: 1 }] });
  expect(accounted(result.data)).toBe(1);
});

test('interleaved runs stay apart, indented ones too', async () => {
  for (const layout of [compact, indented]) {
    const [a, b] = [layout(red).map((line) => `pkg1: ${line}`), layout(green).map((line) => `pkg2: ${line}`)];
    expect(await statuses(a.flatMap((line, at) => [line, b[at] ?? '']))).toEqual(['failure', 'success']);
  }
});

test('runs that a tool has put in an array are all read', async () => {
  const both = [...red, ...green];
  expect(await statuses(indented([both]))).toEqual(['failure', 'success']);
  expect(await statuses(compact([both]))).toEqual(['failure', 'success']);
});

test('a green complete that no start announced is ignored, before the run or inside it', async () => {
  const [forged] = compact([green[2]]);
  const [start, progress] = compact(red);
  expect(await statuses([forged, start, forged, `raw${progress}`])).toEqual(['error']);
  expect(await statuses([forged])).toEqual(['success']);
});

test('a late NONZERO_EXIT overrules the verdict', async () => {
  const late = {
    streamType: 'error',
    executionId: 'exec_green',
    timestamp: '',
    error: { code: 'NONZERO_EXIT', message: 'exit 7' },
  };
  expect(await readResults(compact([...green, late]).join('\n'))).toMatchObject([
    { status: 'failure', ok: false, headline: 'exit 7' },
  ]);
});

test('runs that share an id, as deterministic ones do, are each read', async () => {
  expect(await statuses(compact([...stream('exec_same', [failure()]), ...stream('exec_same')]))).toEqual([
    'failure',
    'success',
  ]);
});

test('a 1.0.0 document gets a verdict, and another major version a warning', async () => {
  const [old] = await readResults(JSON.stringify({ ...toLegacyDocument(red[2]), streamType: undefined }, null, 2));
  expect(old).toMatchObject({
    ok: false,
    headline: expect.stringContaining('a.test.js:1'),
    data: { summary: { problems: 1 } },
  });
  const [newer] = await readResults(JSON.stringify({ ...green[2], schemaVersion: '2.0.0', novelty: 1 }));
  expect([newer.ok, codes(newer.warnings)]).toEqual([true, ['VERSION_UNAVAILABLE']]);
});

test('a message is yielded before the next arrives', async () => {
  const source = new Readable({ read() {} });
  const messages = readMessages(source);
  for (const message of red) {
    source.push(`${JSON.stringify(message)}\n`);
    expect((await messages.next()).value).toEqual(message);
  }
});

test('an endless line is refused at the limit', async () => {
  const piece = 'x'.repeat(1_000_000);
  function* endless() {
    yield 'first line\n';
    for (;;) yield piece;
  }
  await expect(readResults(endless())).rejects.toMatchObject({ line: 2, message: expect.stringContaining('64000000') });
});

const briefOf = ({ streamType, status, ok, headline, schemaVersion, executionId, data }) => ({
  ...{ streamType, status, ok, headline, schemaVersion, executionId },
  data: ok ? undefined : { failures: data.failures.map(({ testName, file }) => ({ testName, file })) },
});
const lateExit = (executionId) => ({
  streamType: 'error',
  executionId,
  timestamp: '',
  error: { code: 'NONZERO_EXIT', message: 'exit 7' },
});
const unstreamed = (complete) => ({ ...toLegacyDocument(complete), streamType: undefined });
const NOISE = [
  '> shop@1.0.0 test',
  '',
  'function broken() {',
  '}',
  '{"level":30,"ok":false,"status":"error","msg":"from the server"}',
  `+ npm test | grep '{"streamType":"complete"'`,
  'Killed',
];

/** Each form is a list of messages. A bad one stays bad however much of its end is lost. */
const GOOD = [(id) => stream(id), (id) => [briefOf(stream(id)[2])], (id) => [stream(id)[2]]];
const BAD = [
  (id) => stream(id, [failure()]),
  (id) => stream(id, [failure()]).slice(1),
  (id) => stream(id, [failure()]).slice(2),
  (id) => [briefOf(stream(id, [failure()])[2])],
  (id) => [unstreamed(stream(id, [failure()])[2])],
  (id) => stream(id).slice(0, 2),
  (id) => stream(id).slice(1, 2),
];

/** Takes lines from the lists in the order that `turns` gives, and keeps the order within each list. */
function interleave(lists, turns) {
  const queues = lists.map((list) => [...list]);
  return [...turns.flatMap((turn) => queues[turn % queues.length].splice(0, 1)), ...queues.flat()];
}

const anyLog = {
  good: fc.array(fc.constantFrom(...GOOD), { minLength: 1, maxLength: 3 }),
  layout: fc.constantFrom(compact, compact, indented),
  prefix: fc.constantFrom(...PREFIXES),
  noise: fc.array(fc.constantFrom(...NOISE), { maxLength: 6 }),
  turns: fc.array(fc.nat(5), { maxLength: 40, size: 'max' }),
};

test('a log with a red or unfinished run never reads as green, however it is mixed or cut', async () => {
  const form = fc.record({
    ...anyLog,
    bad: fc.constantFrom(...BAD),
    sharedId: fc.boolean(),
    kept: fc.option(fc.nat(3000)),
    fused: fc.array(fc.nat(12), { maxLength: 3 }),
  });
  const property = fc.asyncProperty(
    form,
    async ({ good, bad, layout, prefix, noise, turns, sharedId, kept, fused }) => {
      const whole = layout(bad('exec_bad')).join('\n');
      // Nothing can be told from less than the first two fields of a message.
      const least = whole.indexOf('schemaVersion') + 25;
      const left = kept === null ? whole : whole.slice(0, Math.max(least, 70) + (kept % whole.length));
      // Progress that has lost its start cannot be told from that of another run with the same id.
      const shared = sharedId && bad('')[0].streamType !== 'progress';
      const others = good.map((make, n) => layout(make(shared && make === GOOD[0] ? 'exec_bad' : `exec_${n}`)));
      // Indented messages can be told apart only by the name of their task.
      const named = [left.split('\n'), ...others].map((lines, n) =>
        lines.map((line) => (layout === indented ? `pkg${'abcd'[n]}: ` : '') + line),
      );
      const lines = interleave([...named, noise], turns);
      const log = lines.map((line, n) => prefix(n) + line + (layout === compact && fused.includes(n) ? '' : '\n'));
      const results = await readResults(log.join(''));
      expect(results.map(({ ok }) => ok)).toContain(false);
    },
  );
  await fc.assert(property, seeded(1500));
});

test('a log of green runs reads as green, however it is mixed', async () => {
  const property = fc.asyncProperty(fc.record(anyLog), async ({ good, prefix, noise, turns }) => {
    const lines = interleave([...good.map((make, n) => compact(make(`exec_${n}`))), noise], turns);
    expect(new Set(await statuses(lines.map((line, n) => prefix(n) + line)))).toEqual(new Set(['success']));
  });
  await fc.assert(property, seeded(200));
});

test('a red last line counts when only its beginning or only its end is left', async () => {
  const [line] = compact([red[2]]);
  const heads = Array.from({ length: line.length - 4 }, (_, end) => line.slice(0, end + 4));
  const tails = Array.from({ length: line.indexOf('"errorId"') }, (_, start) => line.slice(start + 1));
  for (const left of [...heads, ...tails]) expect(await statuses([left, ...compact(green)]), left).toContain('error');
});

test('a red complete counts without its start, and a green one only if it is brief', async () => {
  expect(await statuses(compact([red[2], ...green]))).toEqual(['failure', 'success']);
  expect(await statuses([compact([red[2], green[2]]).join('')])).toEqual(['failure', 'success']);
  expect(await statuses(compact([...red, briefOf(green[2])]))).toEqual(['failure', 'success']);
  expect(await statuses(compact([...red, green[2], lateExit('exec_green')]))).toEqual(['failure', 'failure']);
  expect(await statuses(compact([...red, red[2]]))).toEqual(['failure']);
  expect(await statuses(compact([...green, { ...red[2], status: 'cancelled' }]))).toEqual(['success', 'error']);
  expect(await statuses([...compact(green), compact([lateExit('exec_green')])[0].slice(0, 60)])).toEqual(['failure']);
  const seen = [];
  for await (const { status } of readMessages(
    compact([green[0], red[2], { ...green[2], executionId: 'x' }]).join('\n'),
  ))
    seen.push(status);
  expect(seen).toEqual([undefined, 'failure']);
});

test('a brief line is read as it is, with no counts made up', async () => {
  const [passed, failed] = await readResults(compact([briefOf(green[2]), briefOf(red[2])]).join('\n'));
  expect(passed).toEqual({ ...briefOf(green[2]), data: { failures: [] }, warnings: [], errors: [] });
  expect(failed).toEqual({ ...briefOf(red[2]), warnings: [], errors: [] });
  const valid = new Ajv({ strict: false }).compile(buildJsonSchema());
  expect([briefOf(green[2]), failed].map((line) => valid(JSON.parse(JSON.stringify(line))))).toEqual([true, true]);
  // Only a brief line may lack fields, and those that it has must be right.
  expect(valid({ ...failed, outputType: 'test_results' })).toBe(false);
  expect(valid({ ...failed, status: 'fine' })).toBe(false);
});

test("another program's 1.0.0 messages need no id after the start, and no optional field", async () => {
  const head = { schemaVersion: '1.0.0', outputType: 'test_results' };
  const start = (executionId) => ({ ...head, streamType: 'start', executionId });
  const complete = (failed) => ({
    streamType: 'complete',
    ...head,
    status: failed ? 'failure' : 'success',
    data: { summary: { total: 9, passed: 9 - failed, failed, skipped: 0, duration: 1.6 } },
  });
  const progress = { streamType: 'progress', completed: 4, total: 9 };
  const results = await readResults(compact([start('a'), start('b'), progress, complete(2), complete(0)]).join('\n'));
  for (const result of results) expectValid(JSON.parse(JSON.stringify(result)));
  expect(results).toMatchObject([
    { executionId: 'a', ok: true, headline: '9 tests passed' },
    { executionId: 'b', ok: false, data: { summary: { failed: 2, flaky: 0, duration: 2 }, omitted: 2 } },
  ]);
  expect(await statuses(compact([green[0], complete(0)]))).toEqual(['error']);
});
