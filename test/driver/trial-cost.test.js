import fs from 'node:fs';
import { expect } from 'vitest';
import { affected, edit, library } from '../support/affected.js';
import { ANY_RUNNER, EACH_FAMILY, quickScenario as scenario, times } from '../support/project.js';

/** Returns code that notes a word outside the project, and a function that gives and clears the notes. */
function notebook(p) {
  const file = `${p.root}.notes`;
  fs.writeFileSync(file, '');
  const note = (word) => `if (process.env.NOTES) require('node:fs').appendFileSync(process.env.NOTES, '${word} ');`;
  return { note, env: { NOTES: file }, read: () => fs.readFileSync(file, 'utf8').split(' ').filter(Boolean) };
}

scenario.jestFirst(
  'why waits for only the first of many tests that time out, and still explains each of them',
  async (p) => {
    const { note, env, read } = notebook(p);
    const waits = (n) =>
      `test('waits ${n}', () => new Promise((end) => { if (a(2) === 5) end(); else { ${note(n)} } }), 1000);`;
    library(p, 'ab');
    p.write({ 'test/a.test.js': ["import { a } from '../src/index.js';", ...times(4, waits)] });
    p.commit();
    edit(p, 'src/a.js', '+ 1', '+ 2');
    edit(p, 'src/a.js', 'item', 'piece');
    edit(p, 'src/b.js', '+ 1', '+ 3');
    await p.testwire(['run']);
    const { causes } = (await p.testwire(['why'], { env })).document.data;
    expect(causes).toMatchObject([
      { verdict: 'edit', count: 4, edits: [{ file: 'src/a.js', ranges: '2' }] },
      { verdict: 'edit', count: 1, edits: [{ file: 'src/b.js', ranges: '2' }] },
    ]);
    expect([...new Set(read())]).toEqual(['0']);
  },
  EACH_FAMILY,
);

scenario.vitestFirst(
  'a test that times out for another reason does not get the cause of the first',
  async (p) => {
    const waits = (name) => (n) =>
      `test('${name} ${n}', () => new Promise((end) => { if (${name}(2) === 5) end(); }), 300);`;
    library(p, 'ab');
    p.remove('test/b.test.js');
    p.write({
      'test/a.test.js': ["import { a, b } from '../src/index.js';", ...times(3, waits('a')), waits('b')(0)],
    });
    p.commit();
    for (const file of ['src/a.js', 'src/b.js']) edit(p, file, '+ 1', '+ 2');
    await p.testwire(['run']);
    expect((await p.testwire(['why'])).document.data.causes).toMatchObject([
      { count: 3, edits: [{ file: 'src/a.js' }] },
      { count: 1, edits: [{ file: 'src/b.js' }] },
    ]);
  },
  ANY_RUNNER,
);

scenario.jestFirst(
  'prove skips a file whose footprint has none of the edits, also if that file looked for another',
  async (p) => {
    const { note, env, read } = notebook(p);
    library(p, 'ab');
    p.write({
      'test/other.test.js': `test('looks', () => { ${note('other')} expect(require('node:fs').existsSync('src/b.js')).toBe(true); });`,
    });
    p.commit();
    edit(p, 'src/a.js', '+ 1', '+ 2 - 1');
    await affected(p, [], { env });
    const { untested } = (await p.testwire(['prove'], { env })).document.data;
    expect(untested).toMatchObject([{ file: 'src/a.js', reason: 'unnoticed' }]);
    expect(read()).toEqual(['other']);
  },
  EACH_FAMILY,
);
