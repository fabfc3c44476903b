import { expect, test } from 'vitest';
import { hash } from '../../core/src/util/hash.ts';
import { hunksBetween } from '../src/edits/hunks.ts';
import { Spectrum } from '../src/suspects/spectrum.ts';

const text = (n, parameter) =>
  [
    `export const top = ${n};`,
    `export function long() {\n  return ${n};\n}`,
    `export const short = () => ${n};`,
    `export const renamed = (${parameter}) => 0;`,
  ].join('\n\n');
const [before, after] = [text(1, 'a'), text(2, 'b')];
const edit = { path: '/p/a.js', before, after, hunks: hunksBetween(before, after) };
const BODIES = { long: [3, 5], short: [7, 7], renamed: [9, 9] };

function reach(content, ...ran) {
  const functions = () =>
    Object.entries(BODIES).map(([name, [firstLine, lastLine]]) => ({ firstLine, lastLine, ran: ran.includes(name) }));
  return { complete: true, folders: [], files: new Map([[edit.path, { content: hash(content, 12), functions }]]) };
}

const scores = (failing, passing = [], one = edit) =>
  new Spectrum([failing], passing, {}).scores(one).map((score) => Math.round(score * 100));

test('a hunk scores 0 only if the failing file cannot have reached it', () => {
  expect(scores(reach(after))).toEqual([100, 0, 0, 5]);
  expect(scores(reach(before, 'short'))).toEqual([100, 0, 100, 5]);
  expect(scores(reach('another version'))).toEqual([100, 100, 100, 100]);
  expect(scores(reach(after), [], { ...edit, path: '/p/b.js' })).toEqual([0, 0, 0, 0]);
});

test('passing files lower the score of what they reached, also when their pass was reused', () => {
  const passing = [reach(after, 'long'), reach('another version', 'long'), reach(after, 'long')];
  expect(scores(reach(after, 'long', 'short'), passing).slice(0, 3)).toEqual([50, 50, 100]);
});
