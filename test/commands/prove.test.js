import fs from 'node:fs';
import { expect } from 'vitest';
import {
  ANY_RUNNER,
  asPerson,
  EACH_FAMILY,
  quickScenario,
  SPIN,
  scenario,
  sharedRun,
  times,
} from '../support/project.js';

const QUICKEST = { on: /jest30/ };
const TREE = "find . -name node_modules -prune -o -type f -printf '%p %s %T@\\n' | sort";

const checks = (name, actual, expected) => `test('${name}', () => { expect(${actual}).toBe(${expected}); });`;
const edit = (p, file, before, after) => p.write({ [file]: p.read(file).replace(before, after) });
const append = (p, file, lines) => p.write({ [file]: `${p.read(file)}${lines.join('\n')}\n` });
const verdicts = ({ tests }) => Object.fromEntries(tests.map(({ test, verdict }) => [test, verdict]));
const untested = (data) => data.untested.map(({ file, ranges, reason }) => `${file}:${ranges} ${reason}`);

/** Runs the command, and checks that it changed no file of the project or of git, and left no copy. */
async function prove(p, args = [], options = {}) {
  const env = { TMPDIR: `${p.root}.tmp`, ...options.env };
  fs.mkdirSync(env.TMPDIR, { recursive: true });
  const before = (await p.shell(TREE)).stdout;
  const child = await p.testwire(['prove', ...args], { ...options, env });
  expect((await p.shell(TREE)).stdout).toBe(before);
  expect(fs.readdirSync(env.TMPDIR)).toEqual([]);
  return child;
}

scenario.vitestFirst(
  'each new test gets its verdict, and each edit that no test protects is listed',
  async (p) => {
    p.write({
      'src/cart.ts': [
        'export const total = (n: number): number => n;',
        "export const label = (): string => 'item';",
        "export const title = (): string => 'a';",
        'export const tax = (): number => 1;',
      ],
      'cart.test.ts': [
        "import { label, total } from './src/cart';",
        "test.each([[1, 1]])('total of %i', (n: number, sum: number) => { expect(total(n)).toBe(sum); });",
        "test('has a label', () => { label(); });",
      ],
      'tax.test.ts': ["import { tax } from './src/cart';", checks('taxes', 'tax() > 0', true)],
      'gone.test.ts': checks('is deleted', 1, 1),
    });
    p.commit();
    p.remove('gone.test.ts');
    p.write({
      'src/cart.ts': [
        'export const total = (n: number): number => Math.max(0, n);',
        "export const label = (): string => 'thing';",
        "export const title = (): string => 'hunter2hunter2';",
        'export const tax = (): 1 => 1; // Only its type differs.',
        'export const makeCart = () => ({ items: [1] });',
        'export const LIMIT = 5;',
      ],
    });
    edit(p, 'cart.test.ts', '[[1, 1]]', '[[-5, 0], [1, 1], [2, 2]]');
    edit(p, 'cart.test.ts', 'label, total', 'LIMIT, label, makeCart, total');
    append(p, 'cart.test.ts', [
      checks('is wrong', 'total(1)', 2),
      "test('only adds', () => { makeCart().items.push(2); });",
      "test('makes a cart', () => { expect(makeCart()).toEqual({ items: [1] }); });",
      checks('has a limit', 'LIMIT', 5),
    ]);
    const { document, code } = await prove(p, [], { env: { DB_PASSWORD: 'hunter2hunter2' } });
    expect(verdicts(document.data)).toEqual({
      'total of -5': 'proves',
      'total of 2': 'passes_anyway',
      'is wrong': 'failing',
      'only adds': 'unknown',
      'makes a cart': 'proves',
      'has a limit': 'unknown',
    });
    expect(document.data.tests.at(-2)).toMatchObject({ at: 'cart.test.ts:2', without: expect.stringContaining('-5') });
    expect(untested(document.data)).toEqual(['src/cart.ts:2 unnoticed', 'src/cart.ts:3 not_run']);
    expect(document.data.untested[1].diff).toContain("+ export const title = (): string => '[redacted]';");
    expect([code, document.status, document.headline]).toEqual([
      0,
      'warning',
      '1 of 6 new tests fails now; 1 passes without the change; 2 have no verdict; no test notices 2 edits',
    ]);
  },
  EACH_FAMILY,
);

