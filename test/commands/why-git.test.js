import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { quickScenario as scenario } from '../support/project.js';
import { breakAndRun, checks, outside, why } from '../support/why.js';

// How `why` reads earlier content from git.

const QUICKEST = { on: /jest30/ };

/** Puts a script named git first on PATH. It runs these lines, and then the real git. */
function gitAfter(p, lines) {
  const [folder, git] = [outside(), execFileSync('which', ['git'], { encoding: 'utf8' }).trim()];
  fs.writeFileSync(path.join(folder, 'git'), `#!/bin/sh\n${lines}\nexec ${git} "$@"\n`, { mode: 0o755 });
  return { env: { PATH: [folder, p.path('node_modules/.bin'), process.env.PATH].join(path.delimiter) } };
}

for (const [filter, missing] of [
  ['blob:none', 'n.js'],
  ['tree:0', 'commit '],
])
  scenario(
    `a partial clone (${filter}) fetches nothing, and the reason says what it lacks`,
    async (p) => {
      const other = "test('other', () => { expect(require('./m.js').m).toBe(1); });";
      p.write({ 'n.js': 'exports.n = 1;\n', 'm.js': 'exports.m = 1;\n', 'a.test.js': [checks('one'), other] });
      p.commit();
      p.write({ 'n.js': 'exports.n = 2;\n' });
      p.commit();
      p.git('config', 'uploadpack.allowFilter', 'true');
      const [remote, clone] = [outside(), outside()];
      fs.renameSync(p.path('.git'), `${remote}/.git`);
      p.git('clone', '--quiet', `--filter=${filter}`, `file://${remote}`, clone);
      fs.renameSync(`${clone}/.git`, p.path('.git'));
      p.write({ 'm.js': 'exports.m = 2;\n' });
      await p.result();
      const lacks = expect.stringMatching(`^unknown: .* partial clone lacks the earlier content of ${missing}`);
      // The second git stands for one that is too old to know the variable.
      for (const options of [{}, gitAfter(p, 'unset GIT_NO_LAZY_FETCH')])
        expect(await why(p, ['--since=HEAD~1'], options)).toEqual({
          one: lacks,
          other: filter === 'blob:none' ? ['m.js'] : lacks,
        });
    },
    QUICKEST,
  );

scenario(
  'git reads its input from a file, since a pipe never ends in some sandboxes',
  async (p) => {
    await breakAndRun(p, { 'a.test.js': checks('one') });
    const options = gitAfter(p, 'case "$*" in *--batch*) [ -f /dev/stdin ] || exit 1;; esac');
    const TMPDIR = outside();
    expect(await why(p, [], { env: { ...options.env, TMPDIR } })).toEqual({ one: ['n.js'] });
    expect(fs.readdirSync(TMPDIR)).toEqual([]);
  },
  QUICKEST,
);
