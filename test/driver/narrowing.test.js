import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { codes } from '../support/child.js';
import { ANY_RUNNER, EACH_FAMILY, fails, passes, quickScenario as scenario } from '../support/project.js';

const call = (p) => p.pick('jest', 'vitest run');
const run = async (p, ...args) => (await p.testwire(['run', ...args])).complete();
const filesOf = async (p, ...args) =>
  (await run(p, '--budget=0', ...args)).data.failures.map(({ file }) => file).sort();
/** Each file fails with an error of its own, so that the result lists them all. */
const red = (...names) =>
  Object.fromEntries(names.map((name) => [name, `test('t', () => { throw new Error(${JSON.stringify(name)}); });`]));

scenario('a named file is selected exactly, and only from what the script would run', async (p) => {
  p.write(red('unit/(shop)/[id].test.js', 'unit/button.test.js', 'unit/icon-button.test.js', 'e2e/button.test.js'));
  p.scripts({ test: `${call(p)} unit ${p.pick('--testPathIgnorePatterns none', '--silent')}` });
  expect(await filesOf(p, 'unit/(shop)/[id].test.js', 'unit/button.test.js')).toEqual([
    'unit/(shop)/[id].test.js',
    'unit/button.test.js',
  ]);
  const outside = await run(p, 'ICON', 'e2e/button.test.js');
  expect(outside.data.failures).toMatchObject([{ file: 'unit/icon-button.test.js' }]);
  expect(outside.errors).toEqual([{ code: 'NO_TESTS_FOUND', message: 'No runner ran e2e/button.test.js' }]);
});

scenario("a program that calls the runner's API is narrowed too", async (p) => {
  p.configure({ reporters: null });
  p.write({
    'a.test.js': [fails('one'), fails('two')],
    'b.test.js': fails(),
    'host.mjs': p.pick(
      "import { createRequire } from 'node:module'; await createRequire(import.meta.url)('jest').run(['--watchAll']);",
      "import { startVitest } from 'vitest/node'; await startVitest('test', [], { watch: true });",
    ),
  });
  p.scripts({ test: 'node host.mjs' });
  const { data } = await run(p, 'a.test.js', '-t', 'two');
  expect([data.summary.total, data.failures.map(({ testName }) => testName)]).toEqual([2, ['two']]);
});

scenario(
  'narrowing leaves each file in its shard, and a runner with no file passes',
  async (p) => {
    const notes = "test('t', () => { require('node:fs').appendFileSync('ran.tmp', process.env.SHARD); });";
    p.write({ 'a.test.js': notes, 'b.test.js': notes });
    p.scripts({ test: `SHARD=1 ${call(p)} --shard=1/2 && SHARD=2 ${call(p)} --shard=2/2` });
    for (const file of ['a.test.js', 'b.test.js']) expect((await run(p, file)).data.summary.total).toBe(1);
    expect([...p.read('ran.tmp')].sort()).toEqual(['1', '2']);
  },
  EACH_FAMILY,
);

scenario(
  'a test that two runners run counts twice, is open if either failed it, and is inspected where it failed',
  async (p) => {
    p.write({
      'a.test.js': "test('mood', () => { const mood = process.env.MOOD; expect(mood).toBeUndefined(); });",
      'b.test.js': passes(),
    });
    p.commit();
    for (const test of ['MOOD=red vitest run; vitest run', 'vitest run; MOOD=red vitest run']) {
      p.scripts({ test });
      const { data, warnings, executionId } = await run(p, 'a.test.js');
      expect([data.summary.passed, data.summary.failed, codes(warnings)]).toEqual([1, 1, []]);
      expect((await p.testwire(['show'])).document.executionId).toBe(executionId);
      expect((await run(p, 'vitest', 'b.test.js')).data.open).toBe(1);
    }
    expect((await p.testwire(['inspect', 'mood'])).document.data.test.status).toBe('failed');
  },
  ANY_RUNNER,
);

