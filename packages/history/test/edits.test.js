import { isCosmetic, outlineOf } from '@testwire/syntax';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../test/support/results.js';
import { isSecretFile } from '../src/edits/file-kinds.ts';
import { editedFunctions } from '../src/edits/functions.ts';
import { diffOf, hunksBetween, rangesOf } from '../src/edits/hunks.ts';
import { ImportDistances } from '../src/suspects/imports.ts';

const functionsEditedIn = (file, before, after) =>
  editedFunctions({ file, before, after }, hunksBetween(before, after), outlineOf);

const text = (lines) => lines.map((line) => `${line}\n`).join('');

test('applying the hunks to the old text gives the new one', () => {
  const check = (old, now) => {
    const patched = [...old];
    for (const { line, removed, added } of hunksBetween(text(old), text(now)))
      expect(patched.splice(line - 1, removed.length, ...added)).toEqual(removed);
    expect(patched).toEqual(now);
  };
  const lines = fc.array(fc.constantFrom('a', 'b', 'c', ''));
  fc.assert(fc.property(lines, lines, check), seeded(500));
  // These differ too much for the search, and become one hunk.
  check(...['a', 'b'].map((mark) => Array.from({ length: 3000 }, (_, n) => (n % 2 ? `${n}` : mark))));
});

test('ranges and diffs name exactly the edited lines, whatever the line endings', () => {
  const hunks = hunksBetween('a\r\n    b\r\nc\r\nd\r\ne\r\n', 'a\n    B\n      C\nc\nd');
  expect(rangesOf(hunks.toReversed())).toBe('2-3,5');
  expect([rangesOf(hunks), diffOf(hunks)]).toEqual(['2-3,5', '- b\n+ B\n+   C\n…\n- e']);
  const many = (mark) => text(Array.from({ length: 40 }, (_, n) => (n % 2 ? n : mark + n)));
  expect(rangesOf(hunksBetween(many('a'), many('b')))).toBe('1,3,5,7,9,11,13,15,17,19,21,23-39');
});

test.each([
  ['a.js', 'f(a, b); // one', '/** two */\nf(\n  a,\n  b,\n);\n'],
  ['a.ts', "const a = <T>'x';\r\nb(`1\r\n2`);", 'const a = <T>"x";\n\n\nb(`1\n2`);'],
  ['a.js', 'if (a) {\n} else {\n}', 'if (a)\n{\n}\nelse\n{\n}'],
  ['a.tsx', 'x = <p>\n  it is\n</p>;', 'x = <p>\n      it is\n  </p>; // note'],
  ['a.json', '{"a":[1,2]}', '{\n  "a": [1, 2]\n}\n'],
])('only comments or layout differ in %s: %j', (file, before, after) => {
  expect([isCosmetic(file, before, after), isCosmetic(file, after, before)]).toEqual([true, true]);
});

test.each([
  ['a.js', 'return a;', 'return\na;'],
  ['a.js', 'a\n++b', 'a++\nb'],
  ['a.js', 'a = 1\nb = 2', 'a = 1 b = 2'],
  ['a.js', "u = 'http://a';", "u = 'http://b';"],
  ['a.js', 'x = `a  b`;', 'x = `a b`;'],
  ['a.js', 'x = /a b/;', 'x = /a  b/;'],
  ['a.js', 'x = [a,,];', 'x = [a,];'],
  ['a.js', 'x = [,];', 'x = [];'],
  ['a.js', 'a();', '// a();'],
  ['a.js', 'a();', 'a(); /* never closed'],
  ['a.js', 'a();', '/** @some-environment jsdom */ a();'],
  ['a.jsx', 'x = <p>// a</p>;', 'x = <p>// b</p>;'],
  ['a.jsx', 'x = <p>a <b /></p>;', 'x = <p>a<b /></p>;'],
  ['a.ts', 'let a: (b | c)[];', 'let a: b | c[];'],
  ['a.js', 'x = (a + b) * c;', 'x = a + b * c;'],
  ['a.json', '[1]', '[1,]'],
  ['a.yml', 'a:\n b: 1', 'a:\nb: 1'],
  ['a.txt', 'a\n', 'a\r\n'],
])('the meaning differs in %s: %j and %j', (file, before, after) => {
  expect([isCosmetic(file, before, after), isCosmetic(file, after, before)]).toEqual([false, false]);
});

