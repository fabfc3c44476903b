import { expect } from 'vitest';
import { codes } from '../support/child.js';
import { EACH_FAMILY, fails, PAUSE, passes, SPIN, quickScenario as scenario, times } from '../support/project.js';

const VITEST = { on: /vitest/ };
const JEST = { on: /jest/ };

const MARK = "require('node:fs').writeFileSync('started.tmp', '');";
const SPINS = `test('spins', () => { ${MARK} ${SPIN} });`;

const ending = (done) => [done.status, ...codes(done.errors)];
const completes = (run) => run.messages.filter(({ streamType }) => streamType === 'complete');

function withTeardown(p, body) {
  p.configure({ jest: { globalTeardown: './down.cjs' }, vitest: { globalSetup: './down.mjs' } });
  p.write({
    'a.test.js': passes(),
    'down.cjs': `module.exports = async () => { ${body} };`,
    'down.mjs': `export const teardown = async () => { ${body} };`,
  });
}

scenario.vitestFirst('errors that nothing catches fail the run, and are named', async (p) => {
  const wait = 'await new Promise((resolve) => setTimeout(resolve, 100));';
  p.write({
    'a.test.js': `test('rejects', async () => { Promise.reject(new Error('left behind')); ${wait} });`,
    'b.test.js': `test('throws', async () => { setTimeout(() => { throw new Error('in a timer'); }); ${wait} });`,
  });
  const { failures } = (await p.result()).data;
  expect(failures.map(({ kind, testName, error }) => [kind, testName, error.message]).sort()).toEqual([
    [p.pick('test', 'unhandled'), 'rejects', 'left behind'],
    [p.pick('test', 'unhandled'), 'throws', 'in a timer'],
  ]);
});

scenario(
  'a rejection that crashes Jest is the cause of the interruption',
  async (p) => {
    p.write({
      'a.test.js': [
        fails(),
        "afterAll(() => { require('node:timers').setTimeout(() => Promise.reject(new Error('nobody awaits'))); });",
      ],
      'b.test.js': [
        fails(),
        "afterAll(() => { require('node:timers').setTimeout(() => Promise.reject(new Error('nobody awaits'))); });",
      ],
    });
    const done = await p.result(p.serial);
    expect(JSON.stringify([done.errors, done.data.failures.map(({ error }) => error)])).toContain('nobody awaits');
  },
  JEST,
);

scenario.vitestFirst('a missed coverage threshold names metric, actual and required', async (p) => {
  p.configure({
    jest: { collectCoverage: true, coverageThreshold: { global: { functions: 90 } } },
    vitest: { coverage: { enabled: true, include: ['half.js'], thresholds: { functions: 90 } } },
  });
  p.write({
    'half.js': ['export function used() {}', 'export function unused() {}'],
    'a.test.js': ["import { used } from './half.js';", "test('t', () => { used(); });"],
  });
  const run = await p.run();
  expect(ending(run.complete())).toEqual(['failure', 'COVERAGE_THRESHOLD']);
  for (const part of ['functions', '50%', '90%']) expect(run.complete().errors[0].message).toContain(part);
  expect(run.stderr).not.toContain('% Stmts');
});

scenario.vitestFirst('a teardown that throws is an error where it fails the run, else a warning', async (p) => {
  withTeardown(p, "throw new Error('still locked');");
  const done = await p.result();
  expect(done.ok).toBe(p.runner.name === 'vitest4');
  expect(done.ok ? done.warnings : done.errors).toContainEqual(
    expect.objectContaining({ code: 'TEARDOWN_FAILED', message: expect.stringContaining('still locked') }),
  );
});

scenario.jestFirst(
  'a teardown that exits decides the verdict, and is no fault of the reporter',
  async (p) => {
    for (const code of [0, 3]) {
      withTeardown(p, `process.exit(${code});`);
      expect(await p.result()).toMatchObject({ ok: !code, warnings: [] });
    }
  },
  EACH_FAMILY,
);

