import { expect } from 'vitest';
import { affected, breaks, expects, spares } from '../support/affected.js';
import { EACH_FAMILY, passes, scenario } from '../support/project.js';

// Recording changes no test's result, and reuse changes no later step's.

/** Each expression is written to a file, in a plain run and in one that records. */
const SEEN_BY_A_TEST = {
  'the text of wrapped functions':
    '[structuredClone, fs.rmSync, fs.readFile, require("node:os").tmpdir, Function.prototype.toString].map(String)',
  'calls of spied functions': `[[Object, 'assign'], [Error, 'captureStackTrace'], [JSON, 'stringify'], [Map.prototype, 'get'], [require('node:path'), 'dirname']].map(([owner, name]) => {
    const [original, calls] = [owner[name], []];
    owner[name] = function (...args) { calls.push(1); return original.apply(this, args); };
    fs.readFileSync('package.json'); fs.existsSync('missing-' + name); process.env['SHOP_' + name];
    owner[name] = original;
    return calls.length;
  })`,
  'whether the environment can be cloned':
    '(() => { try { return typeof structuredClone(process.env); } catch (error) { return error.name; } })()',
  'the printed environment': "require('node:util').inspect(process.env).slice(0, 6).replace(/\\w+$/, '')",
  'a variable that is defined':
    "(() => { try { return Object.getOwnPropertyDescriptor(Object.defineProperty(process.env, 'SHOP_X', { value: '1' }), 'SHOP_X'); } catch (error) { return error.code; } })()",
  'the fields of a Stats':
    "[Object.keys(fs.statSync('.')), { ...fs.statSync('package.json') }.size, fs.statSync('package.json', { bigint: true }).size + '']",
  'the flags of Node': 'process.execArgv',
};

scenario('a test sees the same while it is recorded', async (p) => {
  const entries = Object.entries(SEEN_BY_A_TEST).map(([name, code]) => `${JSON.stringify(name)}: ${code}`);
  p.write({ 'a.test.js': expects(`fs.writeFileSync('seen.tmp', JSON.stringify({ ${entries.join(',\n')} })) ?? 1`) });
  await p.run();
  const plain = JSON.parse(p.read('seen.tmp'));
  p.remove('seen.tmp');
  await affected(p);
  expect(JSON.parse(p.read('seen.tmp'))).toEqual(plain);
});

scenario(
  'a package that several Jest files load is new in each, and has the same stack as in a plain run',
  async (p) => {
    const state = "exports.at = new Error().stack.split('\\n')[1]; exports.loads = []; // no line end";
    const names = ['plain', 'hashbang', 'importing'];
    p.configure({ jest: { transformIgnorePatterns: ['/node_modules/'] } });
    p.write({
      'lib/node_modules/plain/index.js': state,
      'lib/node_modules/hashbang/index.js': `#!/usr/bin/env node\n${state}`,
      'lib/node_modules/importing/index.js': `exports.later = () => import('node:os');\n${state}`,
    });
    const seen = `${JSON.stringify(names)}.map((name) => require(name)).map(({ at, loads }) => [at, loads.push(1), loads instanceof Array])`;
    for (const file of 'abc')
      p.write({ [`lib/${file}.test.js`]: expects(`fs.writeFileSync('${file}.tmp', JSON.stringify(${seen})) ?? 1`) });
    const results = () => [...'abc'].map((file) => JSON.parse(p.read(`${file}.tmp`)));
    await p.run(p.serial);
    const plain = results();
    for (const file of 'abc') p.remove(`${file}.tmp`);
    expect(await affected(p, p.serial)).toMatchObject({ ok: true, ran: ['a', 'b', 'c'] });
    expect(results()).toEqual(plain);
  },
  { on: /jest/ },
);

