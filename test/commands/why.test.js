import fs from 'node:fs';
import { expect } from 'vitest';
import {
  ANY_RUNNER,
  asPerson,
  EACH_FAMILY,
  fails,
  passes,
  quickScenario as scenario,
  sharedRun,
  times,
} from '../support/project.js';

// Jest starts fastest, so it runs what does not depend on the runner.
const QUICKEST = { on: /jest30/ };
const TREE = "find . -name node_modules -prune -o -name .testwire -prune -o -type f -printf '%p %s %T@\\n' | sort";

const gap = times(8, (n) => `// line ${n}`);
const checks = (name, actual, expected) => `test('${name}', () => { expect(${actual}).toBe(${expected}); });`;
const edit = (p, file, before, after) => p.write({ [file]: p.read(file).replace(before, after) });

/** Gives `why` a temporary folder of its own, which git ignores. */
function ownTmp(p) {
  const TMPDIR = `${p.root}.tmp`;
  fs.mkdirSync(TMPDIR, { recursive: true });
  return { TMPDIR };
}

/** Runs the command, and checks that it changed no file of the project or of git, and left no copy. */
async function why(p, args = [], options = {}) {
  const env = { ...ownTmp(p), ...options.env };
  const before = (await p.shell(TREE)).stdout;
  const child = await p.testwire(['why', ...args], { ...options, env });
  expect((await p.shell(TREE)).stdout).toBe(before);
  expect(fs.readdirSync(env.TMPDIR)).toEqual([]);
  return child;
}

/** Maps each test's name to the edits that broke it, or else to its verdict. */
function answers({ document }) {
  const place = ({ file, ranges, change }) => [file, ranges, change].filter(Boolean).join(':');
  return Object.fromEntries(
    document.data.causes.flatMap(({ verdict, tests, edits }) =>
      tests.map(({ test, at }) => [test || at, verdict === 'edit' ? edits.map(place).join(' ') : verdict]),
    ),
  );
}

async function failingAfterUndo(p, { document }) {
  for (const { undo } of document.data.causes) if (undo) p.git('apply', undo);
  return (await p.result()).data.summary.problems ?? 0;
}

scenario.vitestFirst(
  'each failure gets its verdict, and the patches undo only what broke tests',
  async (p) => {
    const cart = (tax, label) => [
      `export const total = (sum: number): number => sum + ${tax};`,
      ...gap,
      `export const label = (): string => '${label}';`,
    ];
    const tests = ["import { total } from './cart';", checks('adds tax', 'total(10)', 12), fails('old')];
    const moody = "test('moody', () => { expect(process.env.MOOD).toBe(undefined); });";
    p.write({ 'cart.ts': cart(2, 'cart'), 'cart.test.ts': [...tests, moody] });
    p.commit();
    p.write({ 'cart.ts': cart(3, 'basket'), 'cart.test.ts': [...tests, moody, fails('new')] });
    const { executionId } = await p.result([], { env: { MOOD: 'bad' } });

    const child = await why(p);
    expect(answers(child)).toEqual({
      'adds tax': 'cart.ts:1',
      old: 'preexisting',
      new: 'never_passed',
      moody: 'not_reproduced',
    });
    expect(child.document).toMatchObject({
      status: 'success',
      headline:
        '1 test fails because of cart.ts:1; 1 is new and never passed; 1 passes when run again; 1 failed before these edits',
      data: { edits: 3 },
    });
    expect([child.code, child.stderr]).toEqual([
      0,
      expect.stringContaining('trial 1, 1 test file with nothing undone'),
    ]);
    expect((await p.testwire(['show'])).document.executionId).toBe(executionId);
    p.git('apply', child.document.data.causes[0].undo);
    expect(p.read('cart.ts')).toBe(`${cart(2, 'basket').join('\n')}\n`);
  },
  // why-isolation.test.js has trials under the other versions of Vitest.
  { on: /jest|vitest4/ },
);

