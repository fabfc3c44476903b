import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { InputHasher } from '../src/inputs/hasher.ts';
import { isInstalled, portable } from '../src/recorder/paths.ts';

/** Makes an empty project. `get` gives the hash that the input `key` has now. */
function projectWith(key) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'testwire-hasher-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const write = (name, text) => {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  };
  const get = () => new InputHasher({ root, installed: path.join(root, 'node_modules') }, {}, 'jest').get(key).hash;
  return { root, write, get };
}

test("a link to the project's own root differs from an installed copy of the project", () => {
  const { root, get } = projectWith('installed:');
  const own = path.join(root, 'node_modules/shop');
  fs.mkdirSync(own, { recursive: true });
  const copied = get();
  fs.rmdirSync(own);
  fs.symlinkSync('..', own);
  expect(get()).not.toBe(copied);
});

test("pnpm's record of its last install is no installed file", () => {
  const files = ['.modules.yaml', 'dep/index.js', '.pnpm/lock.yaml'];
  expect(files.map((file) => isInstalled(`/shop/node_modules/${file}`))).toEqual([false, true, true]);
});

test('a folder differs when one of its files becomes a folder', () => {
  const { root, write, get } = projectWith('folder:pages');
  write('pages/about', '');
  const before = get();
  fs.rmSync(path.join(root, 'pages/about'));
  write('pages/about/index.md', '');
  expect(get()).not.toBe(before);
});

test('the settings of a folder include all that its tsconfig extends or refers to, and no other JSON', () => {
  const { write, get } = projectWith('settings:');
  const chain = ['tooling/base.json', 'tooling/strict.json', 'node_modules/@shop/ts/web.json', 'app/config.json'];
  const root = { extends: ['./tooling/base', '@shop/ts/web.json'], references: [{ path: 'app/config.json' }] };
  write('tsconfig.json', `\uFEFF// The root.\r\n${JSON.stringify(root)}`);
  for (const name of chain) write(name, '{ "extends": "./strict.json", }');
  const hashes = [get()];
  write('tooling/other.json', '{}');
  expect(get()).toBe(hashes[0]);
  for (const name of chain.toReversed()) {
    write(name, '{}');
    hashes.push(get());
  }
  expect(new Set(hashes).size).toBe(chain.length + 1);
});

test("a test file's tags count, and its other comments and its code do not", () => {
  const { write, get } = projectWith('tags:a.test.js');
  const hashOf = (text) => {
    write('a.test.js', text);
    return get();
  };
  const head = '/**\n * @jest-environment-options\n * {"url": "a"}\n */\n';
  const first = hashOf(`${head}// one\nimport '@scope/a-b';`);
  expect(hashOf(`${head}// two\nimport '@scope/c-d';`)).toBe(first);
  expect(hashOf(`${head.replace('"a"', '"b"')}// one`)).not.toBe(first);
  expect(hashOf(`${head}// @vitest-environment jsdom`)).not.toBe(first);
});

test('two checkouts on Windows give the same text, also where it is JSON', () => {
  const textIn = (root) => {
    const file = `${root}\\src\\a.js`;
    const text = [file, JSON.stringify(file), file.replaceAll('\\', '/')].join();
    return portable({ root, installed: `${root}\\node_modules` }, text, '\\');
  };
  expect(textIn('C:\\shop')).toBe(textIn('C:\\work\\tree'));
});

test.each([
  [{ keywords: ['shop'], license: 'MIT' }, {}, false],
  [{}, { format: 'prettier .' }, false],
  [{ type: 'module' }, {}, true],
  [{ unknownTool: {} }, {}, true],
  [{}, { test: 'faketime 2030 npm run unit' }, true],
  [{}, { unit: 'node other.js' }, true],
])('whether the fields %j and the scripts %j count in a package.json is %s', (fields, scripts, counts) => {
  const { write, get } = projectWith('settings:');
  const first = { test: 'npm run unit', unit: 'node run.js' };
  write('package.json', JSON.stringify({ scripts: first }));
  const before = get();
  write('package.json', JSON.stringify({ ...fields, scripts: { ...first, ...scripts } }));
  expect(get() !== before).toBe(counts);
});