scenario(
  'every way to run a test again goes through the wrapper, or runs nothing',
  async (p) => {
    p.write({
      'wrap.sh': 'test -e broken.tmp && { echo no database; exit 3; }; DATABASE=test exec "$@"',
      'one.js': 'export const one = 1;',
      'a.test.js': [
        "import { one } from './one.js';",
        `test('one', () => { require('node:fs').appendFileSync('${p.root}.log', process.env.DATABASE + ' '); expect(one).toBe(1); });`,
      ],
    });
    p.scripts({ test: `sh wrap.sh ${call(p)}`, posttest: `echo posttest >> '${p.root}.log'` });
    p.commit();
    p.write({ 'one.js': 'export const one = 2;' });
    const used = async () => [
      ...new Set((await p.shell(`cat '${p.root}.log'; rm -f '${p.root}.log'`)).stdout.match(/\w+/g)),
    ];
    const [{ rerun }] = (await p.shell('npm test -s')).complete().data.failures;
    await p.shell(rerun);
    await run(p, '--failed');
    expect((await p.testwire(['why'])).document.data.causes).toMatchObject([{ verdict: 'edit' }]);
    expect((await p.testwire(['inspect', 'one'])).document.data.test.status).toBe('failed');
    expect(await used()).toEqual(['test']);

    p.write({ 'broken.tmp': '' });
    const [cause] = (await p.testwire(['why'])).document.data.causes;
    expect(cause).toMatchObject({ verdict: 'unknown', reason: expect.stringContaining('exited with code 3') });
    const refused = await p.testwire(['inspect', 'one']);
    expect([refused.code, refused.stderr, await used()]).toEqual([2, expect.stringContaining('no database'), []]);
  },
  EACH_FAMILY,
);

scenario(
  'a failure of the runner alone does not start a test script that runs another tool',
  async (p) => {
    p.write({ 'a.test.js': [fails(), passes()] });
    p.scripts({ test: 'touch other.tmp' });
    await p.run();
    expect((await run(p, '--failed')).data.summary).toMatchObject({ passed: 0, failed: 1 });
    expect((await p.testwire(['inspect', 'fails'])).document.data.test.status).toBe('failed');
    expect(p.exists('other.tmp')).toBe(false);
  },
  ANY_RUNNER,
);

scenario(
  'a script that changes folder keeps its open failures and reruns',
  async (p) => {
    p.write({ 'app/vitest.config.mjs': p.read('vitest.config.mjs'), 'app/a.test.js': [fails(), passes()] });
    p.scripts({ test: 'cd app && vitest run' });
    const [{ file, rerun }] = (await run(p)).data.failures;
    expect([file, rerun]).toEqual(['app/a.test.js', "npx testwire run app/a.test.js -t '^fails$'"]);
    expect((await run(p, '--failed')).data.summary).toMatchObject({ passed: 0, failed: 1 });
    const inPackage = (await p.testwire(['show'], { cwd: 'app' })).document.data.failures[0].rerun;
    expect(inPackage).toBe("cd .. && npx testwire run app/a.test.js -t '^fails$'");
  },
  ANY_RUNNER,
);

scenario(
  'what cannot run is refused with its cause, and nothing runs in its place',
  async (p) => {
    p.write({ 'a.test.js': "test('t', () => { require('node:fs').writeFileSync('ran.tmp', ''); });" });
    p.scripts({ pretest: 'touch ran.tmp', test: 'cd . && vitest run' });
    const refusal = async (args, env) => {
      const { code, stdout, stderr } = await p.testwire(['run', ...args], { env });
      expect([code, stdout]).toEqual([2, '']);
      return stderr;
    };
    expect(await refusal(['--script', 'absent'])).toContain('The scripts are pretest, test');
    expect(await refusal(['--tests-only'])).toContain('its step "cd" may set the folder');
    expect((await run(p, 'a.test.js', 'test/typo.test.js')).errors).toEqual([
      { code: 'NO_TESTS_FOUND', message: 'There is no file test/typo.test.js' },
    ]);
    p.write({ 'bun.lock': '' });
    const PATH = [p.path('node_modules/.bin'), p.path('only-node')].join(':');
    await p.shell('mkdir only-node && ln -s "$(command -v node)" only-node/node');
    expect(await refusal([], { PATH })).toContain('with bun, which is not on the PATH');
    p.write({ 'package.json': '{ "scripts": { "test": "vitest run", } }' });
    expect(await refusal([])).toContain('package.json cannot be read as JSON');
    expect(p.exists('ran.tmp')).toBe(false);
  },
  ANY_RUNNER,
);