scenario(
  'files of every kind can be the cause, and their patches apply together',
  async (p) => {
    const moved = (value) => [...gap, `exports.value = ${value};`];
    const windows = (value) => `\ufeff${[...gap, `exports.value = ${value};`, ...gap].join('\r\n')}`;
    p.write({
      'gone.js': 'exports.value = 1;',
      'old name.js': moved(1),
      'index.js': "module.exports = require('./old name.js');",
      'crlf.js': windows(1),
      'logo.bin': Buffer.from([0, 1]),
      'données.json': '{ "value": 1 }',
      'a.test.js': [
        "const fs = require('node:fs');",
        checks('deleted', "require('./gone.js').value", 1),
        checks('renamed', "require('./index.js').value", 1),
        checks('crlf', "require('./crlf.js').value", 1),
        checks('binary', "fs.readFileSync('logo.bin')[1]", 1),
        checks('data', "require('./données.json').value", 1),
        checks('added', "fs.existsSync('plugins/extra.js')", false),
      ],
    });
    p.commit();
    p.remove('gone.js');
    p.git('mv', 'old name.js', 'new name.js');
    p.write({
      'new name.js': moved(2),
      'index.js': "module.exports = require('./new name.js');",
      'crlf.js': windows(2),
      'logo.bin': Buffer.from([0, 2]),
      'données.json': '{ "value": 2 }',
      'plugins/extra.js': '// extra\n',
    });
    await p.result();
    const child = await why(p);
    expect(answers(child)).toEqual({
      deleted: 'gone.js:deleted',
      renamed: 'new name.js:9',
      crlf: 'crlf.js:9',
      binary: 'logo.bin:replaced',
      data: 'données.json:1',
      added: 'plugins/extra.js:1:added',
    });
    expect(await failingAfterUndo(p, child)).toBe(0);
    expect(p.read('crlf.js')).toBe(windows(1));
  },
  QUICKEST,
);

scenario.jestFirst(
  'an edit to the config is found although an absolute alias leads to the project',
  async (p) => {
    const aliasTo = (file) =>
      p.configure({ jest: { moduleNameMapper: { '^lib$': p.path(file) } }, vitest: { alias: { lib: p.path(file) } } });
    aliasTo('one.js');
    p.write({ 'one.js': 'export const n = 1;', 'two.js': 'export const n = 2;' });
    p.write({ 'a.test.js': ["import { n } from 'lib';", checks('one', 'n', 1)] });
    p.commit();
    aliasTo('two.js');
    p.write({ 'one.js': 'export const n = 3;' });
    await p.result();
    expect(answers(await why(p))).toEqual({
      one: p.pick('jest.config.cjs:1 one.js:1', 'one.js:1 vitest.config.mjs:1'),
    });
  },
  EACH_FAMILY,
);

scenario.jestFirst(
  'no edit is cleared by trials that never saw the old code',
  async (p) => {
    p.write({
      '.gitignore': ['node_modules', 'dist'],
      'src.js': 'exports.n = 1;',
      'built.test.js': checks('built', "require('./dist/src.js').n", 1),
      'escapes.test.js': checks('escapes', "require(decodeURIComponent(process.env.REAL) + '/src.js').n", 1),
    });
    p.commit();
    p.write({ 'src.js': 'exports.n = 2;', 'dist/src.js': 'exports.n = 2;' });
    const options = { env: { REAL: encodeURIComponent(p.root) } };
    await p.result([], options);
    const { document } = await why(p, [], options);
    expect(document.status).toBe('warning');
    expect(document.data.causes.toSorted((a, b) => a.tests[0].at.localeCompare(b.tests[0].at))).toMatchObject([
      { verdict: 'unknown', reason: expect.stringContaining('dist/src.js, which git ignores') },
      { verdict: 'unknown', reason: expect.stringContaining('src.js from the project'), edits: [{ file: 'src.js' }] },
    ]);
  },
  EACH_FAMILY,
);

scenario(
  'trials build when the tests load a build, and start the script again when its inputs are undone',
  async (p) => {
    const test = `. ./rate.sh && ${p.pick('jest', 'vitest run')}`;
    p.scripts({ test: `mkdir -p dist && cp src/*.js dist && ${test}`, rate: test });
    p.write({
      '.gitignore': ['node_modules', 'dist'],
      'rate.sh': 'export RATE=1\n',
      'src/n.js': 'exports.n = 1;\n',
      'a.test.js': [checks('built', "require('./dist/n.js').n", 1), fails('old')],
      'b.test.js': checks('rate', 'process.env.RATE', "'1'"),
    });
    p.commit();
    p.write({ 'src/n.js': 'exports.n = 2;\n' });
    expect((await p.testwire(['run'])).complete().data.suspects).toMatchObject([{ file: 'src/n.js' }]);
    expect(answers(await why(p))).toEqual({ built: 'src/n.js:1', old: 'preexisting' });
    p.write({ 'rate.sh': 'export RATE=2\n' });
    await p.testwire(['run', '--script=rate', 'b.test.js']);
    expect(answers(await why(p, ['b.test.js']))).toEqual({ rate: 'rate.sh:1' });
  },
  QUICKEST,
);

