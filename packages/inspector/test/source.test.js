import { functionsOf, parseScript } from '@testwire/syntax';
import { expect, test } from 'vitest';
import { Journal } from '../src/journal.ts';
import { shownAt } from '../src/source/bindings.ts';
import { readExpression } from '../src/source/expression.ts';
import { awaitsIn, findFunctions, loopBodyOn } from '../src/source/functions.ts';
import { SyntaxTree } from '../src/source/syntax-tree.ts';

const parseTree = (file, text) => new SyntaxTree(text, parseScript(file, text).program);

const SOURCE = [
  "import { rate } from './rate';",
  "const fs = require('node:fs'), limit = 3, unrelated = 4;",
  'type Row = { id: number };',
  '// A comment.',
  'export class Cart {',
  '  constructor(private owner: string) {}',
  '  add = ({ id }: Row, ...rest: Row[]) => {',
  '    for (const row of rest) {',
  '      const net = fs.price(row) * rate, gross = net;',
  '      if (gross > limit) this.last = id;',
  '    }',
  '  };',
  '}',
  'const Line = memo(() => <b />);',
  'export default { add() {}, "two words": function () {} };',
];

test.each([
  ['LF', SOURCE.join('\n')],
  ['CRLF with a byte-order mark', `\ufeff${SOURCE.join('\r\n')}\r\n`],
])('the lines, functions and variables of a source file with %s', (_, text) => {
  const tree = parseTree('cart.tsx', text);
  expect([tree.lineCount, tree.linesWithCode()]).toEqual([15, [1, 2, 5, 6, 7, 8, 9, 10, 12, 14, 15]]);

  const linesOf = (name) => findFunctions(functionsOf(tree), name).map(({ node }) => node.loc.start.line);
  const found = ['add', 'Cart.add', 'Cart', 'Line', 'two words', '7', 'Row'].map(linesOf);
  expect(found).toEqual([[7, 15], [7], [6], [14], [15], [7], []]);

  const namesAt = (code) => shownAt(tree, text.indexOf(code)).map(({ name }) => name);
  expect(namesAt('fs.price')).toEqual(['row', 'id', 'rest', 'limit', 'this']);
  expect(namesAt('if (gross')).toEqual(['gross', 'limit', 'net', 'row', 'id', 'rest', 'this']);
});

test('of many outer variables, those that are mentioned nearest are shown', () => {
  const names = [...'abcdefghijkl'];
  const text = `let ${names}; function run() { ${names.join('; ')}; stop(); }`;
  expect(shownAt(parseTree('a.js', text), text.indexOf('stop')).map(({ name }) => name)).toEqual([...'efghijkl']);
});

test('outer variables of the branches that are not taken are left out', () => {
  const text = 'let a, b, c, d; function run(n) { if (n) a; else if (n + b) c; else d; }';
  expect(shownAt(parseTree('a.js', text), text.indexOf('if (n + b')).map(({ name }) => name)).toEqual([...'nbc']);
});

test.each([
  ['  for (const a of b) sum += a;', 'sum += a;'],
  ['while (a) { for (;;) { one(); two(); } }', 'one();'],
  ['while (next());', undefined],
  ['for (const a of b) {\n sum += a; }', undefined],
  ['first(); while (a) b();', undefined],
])('the body of the loop on the line %j is %s', (text, code) => {
  const body = loopBodyOn(parseTree('a.js', text), 1);
  expect(body && text.slice(body.start, body.end)).toBe(code);
});

test('a test waits at its own awaits, and not at those of functions inside it', () => {
  const text = "test('t', async () => { const a = await b(async () => await c); d(); for await (e of f); });";
  expect(awaitsIn(parseTree('a.js', text), 0)).toEqual([text.indexOf('const a'), text.indexOf('for await')]);
});

test('an expression may be copied from TypeScript', () => {
  const { code, names } = readExpression('(item as Item).price!.net + rates[key];');
  expect([code.replaceAll(' ', ''), names]).toEqual(['(item).price.net+rates[key]', ['item', 'rates', 'key']]);
  expect(() => readExpression('item.')).toThrow(SyntaxError);
});

test('a journal that was cut keeps its whole lines', () => {
  const journal = new Journal('{"type":"started"}\n{"type":"count","target":0,"count":100}\n{"type":"count","tar');
  expect([journal.started, journal.of(0).count, journal.of(1).count]).toEqual([true, 100, 0]);
});

test('a saved tree gives the same answers at every place as the parsed one', () => {
  const text = SOURCE.join('\n');
  const parsed = parseTree('cart.tsx', text);
  const answers = (tree) => ({
    lines: tree.linesWithCode(),
    functions: functionsOf(tree).map(({ node, ...names }) => [node.start, node.loc.start.line, names]),
    shown: Array.from(text, (_, offset) => shownAt(tree, offset).map(({ name }) => name)),
  });
  expect(answers(new SyntaxTree(text, JSON.parse(parsed.save())))).toEqual(answers(parsed));
});

test('the functions of a part of a file are those that overlap it', () => {
  const tree = parseTree('cart.tsx', SOURCE.join('\n'));
  const namesOn = (line) =>
    functionsOf(tree, tree.offsetOf(line), tree.offsetOf(line + 1) - 1).map(({ fullName }) => fullName);
  expect([4, 6, 9].map(namesOn)).toEqual([[], ['Cart.constructor'], ['Cart.add']]);
});
