import fs from 'node:fs';
import { expect, inject, onTestFinished } from 'vitest';
import { affected, breaks, edit, expects, failedFiles, spares } from '../support/affected.js';
import { ANY_RUNNER, EACH_FAMILY, passes, scenario } from '../support/project.js';

// What a test file reads and writes counts for it, whoever makes the call.

const JEST = /jest30/;
const IN_ORDER = { testSequencer: './order.cjs', maxWorkers: 1 };
const ORDER = {
  'order.cjs':
    'module.exports = class { sort(tests) { return tests.toSorted((a, b) => (a.path < b.path ? -1 : 1)); } cacheResults() {} };',
};

breaks('a read through a spy on fs', {
  files: {
    'plugins/a.json': '{}',
    'a.test.js': expects("((globalThis.vi ?? jest).spyOn(fs, 'readdirSync'), fs.readdirSync('plugins').length)"),
  },
  change: { 'plugins/b.json': '{}' },
  reason: 'the files in plugins changed',
});

breaks("a test's own read of a module that it also imports", {
  files: {
    'm.js': 'export function unused() {\n  return "old";\n}',
    'a.test.js': expects("Number(fs.readFileSync('m.js', 'utf8').includes('old'))", "import './m.js';"),
  },
  change: (p) => edit(p, 'm.js', 'old', 'new'),
});

breaks('a version that a test reads from package.json through a stream', {
  files: {
    'a.test.js': expects("Number(!String(await fs.createReadStream('package.json').toArray()).includes('version'))"),
  },
  change: (p) => edit(p, 'package.json', '{', '{"version":"1.0.0",'),
});

const WAYS = {
  callback: "await new Promise((done) => fs.readFile('data/n', 'utf8', (_, text) => done(text)))",
  promise: "await fs.promises.readFile('data/n', 'utf8')",
  handle: "await fs.promises.open('data/n').then((file) => file.readFile('utf8').finally(() => file.close()))",
  blob: "await (await (fs.openAsBlobSync ?? fs.openAsBlob)('data/n')).text()",
  copy: "(dir = fs.mkdtempSync(require('node:os').tmpdir() + '/copy-'), await fs.promises.cp('data', dir + '/data', { recursive: true }), n = fs.readFileSync(dir + '/data/n', 'utf8'), fs.rmSync(dir, { recursive: true }), n)",
  size: "fs.statSync('data/n').size",
};

scenario(
  '--affected notices each way in which a file is read',
  async (p) => {
    p.write({ 'data/n': '1', 'kind.test.js': expects("Number(fs.statSync('data/n').isFile())") });
    for (const [name, code] of Object.entries(WAYS))
      p.write({ [`${name}.test.js`]: expects(`Number(${code})`, 'let dir, n;') });
    await affected(p, p.serial);
    expect((await affected(p, p.serial)).reasons).toEqual({});
    p.write({ 'data/n': '22' });
    const red = await affected(p, p.serial, { env: { TESTWIRE_BUDGET: '0' } });
    expect([failedFiles(red), red.ran]).toEqual([Object.keys(WAYS).sort(), Object.keys(WAYS).sort()]);
  },
  EACH_FAMILY,
);

breaks('the time of a file', {
  files: { 'n.txt': '1', 'a.test.js': expects("Number(fs.statSync('n.txt').mtime.getFullYear() > 2000)") },
  change: (p) => fs.utimesSync(p.path('n.txt'), 1, 1),
  reason: 'the time of n.txt changed',
});

breaks('a file snapshot', {
  on: /vitest[45]/,
  files: { 'n.txt': '1', 'a.test.js': "test('t', () => expect('1').toMatchFileSnapshot('./n.txt'));" },
  change: { 'n.txt': '2' },
});

breaks('an older folder that is named like a temporary one', {
  ...ANY_RUNNER,
  files: {
    'test-assets/n': '1',
    'a.test.js': expects("(fs.rmdirSync(fs.mkdtempSync('test-')), Number(fs.readFileSync('test-assets/n', 'utf8')))"),
  },
  change: { 'test-assets/n': '2' },
});

