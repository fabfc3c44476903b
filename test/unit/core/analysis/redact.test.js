import { expect, test } from 'vitest';
import { secretsIn, TextCleaner } from '../../../../packages/core/src/analysis/redact.ts';

function cleaner(env = {}) {
  const result = new TextCleaner(true);
  result.addSecrets(secretsIn(env));
  return result;
}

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
  expect(cleaner(env).clean(text)).toBe(expected);
});

test('a secret is redacted before the cut, wherever the cut falls', () => {
  for (let limit = 1; limit < 30; limit++)
    expect(cleaner({ TOKEN: 'QQQQQQQQQQQQ' }).clean(`12345 QQQQQQQQQQQQ${'.'.repeat(50_000)}`, limit)).not.toContain(
      'Q',
    );
});
