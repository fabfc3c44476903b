import { expect } from 'vitest';
import { affected, quickBreaks as breaks, expects, failedFiles } from '../support/affected.js';
import { ANY_RUNNER, EACH_FAMILY, passes, quickScenario as scenario } from '../support/project.js';

// These inputs reach a test without a call that it makes itself.

breaks("a shell's variable that is read by name from a copy of the environment", {
  files: { 'a.test.js': expects("Number({ ...process.env }.EDITOR === 'vi')") },
  before: { env: { EDITOR: 'vi' } },
  after: { env: { EDITOR: 'nano' } },
});

breaks('that a file which a test attaches is gone', {
  on: /vitest4/,
  files: { 'shot.txt': '', 'a.test.js': "test('t', ({ annotate }) => annotate('shot', { path: './shot.txt' }));" },
  change: { 'shot.txt': null },
});

breaks("a new file that hides a package's own dependency", {
  on: /jest30/,
  jest: { moduleDirectories: ['src', 'node_modules'] },
  files: {
    'lib/node_modules/outer/index.js': "module.exports = require('inner');",
    'node_modules/inner/index.js': 'module.exports = 1;',
    'a.test.js': expects("require('./lib/node_modules/outer')"),
  },
  change: { 'src/inner.js': 'module.exports = 2;' },
});

scenario(
  "--affected reruns a test in another checkout if its snapshot holds the first one's path",
  async (p) => {
    p.write({
      'a.test.js': expects("Number(fs.readFileSync('place.txt', 'utf8') === process.cwd())"),
      'b.test.js': passes(),
    });
    p.write({ 'place.txt': p.root, '.gitignore': 'node_modules\ncopy' });
    p.commit();
    expect((await affected(p)).ok).toBe(true);
    await p.shell('git worktree add -q copy');
    const inCopy = await affected(p, [], { cwd: 'copy' });
    expect([inCopy.ran, failedFiles(inCopy)]).toEqual([['a'], ['a']]);
  },
  ANY_RUNNER,
);

breaks('a new file on NODE_PATH that a package tries to load', {
  ...ANY_RUNNER,
  script: () => 'NODE_PATH=src vitest run',
  files: {
    'node_modules/outer/index.js': "try { module.exports = require('inner'); } catch { module.exports = 1; }",
    'a.test.js': expects("require('outer')"),
  },
  change: { 'src/inner.js': 'module.exports = 2;' },
});

scenario(
  '--affected stays red while a later step finds a warning in what the tests print',
  async (p) => {
    p.scripts({ test: 'vitest run > out.tmp 2>&1 && ! grep -q Warning out.tmp' });
    p.write({ 'a.test.js': "test('t', () => { require('node:fs').writeSync(2, 'Warning'); });" });
    const plain = await p.shell('npm test');
    expect([plain.code, (await affected(p)).ok, (await affected(p)).ok]).toEqual([1, false, false]);
  },
  ANY_RUNNER,
);

scenario(
  '--affected stays green under a reporter that judges what a stored pass lacks',
  async (p) => {
    p.scripts({ test: p.pick('jest --reporters=./judge.cjs', 'vitest run --reporter=./judge.cjs') });
    p.write({
      'judge.cjs': `module.exports = class { onTestCaseResult(a, b) { if (!${p.pick('b.numPassingAsserts', 'a.meta().ticket')}) process.exitCode = 1; } };`,
      'a.test.js': `test('t', (${p.pick('', '{ task }')}) => { expect(1).toBe(1); ${p.pick('', 'task.meta.ticket = 7;')} });`,
    });
    await affected(p);
    expect(await affected(p)).toMatchObject({ ok: true, warnings: [{ code: 'NOT_REUSED' }] });
  },
  EACH_FAMILY,
);
