import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toLegacyDocument } from '../../../../packages/core/src/formats/legacy.ts';
import { readMessages, readResults } from '../../../../packages/core/src/index.ts';
import { accounted, codes } from '../../../support/child.js';
import { failure, resultOf, seeded } from '../../../support/results.js';
import { expectValid } from '../../../support/schema.js';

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
  (text) => Buffer.from(text, 'utf16le'),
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

test('runs that a tool has put in an array are all read, or none', async () => {
  const both = [...red, ...green];
  expect(await statuses(indented([both]))).toEqual(['failure', 'success']);
  expect(await statuses(compact([both]))).toEqual([]);
});

test('a complete that no start announced is ignored, before the run or inside it', async () => {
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
