import { expect } from 'vitest';
import {
  affected,
  quickBreaks as breaks,
  edit,
  expects,
  failedFiles,
  library,
  quickSpares as spares,
} from '../support/affected.js';
import { passes, quickScenario as scenario } from '../support/project.js';

// What a test file leaves for the next one counts, and so does code that runs after its end.

const JEST = /jest30/;
const IN_ORDER = { testSequencer: './order.cjs', maxWorkers: 1 };
const ORDER = {
  'order.cjs':
    'module.exports = class { sort(tests) { return tests.toSorted((a, b) => (a.path < b.path ? -1 : 1)); } cacheResults() {} };',
};

spares('only of files whose output no later test has used up', {
  on: JEST,
  jest: IN_ORDER,
  files: {
    ...ORDER,
    'a.test.js': expects("fs.writeFileSync('db.tmp', '1') ?? 1"),
    'b.test.js': expects("[+fs.readFileSync('db.tmp'), fs.rmSync('db.tmp')][0]"),
    'c.test.js': passes(),
  },
  ran: ['a', 'b'],
});

for (const [what, leak, check] of [
  ['a mock', "require('node:os').platform = jest.fn()", "typeof require('node:os').platform() === 'string'"],
  ['another working folder', "process.chdir('..')", "fs.existsSync('order.cjs')"],
  ['a value', "require('node:http').METHODS = []", "require('node:http').METHODS.length > 0"],
  ['a method of a class', 'URL.prototype.toJSON = () => 1', "typeof new URL('a:b').toJSON() === 'string'"],
  ['a setting', "require('node:events').defaultMaxListeners = 1", "require('node:events').defaultMaxListeners > 1"],
  ['a patch by a package', "require('./vendor/node_modules/patch')", "require('node:os').platform() !== 'patched'"],
  [
    'a server',
    "test('serves', (done) => { require('node:net').createServer().listen(0, done); })",
    "!process.getActiveResourcesInfo().includes('TCPServerWrap')",
  ],
  [
    'a mock, and is not recorded,',
    "require('node:child_process').execSync('true'); require('node:os').platform = jest.fn()",
    "typeof require('node:os').platform() === 'string'",
  ],
])
  scenario(
    `--affected in band stays red while an earlier file leaves ${what} for a later one`,
    async (p) => {
      p.configure({ jest: { ...IN_ORDER, forceExit: true } });
      p.write({ 'vendor/node_modules/patch/index.js': "require('node:os').platform = () => 'patched';" });
      p.write({ ...ORDER, 'a.test.js': passes(), 'b.test.js': expects(`Number(${check})`) });
      await affected(p);
      p.write({ 'a.test.js': `${passes()} ${leak};` });
      const verdicts = [await affected(p), await affected(p), await p.result()].map(failedFiles);
      expect(verdicts).toEqual([['b'], ['b'], ['b']]);
    },
    { on: what === 'a mock' ? /jest/ : JEST },
  );

spares('in band, although the setup file patches Node and a test restores its spy', {
  on: JEST,
  jest: { ...IN_ORDER, setupFilesAfterEnv: ['./setup.cjs'] },
  files: {
    ...ORDER,
    'setup.cjs': 'URL.createObjectURL = jest.fn();',
    'a.test.js': expects("[jest.spyOn(fs, 'existsSync'), require('node:util').parseArgs, require('node:https')] && 1"),
    'b.test.js': passes(),
  },
  change: { 'b.test.js': `${passes()} void 0;` },
  ran: ['b'],
});

// Vitest does not wait for the teardown of its last worker, so another file has to outlast it.
const CLOSE = {
  'db.js': 'export const close = () => {};',
  'z.test.js': expects('await new Promise((done) => setTimeout(done, 1500, 1))'),
};
const BROKEN_CLOSE = { 'db.js': "export const close = () => { throw new Error('x'); };" };

for (const [what, teardown, change] of [
  ['a function that runs', 'close()', BROKEN_CLOSE],
  ['a file that is read', "fs.readFileSync('n.txt')", { 'n.txt': null }],
])
  breaks(`${what} in the teardown of an environment`, {
    jest: { testEnvironment: './env.cjs' },
    vitest: { environment: './env.mjs', maxWorkers: 2 },
    files: {
      ...CLOSE,
      'n.txt': '',
      'env.cjs':
        "module.exports = class extends require(require.resolve('jest-environment-node', { paths: [require.resolve('jest')] })).default { async teardown() { await 0; this.global.last?.(); await super.teardown(); } };",
      'env.mjs':
        "export default { name: 'e', viteEnvironment: 'ssr', transformMode: 'ssr', setup: (global) => ({ teardown: () => global.last?.() }) };",
      'a.test.js': expects(`Number(Boolean(globalThis.last = () => ${teardown}))`, "import { close } from './db.js';"),
    },
    change,
  });

for (const pool of ['forks', 'threads'])
  breaks(`a function that runs in the teardown of a worker's fixture, in the pool ${pool}`, {
    on: /vitest4/,
    vitest: { pool, maxWorkers: 2 },
    files: {
      ...CLOSE,
      'a.test.js': [
        "import { close } from './db.js';",
        "const withDb = test.extend({ db: [async ({}, use) => { await use(1); close(); }, { scope: 'worker' }] });",
        "withDb('t', ({ db }) => {});",
      ],
    },
    change: BROKEN_CLOSE,
  });

breaks("a function that a timer runs after Jest's last file", {
  on: JEST,
  files: {
    'db.js': CLOSE['db.js'],
    'a.test.js': expects('setTimeout(close, 500) && 1', "import { close } from './db.js';"),
  },
  change: BROKEN_CLOSE,
});

spares('after an edit beside a function that a timer runs late', {
  on: /jest30/,
  files: {
    'db.js': `${CLOSE['db.js']} export const open = () => 1;`,
    'a.test.js': expects('setTimeout(close, 500) && 1', "import { close } from './db.js';"),
  },
  change: { 'db.js': `${CLOSE['db.js']} export const open = () => 2;` },
});

// Vitest 5 compiles a module once for all the contexts of a worker, and V8 then reports each function only once.
breaks("an edit to a function that the last of a worker's files runs, each in a context of its own", {
  on: /vitest/,
  vitest: { pool: 'vmThreads', maxWorkers: 2 },
  files: (p) => library(p, 'abcde'),
  change: (p) => edit(p, 'src/e.js', 'n * 2 + 1', 'n * 2'),
});

breaks('what another file has left in the context, which a single worker of Vitest 4 gives to all', {
  on: /vitest4/,
  vitest: { pool: 'vmThreads', maxWorkers: 1 },
  files: { 'a.test.js': expects('(globalThis.N = (globalThis.N ?? 0) + 1)'), 'b.test.js': expects('1') },
  change: { 'b.test.js': expects('(globalThis.N = (globalThis.N ?? 0) + 1)') },
});
