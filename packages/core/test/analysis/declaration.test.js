import { expect, test } from 'vitest';
import { times } from '../../../../test/support/project.js';
import { declarationLine, lineAmongNamesakes } from '../../src/analysis/errors/declaration.ts';

const ref = (name, suites = [], occurrence = 0) => ({ name, suites, occurrence });

test('a title is found from its suite on, and the most exact one wins', () => {
  const source = [
    "test.each(rows)('%s adds', f)",
    "test('2 adds', f)",
    "describe('cart', () => {",
    "it('same', f)",
    "it('same', f)",
    "it('a', f); it('a', f)",
  ];
  const lines = [ref('1 adds'), ref('2 adds'), ref('same', ['cart'], 1), ref('', ['cart']), ref('2 adds', ['cart'])];
  expect(lines.map((one) => declarationLine(source, one))).toEqual([1, 2, 5, 3, undefined]);
  expect([ref('same', ['cart'], 1), ref('a', ['cart'], 1)].map((one) => lineAmongNamesakes(source, one, 2))).toEqual([
    5,
    undefined,
  ]);
});

// At this size a search that is quadratic takes many minutes, and the test never ends.
test('each of very many tests is found', () => {
  const source = times(
    30_000,
    (n) => `describe('part ${n}', () => { it('works', f); it.each(rows)('case ${n} of %s', f) })`,
  );
  const found = (n) =>
    ['works', `case ${n} of x`].every((name) => declarationLine(source, ref(name, [`part ${n}`])) === n + 1);
  expect(source.every((_, n) => found(n))).toBe(true);
});
