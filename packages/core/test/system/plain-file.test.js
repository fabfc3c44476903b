import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Checkout } from '../../../history/src/git/checkout.ts';
import { secretsOfSetup } from '../../src/system/setup-secrets.ts';

// The output of this test's own process is a pipe, which is what a checkout looks at.
test.each([
  ['reading a clean checkout', (root) => new Checkout(root, []).code],
  [
    'looking at a .env that is a named pipe',
    (root) => {
      execFileSync('mkfifo', [path.join(root, '.env')]);
      secretsOfSetup(root, root, []);
    },
  ],
])('a linked package still resolves to its real folder after %s', (_, act) => {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'testwire-links-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  fs.mkdirSync(path.join(root, 'store'));
  for (const name of ['first.js', 'second.js']) fs.writeFileSync(path.join(root, 'store', name), '');
  fs.symlinkSync('store', path.join(root, 'link'));
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd: root });
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'Start');
  const { resolve } = createRequire(path.join(root, 'index.js'));
  resolve('./store/first.js');
  act(root);
  expect(resolve('./link/second.js')).toBe(path.join(root, 'store/second.js'));
});
