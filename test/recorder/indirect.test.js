import { expect } from 'vitest';
import { affected, breaks, expects, failedFiles } from '../support/affected.js';
import { ANY_RUNNER, passes, scenario } from '../support/project.js';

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
