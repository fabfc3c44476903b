import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accounted } from '../../../../test/support/child.js';
import { anyResult, failure, resultOf, seeded } from '../../../../test/support/results.js';
import { expectValid } from '../../../../test/support/schema.js';
import { briefResult } from '../../src/formats/brief/result.ts';

const distinct = (count) =>
  resultOf(Array.from({ length: count }, (_, n) => failure({ line: n + 1, error: { type: `Error${'x'.repeat(n)}` } })));

test('a brief line agrees with the ordinary one on the verdict, accounts for every failure, and keeps its budget', () => {
  const property = fc.property(anyResult, fc.constantFrom(0, 1000, 2000, 6000), (full, budget) => {
    const text = JSON.stringify(briefResult(full, budget, 'testwire show'));
    const line = expectValid(JSON.parse(text));
    expect([line.status, line.ok, line.executionId]).toEqual([full.status, full.ok, full.executionId]);
    expect(accounted({ failures: [], ...line.data })).toBe(full.data.summary.problems ?? 0);
    if (budget) expect(text.length).toBeLessThanOrEqual(budget);
    if (budget !== 1000) expect(Boolean(line.errors)).toBe(full.errors.length > 0);
  });
  fc.assert(property, seeded(60));
});

test('ten distinct errors are all shown; of eleven, three are, and a warning says how to get the rest', () => {
  expect(briefResult(distinct(10), 6000).data.failures).toHaveLength(10);
  const { data, warnings } = briefResult(distinct(11), 6000, 'testwire show');
  expect([data.failures.length, data.omitted]).toEqual([3, 8]);
  expect(warnings).toEqual([{ code: 'OUTPUT_TRUNCATED', message: '8 more distinct errors', details: 'testwire show' }]);
});

test('a message is left out only when the values and the failing line say the same', () => {
  const shown = (message) =>
    briefResult(resultOf([failure({ error: { message, expected: '2', actual: '1' } })]), 6000).data.failures[0].error;
  expect(shown('expected 1 to be 2')).toEqual({ expected: '2', actual: '1' });
  expect(shown('expected 1 to be greater than 2').message).toBe('expected 1 to be greater than 2');
  expect(shown('the total is wrong').message).toBe('the total is wrong');
});

test('without a budget, the failures that a saved stream only names are still named', () => {
  const more = [{ at: 'b.test.js:1', test: 'other' }];
  expect(briefResult(resultOf([failure()], { more }), 0).data.more).toEqual(more);
});