scenario(
  'a teardown that never settles does not hide a failed run behind exit code 0',
  async (p) => {
    withTeardown(p, 'await new Promise(() => {});');
    p.write({ 'half.js': 'exports.unused = () => {};', 'a.test.js': ["require('./half.js');", passes()] });
    const run = await p.run(['--coverage', '--coverageThreshold={"global":{"functions":90}}']);
    expect([run.code, ...ending(run.complete({ exit: false }))]).toEqual([0, 'failure', 'COVERAGE_THRESHOLD']);
  },
  { on: /jest30/ },
);

scenario.vitestFirst(
  'an exit code that is set after the last line overrules it',
  async (p) => {
    withTeardown(p, 'setTimeout(() => { process.exitCode = 7; }, 500);');
    const run = await p.run();
    expect(run.code).toBe(7);
    expect(run.lines.at(-1)).toContain('NONZERO_EXIT');
  },
  EACH_FAMILY,
);

scenario(
  'a global setup that throws gives its error and cause, also with passWithNoTests',
  async (p) => {
    p.configure({ vitest: { globalSetup: './up.mjs', passWithNoTests: true } });
    p.write({
      'a.test.js': passes(),
      'up.mjs': "export default () => { throw new Error('no docker', { cause: new Error('no socket') }); };",
    });
    expect((await p.result()).errors).toMatchObject([
      { code: 'STARTUP_FAILED', message: 'Global setup failed in up.mjs: no docker; caused by no socket' },
    ]);
  },
  VITEST,
);

scenario(
  'a missing environment is not blamed on global setup',
  async (p) => {
    p.configure({ vitest: { environment: 'happy-dom' } });
    p.write({ 'a.test.js': passes() });
    const done = await p.result();
    expect(done.ok).toBe(false);
    expect(JSON.stringify(done)).toContain('happy-dom');
    expect(done.headline).not.toContain('Global setup');
    if (p.runner.major < 4) return;
    p.configure();
    p.write({ 'b.test.js': [`// @vitest-${'environment'} happy-dom`, passes()] });
    expect((await p.result()).data.failures).toMatchObject([{ kind: 'crash', file: 'b.test.js' }]);
  },
  VITEST,
);

scenario.jestFirst(
  'finding nothing is an error, and running nothing a warning',
  async (p) => {
    p.write({ 'a.test.js': fails() });
    const unmatched = await p.result(['-t', 'no such name']);
    const allowed = (await p.run(['typo', '--passWithNoTests'])).complete({ pure: false });
    for (const done of [unmatched, allowed])
      expect([done.status, ...codes(done.warnings)]).toEqual(['warning', 'NO_TESTS_RAN']);
    if (!p.isJest)
      expect((await p.result(['typo'])).errors).toEqual([
        { code: 'NO_TESTS_FOUND', message: 'No test file matched typo' },
      ]);
  },
  EACH_FAMILY,
);

scenario.vitestFirst('obsolete snapshots are an error where they fail the run, else a warning', async (p) => {
  p.write({
    'a.test.js': "test('kept', () => { expect(1).toMatchSnapshot(); });",
    '__snapshots__/a.test.js.snap': [
      p.pick(
        `// Jest Snapshot v1, https://${p.runner.major === 29 ? 'goo.gl/fbAQLP' : 'jestjs.io/docs/snapshot-testing'}`,
        '// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html',
      ),
      'exports[`gone 1`] = `2`;',
      'exports[`kept 1`] = `1`;',
    ],
  });
  const done = await p.result([], { env: { CI: 'true' } });
  expect(done.ok ? done.warnings : done.errors).toMatchObject([
    { code: 'OBSOLETE_SNAPSHOTS', message: expect.stringContaining('a.test.js > gone 1') },
  ]);
});

