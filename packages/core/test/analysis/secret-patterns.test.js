import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readComparison } from '../../src/analysis/errors/comparison.ts';
import { TextCleaner } from '../../src/analysis/secrets/redact.ts';
import { secretsInScript } from '../../src/analysis/secrets/secret-patterns.ts';

const cleaner = new TextCleaner(true);
const redact = (text) => cleaner.redact(text);

/** `§` marks the place of the secret. */
const FORMS = [
  'DB_PASSWORD=§ jest',
  '> PGPASSWORD=§&&jest',
  'export STRIPE_KEY="§"',
  '-SECRET_KEY_BASE=§',
  String.raw`"test": "API_TOKEN=\"§\" jest"`,
  String.raw`"A=1\nDB_PASS=§\nB=2"`,
  "const API_TOKEN = '§';",
  'const apiKey: string = `§`;',
  "const clientSecret =\n  '§';",
  "process.env['JWT_SECRET'] ??= '§'",
  "process.env.API_KEY || '§'",
  '{"user":"ann","password":"§"}',
  String.raw`"{\"accessToken\":\"§\"}"`,
  '{ "password" : "§" }',
  "{ token: '§' }",
  "{ 'x-api-key': '§' }",
  'db:\n  password: §\n  host: db',
  'aws_secret_access_key = §',
  '//registry.example.test/:_authToken=§',
  'deploy --token=§ --yes',
  'deploy --api-key § --yes',
  '/login?user=ann&password=§&next=1',
  "expected { password: '§…' } to equal {}",
];

test.each(FORMS)('hides the literal in %j', (form) => {
  expect(redact(form.replace('§', 'made-up-7731-a'))).toBe(form.replace('§', '[redacted]'));
});

test.each([
  ["password: 'swordfish'", "password: '[redacted]'"],
  ['db:\n  password: swordfish', 'db:\n  password: [redacted]'],
  ['DB_PASSWORD="correct horse battery" jest', 'DB_PASSWORD="[redacted]" jest'],
  ['(DB_PASSWORD=a&b,c!d#12)', '(DB_PASSWORD=[redacted])'],
  [String.raw`secret: "ab\"cd-1234"`, 'secret: "[redacted]"'],
  ["token: 'qZxVbNmKwErTyUiO'", "token: '[redacted]'"],
])('reads the whole value in %j', (text, expected) => {
  expect(redact(text)).toBe(expected);
});

test.each([
  'const token = getToken()',
  "key: 'user-name'",
  "key: 'item-12345678'",
  "password: 'is too short'",
  'KEY=$SECRET',
  'API_TOKEN=$GITHUB_TOKEN DB_PASSWORD="$(cat file)" A_SECRET=%MY_SECRET%',
  'token: "identifier"',
  "nextToken: 'StringLiteral'",
  "hidden ? 'password' : 'plain-text'",
  'DERIVE_KEY_CONTEXT: 0b100000,',
  'password: hashedPassword,',
  'password: user.password1234',
  '  secret: Uint8Array',
  '  secret: base64Secret',
  '  apiKey: TEST_API_KEY',
  'const password = passwords[1000];',
  'const secret = await loadSecret();',
  "if (password === 'abc12345x') return token => token1234;",
  "RESET_PASSWORD = 'auth/reset-password'",
  "FORGOT_PASSWORD: '/account/forgot'",
  "STORAGE_KEY = 'todos-2024-v2'",
  "credentials: 'same-origin'",
  "password: '********'",
  'TOKEN_TTL=86400000 TOKEN_FILE=tokens/2024.json PWD=/home/ann/app2024',
  'token: {{ secrets.NPM_TOKEN }} or --token=<your-token>',
  'wrong password: rejected',
  'the --token argument is required',
  'sk-folding-cube-wrapper-for-the-spinner npm_config_registry task-0123456789abcdef0123456789abcdef',
  "pem.startsWith('-----BEGIN PRIVATE KEY-----') && accept(pem)",
])('leaves %j alone', (text) => {
  expect(redact(text)).toBe(text);
});

