import { expect } from 'vitest';
import { affected, quickBreaks as breaks, expects, notReused, quickSpares as spares } from '../support/affected.js';
import { ANY_RUNNER, passes, quickScenario as scenario } from '../support/project.js';
import { APPS } from '../support/runners.js';

// The config and the global setup run before the files are chosen, and what they leave is compared.

const SETUP = { jest: { globalSetup: './setup.mjs' }, vitest: { globalSetup: './setup.mjs' } };
const setup = (code) =>
  `import { execSync } from 'node:child_process'; import fs from 'node:fs'; export default (project) => { ${code} };`;
const CAT = "String(execSync('cat n.txt'))";
const inConfig = (code) => (p) => {
  const file = p.pick('jest.config.cjs', 'vitest.config.mjs');
  p.write({ [file]: `const { execSync } = process.getBuiltinModule('child_process'); ${code};\n${p.read(file)}` });
};

breaks('a variable that the config sets from a process', {
  files: { 'n.txt': '1', 'a.test.js': expects('Number(process.env.SHOP_N)') },
  prepare: inConfig(`process.env.SHOP_N = ${CAT}`),
  change: { 'n.txt': '2' },
  reason: 'the variable SHOP_N changed',
});

breaks('a file that the global setup builds in a process', {
  ...SETUP,
  files: {
    'setup.mjs': setup("execSync('mkdir -p dist && cp n.txt dist/n.cjs');"),
    'n.txt': 'module.exports = 1;',
    'a.test.js': expects("require('./dist/n.cjs')"),
  },
  change: { 'n.txt': 'module.exports = 2;' },
});

breaks('a value that the global setup provides', {
  ...SETUP,
  on: /vitest/,
  files: {
    'setup.mjs': setup(`project.provide('all', { n: ${CAT} }); project.provide('port', Math.random());`),
    'n.txt': '1',
    'a.test.js': expects("Number(inject('all').n)", "import { inject } from 'vitest';"),
  },
  change: { 'n.txt': '2' },
  reason: "the value that inject('all') gives changed",
});

breaks('a live object that a global setup with unseen work leaves', {
  on: /jest/,
  jest: { ...SETUP.jest, maxWorkers: 1 },
  files: {
    'setup.mjs': setup(`globalThis.__DB__ = { n: ${CAT} };`),
    'n.txt': '1',
    'a.test.js': expects('Number(__DB__.n)'),
    'b.test.js': passes(),
  },
  alwaysRuns: 'it may use __DB__, and the config or the global setup starts a process',
  change: { 'n.txt': '2' },
});

breaks('a global setup that fails when every file could be reused', {
  ...SETUP,
  files: { 'setup.mjs': setup("execSync('test -f n.txt');"), 'n.txt': '', 'a.test.js': passes() },
  change: { 'n.txt': null },
});

breaks('a new .env.test under next/jest', {
  runner: APPS.jest,
  files: {
    'jest.config.cjs': "module.exports = require('next/jest')({ dir: './' })({});",
    'babel.config.json': null,
    'app/page.js': 'export default 1;',
    'a.test.js': expects('Number(process.env.SHOP_N ?? 1)'),
  },
  change: { '.env.test': 'SHOP_N=2' },
});

spares('although the global setup starts a process, and its teardown removes what it made', {
  jest: { ...SETUP.jest, globalTeardown: './down.mjs' },
  vitest: SETUP.vitest,
  files: {
    'setup.mjs': setup(
      "execSync('echo 1 > db.tmp'); process.env.SHOP_PORT = Math.random(); return () => fs.rmSync('db.tmp');",
    ),
    'down.mjs': setup("fs.rmSync('db.tmp');"),
    'a.test.js': expects("Number(fs.readFileSync('db.tmp', 'utf8'))"),
    'port.test.js': expects('Math.ceil(process.env.SHOP_PORT)'),
  },
  ran: ['port'],
});

for (const [what, preload, named] of [
  ['fs has a function that the recorder does not know', "require('fs').readFaster = () => {};", 'fs.readFaster'],
  ['its self-test can read unseen', "require('fs').promises.readlink = async () => '';", 'fs.promises.readlink'],
])
  scenario(
    `--affected reuses nothing when ${what}`,
    async (p) => {
      p.write({ 'later-node.cjs': preload, 'a.test.js': passes() });
      const options = { env: { NODE_OPTIONS: `--require ${p.path('later-node.cjs')}` } };
      await affected(p, [], options);
      const second = await affected(p, [], options);
      expect([second.ok, second.ran, notReused(second)]).toEqual([
        true,
        ['a'],
        expect.stringContaining(`cannot see ${named} in Node`),
      ]);
    },
    ANY_RUNNER,
  );

breaks('what a server of the global setup answers', {
  ...SETUP,
  jest: { ...SETUP.jest, maxWorkers: 1 },
  files: {
    'setup.mjs': `import http from 'node:http'; ${setup(`fs.rmSync('server.tmp', { force: true }); const n = ${CAT};
      const server = http.createServer((_, response) => response.setHeader('connection', 'close').end(n)).unref();
      return new Promise((ready) => server.listen(process.cwd() + '/server.tmp', ready));`)}`,
    'n.txt': '1',
    'a.test.js': expects(
      "Number(await new Promise((done) => require('node:http').get({ socketPath: process.cwd() + '/server.tmp' }, (got) => got.on('data', done))))",
    ),
  },
  alwaysRuns: 'it connects to something that it does not serve itself',
  change: { 'n.txt': '2' },
});
