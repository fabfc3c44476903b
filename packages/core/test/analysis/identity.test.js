import { expect, test } from 'vitest';
import { identify, selectionKey, testKey } from '../../src/analysis/identity.ts';

test('test ids are the ones that stored history has, and do not collide in a large suite', () => {
  const idOf = (file, name) => identify({ ref: {}, file }, testKey({ suites: ['cart', 'total'], name, occurrence: 0 }));
  expect(idOf('test/cart.test.js', 'adds tax')).toMatchInlineSnapshot(`"c0387a917b62"`);
  const ids = new Set(
    Array.from({ length: 200_000 }, (_, n) => idOf(`test/f${n % 400}.test.js`, `case ${Math.floor(n / 400)}`)),
  );
  expect(ids.size).toBe(200_000);
});

test('a selection has the key that stored history has', () => {
  expect(selectionKey([['a'], undefined, { index: 1, count: 2 }])).toBe('[["a"],null,{"index":1,"count":2}]');
});