quickScenario(
  "on a branch of a workspace, a fix is proved in each package, with its script's environment",
  async (p) => {
    const manifest = (name) => JSON.stringify({ name, scripts: { test: `MODE=${name} jest` } });
    p.write({
      'package.json': JSON.stringify({ private: true, workspaces: ['a', 'b'] }),
      ...{ 'a/package.json': manifest('a'), 'b/package.json': manifest('b') },
      ...{ 'a/jest.config.cjs': p.read('jest.config.cjs'), 'b/jest.config.cjs': p.read('jest.config.cjs') },
      'a/size.js': 'module.exports = function size(list) { return list.length; };',
      'b/cases.json': '[[1]]',
      'b/b.test.js': [
        "const size = require('../a/size.js');",
        "for (const list of require('./cases.json')) test('of ' + list, () => { expect(size(list)).toBe(1); });",
      ],
    });
    p.remove('jest.config.cjs');
    p.commit();
    p.git('branch', '-M', 'main');
    p.git('checkout', '-qb', 'fix');
    edit(p, 'a/size.js', 'list.length', 'new Set(list).size');
    p.write({ 'a/a.test.js': checks('of nothing', "process.env.MODE + require('./size.js')(null)", "'a0'") });
    p.commit();
    p.write({ 'b/fixtures/cases.json': '[[1], [2, 2]]' });
    edit(p, 'b/b.test.js', './cases', './fixtures/cases');
    const { stdout } = await prove(p, [], asPerson);
    expect(stdout).toMatch(/^testwire success 2 new tests prove the change\n/);
    expect(stdout).toMatch(/✓ a\/a.test.js:1 of nothing\n +TypeError: Cannot read.*\n +✓ b\/b.test.js:2 of 2,2\n/);
  },
  QUICKEST,
);

scenario(
  'with no edit to source, the functions that a test calls are emptied',
  async (p) => {
    p.write({
      'src/index.js': ["export * from './cart.js';"],
      'src/cart.js': [
        'export class Cart { constructor() { this.n = 1; } total() { return this.n; } }',
        'export const makeCart = () => new Cart();',
        'export const label = (text) => "p" + text;',
        'export const RATE = 2;',
      ],
    });
    p.commit();
    p.write({
      'cart.test.jsx': [
        '/** @jsxRuntime classic */',
        "import { label as text, makeCart, RATE } from './src/index.js';",
        'const unused = () => <p>a</p>;',
        checks('totals', 'makeCart().total()', 1),
        checks('labels', "text('a')", "'pa'"),
        "test('only runs', () => { text('a'); });",
        checks('is true', 1, 1),
        checks('has a rate', 'RATE', 2),
      ],
    });
    expect(verdicts((await prove(p)).document.data)).toEqual({
      totals: 'proves',
      labels: 'proves',
      'only runs': 'passes_anyway',
      'is true': 'passes_anyway',
      'has a rate': 'unknown',
    });
  },
  ANY_RUNNER,
);

quickScenario(
  'a build that the script does not make hides the change, and one that it makes is made again',
  async (p) => {
    p.write({
      '.gitignore': ['node_modules', 'dist', '*.tmp'],
      'src/a.js': 'exports.a = () => 1;',
      'dist/a.js': 'exports.a = () => 2;',
    });
    p.commit();
    edit(p, 'src/a.js', '1', '2');
    p.write({ 'a.test.js': checks('is two', "require('./dist/a.js').a()", 2) });
    const { data } = (await prove(p)).document;
    expect(data).toMatchObject({ untested: [], unchecked: 1, tests: [{ verdict: 'unknown' }] });
    expect(data.tests[0].reason).toContain('dist/a.js');
    p.scripts({ test: 'cp src/a.js dist && jest' });
    expect((await prove(p, ['--brief'])).document).toMatchObject({
      status: 'success',
      data: { trials: 2, tests: [{ verdict: 'proves' }] },
    });
  },
  QUICKEST,
);

