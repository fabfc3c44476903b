import fs from 'node:fs';
import { expect, inject, onTestFinished } from 'vitest';
import {
  affected,
  quickBreaks as breaks,
  breaksTogether,
  edit,
  expects,
  failedFiles,
  quickSpares as spares,
} from '../support/affected.js';
import { ANY_RUNNER, EACH_FAMILY, passes, quickScenario as scenario, sharedRun } from '../support/project.js';

// What a test file reads and writes counts for it, whoever makes the call.

const JEST = /jest30/;

breaksTogether(
  {
    spy: {
      what: 'a read through a spy on fs',
      files: {
        'plugins/a.json': '{}',
        'spy.test.js': expects("((globalThis.vi ?? jest).spyOn(fs, 'readdirSync'), fs.readdirSync('plugins').length)"),
      },
      change: { 'plugins/b.json': '{}' },
      reason: 'the files in plugins changed',
    },
    own: {
      what: "a test's own read of a module that it also imports",
      files: {
        'm.js': 'export function unused() {\n  return "old";\n}',
        'own.test.js': expects("Number(fs.readFileSync('m.js', 'utf8').includes('old'))", "import './m.js';"),
      },
      change: (p) => edit(p, 'm.js', 'old', 'new'),
    },
    stream: {
      what: 'a version that a test reads from package.json through a stream',
      files: {
        'stream.test.js': expects(
          "Number(!String(await fs.createReadStream('package.json').toArray()).includes('version'))",
        ),
      },
      change: (p) => edit(p, 'package.json', '{', '{"version":"1.0.0",'),
    },
    time: {
      what: 'the time of a file',
      files: { 'n.txt': '1', 'time.test.js': expects("Number(fs.statSync('n.txt').mtime.getFullYear() > 2000)") },
      change: (p) => fs.utimesSync(p.path('n.txt'), 1, 1),
      reason: 'the time of n.txt changed',
    },
    snapshot: {
      what: 'a file snapshot',
      on: /vitest[45]/,
      files: { 'shot.txt': '1', 'snapshot.test.js': "test('t', () => expect('1').toMatchFileSnapshot('./shot.txt'));" },
      change: { 'shot.txt': '2' },
    },
    older: {
      what: 'an older folder that is named like a temporary one',
      ...ANY_RUNNER,
      files: {
        'test-assets/n': '1',
        'older.test.js': expects(
          "(fs.rmdirSync(fs.mkdtempSync('test-')), Number(fs.readFileSync('test-assets/n', 'utf8')))",
        ),
      },
      change: { 'test-assets/n': '2' },
    },
    write: {
      what: 'that the folder of a write is gone',
      ...ANY_RUNNER,
      files: {
        'logs/.keep': '',
        'write.test.js': expects("(fs.writeFileSync('logs/a.tmp', ''), fs.rmSync('logs/a.tmp'), 1)"),
      },
      change: { logs: null },
    },
    chdir: {
      what: 'that a folder is gone which a test changes into',
      files: { 'empty/.keep': '', 'chdir.test.js': expects("process.chdir('empty') ?? process.chdir('..') ?? 1") },
      change: { empty: null },
    },
  },
  { lazyBabel: true },
);

const WAYS = {
  callback: "await new Promise((done) => fs.readFile('data/n', 'utf8', (_, text) => done(text)))",
  promise: "await fs.promises.readFile('data/n', 'utf8')",
  handle: "await fs.promises.open('data/n').then((file) => file.readFile('utf8').finally(() => file.close()))",
  blob: "await (await (fs.openAsBlobSync ?? fs.openAsBlob)('data/n')).text()",
  copy: "(dir = fs.mkdtempSync(require('node:os').tmpdir() + '/copy-'), await fs.promises.cp('data', dir + '/data', { recursive: true }), n = fs.readFileSync(dir + '/data/n', 'utf8'), fs.rmSync(dir, { recursive: true }), n)",
  size: "fs.statSync('data/n').size",
};

const read = sharedRun(
  async (p) => {
    p.write({ 'data/n': '1', 'kind.test.js': expects("Number(fs.statSync('data/n').isFile())") });
    for (const [name, code] of Object.entries(WAYS))
      p.write({ [`${name}.test.js`]: expects(`Number(${code})`, 'let dir, n;') });
    await affected(p, p.serial);
    const same = await affected(p, p.serial);
    p.write({ 'data/n': '22' });
    return { same, red: await affected(p, p.serial, { env: { TESTWIRE_BUDGET: '0' } }) };
  },
  { ...EACH_FAMILY, lazyBabel: true },
);

for (const name of Object.keys(WAYS))
  read(`--affected notices a file that is read in this way: ${name}`, ({ same, red }) => {
    expect([same.ran.includes(name), red.ran.includes(name), failedFiles(red).includes(name)]).toEqual([
      false,
      true,
      true,
    ]);
  });

read('--affected reuses a test that only asks whether the edited file is a file', ({ same, red }) => {
  expect([...same.ran, ...red.ran, ...failedFiles(red)]).not.toContain('kind');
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
