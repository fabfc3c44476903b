import { expect } from 'vitest';
import { affected, breaks, edit, expects, spares } from '../support/affected.js';
import { ANY_RUNNER, EACH_FAMILY, passes, scenario } from '../support/project.js';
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
const notReused = ({ warnings }) => warnings.find(({ code }) => code === 'NOT_REUSED')?.message;

breaks('a variable that the config sets from a process', {
  files: { 'n.txt': '1', 'a.test.js': expects('Number(process.env.SHOP_N)') },
  prepare: inConfig(`process.env.SHOP_N = ${CAT}`),
  change: { 'n.txt': '2' },
  reason: 'the variable SHOP_N changed',
});

breaks('a file that the global setup builds in a process', {
  ...SETUP,
  on: /./,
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

scenario(
  '--affected names a key of the config that differs in every run, records nothing, and reuses again once it stays',
  async (p) => {
    const file = p.pick('jest.config.cjs', 'vitest.config.mjs');
    p.write({ 'a.test.js': passes() });
    edit(p, file, p.pick('= {', '"test":{'), `${p.pick('= {', '"test":{')}testTimeout: 5000 + (Date.now() % 1e6),`);
    const footprints = () => p.list('.testwire/passes/v3').filter((name) => /^[\da-f]{16}\./.test(name));
    expect([notReused(await affected(p)), notReused(await affected(p))]).toEqual([undefined, undefined]);
    const message = notReused(await affected(p));
    expect(message).toMatch(/^No pass can be reused: .*testTimeout changed again, as in every run/);
    expect([notReused(await affected(p)), footprints().length]).toEqual([message, 2]);
    expect(notReused(JSON.parse((await p.testwire(['status'])).stdout))).toBe(message);
    edit(p, file, '(Date.now() % 1e6)', '1');
    await affected(p);
    await affected(p);
    expect(await affected(p)).toMatchObject({ ran: [], warnings: [] });
  },
  EACH_FAMILY,
);

scenario(
  '--affected names the package that keeps every file from being reused, and records again once it is gone',
  async (p) => {
    p.configure({ jest: { setupFiles: ['./lib/each.js'] }, vitest: { setupFiles: ['./lib/each.js'] } });
    p.write({
      'lib/node_modules/db/index.js': "exports.open = () => require('child_process').execSync('true');",
      'lib/each.js': "require('db').open();",
      'a.test.js': passes(),
      'b.test.js': passes(),
    });
    const stored = () => p.list('.testwire/passes/v3').sort();
    const [first, before] = [await affected(p), stored()];
    expect(notReused(first)).toContain('starts a process (in db)');
    expect([notReused(await affected(p)), stored()]).toEqual([notReused(first), before]);
    p.write({ 'lib/each.js': '' });
    await affected(p);
    expect(await affected(p)).toMatchObject({ ran: [], warnings: [] });
  },
  EACH_FAMILY,
);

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

breaks("a project's first config file", {
  on: /vitest/,
  vitest: { projects: ['packages/*'] },
  files: {
    'packages/b/package.json': '{"name":"b"}',
    'packages/b/b.test.js':
      "import { expect, test } from 'vitest'; test('t', () => { expect(globalThis.N).toBeUndefined(); });",
    'packages/b/env.js':
      "export default { name: 'n', viteEnvironment: 'ssr', transformMode: 'ssr', setup(global) { global.N = 2; return { teardown() {} }; } };",
  },
  change: { 'packages/b/vitest.config.mjs': "export default { test: { environment: './env.js' } };" },
});

scenario('--affected shares its passes between runs that differ in their files and workers', async (p) => {
  p.write({ 'a.test.js': passes(), 'b.test.js': passes() });
  await affected(p, ['a.test.js', ...p.serial]);
  const whole = await affected(p, ['--maxWorkers=2']);
  expect(whole.reasons).toEqual({ b: 'it has no recent pass' });
  expect((await affected(p, ['b.test.js', ...p.serial])).reasons).toEqual({});
  expect((await affected(p, ['--shard=1/2'], { env: { AI_AGENT: undefined, TESTWIRE_MODE: 'ai' } })).reasons).toEqual(
    {},
  );
});

breaks('a drop in the coverage that a teardown or a reporter reads', {
  alwaysRuns: 'a teardown or a reporter may read the coverage; --coverage=false allows reuse',
  script: (p) => p.pick('jest', 'vitest run --coverage --reporter=./low.mjs'),
  jest: { collectCoverage: true, coverageReporters: ['json-summary'], globalTeardown: './teardown.cjs' },
  files: {
    'teardown.cjs':
      "module.exports = () => { if (require('./coverage/coverage-summary.json').total.functions.pct < 100) throw new Error('low'); };",
    'low.mjs':
      'export default class { onCoverage(map) { if (map.getCoverageSummary().functions.pct < 100) process.exitCode = 1; } }',
    'n.js': 'export const n = () => 1;',
    'a.test.js': expects('n()', "import { n } from './n.js';"),
  },
  change: { 'n.js': 'export const n = () => 1; export const m = () => 2;' },
});

scenario(
  '--affected names what keeps most files from being reused',
  async (p) => {
    const starts = expects("Number(require('node:child_process').execSync('echo 1'))");
    p.write({ 'a.test.js': starts, 'b.test.js': starts, 'c.test.js': passes() });
    await affected(p);
    const message = notReused(await affected(p));
    expect(message).toMatch(/^2 of 3 test files always run: a test file starts a process/);
    expect(notReused(JSON.parse((await p.testwire(['status'])).stdout))).toBe(message);

    const reads = expects('Number(process.env.SHOP_RUN > 0)');
    p.write({ 'a.test.js': reads, 'b.test.js': reads });
    const runs = [];
    for (const SHOP_RUN of '1234') runs.push(await affected(p, [], { env: { SHOP_RUN } }));
    expect(runs[1].warnings).toEqual([]);
    expect(notReused(runs[3])).toMatch(/^Most passes cannot be reused: the variable SHOP_RUN changed again/);
    expect(runs[3].ran).toEqual(['a', 'b']);
    expect(await affected(p, [], { env: { SHOP_RUN: '4' } })).toMatchObject({ ran: [], warnings: [] });
  },
  { on: /jest30/ },
);