scenario(
  'under ts-jest, a test runs against the old signature, and a type error is no verdict',
  async (p) => {
    p.configure({ jest: { transform: { '\\.ts$': 'ts-jest' } } });
    p.write({
      'tsconfig.json': JSON.stringify({
        compilerOptions: { strict: true, types: [], lib: ['es5'], module: 'commonjs' },
      }),
      'a.ts': 'export function a(n: number): number { return n; }',
    });
    p.commit();
    p.write({
      'a.ts': 'export function a(n: number, more = 0): number { return n + more; }',
      'a.test.ts': [
        'declare const test: any, expect: any;',
        "import { a } from './a';",
        checks('adds', 'a(1, 2)', 3),
        checks('adds nothing', 'a(1, 0)', 1),
      ],
    });
    expect(verdicts((await prove(p)).document.data)).toEqual({ adds: 'proves', 'adds nothing': 'passes_anyway' });
  },
  QUICKEST,
);

quickScenario(
  'a test that ends the process without the change does not take the verdicts of the others with it',
  async (p) => {
    p.write({ 'a.js': 'exports.a = (n) => n || process.exit(1);' });
    p.commit();
    edit(p, 'a.js', 'process.exit(1)', '0');
    p.write({ 'a.test.js': [0, 1].map((n) => checks(`takes ${n}`, `require('./a.js').a(${n})`, n)) });
    const { data } = (await prove(p)).document;
    expect([verdicts(data), data.unchecked]).toEqual([{ 'takes 0': 'proves', 'takes 1': 'passes_anyway' }, undefined]);
  },
  QUICKEST,
);

quickScenario(
  'an edit that a program bundles for Vitest, as ng test does, is tried and not called unrun',
  async (p) => {
    p.scripts({ test: 'node start.mjs' });
    p.write({
      'start.mjs': [
        "import fs from 'node:fs';",
        "import { startVitest } from 'vitest/node';",
        "const bundle = fs.readFileSync('a.js', 'utf8');",
        "const plugin = { name: 'bundle', transform: (code, id) => (id.endsWith('.test.js') ? bundle + code : null) };",
        "await (await startVitest('test', [], { watch: false }, { plugins: [plugin] })).close();",
      ],
      'a.js': 'const a = () => 1;',
      'a.test.js': checks('is two', 'a()', 2),
    });
    p.commit();
    edit(p, 'a.js', '1', '2');
    expect((await prove(p)).document).toMatchObject({ status: 'success', data: { untested: [] } });
  },
  ANY_RUNNER,
);

async function refusal(p, args) {
  const { code, stdout, stderr } = await prove(p, args);
  expect([code, stdout]).toEqual([2, '']);
  return stderr;
}

quickScenario(
  'prove refuses a project with no git',
  async (p) => {
    expect(await refusal(p)).toContain('not in a git repository');
  },
  QUICKEST,
);

const unchanged = sharedRun((p) => {
  p.write({ 'a.js': 'exports.a = () => 1;' });
  p.commit();
}, QUICKEST);

unchanged('with no change, prove runs no trial', async (_, p) => {
  expect((await prove(p)).document).toMatchObject({ status: 'success', data: { trials: 0, tests: [] } });
});

unchanged('prove refuses an unknown revision', async (_, p) => {
  expect(await refusal(p, ['--since', 'nowhere'])).toContain('git knows no such commit');
});

unchanged('prove refuses a selector that matches nothing', async (_, p) => {
  expect(await refusal(p, ['absent'])).toContain('no new or changed test matches "absent"');
});

const endless = sharedRun(
  (p) => {
    p.write({ 'a.js': 'exports.a = () => 1;' });
    p.commit();
    edit(p, 'a.js', '1', '2');
    p.write({ 'a.test.js': [...times(200, (n) => checks(`case ${n}`, 1, 1)), `test('spins', () => { ${SPIN} });`] });
  },
  { ...QUICKEST, lazyBabel: true },
);

endless('at its time limit prove gives no verdicts, and keeps to the budget', async (_, p) => {
  const { document, stdout, code } = await prove(p, ['--timeout', '1s', '--budget', '2000']);
  expect([code, document.status, document.data.unchecked]).toEqual([0, 'warning', 1]);
  expect(document.headline).toBe('201 new tests have no verdict; 1 edit not checked');
  expect(document.data.tests[0].reason).toContain('1s');
  expect(stdout.length).toBeLessThanOrEqual(2001);
});

endless('a selector leaves the other new tests out', async (_, p) => {
  expect(verdicts((await prove(p, ['a.test.js:3', '--timeout', '1ms'])).document.data)).not.toHaveProperty('case 1');
});