scenario.jestFirst('--bail is a failure that says what was not run', async (p) => {
  p.write(Object.fromEntries(times(5, (n) => [`f${n}.test.js`, [fails(), PAUSE]])));
  for (const args of p.pick([p.serial, p.parallel], [p.serial])) {
    const done = await p.result([...args, p.pick('--bail', '--bail=1')]);
    expect([...ending(done), ...codes(done.warnings)]).toEqual(['failure', 'BAILED']);
    expect(done.data.summary.filesNotRun).toBeGreaterThan(0);
  }
});

scenario.jestFirst(
  'process.exit(0) in a test is never ok, and is placed',
  async (p) => {
    p.write({ 'a.test.js': [fails(), "test('quits', () => { process.exit(0); });"], 'b.test.js': passes() });
    const done = (await p.run(p.serial)).complete({ exit: false });
    expect(done.data.failures.map(({ testName }) => testName)).toContain('fails');
    if (!p.isJest) return expect(done.data.summary.failed).toBe(2);
    expect(done.errors).toEqual([
      {
        code: 'INTERRUPTED',
        message: expect.stringMatching(/quits was running: process.exit called/),
        stack: expect.stringContaining('a.test.js:2:'),
      },
    ]);
    const { failures } = (await p.result(p.parallel)).data;
    expect(failures.find(({ kind }) => kind === 'crash')).toMatchObject({ testName: 'quits', source: { line: 2 } });
  },
  { on: /jest|vitest4/ },
);

scenario.jestFirst('a killed worker is never ok, and the failures before it are kept', async (p) => {
  p.configure({ vitest: { dangerouslyIgnoreUnhandledErrors: true } });
  p.write({
    'a.test.js': [fails(), PAUSE, "test('dies', () => { process.kill(process.pid, 'SIGKILL'); });"],
    'b.test.js': passes(),
  });
  // With that setting Vitest 4 exits 0.
  const done = (await p.run(p.parallel)).complete({ exit: false });
  expect(done.ok).toBe(false);
  const found = done.data.failures.map(({ kind, file }) => `${kind} ${file}`).sort();
  // Vitest 3 dies with its worker.
  if (p.runner.name === 'vitest3')
    expect([ending(done), found]).toEqual([['error', 'INTERRUPTED'], ['test a.test.js']]);
  else expect(found).toEqual(['crash a.test.js', 'test a.test.js']);
});

scenario.jestFirst(
  'a worker that runs out of memory says so',
  async (p) => {
    p.write({
      'a.test.js': "test('eats', () => { for (const all = []; ; ) all.push(new Array(1e6).fill(0.5)); });",
      'b.test.js': passes(),
    });
    const done = await p.result(p.parallel, { env: { NODE_OPTIONS: '--max-old-space-size=150' } });
    expect(done.data.failures).toMatchObject([{ kind: 'crash', file: 'a.test.js' }]);
    expect(done.headline).toContain('out of memory');
  },
  EACH_FAMILY,
);

scenario(
  'a process that spins, in a test or in its teardown, still dies of SIGTERM',
  async (p) => {
    withTeardown(p, `${MARK} ${SPIN}`);
    for (const [args, test] of [
      [p.parallel, passes()],
      [p.serial, SPINS],
    ]) {
      p.remove('started.tmp');
      p.write({ 'b.test.js': test });
      const run = p.start(args);
      await run.until(() => p.exists('started.tmp'));
      run.process.kill('SIGTERM');
      expect((await run.exited).signal).toBe('SIGTERM');
    }
  },
  { on: /jest30/ },
);

scenario.vitestFirst(
  'a leaked handle does not hold back the last line, and --forceExit does not cut it',
  async (p) => {
    withTeardown(p, 'setTimeout(() => {}, 100000);');
    const run = p.start();
    await run.until(() => completes(run).length);
    expect([run.complete({ exit: false }).ok, run.ended]).toEqual([true, undefined]);
    if (p.isJest) expect((await p.result(['--forceExit'])).ok).toBe(true);
  },
  EACH_FAMILY,
);