// The tokens are put together here, so that no secret scanner takes them for real ones.
const filler = (length) => 'a1B2'.repeat(length).slice(0, length);

test.each([
  ['ghp_', filler(36)],
  ['github_pat_', `${filler(22)}_${filler(59)}`],
  ['npm_', filler(36)],
  ['AKIA', filler(16).toUpperCase()],
  ['xoxb-', `1234567890-${filler(24)}`],
  ['sk_live_', filler(24)],
  ['sk-', filler(48)],
  ['sk-proj-', `${filler(40)}_${filler(40)}`],
  ['sk-ant-', `api03-${filler(90)}`],
  ['AIza', filler(35)],
  ['eyJ', `${filler(20)}.eyJ${filler(40)}.${filler(43)}`],
])('knows a token that starts with %s', (prefix, rest) => {
  expect(redact(`got ${prefix}${rest}, "\\n${prefix}${rest}"`)).toBe('got [redacted], "\\n[redacted]"');
  expect(cleaner.cleanName(`accepts ${prefix}${rest}`, 200)).toBe('accepts [redacted]');
});

test('a private key is hidden line by line, also when it is escaped, in a diff, or cut', () => {
  const lines = (...body) => ['-----BEGIN RSA PRIVATE KEY-----', ...body, '-----END RSA PRIVATE KEY-----'];
  const [key, hidden] = [lines(filler(64), 'Zm9v=='), lines('[redacted]', '[redacted]')];
  for (const gap of ['\n', '\\n', '\n+ ', '\n- ']) expect(redact(key.join(gap))).toBe(hidden.join(gap));
  expect(redact(`${key[0]}\n${key[1]}\nwas refused`)).toBe(`${key[0]}\n[redacted]\nwas refused`);
});

test('a diff still shows which credential differs, and which does not', () => {
  const diff = [
    '- Expected\n+ Received\n',
    '  {',
    '    "apiKey": "made-up-7731-a",',
    '-   "password": "made-up-7731-b",',
    '+   "password": "made-up-7731-c",',
    '  }',
  ];
  expect(readComparison(diff.join('\n'), cleaner)).toEqual({
    expected: '{"apiKey": "[redacted]", "password": "[redacted 1]"}',
    actual: '{"apiKey": "[redacted]", "password": "[redacted 2]"}',
  });
});

test("a script's secrets are its literals, and not its variables or stock words", () => {
  const script =
    'A_TOKEN=made-up-01 B_TOKEN=$OTHER_TOKEN DB=pg://app:made-up-02@db C=pg://postgres:postgres@db x --password="made-up-03"';
  expect(secretsInScript(script).sort()).toEqual(['made-up-01', 'made-up-02', 'made-up-03']);
});

test('a generated value is hidden in every form, the text around it stays, and a second pass changes nothing', () => {
  const value = fc.stringMatching(/^[a-z]{2}\d{4}[A-Za-z\d_+-]{4,40}$/);
  const around = fc.constantFrom('', 'Error: refused', 'const token = getToken();', "it's", '"', 'password:');
  const holds = (form, secret, before, after) => {
    const text = (shown) => `${before}\n${form.replace('§', shown)}\n${after}`;
    expect(redact(text(secret))).toBe(text('[redacted]'));
    expect(redact(text('[redacted]'))).toBe(text('[redacted]'));
  };
  fc.assert(fc.property(fc.constantFrom(...FORMS), value, around, around, holds), { seed: 1, numRuns: 500 });
});

test.each([
  'key',
  'token=',
  'A_TOKEN=$',
  'password: "',
  'password="\\',
  '--token ',
  'eyJ-',
  ' -eyJ',
  'sk-ant-',
  '://a:',
  '-----BEGIN PRIVATE KEY-----a',
])('half a megabyte of %j takes linear time', (piece) => {
  const began = process.cpuUsage();
  redact(`=${piece.repeat(500_000 / piece.length)}`);
  // Quadratic time would be minutes. CPU time, in microseconds, does not grow on a busy machine.
  expect(process.cpuUsage(began).user).toBeLessThan(5e6);
});
