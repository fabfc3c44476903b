import { expect } from 'vitest';
import { affected, expects } from '../support/affected.js';
import { ANY_RUNNER, EACH_FAMILY, passes, scenario } from '../support/project.js';

const stored = async (p, folder = '.') =>
  (await p.shell('find .testwire -type f -exec gzip -cdf {} +', { cwd: folder })).stdout;

scenario(
  'secrets of scripts and edits are neither printed nor stored, and no file outside the project is kept',
  async (p) => {
    const sum = (head, value) => `${head}\nexport const sum = ${value};\n`;
    p.scripts({ deploy: 'DB_PASSWORD=made-up-7731-a node deploy.js' });
    p.write({
      'app/package.json': '{}',
      'app/vitest.config.mjs': p.read('vitest.config.mjs'),
      'app/sum.js': sum('', 1),
      'app/a.test.js': [
        "import { sum } from './sum.js';",
        "test('sums', () => { console.log('got', ['made-up', 7731, 'a'].join('-')); expect(sum).toBe(1); });",
      ],
    });
    p.commit();
    p.write({
      'app/sum.js': sum("const API_TOKEN = 'made-up-7731-b';", 2),
      'app/auth.json': '{"password":"made-up-7731-c"}',
      'app/wide.txt': Buffer.from('DB_PASSWORD=made-up-7731-d', 'utf16le'),
      'app/draft.js': '// inside the project',
      'diary.txt': 'outside the project',
    });
    const { data } = await p.result([], { cwd: 'app' });
    expect(data.logs.map(({ text }) => text)).toEqual(['got [redacted]']);
    expect(data.suspects[0].diff).toContain("+ const API_TOKEN = '[redacted]';\n+ export const sum = 2;");
    expect(JSON.stringify(data) + (await stored(p, 'app'))).not.toContain('made-up-7731');
    expect((await p.shell('cat app/.testwire/edits/*')).stdout).toBe('// inside the project');
  },
  ANY_RUNNER,
);

scenario(
  'why names a secret file that broke a test, and copies it into no diff or patch',
  async (p) => {
    p.write({
      'rate.js': 'export const rate = 1;\n',
      'a.test.js': [
        "import { existsSync } from 'node:fs';",
        "import { rate } from './rate.js';",
        "test('local', () => { expect(existsSync('.env.local')).toBe(false); });",
        "test('both', () => { expect([rate, existsSync('.env.local')]).toEqual([1, false]); });",
      ],
    });
    p.commit();
    p.write({ '.env.local': 'REGION=made-up-7731\n', 'rate.js': 'export const rate = 2;\n' });
    await p.result();
    const alone = await p.testwire(['why', 'a.test.js:3']);
    const reason = 'No patch holds a file that is named like a secret. Undo by hand: .env.local.';
    const [cause] = alone.document.data.causes;
    expect(cause.edits).toEqual([{ file: '.env.local', ranges: '1', change: 'added' }]);
    expect([cause.undo, cause.reason]).toEqual([undefined, reason]);

    const both = await p.testwire(['why', 'a.test.js:4']);
    expect(both.document.data.causes[0].reason).toBe(reason);
    expect(alone.stdout + both.stdout + (await stored(p))).not.toContain('made-up-7731');
    p.git('apply', both.document.data.causes[0].undo);
    expect([p.read('rate.js'), p.exists('.env.local')]).toEqual(['export const rate = 1;\n', true]);
  },
  ANY_RUNNER,
);

scenario(
  'status, init, quality and consolidate redact what they quote',
  async (p) => {
    const message = { ruleId: 'complexity', severity: 2, line: 1, message: 'made-up-7731-a has a complexity of 40.' };
    p.remove('vitest.config.mjs');
    p.scripts({ test: 'DB_PASSWORD=made-up-7731-b react-scripts test' });
    p.write({
      '.env': 'API_TOKEN=made-up-7731-a\n',
      'a.js': '',
      'lint.json': JSON.stringify([{ filePath: p.path('a.js'), messages: [message] }]),
      'review.txt': '[ANN] 🔴 It logs made-up-7731-a and "password": "made-up-7731-c" | File: a.js\n',
    });
    const printed = async (...args) => (await p.testwire(args)).stdout;
    const outputs = {
      init: await printed('init', '--dry-run'),
      quality: await printed('quality', '--lint', 'lint.json'),
      consolidate: await printed('consolidate', 'review.txt', '--save', 'one'),
      saved: p.read('.local/reviews/one-01.md'),
    };
    p.write({ 'vitest.config.mjs': "throw new Error('refused made-up-7731-a');" });
    outputs.status = await printed('status');
    for (const [name, text] of Object.entries(outputs)) {
      expect.soft(text, name).toContain('redacted');
      expect.soft(text, name).not.toContain('made-up-7731');
    }
  },
  ANY_RUNNER,
);

scenario.jestFirst(
  'the stored passes hold no secret from a path, from compiled code or from an ignored module',
  async (p) => {
    const [ofPath, ofCode, ofIgnored] = ['Zq8vLk2mPw9xRt4n', 'Hw3nVb7cXs1qLm5k', 'Tj6yRe2uPa8dFg4z'];
    p.write({
      '.gitignore': 'node_modules\nlocal.js',
      'local.js': `export const word = '${ofIgnored}';\nexport function unused() {\n  return 1;\n}`,
      'inline.js': `export const word = '${ofCode}';`,
      'a.test.js': expects("fs.existsSync('cache/' + process.env.API_TOKEN) ? 2 : 1"),
      'b.test.js': ["import './local.js'; import './inline.js';", passes()],
    });
    p.commit();
    const options = { env: { API_TOKEN: ofPath, OTHER_TOKEN: ofCode } };
    await affected(p, [], options);
    const stored = p
      .list('.testwire/passes/v3')
      .map((name) => p.read(`.testwire/passes/v3/${name}`))
      .join();
    expect([ofPath, ofCode, ofIgnored].filter((secret) => stored.includes(secret))).toEqual([]);
    p.write({ 'local.js': p.read('local.js').replace('return 1', 'return 2') });
    expect((await affected(p, [], options)).reasons).toEqual({ a: 'the name of a file or a test holds a secret' });
  },
  EACH_FAMILY,
);
