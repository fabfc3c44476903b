import { expect, test } from 'vitest';
import { secretsIn, TextCleaner } from '../../src/analysis/secrets/redact.ts';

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

test.each([
  ['http://localhost:3000?to=ann@example.test', undefined],
  ['http://[::1]:3000/users/ann@example.test', undefined],
  ['mysql://app:Zm9v/YmFy@db', 'mysql://app:[redacted]@db'],
  ['postgres://app:postgres@db runs postgresql', 'postgres://app:[redacted]@db runs postgresql'],
  ['connects to postgres and rabbitmq in /home/ann/app', undefined],
  ['made-up-pwd-1 made-up-pat-2 made-up-auth-3', '[redacted] [redacted] [redacted]'],
  ['/run/user/1000/ssh-agent', undefined],
  ['swordfish, but not swordfishes', '[redacted], but not swordfishes'],
  ["expected 'made-up-au…' to be 'made-up-aunt'", "expected '[redacted]…' to be 'made-up-aunt'"],
])('tells secrets from ordinary text in %s', (text, expected = text) => {
  const env = {
    POSTGRES_PASSWORD: 'postgres',
    RABBITMQ_DEFAULT_PASS: 'rabbitmq',
    ADMIN_PASSWORD: 'swordfish',
    DB_PWD: 'made-up-pwd-1',
    GH_PAT: 'made-up-pat-2',
    NPM_AUTH: 'made-up-auth-3',
    PWD: '/home/ann/app',
    INIT_PWD: '/home/ann/app',
    SSH_AUTH_SOCK: '/run/user/1000/ssh-agent',
  };
  expect(cleaner(env).clean(text)).toBe(expected);
});

test('a password that is a word stays readable in the name of a test', () => {
  const words = cleaner({ ADMIN_PASSWORD: 'swordfish', API_KEY: 'made-up-4f9a' });
  expect(words.cleanName('sells swordfish for made-up-4f9a', 100)).toBe('sells swordfish for [redacted]');
});

test('a field is redacted by its key, unless it is prose or redaction is off', () => {
  expect(cleaner().cleanField('apiKey', 'abc123')).toBe('[redacted]');
  expect(cleaner().cleanField('token', '}')).toBe('}');
  expect(cleaner().cleanField('body', '{"accessToken":"a1","password":"required"}')).toBe(
    '{"accessToken":"[redacted]","password":"required"}',
  );
  expect(new TextCleaner(false).cleanField('apiKey', 'abc123')).toBe('abc123');
});
