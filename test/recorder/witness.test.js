import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { affected, expects } from '../support/affected.js';
import { Project } from '../support/project.js';
import { APPS } from '../support/runners.js';

// strace lists what a plain `npm test` opens, without any code of ours. Each of those files of the project must be in
// a footprint, or be one that a compiler reads. For the latter, the test breaks the file and expects the run to notice.

const hasStrace = spawnSync('strace', ['-V']).status === 0;
const READS =
  "Number(fs.readFileSync('data/n.txt', 'utf8')) * Number(await fs.promises.readFile('data/later.txt', 'utf8'))";
const COMMON = { 'data/n.txt': '1', 'data/later.txt': '1', 'reads.test.js': expects(READS), '.env': 'SHOP=1' };
const jestConfig = (code) => ({ 'jest.config.cjs': `module.exports = ${code};`, 'babel.config.json': '{}' });
const viteConfig = (head, plugins) => ({
  'vitest.config.mjs': `${head}\nimport { alias } from './alias.js';\nexport default { plugins: [${plugins}], resolve: { alias }, test: { globals: true, css: true } };`,
  'alias.js': 'export const alias = {};',
});
const style = (file) => ({
  [`${file}.test.js`]: expects("Number(text.includes('red'))", `import text from './${file}?inline';`),
});

const PROJECTS = {
  Babel: {
    runner: APPS.jest,
    files: {
      ...jestConfig("{ cacheDirectory: '<rootDir>/cache.tmp', setupFiles: ['./each.js'] }"),
      'babel.config.json': JSON.stringify({ plugins: ['inline-import', '@babel/plugin-transform-modules-commonjs'] }),
      'each.js': "globalThis.one = require('./one.json');",
      'one.json': '1',
      'n.graphql': '1',
      'a.test.js': expects('Number(text) * one', "import text from './n.graphql';"),
    },
    compiled: ['babel.config.json', 'n.graphql'],
  },
  'ts-jest': {
    runner: APPS.jest,
    files: {
      ...jestConfig("{ cacheDirectory: '<rootDir>/cache.tmp', transform: { '\\\\.ts$': 'ts-jest' } }"),
      'tsconfig.json': '{ "extends": "./base.json" }',
      'base.json': JSON.stringify({
        compilerOptions: { module: 'commonjs', target: 'es2022', types: [], lib: ['es5'] },
      }),
      'types.d.ts': 'export type One = 1;',
      'a.test.ts':
        "import type { One } from './types'; declare const test: any; test('t', (): void => { const n: One = 1; n; });",
    },
    compiled: ['types.d.ts'],
  },
  'Next.js': {
    runner: APPS.jest,
    files: {
      'jest.config.cjs':
        "module.exports = require('next/jest')({ dir: './' })({ cacheDirectory: '<rootDir>/cache.tmp', testEnvironment: 'jsdom' });",
      'next.config.js': 'module.exports = { reactStrictMode: true };',
      'jsconfig.json': JSON.stringify({ compilerOptions: { baseUrl: '.', paths: { '@/*': ['./*'] } } }),
      '.env.test': 'SHOP_N=1',
      'app/page.module.css': '.title { color: red }',
      'app/page.js':
        "import style from './page.module.css';\nexport default () => <b className={style.title}>{process.env.SHOP_N}</b>;",
      'a.test.js': expects('Number(Page().props.children)', "import Page from '@/app/page';"),
    },
    compiled: [],
  },
  Vue: {
    runner: APPS.vitest,
    files: {
      ...viteConfig("import vue from '@vitejs/plugin-vue';", 'vue()'),
      'tsconfig.json': '{}',
      'props.ts': 'export interface Props { label: string }',
      'Tag.vue':
        '<script setup lang="ts">\nimport type { Props } from \'./props\';\ndefineProps<Props>();\n</script>\n<template><b /></template>\n<style lang="scss">@use "./colours";</style>',
      'colours.scss': 'b { color: red }',
      'a.test.js': expects(
        "Number('label' in Tag.props)",
        "// @vitest-environment jsdom\nimport Tag from './Tag.vue';",
      ),
    },
    compiled: ['colours.scss', 'props.ts'],
  },
  Svelte: {
    runner: APPS.vitest,
    files: {
      ...viteConfig("import { svelte } from '@sveltejs/vite-plugin-svelte';", 'svelte()'),
      'svelte.config.mjs':
        "import { vitePreprocess } from '@sveltejs/vite-plugin-svelte';\nexport default { preprocess: vitePreprocess() };",
      'Tag.svelte': '<b>1</b>\n<style lang="scss">@use "./colours";</style>',
      'colours.scss': 'b { color: red }',
      'a.test.js': expects(
        "Number(render(Tag).body.includes('>1<'))",
        "import { render } from 'svelte/server';\nimport Tag from './Tag.svelte';",
      ),
    },
    compiled: ['colours.scss'],
  },
  'CSS preprocessors': {
    runner: APPS.vitest,
    files: {
      ...viteConfig('', ''),
      'postcss.config.cjs': 'module.exports = { plugins: [] };',
      ...{ ...style('a.less'), 'a.less': "@import './in.less';", 'in.less': 'a { color: red }' },
      ...{ ...style('b.styl'), 'b.styl': "@import './in.styl'", 'in.styl': 'a\n  content "red"' },
      ...{ ...style('c.scss'), 'c.scss': "@use './in';", 'in.scss': 'a { color: red }' },
      ...{ ...style('d.css'), 'd.css': "@import './in.css';", 'in.css': 'a { color: red }' },
    },
    compiled: ['in.css', 'in.less', 'in.scss', 'in.styl', 'postcss.config.cjs'],
  },
};