scenario(
  'a package.json with a byte order mark and CRLF is read as any other',
  async (p) => {
    const text = JSON.stringify({ scripts: { test: 'A=1 vitest run' } }, null, 2).replaceAll('\n', '\r\n');
    p.write({ 'package.json': `\ufeff${text}`, 'a.test.js': "test('t', () => { expect(process.env.A).toBe('1'); });" });
    expect((await run(p)).headline).toBe('1 test passed');
  },
  ANY_RUNNER,
);

scenario(
  'a runner that cannot be joined has the verdict of its exit code',
  async (p) => {
    p.configure({ reporters: null });
    // This takes the patch away again, as a later Jest that reads its config in another way would.
    const later =
      "const Module = require('node:module'); Module.prototype.require = function (id) { return Module._load(id, this); };";
    p.write({ 'later.cjs': later, 'a.test.js': passes() });
    p.scripts({ test: 'node -r ./later.cjs node_modules/jest/bin/jest.js' });
    const green = await run(p);
    expect([green.ok, codes(green.warnings), green.headline]).toEqual([
      true,
      ['REPORTER_FAULT'],
      green.warnings[0].message,
    ]);
    p.write({ 'a.test.js': fails() });
    const failed = await run(p);
    expect([codes(failed.errors), codes(failed.warnings)]).toEqual([['NONZERO_EXIT'], ['REPORTER_FAULT']]);
  },
  { on: /jest30/ },
);

scenario(
  'the captured output is private, and is removed however the run ends',
  async (p) => {
    const TMPDIR = `${p.root}-tmp`;
    const left = async () => (await p.shell(`ls -A '${TMPDIR}' | grep testwire`)).stdout;
    await p.shell(`mkdir '${TMPDIR}'`);
    p.scripts({ test: 'stat -c %a "$TESTWIRE_SPOOL" > mode.tmp; sleep 100' });
    const running = p.spawn('testwire', ['run'], { env: { TMPDIR } });
    await running.until(() => p.exists('mode.tmp') && p.read('mode.tmp'));
    expect([p.read('mode.tmp'), await left()]).toEqual(['700\n', expect.stringContaining('testwire-')]);
    running.process.kill('SIGKILL');
    await expect.poll(left, { timeout: 45_000 }).toBe('');
  },
  ANY_RUNNER,
);

scenario(
  'Wireit does not take a narrowed run for a pass of its script',
  async (p) => {
    const wireit = path.join(import.meta.dirname, '../node_modules/wireit/bin/wireit.js');
    const manifest = {
      scripts: { test: 'wireit' },
      wireit: { test: { command: 'vitest run', files: ['*.js'], output: [] } },
    };
    p.write({ 'package.json': JSON.stringify(manifest), 'a.test.js': passes(), 'b.test.js': fails() });
    fs.mkdirSync(p.path('bin'));
    fs.symlinkSync(wireit, p.path('bin/wireit'));
    expect((await p.shell('PATH=$PWD/bin:$PATH; testwire run a.test.js && ! npm test')).code).toBe(0);
  },
  ANY_RUNNER,
);

scenario(
  'a named file runs although the script selects by what has changed',
  async (p) => {
    p.scripts({ test: `${call(p)} ${p.pick('--onlyChanged', '--sinceLastRun')}` });
    p.write({ 'a.test.js': passes(), 'b.test.js': passes() });
    p.commit();
    // Vitest has to have seen the files pass.
    if (!p.isJest) await run(p);
    expect((await run(p, 'a.test.js')).headline).toBe('1 test passed');
  },
  { on: /jest30|vitest5/ },
);
