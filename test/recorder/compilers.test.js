import { breaks, breaksTogether, edit, expects, spares } from '../support/affected.js';
import { passes } from '../support/project.js';
import { APPS } from '../support/runners.js';

// The runner compiles and resolves again, so whatever a compiler or a resolver depends on counts.

const withPlugin = (plugin, head = '') => ({
  'vitest.config.mjs': `import fs from 'node:fs'; ${head}\nexport default { plugins: [${plugin}], test: { globals: true, css: true } };`,
});
const withBabel = (plugin) => ({ '.babelrc.cjs': `module.exports = { plugins: [${plugin}] };` });
const USES_M = expects('n', "import { n } from './m.js';");

breaks('a comment that a plugin acts on', {
  files: (p) =>
    p.write({
      ...p.pick(
        withBabel(
          "() => ({ visitor: { NumericLiteral(one) { if (one.hub.file.code.includes('// double')) one.node.value = 2; } } })",
        ),
        withPlugin(
          "{ name: 'double', enforce: 'pre', transform: (code) => code.includes('// double') ? code.replace('1', '2') : null }",
        ),
      ),
      'm.js': 'export const n = 1; // plain',
      'a.test.js': USES_M,
    }),
  change: (p) => edit(p, 'm.js', 'plain', 'double'),
});

breaks('a file that makes a plugin act on a module that it had left alone', {
  on: /vitest/,
  files: (p) =>
    p.write({
      ...withPlugin(
        "{ name: 'flags', transform: (code, id) => id.endsWith('/m.js') && fs.existsSync('on') ? code.replace('1', '2') : null }",
      ),
      'm.js': 'export const n = 1;',
      'a.test.js': USES_M,
    }),
  script: (p) => `vitest run${p.runner.major > 4 ? ' --fsModuleCache=false' : ''}`,
  change: { on: '' },
  reason: 'm.js compiles to other code',
});

breaks('a virtual module', {
  on: /vitest[34]/,
  files: {
    ...withPlugin(
      "{ name: 'n', resolveId: (id) => id === 'virtual:n' ? '\\0virtual:n' : null, load: (id) => id === '\\0virtual:n' ? 'export default ' + fs.readFileSync('n.txt') : null }",
    ),
    'n.txt': '1',
    'a.test.js': expects('n', "import n from 'virtual:n';"),
  },
  change: { 'n.txt': '2' },
});

breaks("what a Babel plugin read while Jest's cache was warm", {
  runner: APPS.jest,
  jest: { cacheDirectory: '<rootDir>/cache.tmp' },
  files: {
    ...withBabel("'inline-import'"),
    'n.graphql': '1',
    'a.test.js': expects('Number(text)', "import text from './n.graphql';"),
  },
  prepare: (p) => p.run(),
  change: { 'n.graphql': '2', 'cache.tmp': null },
  reason: 'a.test.js compiles to other code',
});

breaks("a CSS import that Vitest's warm cache hid", {
  on: /vitest5/,
  vitest: { css: true, fsModuleCachePath: 'cache.tmp' },
  files: {
    'a.css': "@import './b.css';",
    'b.css': 'a { color: red }',
    'a.test.js': expects("Number(text.includes('red'))", "import text from './a.css?inline';"),
  },
  prepare: (p) => p.run(),
  change: (p) => {
    p.write({ 'b.css': 'a { color: blue }' });
    return p.spawn('vitest', ['--clearCache']).exited;
  },
});

breaks("the type of a Vue component's props", {
  runner: APPS.vitest,
  files: {
    ...withPlugin('vue()', "import vue from '@vitejs/plugin-vue';"),
    'tsconfig.json': '{}',
    'types.ts': "export interface Props { label: string }\nexport const SIZE = 's';",
    'Tag.vue':
      '<script setup lang="ts">\nimport { type Props, SIZE } from \'./types\';\ndefineProps<Props>();\n</script>\n<template><b :class="SIZE" /></template>',
    'a.test.js': expects("Number('label' in Tag.props)", "import Tag from './Tag.vue';"),
  },
  change: (p) => edit(p, 'types.ts', 'label', 'title'),
  reason: 'Tag.vue compiles to other code',
});

breaks('code that a custom environment ran', {
  on: /vitest/,
  vitest: { environment: './env.js' },
  files: {
    'db.js': 'export function seed() {\n  return [1];\n}\nexport function count(rows) {\n  return rows.length;\n}',
    'env.js':
      "import { seed } from './db.js';\nexport default { name: 'db', viteEnvironment: 'ssr', transformMode: 'ssr', setup(global) { global.rows = seed(); return { teardown() {} }; } };",
    'a.test.js': expects('count(rows)', "import { count } from './db.js';"),
  },
  change: (p) => edit(p, 'db.js', '[1]', '[1, 2]'),
});

breaks('that the target of a lazy import is gone', {
  on: /vitest4/,
  vitest: { environment: 'jsdom' },
  files: {
    'About.js': 'export default 1;',
    'routes.js': "export const routes = [() => import(/* chunk: about */ './About.js')];",
    'a.test.js': expects('routes.length', "import { routes } from './routes.js';"),
  },
  change: { 'About.js': null },
  reason: 'an import in routes.js leads elsewhere',
});

