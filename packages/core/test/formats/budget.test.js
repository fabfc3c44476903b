import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accounted, codes } from '../../../../test/support/child.js';
import { times } from '../../../../test/support/project.js';
import { anyResult, anyText, failure, resultOf, seeded } from '../../../../test/support/results.js';
import { expectValid } from '../../../../test/support/schema.js';
import { renderDocument } from '../../src/formats/render.ts';
import { newStamp } from '../../src/system/clock.ts';
import { resolveOptions } from '../../src/system/options.ts';
import { createDocument } from '../../src/wire/document.ts';

const render = (document, config) => renderDocument(document, resolveOptions({ config, env: {} })).trimEnd();
const shown = (document, config) => JSON.parse(render(document, config));
const anyBudget = fc.oneof(fc.constantFrom(2000, 6000), fc.integer({ min: 2000, max: 40_000 }));
const wrongValue = (file, n) =>
  failure({ file, line: n + 1, testName: `case ${n}`, error: { message: `expected ${n} to be -1` } });

test('any result fits any budget, keeps its verdict, and accounts for every failure', () => {
  const property = fc.property(anyResult, anyBudget, (full, budget) => {
    const before = JSON.stringify(full);
    const line = render(full, { budget });
    expect(line.length).toBeLessThanOrEqual(budget);
    expect(line).not.toMatch(/(?<!\\)(\\\\)*\\ud[89a-f]/);
    const fitted = expectValid(JSON.parse(line));
    expect(Object.keys(fitted).slice(0, 4)).toEqual(['streamType', 'status', 'ok', 'headline']);
    expect([fitted.status, fitted.ok, fitted.data.summary]).toEqual([
      full.status,
      full.ok,
      JSON.parse(before).data.summary,
    ]);
    expect(accounted(fitted.data)).toBe(full.data.summary.problems ?? 0);
    expect(fitted.errors[0]?.code).toBe(full.errors[0]?.code);
    if (before.length > budget) expect(codes(fitted.warnings)).toContain('OUTPUT_TRUNCATED');
    expect([JSON.stringify(full), render(full, { budget })]).toEqual([before, line]);
  });
  fc.assert(property, seeded(150));
});

test('any other document fits any budget and keeps its verdict', () => {
  const finding = fc.record({ description: anyText, foundBy: fc.array(anyText, { maxLength: 40 }) });
  const property = fc.property(
    fc.array(finding, { maxLength: 80, size: 'max' }),
    anyText,
    anyBudget,
    (found, headline, budget) => {
      const findings = found.map((item) => ({
        consensus: { found: 1, of: 2 },
        severity: 'low',
        file: null,
        task: 'general',
        ...item,
      }));
      const full = createDocument(newStamp('seed'), {
        outputType: 'review',
        status: 'failure',
        headline,
        duration: 0,
        data: { agents: [], findings, tasks: [] },
      });
      const line = render(full, { budget });
      expect(line.length).toBeLessThanOrEqual(budget);
      const fitted = expectValid(JSON.parse(line));
      expect(fitted).toMatchObject({ status: 'failure', ok: false, headline: full.headline });
      const missing = findings.length - fitted.data.findings.length;
      if (missing) expect(fitted.warnings.at(-1).message).toContain(`${missing} of findings`);
    },
  );
  fc.assert(property, seeded(100));
});

test.each([
  ['another type', { error: { type: 'TypeError', message: 'x is null' } }],
  ['another matcher', { error: { message: 'expected [] to have a length of 3' } }],
  ['the same matcher in a file of its own', { file: 'z.test.js', error: { message: 'expected 7 to be 8' } }],
])('a lone error of %s is shown in full beside hundreds of similar ones', (_, fields) => {
  const many = times(8, (f) => times(50, (n) => wrongValue(`f${f}.test.js`, n))).flat();
  const { data } = shown(resultOf([...many, failure({ file: 'f5.test.js', line: 99, testName: 'lone', ...fields })]));
  expect(data.failures.map(({ testName }) => testName)).toContain('lone');
});

test('rows of one table do not crowd out other files', () => {
  const rows = times(500, (n) => ({ ...wrongValue('a.test.js', n), line: 3 }));
  const { data } = shown(resultOf([...rows, ...times(25, (n) => wrongValue(`other${n}.test.js`, 0))]));
  const files = [...data.failures.map(({ file }) => file), ...data.more.map(({ at }) => at.split(':')[0])];
  expect(new Set(files).size).toBe(26);
});

test('one error behind most failures gets no long list, unless that list is complete', () => {
  const same = times(300, (n) => failure({ testName: `t${n}`, error: { type: 'Error', message: 'down' } }));
  const beside = (count) => shown(resultOf([...same, ...times(count, (n) => wrongValue('b.test.js', n))])).data;
  expect(beside(20).omitted).toBeUndefined();
  expect(beside(150)).toMatchObject({ failures: { length: 3, 0: { count: 300 } }, more: { length: 3 }, omitted: 145 });
});

test('a rerun command that is too long names the file only', () => {
  const long = failure({ rerun: `npx vitest run a.test.js -t '^${'n'.repeat(1900)}$'` });
  expect(shown(resultOf([long]), { budget: 2000 }).data.failures[0].rerun).toBe('npx vitest run a.test.js');
});

test('fields that are left out make room for more failures', () => {
  const full = resultOf(times(200, (n) => wrongValue('a.test.js', n)));
  expect(shown(full, { fields: 'data.failures.line' }).data.failures).toHaveLength(200);
});

test('more than five suites is no truncation, and a budget of 0 cuts nothing', () => {
  const suites = times(9, (n) => ({
    name: `${n}`,
    file: `${n}`,
    status: 'failed',
    total: 1,
    passed: 0,
    failed: 1,
    skipped: 0,
    duration: 0,
  }));
  const full = resultOf([failure()], { suites });
  expect(shown(full)).toMatchObject({ data: { suites: { length: 5 } }, warnings: [] });
  expect(render(full, { budget: 0 })).toBe(JSON.stringify(full));
});