breaks('that the folder of a write is gone', {
  ...ANY_RUNNER,
  files: { 'logs/.keep': '', 'a.test.js': expects("(fs.writeFileSync('logs/a.tmp', ''), fs.rmSync('logs/a.tmp'), 1)") },
  change: { logs: null },
});

breaks('a variable of a tool that a package reads by name', {
  files: {
    'lib/node_modules/dep/index.js': 'module.exports = (env) => (Object.keys(env), Number(env.NX_LIMIT));',
    'lib/a.test.js': expects("require('dep')(process.env)"),
  },
  before: { env: { NX_LIMIT: '1' } },
  after: { env: { NX_LIMIT: '2' } },
  reason: 'the variable NX_LIMIT changed',
});

breaks('a variable that only util.inspect shows', {
  files: { 'a.test.js': expects("Number(!require('node:util').inspect(process.env).includes('SHOP_MODE'))") },
  after: { env: { SHOP_MODE: 'on' } },
});

breaks('another temporary folder', {
  files: { 'a.test.js': expects("Number(!require('node:os').tmpdir().endsWith('/'.concat('.')))") },
  get after() {
    return { env: { TMPDIR: `${inject('stage')}/.` } };
  },
});

breaks('a variable that npm makes of package.json', {
  ...ANY_RUNNER,
  files: { 'a.test.js': expects('Number(!{ ...process.env }.npm_package_version)') },
  change: (p) => edit(p, 'package.json', '{', '{"version":"1.0.0",'),
});

breaks('what an environment read once for all its test files', {
  on: JEST,
  jest: { testEnvironment: './env.cjs', maxWorkers: 1 },
  files: {
    'env.cjs': `let n; const load = () => (n ??= Number(require('fs').readFileSync('n.txt', 'utf8')));
      module.exports = class extends require(require.resolve('jest-environment-node', { paths: [require.resolve('jest')] })).default {
        async setup() { await super.setup(); this.global.load = load; } };`,
    'n.txt': '1',
    'first.test.js': `${expects('load() && 1')}${'// Larger files run first.\n'.repeat(9)}`,
    'second.test.js': expects('load()'),
  },
  change: { 'n.txt': '2' },
});

breaks('a file that a test reads and another has just written anew', {
  on: /./,
  jest: { maxWorkers: 1 },
  files: {
    'n.tmp': '1',
    'make.js': "export const make = () => '1';",
    'a.test.js': expects(
      "(fs.readFileSync('n.tmp', 'utf8') === make() || fs.writeFileSync('n.tmp', make()), 1)",
      "import { make } from './make.js';",
    ),
    'b.test.js': expects("Number(fs.readFileSync('n.tmp', 'utf8'))"),
  },
  change: (p) => edit(p, 'make.js', "'1'", "'2'"),
  reason: 'n.tmp changed while other files ran',
});

spares('only while what a test wrote for a later step is still there', {
  ...ANY_RUNNER,
  script: () => 'vitest run && test -f report.tmp',
  files: { 'a.test.js': expects("fs.writeFileSync('report.tmp', 'ok') ?? 1"), 'b.test.js': passes() },
  change: { 'report.tmp': null },
  ran: ['a'],
});

spares('after what a test wrote for nobody is gone', {
  ...ANY_RUNNER,
  files: { 'a.test.js': expects("fs.appendFileSync('log.tmp', 'ran') ?? 1") },
  change: { 'log.tmp': null },
});

spares('of a test that clears its own output folder first', {
  files: {
    'dist/old.txt': '',
    'a.test.js': expects(
      "(fs.rmSync('dist', { recursive: true, force: true }), fs.mkdirSync('dist/deep', { recursive: true }), fs.writeFileSync('dist/deep/n', '1'), +fs.readFileSync('dist/deep/n'))",
    ),
  },
});

