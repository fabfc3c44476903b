import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { NODES } from '../../../test/support/runners.js';
import { modelOf } from '../src/code/model.ts';
import { changedParts, packOffsets, partsRun } from '../src/code/outline.ts';

const placesAt = (root) => ({ root, installed: `${root}/node_modules` });
const outlineOf = (code, places) => modelOf(code, places)?.outline;
const changed = (before, after) =>
  changedParts(outlineOf(before, placesAt('/shop')), outlineOf(after, placesAt('/tree')), [[0, 0]]);
const inF = (code) => `export function f() { ${code} }\nexport function g() { return () => 2; }`;
const place = (line) => `{ fileName: name, lineNumber: ${line}, columnNumber: 3 }`;
const element = (line) => `(0, runtime.jsxDEV)('b', {}, void 0, false, ${place(line)}, this);`;

test.each([
  ['layout, quotes and brackets', inF("return 'a' + n * 2;"), inF('\r\n  return "a"\r\n + (n * 2)')],
  ['a comment', inF('return 1;'), inF('/** @param n a number */ return 1; // one\n')],
  ['the place of the project', inF("load('/shop/a.js');"), inF("load('/tree/a.js');")],
  ['the place of an element', inF(element(1)), inF(element(2))],
  ['a source map', `${inF('')}\n//# sourceMappingURL=a`, `${inF('')}\n//# sourceMappingURL=b\n`],
])('%s changes nothing', (_, before, after) => {
  expect(changed(before, after)).toEqual([]);
});

test.each([
  ['a value', inF('return 1;'), inF('return 2;'), [1]],
  ['a name that becomes a string', inF('return a;'), inF("return 'a';"), [1]],
  ['a value that looks like the place of an element', inF(`f(${place(1)});`), inF(`f(${place(2)});`), [1]],
  ['a template', inF('return `a`;'), inF('return `b`;'), [1]],
  ['a regular expression', inF('return /a/;'), inF('return /a/i;'), [1]],
  ['a hole in a list', inF('return [a, , b];'), inF('return [a, null, b];'), [1]],
  ['a function that gains an inner one', inF('return 1;'), inF('return () => 1;'), [1]],
  ['an inner function, after an earlier one has moved it', inF('1;'), inF('() => 1;').replace('=> 2', '=> 3'), [1, 3]],
  ['a parameter', inF('return 1;'), inF('return 1;').replace('f()', 'f(n)'), [0]],
  ['a parameter with a default', inF('return 1;'), inF('return 1;').replace('f()', 'f(n = 1)'), [1]],
])('%s changes its part', (_, before, after, parts) => {
  expect(changed(before, after)).toEqual(parts);
});

test('code with a syntax error has no outline', () => {
  expect(outlineOf(inF('let a; let a;'), placesAt('/shop'))).toBeUndefined();
});

/** Each defines a function of one kind whose body has `hit(#)`, and then calls it. */
const KINDS = [
  ['function a#() { hit(#); }', 'a#()'],
  ['async function* a#() { hit(#); }', 'a#().next()'],
  ['const a# = async (n = 1) => hit(#);', 'a#()'],
  ['const a# = n => m => (hit(#));', 'a#()()'],
  ['const a# = (function () { hit(#); });', 'a#()'],
  ['const a# = (f = () => hit(#)) => f;', 'a#()()'],
  ["const a# = { async ['m' + 1]() { hit(#); } };", 'a#.m1()'],
  ['const a# = { get /* 😀 */ g() { return hit(#); } };', 'a#.g'],
  ['class A# { n = 1; constructor() { hit(#); } }', 'new A#()'],
  ['class A# extends Object { m() {} constructor() { super(); hit(#); } }', 'new A#()'],
  ['class A# { n = 1; static async *m() { hit(#); } }', 'A#.m().next()'],
  ['class A# { #m() { hit(#); } f = () => this.#m(); }'.replaceAll('#m', '§m'), 'new A#().f()'],
  ['class A# { static f = () => hit(#); static { } }', 'A#.f()'],
  ['class A# { f = function () { hit(#); }; }', 'new A#().f()'],
];

test.each(NODES)('the parts that V8 says ran are those that did, for each kind of function, under %s', (node) => {
  // Each kind comes twice, and only the first of the two is called.
  const pieces = [...KINDS, ...KINDS].map((kind, at) =>
    kind.map((text) => text.replaceAll('#', at).replaceAll('§', '#')),
  );
  const code = [
    ...pieces.map(([defines]) => defines),
    ...pieces.slice(0, KINDS.length).map(([, calls]) => `${calls};`),
  ].join('\n');
  const script = `const session = new (require('inspector').Session)(); session.connect(); session.post('Profiler.enable');
    session.post('Profiler.startPreciseCoverage', { callCount: false, detailed: false });
    require('vm').compileFunction(${JSON.stringify(code)}, ['hit'], { filename: 'kinds' })(() => {});
    session.post('Profiler.takePreciseCoverage', (_, { result }) => console.log(JSON.stringify(result.find(({ url }) => url === 'kinds').functions)));`;
  const reported = JSON.parse(spawnSync(node, ['-e', script], { encoding: 'utf8' }).stdout).map(
    ({ ranges: [own] }) => own,
  );
  const outline = outlineOf(code, placesAt('/shop'));
  const ran = partsRun(
    outline,
    packOffsets(reported.filter(({ count }) => count).map(({ startOffset }) => startOffset)),
  );
  const partOf = (at) =>
    outline.findLastIndex(
      ([, , , body, end]) => body <= code.indexOf(`hit(${at})`) && code.indexOf(`hit(${at})`) < end,
    );
  expect(pieces.map((_, at) => ran(partOf(at)))).toEqual(pieces.map((_, at) => at < KINDS.length));
});
