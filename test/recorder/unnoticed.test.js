import { expect } from 'vitest';
import { affected, expects } from '../support/affected.js';
import { passes, scenario } from '../support/project.js';

// Recording changes no test's result.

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
