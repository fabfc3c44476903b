import { parseScript } from '@testwire/syntax';
import { expect, test } from 'vitest';
import { ChangedTests } from '../src/prove/changed-tests.ts';
import { scriptOf } from '../src/prove/code.ts';
import { declaredTests } from '../src/prove/declared-tests.ts';
import { evidenceOf } from '../src/prove/evidence.ts';
import { showUntested } from '../src/prove/report.ts';
import { editsFor, SourceEdits } from '../src/prove/source-edits.ts';

const version = (text) => (text === undefined ? undefined : { content: Buffer.from(text), mode: 'file' });
const editsOf = (files) =>
  new SourceEdits(
    Object.entries(files).map(([file, [before, after, from]]) => ({
      file,
      before: version(before),
      after: version(after),
      from,
    })),
  );

/** Gives the text of each file with these units taken out, after checking that it is valid code. */
function without(units) {
  const texts = editsFor(units).map(({ change: { file, before } }) => {
    parseScript(file, String(before.content), { errorRecovery: false });
    return [
      file,
      String(before.content)
        .replace(/\/\/ @ts-nocheck|;/g, '')
        .replace(/\s+/g, ' ')
        .trim(),
    ];
  });
  return Object.fromEntries(texts);
}
const withoutAll = (files, words = []) => without(editsOf(files).wholeChange(new Set(words)));

function reported(files) {
  const units = editsOf(files).units.filter(({ isReported }) => isReported);
  const shown = showUntested(new Map(units.map((unit) => [unit, 'unnoticed'])), String, { clean: String });
  return shown.map(({ ranges, diff }) => `${ranges} ${diff}`);
}

test('types, comments, layout and code that only moved are no edits', () => {
  const edits = editsOf({
    'a.tsx': [
      `import { x } from './x'; export const f = (a, b) => <p k={{ 'q': 1 }}>one two {a.c}</p>; export function moved(n) { return n }`,
      `import { x, type T } from "./x"\n// Why.\nexport interface I {}\nexport const f = <U,>(a: T, b?: U): any => (\n<p k={{ q: 1, }}>one\n two {(a as I)!.c}</p>)\nexport function moved(n: 1): 1;\nexport function moved(n) { return (n); }`,
    ],
    'lib/b.js': [
      `import { x } from './x'; export const b = () => x;`,
      `import { x } from '../x'; export const b = () => x;`,
      'b.js',
    ],
  });
  expect(edits.units.filter(({ how }) => how !== 'import')).toEqual([]);
  const body = 'export function f(n) { return n + 1; }';
  expect(reported({ 'a.js': [body, ''], 'b.js': [undefined, body] })).toEqual([]);
});

test('each function is a unit, also on neighbouring lines, in a class, in an object and in a callback', () => {
  const file = (n) =>
    [
      `export const a = () => ${n};`,
      `export const b = () => ${n};`,
      `export class C {\n  m() { return ${n}; }\n  same() {}\n}`,
      `export default {\n  k() { return ${n}; } };`,
      `app.get('/', () => ${n});`,
      `const RATE = ${n};`,
    ].join('\n');
  const shown = reported({ 'a.js': [file(1), file(2)] });
  expect(shown.map((one) => one.split(' ')[0])).toEqual(['1', '2', '4', '8', '9', '10']);
  expect(shown[5]).toBe('10 - const RATE = 1;\n+ const RATE = 2;');
});

test('an added function is emptied and stays exported, in any form', () => {
  expect(
    withoutAll({
      'a.js': [
        'function a() { return 1 }\nmodule.exports = { a };',
        'function a() { return b() }\nconst b = () => ({ k: 2 });\nmodule.exports = { a, b };',
      ],
      'b.ts': [
        undefined,
        'export class B extends A { constructor() { super(1); go(); } get n() { return 1; } set n(v) { go(); } }',
      ],
    }),
  ).toEqual({
    'a.js': 'function a() { return 1 } const b = () => {} module.exports = { a, b }',
    'b.ts': 'export class B extends A { constructor() { super(1) } get n() { return undefined as any } set n(v) {} }',
  });
});

test('an added method is removed unless a test names it, since an empty one would hide an inherited one', () => {
  const files = {
    'a.js': [
      'class A extends B {}\nconst o = { a: 1 };',
      'class A extends B { m() { go(); } }\nconst o = { a: 1, n() { go(); } };',
    ],
  };
  expect(withoutAll(files)['a.js']).toBe('class A extends B { } const o = { a: 1, ...{} }');
  expect(withoutAll(files, ['m', 'n'])['a.js']).toBe('class A extends B { m() {} } const o = { a: 1, n() {} }');
});

