import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { listEnvFiles, listIgnored, listProject, listRepository } from '../src/git/listing.ts';

let root;

function write(...names) {
  for (const name of names) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.appendFileSync(path.join(root, name), 'text\n');
  }
}

function git(folder, ...args) {
  const identity = ['-c', 'user.name=t', '-c', 'user.email=t@example.com', '-c', 'commit.gpgsign=false'];
  execFileSync('git', [...identity, ...args], { cwd: path.join(root, folder), stdio: 'ignore' });
}

function commit(folder = '') {
  git(folder, 'init');
  git(folder, 'add', '.');
  git(folder, 'commit', '-m', 'files');
}

beforeEach(() => {
  root = fs.mkdtempSync(path.join(tmpdir(), 'listing-'));
});
afterEach(() => fs.rmSync(root, { recursive: true }));

test('only a file that is known to be as in the index has a blob id', () => {
  write('same.js', 'edited.js', 'overlooked.js');
  commit();
  git('', 'update-index', '--assume-unchanged', 'overlooked.js');
  write('edited.js', 'new\tname.js');
  expect(Object.fromEntries(listRepository(root))).toStrictEqual({
    'same.js': expect.stringMatching(/^100644 [\da-f]{40,}$/),
    'edited.js': undefined,
    'overlooked.js': undefined,
    'new\tname.js': undefined,
  });
});

test('deleted files, ignored files and installed packages are left out', () => {
  write('kept.js', 'deleted.js', 'overlooked.js');
  commit();
  git('', 'update-index', '--assume-unchanged', 'overlooked.js');
  for (const name of ['deleted.js', 'overlooked.js']) fs.rmSync(path.join(root, name));
  fs.writeFileSync(path.join(root, '.git/info/exclude'), 'dist\n');
  write('dist/a.js', 'node_modules/a/index.js');
  expect(listProject(root)).toEqual(['kept.js']);
  expect(listIgnored(root)).toEqual(['dist']);
});

test("a project's files include those of submodules and nested repositories, but not of worktrees", () => {
  write('a.js', 'submodule/b.js');
  commit('submodule');
  commit();
  write('nested/c.js');
  commit('nested');
  git('', 'worktree', 'add', 'other');
  expect([...listRepository(root).keys()].sort()).toEqual(['a.js', 'nested', 'other', 'submodule']);
  expect(listProject(root).sort()).toEqual(['a.js', 'nested/c.js', 'other', 'submodule/b.js']);
});

test('.env files are found in ignored folders too', () => {
  write('a.js');
  commit();
  fs.writeFileSync(path.join(root, '.git/info/exclude'), 'local\n.env*\n');
  write('.env', 'local/.env.test', 'local/other', 'node_modules/a/.env', 'state/.env');
  expect(listEnvFiles(root, ['state'])).toEqual(['.env', 'local/.env.test']);
});

test('without git, a project is listed from the disk', () => {
  write('a.js', 'src/b.js', '.cache/c.js', 'node_modules/d/index.js');
  expect(listProject(root).sort()).toEqual(['a.js', 'src/b.js']);
  expect(() => listRepository(root)).toThrow("git ls-files failed, so the project's files are not known");
});
