import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Present } from '../src/present.ts';
import { isInstalled } from '../src/recorder/places.ts';

test("a link to the project's own root differs from an installed copy of the project", () => {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'testwire-present-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const installed = path.join(root, 'node_modules');
  const own = path.join(installed, 'shop');
  const look = () => new Present({ root, installed }, {}).look('installed:').hash;
  fs.mkdirSync(own, { recursive: true });
  const copied = look();
  fs.rmdirSync(own);
  fs.symlinkSync('..', own);
  expect(look()).not.toBe(copied);
});

test("pnpm's record of its last install is no installed file", () => {
  const files = ['.modules.yaml', 'dep/index.js', '.pnpm/lock.yaml'];
  expect(files.map((file) => isInstalled(`/shop/node_modules/${file}`))).toEqual([false, true, true]);
});