scenario('the results that a runner writes for a later step are the same with reused files', async (p) => {
  p.configure({ reporters: null });
  p.scripts({ test: `${p.pick('jest --json', 'vitest run --reporter=json')} --outputFile=all.tmp` });
  p.write({
    'a.test.js': `describe('cart', () => { ${passes('adds')} test.skip('later', () => {}); test.todo('one day'); }); ${passes()}`,
    'b.test.js': passes(),
  });
  const results = () => {
    const { testResults, ...totals } = JSON.parse(p.read('all.tmp'));
    const tests = testResults.flatMap(({ name, status, assertionResults }) =>
      assertionResults.map((one) => `${name} ${status} ${one.ancestorTitles} ${one.fullName} ${one.status}`),
    );
    return [tests.sort(), Object.entries(totals).filter(([name]) => /^(num|success)/.test(name))];
  };
  await affected(p);
  const whole = results();
  expect((await affected(p)).ran).toEqual([]);
  expect(results()).toEqual(whole);
  p.write({ 'b.test.js': `${passes()} void 0;` });
  expect((await affected(p)).ran).toEqual(['b']);
  expect(results()).toEqual(whole);
});

const judge = (fails) => `export default class {
  passed = 0; skipped = 0;
  onTestResult(_, file) { this.passed += file.numPassingTests; this.skipped += file.numPendingTests; }
  onTestModuleEnd(file) { for (const test of file.children.allTests()) this[test.result().state]++; }
  getLastError() { return ${fails} ? new Error('refused') : undefined; }
  onTestRunEnd() { if (${fails}) process.exitCode = 1; }
}`;
const JUDGED = { jest: { reporters: ['./judge.mjs'] }, vitest: { reporters: ['./judge.mjs'] } };
const SKIPS = `${passes()} test.skip('later', () => {});`;

breaks('that a reporter which limits the skipped tests now fails', {
  ...JUDGED,
  files: { 'judge.mjs': judge('this.skipped > 1'), 'a.test.js': SKIPS, 'b.test.js': passes() },
  change: { 'b.test.js': SKIPS },
});

spares('under a reporter that requires one test', {
  ...JUDGED,
  files: { 'judge.mjs': judge('!this.passed'), 'a.test.js': passes() },
});

breaks('the snapshot file of a deleted test when every other file is reused', {
  on: /jest/,
  files: { 'a.test.js': "test('t', () => expect(1).toMatchSnapshot());", 'b.test.js': passes() },
  prepare: (p) => p.run(['-u']),
  change: { 'a.test.js': null },
});

scenario(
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

for (const flag of ['--detectLeaks', '--detectOpenHandles'])
  scenario(
    `recording gives Jest's ${flag} nothing to find`,
    async (p) => {
      p.write({ 'a.test.js': passes(), 'b.test.js': passes() });
      expect(await affected(p, [flag, ...p.serial])).toMatchObject({ ok: true, warnings: [] });
    },
    { on: /jest/ },
  );

scenario(
  "a worker that gets an earlier one's bytecode reports the functions that it ran itself",
  async (p) => {
    const code = (a, b, both) => [
      `export const a = () => ${a};`,
      `export const b = () => ${b};`,
      `export const both = () => ${both};`,
    ];
    const uses = (name) => [
      `import { ${name}, both } from './m.js';`,
      `test('t', () => { expect(${name}() * both()).toBeGreaterThan(0); });`,
    ];
    p.write({ 'm.js': code(1, 1, 1), 'a.test.js': uses('a'), 'b.test.js': uses('b') });
    p.commit();
    expect((await affected(p, p.serial)).ok).toBe(true);
    const ranAfter = async (...values) => {
      p.write({ 'm.js': code(...values) });
      return (await affected(p, p.serial)).ran;
    };
    expect([await ranAfter(1, 1, 2), await ranAfter(2, 1, 2), await ranAfter(2, 2, 2)]).toEqual([
      ['a', 'b'],
      ['a'],
      ['b'],
    ]);
  },
  { on: /vitest/ },
);
