import fc from 'fast-check';
import { expect, test } from 'vitest';
import { failure, seeded } from '../../../../test/support/results.js';
import { readComparison } from '../../src/analysis/errors/comparison.ts';
import { errorLine } from '../../src/analysis/errors/describe.ts';
import { TextCleaner } from '../../src/analysis/secrets/redact.ts';
import { shortenFailure } from '../../src/formats/budget/shorten.ts';

const assertion = (fields) => ({
  type: 'AssertionError',
  message: 'expect(received).toBe(expected)',
  stack: '',
  ...fields,
});
const compare = (expected, actual) =>
  readComparison(`Expected: "${expected}"\nReceived: "${actual}"`, new TextCleaner(true));
const diff = (...lines) => ({ diff: ['- expected', '+ actual', ...lines].join('\n') });

test.each([
  [{ message: 'expected 1 to be 2', expected: '2', actual: '1' }, 'expected 1 to be 2'],
  [
    { message: 'expected { a: 1, …(6) } to deeply equal { a: 1, …(6) }', ...diff('-  "z": 1,', '+  "z": 2,') },
    'expected "z": 1, got "z": 2',
  ],
  [diff('  [', '-   3,', '  ]'), 'expect(received).toBe(expected): missing 3'],
  [diff('- a,', '- b', '+   a', '+ c'), 'expect(received).toBe(expected): expected b, got c'],
  [diff('- a', '  b', '+ a'), 'expect(received).toBe(expected): the same lines, in another order or number'],
  [diff('  a', '+ '), 'expect(received).toBe(expected): unexpected an empty line'],
  [compare('a b', 'a  b'), 'expect(received).toBe(expected): expected "a b", got "a \\u0020b"'],
  [
    { type: 'ZodError', message: JSON.stringify([{ path: ['items', 0], message: 'Required' }], null, 2) },
    'ZodError: items.0: Required',
  ],
])('one line says %j', (fields, line) => {
  expect(errorLine(assertion(fields), 150)).toBe(line);
});

test('a difference shows in one line and in a shortened entry, wherever it is in the values', () => {
  fc.assert(
    fc.property(fc.nat(400), fc.nat(400), fc.integer({ min: 60, max: 200 }), (before, after, max) => {
      const around = (letter) => `${'.'.repeat(before)}${letter}${'.'.repeat(after)}`;
      const error = assertion(compare(around('Q'), around('Z')));
      expect(errorLine(error, max)).toMatch(/Q.*Z/);
      expect(JSON.stringify(shortenFailure(failure({ error }), max).error)).toMatch(/Q.*Z/);
    }),
    seeded(100),
  );
});

test('different values never come out the same', () => {
  const unit = fc.constantFrom(
    'a',
    '\u0430',
    ' ',
    '\u00a0',
    '\t',
    '\r',
    '\u200b',
    '\ufeff',
    '\u001b[1m',
    '\ud800',
    '\ud801',
  );
  const text = fc.array(unit, { maxLength: 3 }).map((units) => units.join(''));
  fc.assert(
    fc.property(text, text, (left, right) => {
      const { expected, actual } = compare(left, right);
      expect(expected === actual).toBe(left === right);
    }),
    seeded(500),
  );
});

test('short fields stay whole when a long one is cut', () => {
  const fields = { code: 'ER_DUP_ENTRY', body: 'x'.repeat(1000), errno: '1062' };
  expect(shortenFailure(failure({ error: { fields } }), 150).error.fields).toEqual({
    ...fields,
    body: `${'x'.repeat(133)}…`,
  });
});
