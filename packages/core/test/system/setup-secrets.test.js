import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { secretsOfSetup } from '../../src/system/setup-secrets.ts';
import { createTextCleaner } from '../../src/system/text-cleaner.ts';
import { projectRoot } from '../../src/system/workspace.ts';

test('secrets are found in .env files as people save them, in setup files, and in the files that those name', () => {
  const repository = fs.mkdtempSync(path.join(tmpdir(), 'testwire-secrets-'));
  onTestFinished(() => fs.rmSync(repository, { recursive: true }));
  const files = {
    '.git/HEAD': '',
    '.env':
      '\ufeffA_KEY=made-up-01\r\n\r\n# B_KEY=commented-out\r\nexport C_TOKEN = "made-up #02" # why\r\nHOST=not-a-secret\r\n',
    'app/.env.test.local': "D_SECRET=made-up-03 # why\nE_KEY='made-up-04\nsecond-line'",
    'app/.env.example': 'F_KEY=your-key-here',
    'app/setup.js': "process.env.G_KEY ??= 'made-up-05'; config({ path: 'config/test.env' }); require('./keys.json');",
    'app/config/test.env': 'H_KEY=made-up-06',
    'app/keys.json': '{ "I_TOKEN": "made-up-07" }',
  };
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(repository, name)), { recursive: true });
    fs.writeFileSync(path.join(repository, name), text);
  }
  const root = path.join(repository, 'app');
  execFileSync('mkfifo', [path.join(root, '.env')]);
  expect(secretsOfSetup(root, root, [path.join(root, 'setup.js')]).sort()).toEqual([
    'made-up #02',
    'made-up-01',
    'made-up-03',
    'made-up-04\nsecond-line',
    'made-up-05',
    'made-up-06',
    'made-up-07',
  ]);
});

function folderWith(files) {
  const top = fs.mkdtempSync(path.join(tmpdir(), 'testwire-secrets-'));
  onTestFinished(() => fs.rmSync(top, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(top, name)), { recursive: true });
    fs.writeFileSync(path.join(top, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return (name) => path.join(top, name);
}

test("the redactor knows the scripts from its package up to the repository's root, past a malformed manifest", () => {
  const at = folderWith({
    'package.json': { scripts: { test: 'A_TOKEN=made-up-01 jest' } },
    'repo/.git/HEAD': '',
    'repo/package.json': { scripts: { deploy: 'deploy --token=made-up-02', odd: null } },
    'repo/apps/package.json': '{',
    'repo/apps/shop/package.json': { scripts: { test: 'DB_PASSWORD="made-up-03" jest' } },
  });
  const text = 'made-up-01 made-up-02 made-up-03';
  expect(createTextCleaner(at('repo/apps/shop'), true).clean(text)).toBe('made-up-01 [redacted] [redacted]');
  expect(createTextCleaner(at('repo/apps/shop'), false).clean(text)).toBe(text);
});

test("a project's root is its workspace, or else its package, and never above the repository", () => {
  const at = folderWith({
    'pnpm-workspace.yaml': '',
    'repo/.git/HEAD': '',
    'repo/alone/package.json': {},
    'repo/mono/package.json': { workspaces: ['*'] },
    'repo/mono/shop/package.json': {},
  });
  expect(['repo/alone/test', 'repo/mono/shop', 'repo/bare'].map((cwd) => projectRoot(at(cwd)))).toEqual(
    ['repo/alone', 'repo/mono', 'repo/bare'].map(at),
  );
});
