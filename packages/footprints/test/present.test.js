import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Present } from '../src/present.ts';
import { isInstalled } from '../src/recorder/places.ts';

/** Makes an empty project. `look` gives the hash that the input `key` has now. */
function projectWith(key) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'testwire-present-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const write = (name, text) => {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  };
  const look = () => new Present({ root, installed: path.join(root, 'node_modules') }, {}).look(key).hash;
  return { root, write, look };
}

test("a link to the project's own root differs from an installed copy of the project", () => {
  const { root, look } = projectWith('installed:');
  const own = path.join(root, 'node_modules/shop');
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

test('a folder differs when one of its files becomes a folder', () => {
  const { root, write, look } = projectWith('folder:pages');
  write('pages/about', '');
  const before = look();
  fs.rmSync(path.join(root, 'pages/about'));
  write('pages/about/index.md', '');
  expect(look()).not.toBe(before);
});

test('the settings of a folder include all that its tsconfig extends or refers to, and no other JSON', () => {
  const { write, look } = projectWith('settings:');
  const chain = ['tooling/base.json', 'tooling/strict.json', 'node_modules/@shop/ts/web.json', 'app/config.json'];
  const root = { extends: ['./tooling/base', '@shop/ts/web.json'], references: [{ path: 'app/config.json' }] };
  write('tsconfig.json', `\uFEFF// The root.\r\n${JSON.stringify(root)}`);
  for (const name of chain) write(name, '{ "extends": "./strict.json", }');
  const hashes = [look()];
  write('tooling/other.json', '{}');
  expect(look()).toBe(hashes[0]);
  for (const name of chain.toReversed()) {
    write(name, '{}');
    hashes.push(look());
  }
  expect(new Set(hashes).size).toBe(chain.length + 1);
});