scenario(
  'after a pass, an upgrade and code that is loaded from the project are not taken for "not an edit"',
  async (p) => {
    const lock = (version) => JSON.stringify({ packages: { 'node_modules/rates': { version } } });
    const state = (n) => ({
      'package-lock.json': lock(`${n}.0.0`),
      'test/node_modules/rates/index.js': `exports.n = ${n};`,
      'src.js': `exports.n = ${n};`,
    });
    p.write({
      ...state(1),
      'test/a.test.js': checks('upgraded', "require('rates').n", 1),
      'b.test.js': checks('escapes', "require(decodeURIComponent(process.env.REAL) + '/src.js').n", 1),
    });
    p.commit();
    const options = { env: { REAL: encodeURIComponent(p.root) } };
    await p.result([], options);
    p.write(state(2));
    expect((await p.result([], options)).data.suspects[0]).toEqual({
      ...{ file: 'package-lock.json', ranges: '', reason: 'edited' },
      packages: [{ name: 'rates', from: '1.0.0', to: '2.0.0' }],
    });
    const { causes } = (await why(p, [], options)).document.data;
    expect(causes.map(({ verdict, reason }) => `${verdict}: ${reason}`).sort()).toEqual([
      expect.stringMatching(/^unknown: .* packages: rates 1.0.0 to 2.0.0/),
      expect.stringMatching(/^unknown: The tests load src.js from the project/),
    ]);
  },
  QUICKEST,
);

scenario(
  "a workspace's links lead to the copy, and its scripts keep their variables",
  async (p) => {
    const manifest = (name) => JSON.stringify({ name, scripts: { test: `RATE=2 ${p.runner.family}` } });
    p.remove(p.pick('jest.config.cjs', 'vitest.config.mjs'));
    p.write({
      'package.json': JSON.stringify({ private: true, workspaces: ['packages/*'] }),
      'packages/lib/package.json': JSON.stringify({ name: '@shop/lib' }),
      'packages/lib/index.js': 'exports.rate = 2;\n',
      'packages/app/package.json': manifest('app'),
      'packages/app/a.test.js': checks('rate', "require('@shop/lib').rate", 'Number(process.env.RATE)'),
    });
    fs.mkdirSync(p.path('packages/app/node_modules/@shop'), { recursive: true });
    fs.symlinkSync('../../../lib', p.path('packages/app/node_modules/@shop/lib'));
    p.commit();
    edit(p, 'packages/lib/index.js', '2', '3');
    await p.testwire(['run']);
    expect(answers(await why(p))).toEqual({ rate: 'packages/lib/index.js:1' });

    // The command that a person is shown must work in the package's folder too.
    const { stdout } = await why(p, [], { ...asPerson, cwd: 'packages/app' });
    expect(stdout).toContain('../lib/index.js:1\n    - exports.rate = 2;\n    + exports.rate = 3;');
    await p.shell(/Undo: (.*)/.exec(stdout)[1], { cwd: 'packages/app' });
    expect(p.read('packages/lib/index.js')).toBe('exports.rate = 2;\n');
  },
  QUICKEST,
);

scenario(
  'the baseline is an uncommitted pass, and a selector, brief and redaction apply',
  async (p) => {
    const TOKEN = 'a-very-secret-value-1234';
    p.write({ 'other.test.js': fails('other') });
    p.commit();
    p.write({ 'key.js': "exports.key = 'none';\n", 'a.test.js': checks('key', "require('./key.js').key.length", 4) });
    await p.result();
    edit(p, 'key.js', 'none', TOKEN);
    p.commit();
    await p.result();
    const { stdout, stderr } = await why(p, ['a.test.js', '--brief'], { env: { API_TOKEN: TOKEN } });
    expect(JSON.parse(stdout).data.causes).toEqual([
      {
        verdict: 'edit',
        count: 1,
        tests: [{ at: 'a.test.js:1', test: 'key' }],
        edits: [{ file: 'key.js', ranges: '1', diff: "- exports.key = 'none';\n+ exports.key = '[redacted]';" }],
        undo: expect.stringMatching(/^\.testwire\/why\/exec_\w+-1\.patch$/),
      },
    ]);
    expect(stdout + stderr).not.toContain(TOKEN);
  },
  QUICKEST,
);

