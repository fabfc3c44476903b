import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { REPO } from '../support/runners.js';

// dependency-cruiser checks the imports. These tests check what it cannot see.

const read = (file) => fs.readFileSync(path.join(REPO, file), 'utf8');
const packages = fs.readdirSync(path.join(REPO, 'packages'));
const sources = packages.flatMap((name) =>
  fs
    .readdirSync(path.join(REPO, 'packages', name, 'src'), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `packages/${name}/src/${file}`),
);
const codeOf = (file) => read(file).replace(/^\s*(\/\/|\/?\*).*$/gm, '');

test('a runner is named only in its own package and in the registry', () => {
  const others = sources.filter((file) => !/-reporter\/|\/(registry|attachments)\.ts$/.test(file));
  expect(others.length).toBeGreaterThan(100);
  expect(others.filter((file) => /jest|vitest/i.test(codeOf(file)))).toEqual([]);
});

test('the pure layers of core use neither the process nor a clock', () => {
  const pure = sources.filter((file) => /core\/src\/(util|model|wire|analysis|formats)\//.test(file));
  expect(pure.length).toBeGreaterThan(40);
  expect(pure.filter((file) => /\bprocess\.\w|performance\.now|Date\.now|new Date\(\)/.test(codeOf(file)))).toEqual([]);
});

test('the root has every library at the version that its package names, since an install from git sees only the root', () => {
  const root = JSON.parse(read('package.json')).devDependencies;
  for (const name of packages) {
    const { dependencies, devDependencies } = JSON.parse(read(`packages/${name}/package.json`));
    const libraries = Object.entries({ ...dependencies, ...devDependencies }).filter(
      ([key]) => !key.startsWith('@testwire/'),
    );
    expect(root).toMatchObject(Object.fromEntries(libraries));
  }
});

test('no two folders of a package import each other, directly or through others', () => {
  const imports = new Map();
  // A folder's entry only names what the folder and its subfolders offer.
  for (const file of sources.filter((one) => !/\/src\/\w+\/index\.ts$/.test(one))) {
    const from = path.dirname(file);
    const folders = [...codeOf(file).matchAll(/(?:from |import\()'(\.\.?\/[^']+)'/g)].map(([, to]) =>
      path.dirname(path.join(from, to)),
    );
    imports.set(from, new Set([...(imports.get(from) ?? []), ...folders.filter((folder) => folder !== from)]));
  }
  const inCircle = (start) => {
    const reached = new Set(imports.get(start));
    for (const folder of reached) for (const next of imports.get(folder) ?? []) reached.add(next);
    return reached.has(start);
  };
  expect(imports.size).toBeGreaterThan(30);
  expect([...imports.keys()].filter(inCircle)).toEqual([]);
});

test('no package exports by a wildcard, and no entry does', () => {
  const exported = packages.flatMap((name) =>
    Object.keys(JSON.parse(read(`packages/${name}/package.json`)).exports ?? {}),
  );
  expect(exported.length).toBeGreaterThan(20);
  expect([
    ...exported.filter((key) => key.includes('*')),
    ...sources.filter((file) => /^export \*/m.test(read(file))),
  ]).toEqual([]);
});

test('a runner of any version satisfies our peer ranges, or npm would move or refuse the one that a project has', () => {
  for (const folder of ['.', 'packages/jest-reporter', 'packages/vitest-reporter'])
    expect(new Set(Object.values(JSON.parse(read(`${folder}/package.json`)).peerDependencies))).toEqual(new Set(['*']));
});