test.each([
  ['export async function total(a) {\n  if (a) {\n    b();\n  } else {\n    EDIT;\n  }\n}', ['total']],
  ['export const total = (a: number): number => {\n  return a.map((b) => {\n    EDIT;\n  });\n};', ['total']],
  ['const total = async ({\n  a,\n}) => {\n  EDIT;\n};', ['total']],
  ['class A {\n  static async #größe<T>(\n    a: T,\n  ): Promise<T> {\n\n    EDIT;\n  }\n}', ['#größe']],
  ['class A {\n\tget size() {\n\t\tswitch (a) {\n\t\t\tcase 1: EDIT;\n\t\t}\n\t}\n}', ['size']],
  ['exports.total = function (a)\n{\n  EDIT;\n};', ['total']],
  ['const a = {\n  total: (a) => EDIT,\n};', ['total']],
  ['function outer() {\n  call(\n    EDIT,\n  );\n  const sum = (\n    EDIT + 1\n  );\n}', ['outer']],
  ["function before() {\n}\ndescribe('a', function () {\n  EDIT;\n});", []],
  ['function before() {\n  a();\n}\nconst table = [\n  EDIT,\n];', []],
])('the edited function is found in %j', (source, names) => {
  expect(functionsEditedIn('a.ts', source.replaceAll('EDIT', 'old'), source)).toEqual(names);
});

test('a removed line belongs to the function that it stood in', () => {
  const [before, after] = ['function a() {\n  one();\n  two();\n}', 'function a() {\n  one();\n}'];
  expect(functionsEditedIn('a.js', before, after)).toEqual(['a']);
});

test.each([
  ['a.js', 'function total() {\nEDIT;\n}', ['total']],
  [
    'a.jsx',
    'const Row = memo(() => {\n  const click = useCallback(() => {\n    EDIT;\n  });\n  return <p>{EDIT}</p>;\n});',
    ['click', 'Row'],
  ],
  ['a.js', 'const rows = list.map(() => {\n  EDIT;\n});', []],
  ['a.vue', '<p>EDIT</p>\n<script lang="ts">\nfunction total(a: T) {\n  EDIT;\n}\n</script>', ['total']],
  ['a.astro', '---\nfunction total() {\n  EDIT;\n}\n---\n<p>EDIT</p>', ['total']],
])('the edited function is found in %s: %j', (file, source, names) => {
  expect(functionsEditedIn(file, source.replaceAll('EDIT', 'old'), source)).toEqual(names);
});

test('an edit that breaks the syntax is looked up in the earlier text', () => {
  const before = 'function a() {\n  one();\n}';
  expect(functionsEditedIn('a.js', before, before.replace('one()', 'one('))).toEqual(['a']);
  expect(functionsEditedIn('a.js', before, before.replace('one();', 'one();\n  if ('))).toEqual(['a']);
});

test('an outline gives each function its name, lines and body', () => {
  const text = 'class Cart {\n  add(item) {\n    return () => item;\n  }\n}';
  const outline = outlineOf('a.js', text).map(({ body, ...rest }) => ({
    ...rest,
    body: text.slice(body.start, body.end),
  }));
  expect(outline).toEqual([
    { name: 'add', fullName: 'Cart.add', firstLine: 2, lastLine: 4, body: '{\n    return () => item;\n  }' },
    { firstLine: 3, lastLine: 3, body: 'item' },
  ]);
});

test('files are taken for secrets by their names', () => {
  const secret = ['.env', 'a/.env.local', 'prod.env', 'ID_RSA', 'a.PEM', '.npmrc', 'secrets/db.yml', 'gcp-key.json'];
  const plain = ['src/env.ts', 'src/credentials.ts', 'src/key.js', 'monkey.json', 'package.json'];
  expect([...secret, ...plain].filter(isSecretFile)).toEqual(secret);
});

test('a re-export adds no distance, and a cycle ends', () => {
  const texts = {
    'lib/index.js': ["export * from './a.js';", 'export {', '  b,', "} from './b';", "import './c.js';"],
  };
  const graph = {
    't.js': ['lib/index.js'],
    'u.js': ['lib/c.js'],
    'lib/index.js': ['lib/a.ts', 'lib/b/index.js', 'lib/c.js'],
    'lib/a.ts': ['lib/d.js'],
    'lib/d.js': ['lib/index.js'],
  };
  const distances = new ImportDistances(graph, {
    relative: (file) => file,
    lines: (file) => texts[file],
    exists: () => false,
  });
  const found = Object.fromEntries([...distances.from(['t.js'])].map(([file, { distance }]) => [file, distance]));
  expect(found).toEqual({
    't.js': 0,
    'lib/index.js': 1,
    'lib/a.ts': 1,
    'lib/b/index.js': 1,
    'lib/c.js': 2,
    'lib/d.js': 2,
  });
  expect(distances.from(['t.js', 'u.js']).get('lib/c.js')).toEqual({ distance: 1, share: 1 });
});
