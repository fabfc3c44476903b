import { expect, test } from 'vitest';
import { movedPackageMap } from '../src/copy/plug-and-play.ts';
import { unbalancedSets } from '../src/edits/brackets.ts';
import { describeEdits } from '../src/edits/candidates.ts';
import { editsOf } from '../src/edits/edit-list.ts';
import { packagesNotUndone } from '../src/edits/packages.ts';

const version = (lines) => lines && { content: Buffer.from(`${lines.join('\n\n')}\n`), mode: 'file' };
const editsIn = (files) =>
  Object.entries(files).flatMap(([file, [before, after]]) =>
    editsOf({ file, before: version(before), after: version(after) }),
  );

test('a rename takes in its tests and the function that was rewritten with it, and nothing else', async () => {
  const source = (read, use, on) => [
    'export function find(by) {',
    read,
    'check();',
    use,
    '}',
    `export const on = ${on};`,
  ];
  const tests = (name) => [`find({ ${name}: 1 });`, `find({ ${name}: 2 });`];
  const edits = editsIn({
    'find.js': [source('const text = by.string;', 'return text;', true), source('log();', 'return by.query;', false)],
    'find.test.js': [tests('string'), tests('query')],
  });
  const renames = (await describeEdits(edits, new Set())).map(({ rename }) => Boolean(rename));
  expect(renames).toEqual([true, true, false, true, true]);
});

test('an upgrade differs from the baseline, and an added package only if it was loaded', () => {
  const manifest = (dependencies) => [JSON.stringify({ dependencies })];
  const named = (after, loaded) =>
    packagesNotUndone(editsIn({ 'package.json': [manifest({ a: '1' }), manifest(after)] }), new Set(loaded));
  expect(named({ a: '1', b: '1', testwire: '1' }, ['testwire'])).toBeUndefined();
  expect(named({ a: '2', b: '1' }, ['b'])).toMatch(/packages: b 1 added, a 1 to 2$/);
});

test("Plug'n'Play's paths out of the project lead to the same places from the copy", () => {
  const moved = (location) =>
    JSON.parse(movedPackageMap(`{"packageLocation": "${location}"}`, '/home/app', '/home/app', '/tmp/x/copy/app'))
      .packageLocation;
  expect(moved('./packages/a/')).toBe('./packages/a/');
  expect(moved('../cache/a.zip/node_modules/a/')).toBe('../../../../home/cache/a.zip/node_modules/a/');
  expect(moved('./.yarn/__virtual__/a-1/2/cache/a.zip/')).toBe('./.yarn/__virtual__/a-1/5/home/cache/a.zip/');
  expect(moved('./.yarn/__virtual__/a-1/1/packages/a/')).toBe('./.yarn/__virtual__/a-1/1/packages/a/');
});

test('hunks whose brackets balance only together form one set', () => {
  const hunk = (removed, added) => [{ line: 1, removed: [removed], added: [added] }];
  const edits = [
    hunk('const def = {', 'const def = merge(base, {'),
    hunk("a('(');", 'b(); // )'),
    hunk('};', '});'),
    hunk('x', 'if (x) {'),
  ];
  expect(unbalancedSets(edits)).toEqual([[0, 2]]);
});

test('edits that share a new or removed variable need each other, and a slip beside them needs none', async () => {
  const source = (declare, check, use) => ['export function f(id) {', declare, 'log();', check, 'log();', use, '}'];
  const edits = editsIn({
    'f.js': [
      source('const rows = read(id);', 'if (!id.rows) return;', 'return rows[0];'),
      source('const file = open(id, 1);', "if (id.file) return 'file';", 'return file.first(id);'),
    ],
  });
  const described = await describeEdits(edits, new Set());
  expect(described.map(({ needs }) => needs)).toEqual([[2], [], [0]]);
  expect(described.map(({ rewrite }) => rewrite)).toEqual([undefined, undefined, undefined]);
});

test('four edits that variables connect are a rewrite, and take no part in the rename of another function', async () => {
  const source = (key, ...lines) => [
    `export const idOf = (row) => row.${key};`,
    'export function f(id) {',
    ...lines.flatMap((line) => [line, 'log();']),
    '}',
  ];
  const edits = editsIn({
    'f.js': [
      source(
        'group_id',
        'const db = open();',
        'const rows = db.all(id);',
        'check(1);',
        'use(rows.group_id);',
        'end(rows);',
      ),
      source(
        'groupId',
        'const files = service();',
        'const file = files.get(id);',
        'check(2);',
        'use(file.groupId, 1);',
        'end(file, 1);',
      ),
    ],
  });
  const described = await describeEdits(edits, new Set());
  expect(described.map(({ rewrite }) => rewrite !== undefined)).toEqual([false, true, true, false, true, true]);
  expect(described.filter(({ rename }) => rename)).toEqual([]);
});