breaks('an ignored module that appears where a computed import looks', {
  on: /./,
  files: {
    'm.js':
      "export const load = async (name) => { try { return (await import(/* @vite-ignore */ './dist/' + name)).n; } catch { return 1; } };",
    'a.test.js': expects("await load('local.js')", "import { load } from './m.js';"),
  },
  prepare: (p) => p.isJest && p.write({ 'm.js': p.read('m.js').replace('await import(', 'require(') }),
  change: { 'dist/local.js': 'export const n = 2;' },
});

breaks('that the target of a mock of an ES module is gone', {
  on: /jest/,
  jest: { transform: {}, testMatch: ['**/*.test.mjs'] },
  script: () => 'NODE_OPTIONS=--experimental-vm-modules jest',
  files: {
    'm.mjs': 'export const n = 2;',
    'a.test.mjs': `import { jest } from '@jest/globals'; jest.unstable_mockModule('./m.mjs', () => ({ n: 1 }));
      test('t', async () => { expect((await import('./m.mjs')).n).toBe(1); });`,
  },
  change: { 'm.mjs': null },
});

breaks('a copy of a package.json that makes two Haste names collide', {
  on: /jest/,
  files: {
    'pkg/package.json': '{"name":"dep"}',
    'pkg/index.js': 'module.exports = 1;',
    'a.test.js': expects("require('dep')"),
  },
  change: { 'dist/package.json': '{"name":"dep"}' },
});

breaks('a new manual mock', {
  on: /./,
  files: (p) =>
    p.write({ 'm.js': 'export const n = 1;', 'a.test.js': `${p.pick('jest', 'vi')}.mock('./m.js');\n${USES_M}` }),
  change: { '__mocks__/m.js': 'export const n = 2;' },
});

spares('after an edit to a function of a partly mocked module that did not run', {
  on: /vitest/,
  files: {
    'm.js': "export const n = 1;\nexport function unused() {\n  return 'old';\n}",
    'a.test.js': `vi.mock('./m.js', async (original) => ({ ...(await original()), more: 2 }));\n${USES_M}`,
    'b.test.js': passes(),
  },
  change: (p) => edit(p, 'm.js', 'old', 'new'),
});

spares('after an edit that moves elements of JSX to other lines', {
  runner: APPS.vitest,
  files: {
    'Tag.jsx': 'export function unused() {\n  return 1;\n}\nexport const Tag = () => <b>1</b>;',
    'a.test.js': expects('Number(Tag().props.children)', "import { Tag } from './Tag.jsx';"),
  },
  change: (p) => edit(p, 'Tag.jsx', 'return 1;', 'const n = 2;\n  return n;'),
});

spares('of a test that imports a module which it has written', {
  files: {
    'a.test.js': expects(
      "(dir = fs.mkdtempSync(process.cwd() + '/own-'), fs.writeFileSync(dir + '/m.js', 'export const n = 1;'), { n } = await (globalThis.vi ? import(dir + '/m') : require(dir + '/m')), fs.rmSync(dir, { recursive: true }), n)",
      'let dir, n;',
    ),
  },
});

/** A case whose test uses a package with this code, which looks for a config that the change adds. */
const triesToLoad = (name, main, code) => ({
  files: {
    [`${name}/node_modules/dep/package.json`]: JSON.stringify({ name: 'dep', main }),
    [`${name}/node_modules/dep/${main}`]: code,
    [`${name}/${name}.test.js`]: expects('n', "import n from 'dep';"),
  },
  change: { [`${name}.config.js`]: 'module.exports = 2;' },
});

breaksTogether({
  environment: {
    what: 'the environment that a comment names',
    files: (p) =>
      p.write({
        'environment.test.js': expects(
          "Number(typeof document === 'undefined')",
          `/** @${p.runner.family}-environment node */`,
        ),
      }),
    change: (p) => edit(p, 'environment.test.js', 'environment node', 'environment jsdom'),
  },
  late: {
    what: 'an import that a plain script of Node makes late',
    on: /vitest4/,
    files: {
      'late.cjs': "module.exports = import('./local.mjs').then(() => 2, () => 1);",
      'late.test.js': expects("await require('./late.cjs')"),
    },
    change: { 'local.mjs': '' },
  },
  shadowed: {
    what: 'a file that shadows an import, in a test that makes a folder named like that of the import',
    files: {
      'lib/m/index.js': 'export const n = 1;',
      'shadowed.test.js': expects("(fs.rmSync('dist/lib', { force: true }), n)", "import { n } from './lib/m';"),
    },
    change: { 'lib/m.js': 'export const n = 2;' },
  },
  resolves: {
    what: 'that a package no longer exports what a test only resolves',
    on: /vitest[45]/,
    files: {
      'resolves/node_modules/dep/package.json': JSON.stringify({ name: 'dep', exports: { './a.css': './a.css' } }),
      'resolves/node_modules/dep/a.css': '',
      'resolves/resolves.test.js': expects("Number(import.meta.resolve('dep/a.css').endsWith('a.css'))"),
    },
    change: { 'resolves/node_modules/dep/package.json': JSON.stringify({ name: 'dep', exports: {} }) },
  },
  required: {
    what: 'a file of the project that a package tries to require',
    on: /jest|vitest4/,
    ...triesToLoad(
      'required',
      'index.js',
      "try { module.exports = require(process.cwd() + '/required.config'); } catch { module.exports = 1; }",
    ),
  },
  imported: {
    what: 'a file of the project that a package tries to import',
    on: /vitest[45]/,
    ...triesToLoad(
      'imported',
      'index.mjs',
      "export default await import(process.cwd() + '/imported.config.js').then(() => 2, () => 1);",
    ),
  },
});
