import { expect } from 'vitest';
import { affected, edit, library } from '../support/affected.js';
import { prompt, stop } from '../support/hook.js';
import { ANY_RUNNER, EACH_FAMILY, scenario } from '../support/project.js';

function project(p, files = {}) {
  library(p, 'ab');
  p.scripts({ test: p.pick('jest', 'vitest run') });
  p.write({ 'src/page.js': 'export const page = () => 1;\n', ...files });
  p.commit();
}

async function warned(p, ...args) {
  const { status, warnings } = await affected(p, args);
  expect(status).toBe('success');
  return warnings.find(({ code }) => code === 'EDITS_NOT_RUN')?.message;
}

scenario(
  'a green run names the edits that no test ran, each once',
  async (p) => {
    project(p, { 'test/a.test.js': "import { a } from '../src/a.js';\ntest('a', () => { a(1); });" });
    await affected(p);
    edit(p, 'src/a.js', 'n * 2 + 1', '1 + n * 2');
    p.write({
      'README.md': 'A shop',
      'src/types.ts': 'export type Id = string;',
      'test/helper.js': 'export const h = () => 1;',
    });
    edit(p, 'src/page.js', '1;', '1; // one');
    expect(await warned(p)).toBeUndefined();

    // The pass of `a` is reused, although its lines have moved.
    edit(p, 'src/a.js', 'export function a(', 'export function first() {\n  return 1;\n}\nexport function a(');
    edit(p, 'src/b.js', "'item '", "'no. '");
    edit(p, 'src/page.js', '=> 1', '=> null.x');
    p.write({ 'src/start.js': 'console.log(1);\n' });
    expect(await warned(p, 'a.test')).toBeUndefined();
    expect(await warned(p)).toBe(
      'No test ran 4 edits: src/a.js:1 first, src/b.js:5 bLabel, src/page.js:1 page and 1 more',
    );
    expect(await warned(p)).toBe('No test ran 4 edits: src/start.js:1 and 3 more');
    expect(await warned(p)).toBeUndefined();
    edit(p, 'src/b.js', "'no. '", "'number '");
    expect(await warned(p)).toBe('No test ran 4 edits: src/b.js:5 bLabel and 3 more');
  },
  EACH_FAMILY,
);

const UNSEEN = {
  'starts a program': { 'test/c.test.js': "test('t', () => { require('node:child_process').execSync('true'); });" },
  'loads a build': {
    '.gitignore': 'node_modules\ndist\n',
    'dist/page.js': 'export const page = () => 1;',
    'test/c.test.js': "import { page } from '../dist/page.js';\ntest('t', () => { page(); });",
  },
};

for (const [what, files] of Object.entries(UNSEEN))
  scenario(
    `no edit is said to be unrun when a test ${what}`,
    async (p) => {
      project(p, files);
      edit(p, 'src/page.js', '1', '2');
      expect(await warned(p)).toBeUndefined();
    },
    ANY_RUNNER,
  );

scenario(
  'a silent run of the hook does not count as naming an edit',
  async (p) => {
    project(p);
    await prompt(p);
    edit(p, 'src/page.js', '1', '2');
    expect(await stop(p)).toEqual({});
    expect(await warned(p)).toBe('No test ran 1 edit: src/page.js:1 page');
  },
  ANY_RUNNER,
);