scenario.jestFirst(
  'a trial that never ends is cut short, and neither the time limit nor a signal leaves anything behind',
  async (p) => {
    const pidFile = `${p.root}.pid`;
    const spin = `require('node:fs').writeFileSync(${JSON.stringify(pidFile)}, String(process.pid)); for (;;);`;
    p.write({ 'n.js': `${spin}\n`, 'a.test.js': checks('one', "require('./n.js').n", 1) });
    p.commit();
    p.write({ 'n.js': 'exports.n = 2;\n' });
    await p.result();
    const isAlive = (pid) => fs.existsSync(`/proc/${pid}/cwd`);

    const late = await why(p, ['--timeout=1ms']);
    expect([late.code, late.document.data.causes]).toMatchObject([
      0,
      [{ verdict: 'unknown', reason: 'The limit of 1ms ran out.', edits: [{ file: 'n.js', ranges: '1' }] }],
    ]);

    for (const signal of ['SIGTERM', 'SIGKILL']) {
      fs.rmSync(pidFile, { force: true });
      const env = ownTmp(p);
      const child = p.spawn('testwire', ['why'], { env });
      await child.until(() => fs.statSync(pidFile, { throwIfNoEntry: false })?.size);
      child.process.kill(signal);
      await child.exited;
      await child.until(() => !isAlive(fs.readFileSync(pidFile, 'utf8')) && !fs.readdirSync(env.TMPDIR).length);
      expect(p.read('n.js')).toBe('exports.n = 2;\n');
      if (signal === 'SIGTERM')
        expect([child.code, child.document]).toMatchObject([143, { errors: [{ code: 'INTERRUPTED' }] }]);
    }
  },
  EACH_FAMILY,
);

async function refusal(p, args) {
  const { code, stdout, stderr } = await why(p, args);
  expect([code, stdout]).toEqual([2, '']);
  return stderr;
}

const only = async (p) => (await why(p)).document.data.causes[0];

scenario(
  'why says so when there is no run',
  async (p) => {
    expect(await refusal(p, [])).toMatch(/no run is recorded in \.testwire\. Run the tests first \(testwire run\)\.$/m);
  },
  QUICKEST,
);

scenario(
  'why says so when no test fails',
  async (p) => {
    p.write({ 'a.test.js': passes() });
    await p.result();
    expect((await why(p)).document).toMatchObject({ headline: 'No test is known to fail', data: { causes: [] } });
  },
  QUICKEST,
);

const unedited = sharedRun(
  async (p) => {
    p.write({ 'a.test.js': fails() });
    await p.result();
    const withoutGit = await only(p);
    p.git('init', '--quiet');
    const withoutCommit = await only(p);
    p.commit();
    return { withoutGit, withoutCommit };
  },
  { ...QUICKEST, lazyBabel: true },
);

unedited('why has no answer without git', ({ withoutGit }) => {
  expect(withoutGit).toMatchObject({ verdict: 'unknown', reason: expect.stringContaining('not in a git') });
});

unedited('why has no answer without a commit', ({ withoutCommit }) => {
  expect(withoutCommit).toMatchObject({ verdict: 'unknown', reason: expect.stringContaining('has no commit') });
});

unedited('why refuses an unknown revision', async (_, p) => {
  expect(await refusal(p, ['--since=nowhere'])).toContain('--since is "nowhere", but git knows no such commit');
});

unedited('why refuses a limit that is no duration', async (_, p) => {
  expect(await refusal(p, ['--timeout=soon'])).toContain('--timeout is "soon"');
});

unedited('why refuses a selector that matches nothing, and lists the failures', async (_, p) => {
  expect(await refusal(p, ['nothing like it'])).toContain('Failures are at a.test.js:1');
});

unedited('with no edit, a failure was there before, and why points to --since', async (_, p) => {
  expect(await only(p)).toMatchObject({ verdict: 'preexisting', reason: expect.stringContaining('--since') });
});

scenario(
  '--since reaches into earlier commits, and a small budget keeps the count and the patch',
  async (p) => {
    const tests = times(200, (n) => checks(`case ${n}`, 'n', 1));
    p.write({ 'n.js': 'export const n = 1;\n', 'a.test.js': ["import { n } from './n.js';", ...tests] });
    p.commit();
    edit(p, 'n.js', '1', '2');
    p.commit();
    await p.result();
    const { stdout, document } = await why(p, ['--since=HEAD~1', '--budget=2000']);
    expect(stdout.length).toBeLessThanOrEqual(2000);
    expect(document.data.causes).toMatchObject([{ count: 200, edits: [{ file: 'n.js' }], undo: expect.any(String) }]);
  },
  ANY_RUNNER,
);
