import { expect, test } from 'vitest';
import { changedParts, packFlags, parseModule, unpackFlags } from '../src/fingerprint.ts';

const partsOf = (text, keepsTypes = false) => parseModule('a.tsx', text, keepsTypes).fingerprint;
const changed = (before, after, keepsTypes) => changedParts(partsOf(before, keepsTypes), partsOf(after, keepsTypes));
const inF = (code, head = '') => `${head}\nexport function f() { ${code} }\nexport function g() { return () => 2; }`;

test.each([
  ['layout, quotes and brackets', inF("return 'a' + n * 2;"), inF('\r\n  return "a"\r\n + (n * 2)')],
  ['a plain comment', inF('return 1;'), inF('/** @param n a number */ return 1; // one\n')],
  ['a type', inF('return n;'), inF('return n as number;', 'interface A { a: 1 }')],
])('%s changes nothing', (_, before, after) => {
  expect(changed(before, after)).toEqual([]);
});

test.each([
  ['a value', inF('return 1;'), inF('return 2;'), [1]],
  ['a template', inF('return `a`;'), inF('return `b`;'), [1]],
  ['a regular expression', inF('return /a/;'), inF('return /a/i;'), [1]],
  ['a function that gains an inner one', inF('return 1;'), inF('return () => 1;'), [1]],
  ['an inner function, after an earlier one has moved it', inF('1;'), inF('() => 1;').replace('=> 2', '=> 3'), [1, 3]],
  ['a comment for the type checker', inF('return 1;'), inF('// @ts-expect-error\nreturn 1;'), [1]],
  ['a parameter', inF('return 1;'), inF('return 1;').replace('f()', 'f(n)'), [0]],
  ['an environment', inF(''), inF('', '/** @jest-environment jsdom */'), [0]],
  ['a mock, which is hoisted', inF(''), inF("vi.mock('./b');"), [0]],
  [
    'the first use of an import as a value',
    inF('let a: B;', "import { B } from './b';"),
    inF('new B();', "import { B } from './b';"),
    [0],
  ],
  ['the first element', inF(''), inF('return <a />;'), [0]],
  ['a type beside a decorator', 'class A { @D() a: B; }', 'class A { @D() a: C; }', [0]],
])('%s changes its part', (_, before, after, parts) => {
  expect(changed(before, after)).toEqual(parts);
});

test('types count for a compiler that reads them', () => {
  expect(changed(inF('', 'type A = 1;'), inF('', 'type A = 2;'), true)).toEqual([0]);
});

test('a file with an error that the parser can skip has no fingerprint', () => {
  expect(parseModule('a.js', inF('let a; let a;'), false)).toBeUndefined();
});

test('flags survive packing', () => {
  const flags = Array.from({ length: 21 }, (_, at) => at % 3 === 0);
  expect(flags.map((_, at) => unpackFlags(packFlags(flags))(at))).toEqual(flags);
});

test.each([
  ['require(name)', true],
  ['await import(`./` + name)', true],
  ['module.require(name)', true],
  ["await import('./a.js'); require('b')", false],
  ["code += 'require(' + name + ')'", false],
])('whether %s computes an import: %s', (code, computes) => {
  expect(parseModule('a.mjs', code, false).computesImport).toBe(computes);
});
