import fs, { cpSync, readlinkSync, symlinkSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { expect } from 'vitest';
import { affected, edit, expects, library } from '../support/affected.js';
import { ANY_RUNNER, EACH_FAMILY, fails, passes, scenario } from '../support/project.js';

scenario.jestFirst('--affected runs the files that an edit can reach, and gives the verdict of all', async (p) => {
  library(p);
  p.commit();
  const first = await affected(p, p.pick(['--maxWorkers=2', '--workerIdleMemoryLimit=9GB'], []));
  expect(first).toMatchObject({ ok: true, ran: ['a', 'b', 'c'], data: { reused: 0 } });
  const again = (...args) => affected(p, [...p.pick(['--maxWorkers=2', '--workerIdleMemoryLimit=9GB'], []), ...args]);

  edit(p, 'src/a.js', "'item ' + n", 'String(n)');
  edit(p, 'src/c.js', 'return n * 2 + 1;', '// Twice, and one more.\n  return (n * 2)\n    + 1');
  p.write({ 'README.md': 'shop' });
  const same = await again();
  expect(same.reasons).toEqual({});
  expect(same).toMatchObject({
    headline: '3 tests passed (3 reused)',
    warnings: [{ code: 'EDITS_NOT_RUN', message: 'No test ran 1 edit: src/a.js:5 aLabel' }],
    data: { reused: 3, summary: { passed: 3 } },
  });

  edit(p, 'src/b.js', '+ 1', '- 1');
  const red = await again();
  expect(red.reasons).toEqual({ b: 'a function at src/b.js:1 changed' });
  expect(red.data).toMatchObject({ reused: 2, summary: { passed: 2, failed: 1 } });
  expect((await again()).reasons).toEqual({ b: 'it failed' });
});

scenario.jestFirst(
  '--affected runs the teardown also when every file is reused, and stores no filtered pass',
  async (p) => {
    const check =
      "if (fs.readFileSync('state.txt', 'utf8') !== 'closed') { process.exitCode = 1; throw new Error('still open'); }";
    p.write({
      'down.mjs': `import fs from 'node:fs'; export default ${p.pick('', '() => ')}() => { ${check} };`,
      'state.txt': 'closed',
      'a.test.js': passes(),
    });
    const cacheDirectory = '<rootDir>/lib/node_modules/.jest';
    p.configure({ jest: { globalTeardown: './down.mjs', cacheDirectory }, vitest: { globalSetup: './down.mjs' } });
    expect((await affected(p)).ok).toBe(true);
    expect((await affected(p)).data.reused).toBe(1);
    p.write({ 'state.txt': 'open' });
    expect(await affected(p)).toMatchObject({ ok: false, reasons: {}, data: { reused: 1 } });
    expect((await affected(p)).ok).toBe(false);
    p.write({ 'state.txt': 'closed', 'a.test.js': [passes(), fails()] });
    expect((await affected(p, ['-t', 'passes'])).ok).toBe(true);
    expect((await affected(p)).data.summary.failed).toBe(1);
  },
  EACH_FAMILY,
);

scenario(
  '--affected keeps no pass of a file whose input was edited while it ran, and keeps the others after a kill',
  async (p) => {
    const waits =
      "fs.writeFileSync('started.tmp', ''); while (fs.readFileSync('n.txt', 'utf8') === '1') await new Promise((done) => setTimeout(done, 20));";
    p.configure({ vitest: { testTimeout: 300_000, cache: false } });
    p.write({ 'n.txt': '1', 'long.test.js': `${passes()}\n${'// Larger files run first.\n'.repeat(20)}` });
    p.write({
      'reads.test.js': `import fs from 'node:fs'; test('t', async () => { expect(fs.readFileSync('n.txt', 'utf8')).toBe('1'); ${waits} });`,
    });
    const killed = p.spawn('testwire', ['run', '--affected', ...p.serial]);
    await killed.until(
      () => p.exists('started.tmp') && p.list('.testwire/passes/v3').some((name) => /^[\da-f]{16}\./.test(name)),
    );
    killed.kill();
    await killed.exited;
    p.remove('started.tmp');
    const edited = affected(p, p.serial);
    await expect.poll(() => p.exists('started.tmp')).toBe(true);
    p.write({ 'n.txt': '2' });
    expect(await edited).toMatchObject({ ok: true, ran: ['reads'] });
    expect(await affected(p, p.serial)).toMatchObject({
      ok: false,
      reasons: { reads: 'n.txt changed during its run' },
    });
  },
  ANY_RUNNER,
);

scenario.jestFirst(
  '--affected serves a new worktree, tells a person why files ran, and runs everything with a damaged store',
  async (p) => {
    library(p);
    p.write({ '.gitignore': ['node_modules', 'tree'] });
    p.configure({ jest: { roots: ['src', 'test'] }, vitest: { include: ['test/*.test.js'] } });
    p.commit();
    await affected(p);
    p.git('worktree', 'add', '--quiet', 'tree');
    edit(p, 'tree/src/b.js', 'n * 2 + 1', '1 + n * 2');
    const { stdout, stderr } = await p.testwire(['run', '--affected'], { env: { AI_AGENT: undefined }, cwd: 'tree' });
    expect(stripVTControlCharacters(stdout + stderr)).toContain(
      '3 tests passed (2 reused)\n  Ran: test/b.test.js (a function at src/b.js:1 changed)',
    );
    for (const name of p.list('.testwire/passes/v3').filter((one) => one.startsWith('group.')))
      p.write({
        [`.testwire/passes/v3/${name}`]: p.read(`.testwire/passes/v3/${name}`).replace(/\n.*/s, '\n{"inputs":{}}'),
      });
    expect(await affected(p)).toMatchObject({ ok: true, ran: ['a', 'b', 'c'] });
  },
  EACH_FAMILY,
);

scenario.jestFirst(
  '--affected starts warm in a fresh clone that gets the passes of several shards',
  async (p) => {
    library(p, 'abcd');
    p.write({ '.gitignore': ['node_modules', '*.tmp'] });
    p.commit();
    const clone = (name) => {
      p.git('clone', '--quiet', '.', name);
      symlinkSync(readlinkSync(p.path('node_modules')), p.path(`${name}/node_modules`));
      return { cwd: name };
    };
    const fresh = clone('fresh.tmp');
    for (const shard of '12') {
      const { ran } = await affected(p, [`--shard=${shard}/2`], clone(`${shard}.tmp`));
      expect(ran).toHaveLength(2);
      cpSync(p.path(`${shard}.tmp/.testwire/passes`), p.path('fresh.tmp/.testwire/passes'), { recursive: true });
      p.remove(`${shard}.tmp`);
    }
    edit(p, 'fresh.tmp/src/b.js', 'n * 2 + 1', 'n * 2');
    expect(await affected(p, [], fresh)).toMatchObject({ ok: false, ran: ['b'], data: { reused: 3 } });
    expect(p.git('-C', 'fresh.tmp', 'status', '--porcelain')).toBe(' M src/b.js\n');
  },
  EACH_FAMILY,
);

scenario.jestFirst('--affected reuses all files or none when coverage has thresholds', async (p) => {
  library(p, 'ab');
  p.configure({
    jest: {
      collectCoverage: true,
      collectCoverageFrom: ['src/*.js'],
      coverageThreshold: { global: { functions: 50 } },
    },
    vitest: { coverage: { enabled: true, include: ['src/*.js'], thresholds: { functions: 50 } } },
  });
  p.commit();
  expect((await affected(p)).ok).toBe(true);
  expect(await affected(p)).toMatchObject({ ok: true, ran: [] });
  p.write({ 'src/unloaded.js': 'export function never() { return 1; }' });
  for (const _ of [1, 2]) {
    const { errors, warnings, ran } = await affected(p);
    expect([errors.map(({ code }) => code), ran]).toEqual([['COVERAGE_THRESHOLD'], ['a', 'b']]);
    expect(warnings.find(({ code }) => code === 'NOT_REUSED').message).toContain('--coverage=false');
  }
});

scenario.vitestFirst(
  '--affected turns coverage off through a script that only calls another, and keeps it for a later step',
  async (p) => {
    library(p, 'abc');
    p.configure({ jest: { collectCoverage: true }, vitest: { coverage: { enabled: true } } });
    const runner = p.pick('jest', 'vitest run');
    const scripts = { unit: runner, test: 'npm run unit', checked: 'npm run unit && ls coverage' };
    p.write({ 'package.json': JSON.stringify({ scripts }) });
    p.write({ 'test/c.test.js': `${p.read('test/c.test.js')}\nrequire('node:child_process').execFileSync('true');` });
    p.commit();
    await affected(p);
    edit(p, 'src/a.js', 'n * 2', '2 * n');
    const { ran: few, data } = await affected(p);
    expect([few, data.coverage, fs.existsSync(p.path('coverage/lcov.info'))]).toEqual([['a', 'c'], undefined, false]);

    await affected(p, ['--script', 'checked']);
    edit(p, 'src/a.js', '2 * n', 'n + n');
    const { ok, ran, warnings } = await affected(p, ['--script', 'checked']);
    expect([ok, ran]).toEqual([true, ['a', 'b', 'c']]);
    expect(warnings.find(({ code }) => code === 'NOT_REUSED').message).toMatch(/^Coverage may be read by a later step/);
  },
  EACH_FAMILY,
);

scenario(
  '--affected reuses all files or none when they share their modules',
  async (p) => {
    library(p, 'ab');
    p.configure({ vitest: { isolate: false } });
    p.write({ 'test/a.test.js': `${p.read('test/a.test.js')}test('later', ({ skip }) => skip());` });
    await affected(p);
    const same = await affected(p);
    expect(same).toMatchObject({ ran: [], headline: '2 tests passed, 1 skipped (3 reused)' });
    expect(same.data.summary.notRun).toBeUndefined();
    edit(p, 'test/b.test.js', 'b(2)', 'b(1 + 1)');
    expect(await affected(p)).toMatchObject({ ran: ['a', 'b'], warnings: [{}, { code: 'NOT_REUSED' }] });
  },
  { on: /vitest[34]/ },
);

scenario(
  '--affected reuses a file that Jest does not compile, beside a compiler that reads types',
  async (p) => {
    p.configure({ jest: { transform: { '\\.ts$': './compiler.cjs' } } });
    p.write({ 'compiler.cjs': 'exports.process = (code) => ({ code });' });
    p.write({ 'n.js': 'module.exports = 1;', 'a.test.js': expects("require('./n.js')") });
    await affected(p);
    expect(await affected(p)).toMatchObject({ ok: true, ran: [] });
  },
  { on: /jest/ },
);

scenario.jestFirst(
  '--affected follows functions under jsdom, with SWC or in threads',
  async (p) => {
    library(p, 'ab');
    p.configure({
      jest: { testEnvironment: 'jsdom', transform: { '\\.js$': '@swc/jest' } },
      vitest: { environment: 'jsdom', pool: 'threads' },
    });
    await affected(p);
    edit(p, 'src/b.js', '+ 1', '- 1');
    expect(await affected(p)).toMatchObject({ ok: false, ran: ['b'] });
  },
  EACH_FAMILY,
);

scenario(
  "--affected compiles an edited file once, and shares Jest's cache with a run without testwire",
  async (p) => {
    library(p, 'ab');
    p.configure({ reporters: null, jest: { cacheDirectory: '<rootDir>/cache.tmp' } });
    const compiled = () =>
      fs.readdirSync(p.path('cache.tmp'), { recursive: true }).filter((name) => /\/b_\w+$/.test(name));
    await p.run();
    await affected(p);
    expect(compiled()).toHaveLength(1);
    edit(p, 'src/b.js', '+ 1', '- 1');
    expect(await affected(p)).toMatchObject({ ok: false, ran: ['b'] });
    await p.run();
    expect(compiled()).toHaveLength(2);
  },
  { on: /jest/ },
);