scenario.jestFirst('in watch mode every run is a stream of its own, also after an edit of the config', async (p) => {
  p.write({ 'a.test.js': fails('t') });
  const run = p.spawn(p.runner.family, p.pick(['--watchAll', '--no-watchman'], ['watch']), { input: null });
  await run.until(() => completes(run).length);
  expect(completes(run)[0].status).toBe('failure');
  // The watcher may not be listening yet, so the edit is repeated until a run starts.
  const edit = async (change, seen) => {
    const before = run.messages.length;
    await expect.poll(() => run.messages.length > before || change(), { interval: 3000 }).toBe(true);
    await run.until(() => completes(run).some(seen));
  };
  await edit(
    () => p.write({ 'a.test.js': passes('t') }),
    ({ ok }) => ok,
  );
  if (!p.isJest)
    await edit(
      () => p.configure({ options: { fields: 'headline' } }),
      ({ ok, data }) => ok && !data,
    );
  expect(run.lines.filter((line) => !line.startsWith('{"streamType"'))).toEqual([]);
  const ids = completes(run).map(({ executionId }) => executionId);
  expect(new Set(ids).size).toBe(ids.length);
  for (const id of ids) {
    const types = run.messages.filter(({ executionId }) => executionId === id).map(({ streamType }) => streamType);
    expect(types.join(' ')).toMatch(/^start( progress| error)* complete$/);
  }
});

scenario.jestFirst(
  'a program that embeds the runner gets a verdict for each run, and keeps its own output',
  async (p) => {
    p.write({
      'red.test.js': fails(),
      'green.test.js': passes(),
      'host.mjs': p.pick(
        [
          "import { createRequire } from 'node:module'; const { runCLI } = createRequire(import.meta.url)('jest');",
          "for (const name of ['red', 'green']) { await runCLI({ _: [name] }, [process.cwd()]); console.log('own'); }",
        ],
        [
          "import { createVitest, startVitest } from 'vitest/node';",
          "for (const name of ['red', 'green']) { await startVitest('test', [name], { watch: false }); console.log('own'); }",
          "const vitest = await createVitest('test', { watch: false });",
          "for (const name of ['red', 'green']) { await vitest.runTestSpecifications(await vitest.globTestSpecifications([name])); console.log('own'); }",
          'await vitest.close();',
        ],
      ),
    });
    const { lines } = await p.shell('node host.mjs');
    const round = ['failure', 'own', 'success', 'own'];
    expect(lines.flatMap((line) => (line === 'own' ? line : (JSON.parse(line).status ?? [])))).toEqual(
      p.pick(round, [...round, ...round]),
    );
  },
);

scenario(
  'a failed teardown is not ok when the program that embeds Jest catches it',
  async (p) => {
    withTeardown(p, "throw new Error('still locked');");
    p.write({ 'host.cjs': "require('jest').runCLI({ _: [] }, [process.cwd()]).catch(() => {});" });
    expect(ending((await p.shell('node host.cjs')).complete({ exit: false }))).toEqual(['failure', 'TEARDOWN_FAILED']);
  },
  { on: /jest30/ },
);

scenario(
  '--merge-reports gives the result of all shards',
  async (p) => {
    p.write({ 'a.test.js': fails(), 'b.test.js': passes() });
    for (const shard of ['1/2', '2/2']) await p.run(['--reporter=blob', `--shard=${shard}`]);
    expect((await p.result(['--merge-reports'])).data).toMatchObject({
      summary: { total: 2, failed: 1 },
      failures: [{ file: 'a.test.js', line: 1, error: { actual: '1' } }],
    });
  },
  VITEST,
);

scenario(
  'a run that Vitest gives up before its first hook is one stream, and not ok',
  async (p) => {
    const done = (await p.run(['missing.test.js:3'])).complete({ exit: false });
    expect(done.errors).toMatchObject([
      { code: 'STARTUP_FAILED', message: expect.stringContaining('missing.test.js') },
    ]);
  },
  VITEST,
);
