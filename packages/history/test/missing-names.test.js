import { expect, test } from 'vitest';
import { missingNames, takesAway } from '../src/suspects/missing-names.ts';

test.each([
  ['z.number(...).min is not a function', 'min'],
  ['(0 , _cart.total) is not a function', 'total'],
  ['core.$Check is not a constructor', '$Check'],
  ['rate is not defined', 'rate'],
  ["The requested module './a.js' does not provide an export named 'total'", 'total'],
  [`error TS2305: Module '"./a"' has no exported member 'total'.`, 'total'],
  ['expected 1 to be 2'],
])('the missing name in: %s', (message, ...names) => {
  expect([...missingNames([{ error: { message } }])]).toEqual(names);
});

test.each([
  ['a member that was assigned', ['inst.$min = (n) => n;'], [], true],
  ['a function that was renamed', ['function $min(n) {'], ['function least(n) {'], true],
  ['a property that was defined by its name', ['define(inst, "$min", {});'], [], true],
  ['a function whose parameters changed', ['function $min(n) {'], ['function $min(n, m) {'], false],
  ['a call of a member', ['schema.$min(1);'], [], false],
  ['a longer name', ['const $minimum = 1;'], [], false],
])('whether an edit takes a name away: %s', (_, removed, added, expected) => {
  expect(takesAway([{ line: 1, removed, added }], new Set(['$min']))).toBe(expected);
});