scenario(
  '--affected reuses a test that reads its own temporary file when the temporary folder is a link',
  async (p) => {
    p.write({
      'real.tmp/.keep': '',
      'a.test.js': expects(
        "(dir = fs.realpathSync(fs.mkdtempSync(require('node:os').tmpdir() + '/own-')), fs.writeFileSync(dir + '/n', '1'), n = +fs.readFileSync(dir + '/n'), fs.rmSync(dir, { recursive: true }), n)",
        'let dir, n;',
      ),
    });
    fs.symlinkSync('real.tmp', p.path('link.tmp'));
    const options = { env: { TMPDIR: p.path('link.tmp') } };
    await affected(p, [], options);
    expect(await affected(p, [], options)).toMatchObject({ ok: true, reasons: {}, ran: [] });
  },
  EACH_FAMILY,
);

scenario(
  '--affected ignores devices, but not the files under /dev/shm',
  async (p) => {
    const folder = fs.mkdtempSync('/dev/shm/testwire-');
    onTestFinished(() => fs.rmSync(folder, { recursive: true }));
    fs.writeFileSync(`${folder}/n`, '1');
    p.write({
      'a.test.js': expects(`Number(fs.readFileSync('${folder}/n', 'utf8') + fs.readFileSync('/dev/null', 'utf8'))`),
    });
    await affected(p);
    expect((await affected(p)).ran).toEqual([]);
    fs.writeFileSync(`${folder}/n`, '2');
    expect((await affected(p)).ok).toBe(false);
  },
  ANY_RUNNER,
);

scenario(
  "--affected always runs a file that uses one of Node's modules with native access to files",
  async (p) => {
    const name = (
      await p.spawn('node', ['-p', "process.getBuiltinModule('node:ffi') ? 'ffi' : 'wasi'"]).exited
    ).stdout.trim();
    p.write({ 'a.test.js': expects(`Number(Boolean(require('node:${name}')))`), 'b.test.js': passes() });
    await affected(p, p.serial);
    expect((await affected(p, p.serial)).reasons).toEqual({ a: 'it loads native code' });
  },
  EACH_FAMILY,
);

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
    { on: /jest/ },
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

breaks('that a folder is gone which a test changes into', {
  files: { 'empty/.keep': '', 'a.test.js': expects("process.chdir('empty') ?? process.chdir('..') ?? 1") },
  change: { empty: null },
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

breaks("a shell's variable that is read by name from a copy of the environment", {
  files: { 'a.test.js': expects("Number({ ...process.env }.EDITOR === 'vi')") },
  before: { env: { EDITOR: 'vi' } },
  after: { env: { EDITOR: 'nano' } },
});

breaks('that a file which a test attaches is gone', {
  on: /vitest4/,
  files: { 'shot.txt': '', 'a.test.js': "test('t', ({ annotate }) => annotate('shot', { path: './shot.txt' }));" },
  change: { 'shot.txt': null },
});

breaks("a new file that hides a package's own dependency", {
  on: JEST,
  jest: { moduleDirectories: ['src', 'node_modules'] },
  files: {
    'lib/node_modules/outer/index.js': "module.exports = require('inner');",
    'node_modules/inner/index.js': 'module.exports = 1;',
    'a.test.js': expects("require('./lib/node_modules/outer')"),
  },
  change: { 'src/inner.js': 'module.exports = 2;' },
});

scenario(
  "--affected reruns a test in another checkout if its snapshot holds the first one's path",
  async (p) => {
    p.write({
      'a.test.js': expects("Number(fs.readFileSync('place.txt', 'utf8') === process.cwd())"),
      'b.test.js': passes(),
    });
    p.write({ 'place.txt': p.root, '.gitignore': 'node_modules\ncopy' });
    p.commit();
    expect((await affected(p)).ok).toBe(true);
    await p.shell('git worktree add -q copy');
    const inCopy = await affected(p, [], { cwd: 'copy' });
    expect([inCopy.ran, failedFiles(inCopy)]).toEqual([['a'], ['a']]);
  },
  ANY_RUNNER,
);