test('old code gets back the imports, helpers and files that it needs, and no others', () => {
  const edits = editsOf({
    'a.js': [
      `import { x, y } from './gone.js'; import z from 'z'; const help = () => x; export function f() { return help(); }`,
      'export function f() { return 1; }',
    ],
    'gone.js': ['export const x = 1, y = 2;', undefined],
  });
  expect(without(edits.withDependencies(edits.units.filter(({ isReported }) => isReported)))).toEqual({
    'a.js': 'import { x } from "./gone.js" const help = () => x export function f() { return help() }',
    'gone.js': 'export const x = 1, y = 2',
  });
  const swapped = {
    'a.js': [
      'function f() { return 1 }\nexport const g = () => f();',
      `import { e, f } from './f.js';\nexport const g = () => f();`,
    ],
  };
  expect(withoutAll(swapped)['a.js']).toBe(
    `import { e, f as f$now } from './f.js' function f() { return 1 } export const g = () => f()`,
  );
});

test('taking out everything empties no helper of undone code, and puts back no deleted file that nothing names', () => {
  const edits = editsOf({
    'a.js': ['function f() { return 1; }', 'function f() { const two = () => 2; return two(); }'],
    'tool.yaml': ['a: 1', undefined],
  });
  expect(edits.wholeChange(new Set()).map(({ how }) => how)).toEqual(['undo']);
});

test('statements go back to their earlier order, and tests inside a source file stay', () => {
  const inSource = 'if (import.meta.tool) { it(1, f) }';
  expect(withoutAll({ 'a.js': ['use(a);\nuse(b);\nuse(c);', `use(b);\nuse(a);\nuse(d);\n${inSource}`] })['a.js']).toBe(
    `use(a) use(b) use(c) ${inSource}`,
  );
});

/** Maps the names of a run's tests to what the change did to each. */
function novelties(before, after, names) {
  const [old, now] = [before, after].map((text) => declaredTests(scriptOf('a.test.tsx', text)));
  const file = { before: old, after: now, isAdded: false, usesEdited: false };
  const results = names.map((testName) => ({ suiteName: '', testName }));
  const read = new ChangedTests([file]).read(file, results);
  return results.map((result) => read.find((one) => one.result === result).changeKind).join(' ');
}

test('a test is new if its own code is, and not for its layout, title or place', () => {
  const before = `it('a', () => a(1)); it('b', () => b()); it.skip('c', () => c()); it('d', () => d()); it('a', () => a(2));`;
  const after = `test("a", (): void => a(1,)); describe('s', () => { it('B', () => b()); }); it('c', () => c()); it('d', () => d(1));
    it('a', () => a(3)); it('a', () => a(2));`;
  expect(novelties(before, after, ['a', 's > B', 'c', 'd', 'a', 'a'])).toBe('same same changed changed changed same');
});

test('only the new rows of a table are new tests', () => {
  const cases = (wrap, names) => novelties(wrap('[1], [3]'), wrap('[1], [2], [3]'), names);
  const expected = 'indirect changed indirect';
  expect(cases((rows) => `test.each([${rows}])('works', f)`, ['works', 'works', 'works'])).toBe(expected);
  expect(
    cases(
      (rows) => `const t = [${rows}] as const; describe.each(t)('%#', () => it('x', f))`,
      ['0 > x', '1 > x', '2 > x'],
    ),
  ).toBe(expected);
  expect(cases((rows) => `for (const n of [${rows}]) it('n=' + n, f)`, ['n=1', 'n=2', 'n=3'])).toBe(expected);
  const tagged = (rows) => `it.each\`\na | b\n${rows.replace(/\[(\d)\],?/g, '$${$1} | $${0}\n')}\`('$a', f)`;
  expect(cases(tagged, ['1', '2', '3'])).toBe(expected);
  expect(cases((rows) => `it.each(make(${rows}))('%i', f)`, ['1', '2'])).toBe('undecided undecided');
  expect(cases((rows) => `declareAll(${rows})`, ['1'])).toBe('undecided');
});

test('an edited hook or helper changes only the tests that use it, and those indirectly', () => {
  const file = (n) =>
    `const help = () => ${n}; it('a', () => help()); it('b', f); describe('s', () => { beforeEach(() => ${n}); it('c', f); });`;
  expect(novelties(file(1), file(2), ['a', 'b', 's > c'])).toBe('indirect same indirect');
});

test.each([
  ['AssertionError', 'expected 1 to be 2', 'assertion'],
  ['TypeError', 'actual value must be number or bigint, received "undefined"', 'assertion'],
  ['TestingLibraryElementError', 'Unable to find an element', 'assertion'],
  ['TypeError', "Cannot read properties of undefined (reading 'x')", 'crash'],
  ['TypeError', 'list.map is not a function', 'crash'],
  ['TimeoutError', 'Test timed out in 5000ms.', 'crash'],
  ['TypeError', '(0 , _a.added) is not a function', 'none'],
  [
    'AssertionError',
    "expected [Function] to not throw an error but 'TypeError: a.added is not a function' was thrown",
    'none',
  ],
  ['Error', "Cannot find module './new.js'", 'none'],
  ['Error', 'error TS2554: Expected 1 arguments, but got 2.', 'none'],
])('%s: %s is evidence of the kind %s', (type, message, expected) => {
  const source = { file: 'a.test.js', code: '1> expect(f().x).toBeGreaterThan(1);' };
  expect(evidenceOf({ kind: 'test', file: 'a.test.js', source, error: { type, message } }, new Set(['added']))).toBe(
    expected,
  );
});
