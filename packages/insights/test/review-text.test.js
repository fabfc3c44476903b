import fc from 'fast-check';
import yaml from 'js-yaml';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { inline } from '../src/review/markdown.ts';
import { nameFiles } from '../src/review/names.ts';
import { frontMatter, safeName } from '../src/review/save.ts';

const SEEDED = { seed: 6, numRuns: 500 };
const PIECES = [...'\\`*_[]()<>|~#!&;:-+=."\'{}/ a1é\n', '<img src=x>', '&lt;', '---', '1. ', '[a](b)', 'null', 'no'];
const awkward = fc.string({ unit: fc.constantFrom(...PIECES) });
const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', '#39': "'" };

test('text stays text in a table cell and in a list item', () => {
  const bare = (text) => text.replace(/[`\s]/g, '');
  const property = fc.property(awkward, (text) => {
    fc.pre(text.trim() !== '');
    const cell = /<td>(.*)<\/td>\n<td>end</.exec(marked(`| a | b |\n| --- | --- |\n| ${inline(text)} | end |`));
    const item = /^<ul>\n<li>(.*)<\/li>\n<\/ul>\n$/.exec(marked(`- ${inline(text)}`));
    for (const match of [cell, item]) {
      const shown = match[1].replace(/<\/?code>/g, '');
      expect(shown).not.toContain('<');
      expect(bare(shown.replace(/&(lt|gt|amp|quot|#39);/g, (_, name) => ENTITIES[name]))).toBe(bare(text));
    }
  });
  fc.assert(property, SEEDED);
});

test('front matter gives back any name and path', () => {
  const name = fc.oneof(awkward, fc.string({ unit: 'binary' })).filter(Boolean);
  const property = fc.property(fc.uniqueArray(name, { minLength: 1 }), name, (names, prd) => {
    const agents = names.map((one) => ({ name: one, status: 'available' }));
    const lines = frontMatter({ timestamp: '2026-03-02T09:14:07.120Z', data: { agents } }, 7, prd).split('\n');
    expect(yaml.load(lines.slice(1, -1).join('\n'))).toEqual({
      prd,
      review: 7,
      date: new Date('2026-03-02'),
      agents: Object.fromEntries(names.map((one) => [one, 'available'])),
    });
  });
  fc.assert(property, SEEDED);
});

test('a saved name is one plain path segment', () => {
  const property = fc.property(awkward, awkward, (before, after) => {
    expect(safeName(`${before}x${after}`)).toMatch(/^[\p{L}\d_][\p{L}\d_.-]{0,59}$/u);
  });
  fc.assert(property, SEEDED);
});

test('different files get different names', () => {
  const part = fc.constantFrom('a', 'b', 'a.out', 'a.json', 'stdin', '-');
  const file = fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join('/'));
  const property = fc.property(fc.uniqueArray(file), (files) => {
    expect(new Set(['b', ...nameFiles(files, ['b'])]).size).toBe(files.length + 1);
  });
  fc.assert(property, SEEDED);
});
