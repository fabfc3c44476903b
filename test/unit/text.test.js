import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Scrubber, secretsIn } from '../../packages/core/src/io/redact.ts';
import { identify, testKey } from '../../packages/core/src/run/identity.ts';
import { FoldedLog } from '../../packages/core/src/run/logs.ts';
import { clip, clipMiddle, oneLine, plain } from '../../packages/core/src/text.ts';
import { anyText, seeded } from '../support/results.js';

function scrubber(env = {}) {
  const result = new Scrubber(true);
  result.addSecrets(secretsIn(env));
  return result;
}

test('no cut leaves half a character', () => {
  const property = fc.property(anyText, fc.integer({ min: 1, max: 300 }), (text, max) => {
    for (const cut of [clip(text, max), clipMiddle(text, max), oneLine(text, max), scrubber().scrub(text, max)])
      expect(cut.isWellFormed()).toBe(true);
    expect(Math.max(clip(text, max).length, oneLine(text, max).length)).toBeLessThanOrEqual(max);
  });
  fc.assert(property, seeded(300));
});

test('no escape code survives', () => {
  const pieces = fc.constantFrom('\u001b', '[', '31', 'm', ']8;;', '\u0007', '\\', 'a', '\ud83d', '\u009b');
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (text) => !plain(text).includes('\u001b') && plain(text).isWellFormed()),
    seeded(500),
  );
  expect(plain('\u001b[1;31mred\u001b[0m \u001b]8;;file:///a\u0007link\u001b]8;;\u0007')).toBe('red link');
});

test.each([
  ['postgres://app:p@ss:word@db/x', 'postgres://app:[redacted]@db/x'],
  ['redis://:hunter22@cache', 'redis://:[redacted]@cache'],
  ['Authorization: Bearer abc.DEF-123', 'Authorization: Bearer [redacted]'],
  ['key is made-up/4f9a"7', 'key is [redacted]'],
  ['?k=made-up%2F4f9a%227 or "made-up/4f9a\\"7"', '?k=[redacted] or "[redacted]"'],
  ['+ second-line-of-key', '+ [redacted]'],
  ['bearer tokens expire at http://localhost:3000/a@b for a long-monkey-value', undefined],
])('redacts %s', (text, expected = text) => {
  const env = {
    API_KEY: 'made-up/4f9a"7',
    PRIVATE_KEY_PEM: 'first-line-of-key\nsecond-line-of-key',
    DB_PASSWORD: 'expire',
    KEYBOARD: 'long-monkey-value',
  };
  expect(scrubber(env).scrub(text)).toBe(expected);
});

test('a secret is redacted before the cut, wherever the cut falls', () => {
  for (let limit = 1; limit < 30; limit++)
    expect(scrubber({ TOKEN: 'QQQQQQQQQQQQ' }).scrub(`12345 QQQQQQQQQQQQ${'.'.repeat(50_000)}`, limit)).not.toContain(
      'Q',
    );
});

test('repeats in a log are folded, and what is past the limit is counted', () => {
  const log = new FoldedLog(20);
  for (const text of ['retry', 'retry\nretry', 'done at long last', 'dropped']) log.add(text);
  expect([log.text, log.lines]).toEqual(['retry (×3)\ndone at long last\n…[8 characters cut]…', 5]);
});

test("a logged error keeps the project's frames only", () => {
  const log = new FoldedLog();
  log.add(
    'Error: x\n    at f (/app/a.js:1:2)\n    at g (/app/node_modules/b/c.js:3:4)\n    at h (node:internal/d:5:6)',
  );
  expect(log.text).toBe('Error: x\n    at f (/app/a.js:1:2)');
});

test('test ids are the ones that stored history has, and do not collide in a large suite', () => {
  const idOf = (file, name) => identify({ ref: {}, file }, testKey({ suites: ['cart', 'total'], name, occurrence: 0 }));
  expect(idOf('test/cart.test.js', 'adds tax')).toMatchInlineSnapshot(`"c0387a917b62"`);
  const ids = new Set(
    Array.from({ length: 200_000 }, (_, n) => idOf(`test/f${n % 400}.test.js`, `case ${Math.floor(n / 400)}`)),
  );
  expect(ids.size).toBe(200_000);
});