/** Lists the project's files that a plain run opens. Jest's index is warm by then, since it reads every file once. */
async function openedBy(p) {
  const clearCompiled = () =>
    p
      .list('cache.tmp')
      .filter((name) => name.includes('transform'))
      .map((name) => p.remove(`cache.tmp/${name}`));
  await p.spawn('npm', ['test']).exited;
  clearCompiled();
  const flags = ['-f', '--seccomp-bpf', '-y', '-e', 'trace=open,openat', '-o', 'trace.tmp'];
  expect((await p.spawn('strace', [...flags, 'npm', 'test']).exited).code).toBe(0);
  const paths = [...p.read('trace.tmp').matchAll(/= \d+<(.*)>$/gm)].map(([, file]) => path.relative(p.root, file));
  const tracked = p.git('ls-files').trim().split('\n');
  return { opened: tracked.filter((file) => paths.includes(file)), clearCompiled };
}

/** Lists the files whose content is compared before a pass is reused. */
function filesInFootprints(p) {
  const folder = '.testwire/passes/v3';
  const stored = p.list(folder).map((name) => JSON.parse(p.read(`${folder}/${name}`).replace(/^.*\n/, '')));
  const keys = stored.flatMap(({ inputs = {}, module }) => [...Object.keys(inputs), `file:${module?.file}`]);
  const settings = keys.includes('settings:') ? ['package.json', 'jsconfig.json', 'tsconfig.json', 'base.json'] : [];
  return [...keys.flatMap((key) => /^file:(.*)/.exec(key)?.[1] ?? []), ...settings];
}

test.skipIf(!hasStrace && !process.env.CI).each(Object.entries(PROJECTS))(
  'every file that a run with %s opens is in a footprint, or is read by a compiler whose output is compared',
  async (_, { runner, files, compiled }) => {
    const p = new Project(runner);
    p.remove('babel.config.json');
    p.write({ ...COMMON, ...files });
    p.scripts({ test: p.pick('jest', 'vitest run') });
    p.commit();
    const { opened, clearCompiled } = await openedBy(p);
    expect(opened).toEqual(expect.arrayContaining(['data/n.txt', 'data/later.txt']));
    expect((await affected(p)).ok).toBe(true);
    expect((await affected(p)).reasons).toEqual({});
    const known = filesInFootprints(p);
    expect(opened).toEqual(expect.arrayContaining(compiled));
    expect(opened.filter((file) => !known.includes(file) && !compiled.includes(file))).toEqual([]);

    fs.cpSync(p.path('.testwire'), p.path('green.tmp'), { recursive: true });
    for (const file of compiled) {
      p.write({ [file]: 'a { b: ( "' });
      clearCompiled();
      expect([file, (await affected(p)).ok]).toEqual([file, false]);
      p.git('checkout', file);
      p.remove('.testwire');
      fs.cpSync(p.path('green.tmp'), p.path('.testwire'), { recursive: true });
    }
  },
);
