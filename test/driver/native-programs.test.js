import fs from 'node:fs';
import { expect } from 'vitest';
import { ANY_RUNNER, fails, passes, quickScenario as scenario } from '../support/project.js';

// pnpm 12, Bun and Vite+ are too large to install here. Like them, these programs start a real runner outside Node's own calls.

/** Writes a shell program where the project's scripts find it, and returns the options for a process that is to use it. */
function withProgram(p, name, lines) {
  p.write({ [`tools/${name}`]: ['#!/bin/sh', ...lines] });
  fs.chmodSync(p.path(`tools/${name}`), 0o755);
  return { env: { PATH: [p.path('tools'), p.path('node_modules/.bin'), process.env.PATH].join(':') } };
}

scenario(
  "under a native package manager, a default for NODE_OPTIONS in a package's script applies",
  async (p) => {
    // biome-ignore lint/suspicious/noTemplateCurlyInString: The shell expands it.
    const script = 'NODE_OPTIONS=${NODE_OPTIONS:---no-warnings} vitest run --globals';
    const options = withProgram(p, 'pnpm', ['cd a', script]);
    p.scripts({ test: 'pnpm -r test' });
    p.write({
      'pnpm-workspace.yaml': 'packages: [a]',
      'a/package.json': JSON.stringify({ name: 'a', scripts: { test: script } }),
      'a/vitest.config.mjs': 'export default {};',
      'a/a.test.js': "test('a', () => { expect(process.env.NODE_OPTIONS).toBe('--no-warnings'); });",
    });
    // Here testwire starts the manager, and below npm does.
    expect((await p.testwire(['run'], options)).complete().headline).toBe('1 test passed');
    expect((await p.testwire(['run', '--command', 'npm test'], options)).complete().headline).toBe('1 test passed');
  },
  ANY_RUNNER,
);

scenario(
  "pnpm pipeline's cache never answers a whole run with a narrowed one",
  async (p) => {
    const options = withProgram(p, 'pnpm', [
      'key=$(node --version).tmp',
      '[ -e "$key" ] || { vitest run && touch "$key"; }',
    ]);
    p.scripts({ test: 'pnpm pipeline' });
    p.write({ 'package-lock.json': '{}', 'a.test.js': passes(), 'b.test.js': fails() });
    expect((await p.testwire(['run', 'a.test.js'], options)).complete().headline).toBe('1 test passed');
    expect((await p.testwire(['run'], options)).complete().data.summary.failed).toBe(1);
  },
  ANY_RUNNER,
);

scenario(
  "the Vitest that Vite+ starts by Node's path is joined, and a narrowed run has no task cache",
  async (p) => {
    p.configure({ reporters: null });
    p.scripts({ test: 'node vite-plus/bin/vp run --cache unit' });
    p.write({
      // A worker's calls are not intercepted, so its child gets `process.env` as it is.
      'vite-plus/bin/vp': [
        "require('node:fs').writeFileSync('args.tmp', process.argv.slice(2).join(' '));",
        "const start = `require('node:child_process').spawnSync(process.execPath, ['node_modules/vitest/vitest.mjs', 'run'], { stdio: 'inherit' })`;",
        "new (require('node:worker_threads').Worker)(start, { eval: true });",
      ],
      'a.test.js': passes(),
      'b.test.js': fails(),
    });
    expect((await p.testwire(['run', 'a.test.js'])).complete().headline).toBe('1 test passed');
    expect(p.read('args.tmp')).toBe('run --no-cache unit');
  },
  ANY_RUNNER,
);

scenario(
  "a runner in Bun, which loads nothing from NODE_OPTIONS, gets the script's verdict and a warning",
  async (p) => {
    const options = withProgram(p, 'bun', [
      'unset NODE_OPTIONS',
      `exec ${p.runner.node} node_modules/vitest/vitest.mjs run`,
    ]);
    const run = async () => (await p.testwire(['run', 'a.test.js'], options)).complete();
    p.scripts({ test: 'vitest run' });
    p.write({ 'bun.lock': '', 'bunfig.toml': ['[run]', 'bun = true'], 'a.test.js': passes(), 'b.test.js': passes() });
    expect(await run()).toMatchObject({
      headline: '2 tests passed',
      warnings: [{ code: 'REPORTER_FAULT', message: expect.stringMatching(/^All tests ran/) }],
    });
    p.configure({ reporters: null });
    const warnings = [
      { code: 'REPORTER_FAULT', message: expect.stringMatching(/exit code alone.*Bun.*testwire.vitest/) },
    ];
    expect(await run()).toMatchObject({ status: 'warning', ok: true, warnings });
    p.write({ 'a.test.js': fails() });
    expect(await run()).toMatchObject({ ok: false, headline: expect.stringMatching(/^The run failed/), warnings });
  },
  ANY_RUNNER,
);

scenario(
  "a runner that passes in Bun and prints no summary gets the script's verdict and a warning",
  async (p) => {
    const options = withProgram(p, 'bun', [
      'unset NODE_OPTIONS',
      `exec ${p.runner.node} node_modules/vitest/vitest.mjs run >/dev/null 2>&1`,
    ]);
    const run = async () => (await p.testwire(['run'], options)).complete();
    p.configure({ reporters: null });
    p.scripts({ test: 'vitest run' });
    p.write({ 'bun.lock': '', 'bunfig.toml': ['[run]', 'bun = true'], 'a.test.js': passes() });
    const warnings = [
      { code: 'REPORTER_FAULT', message: expect.stringMatching(/whether \w+ ran in Bun.*exit code alone/) },
    ];
    expect(await run()).toMatchObject({ status: 'warning', ok: true, warnings });
    p.write({ 'a.test.js': fails() });
    expect(await run()).toMatchObject({ ok: false, errors: [{ code: 'NONZERO_EXIT' }] });
  },
  ANY_RUNNER,
);

scenario(
  'a pass that pnpm pipeline replays from its cache is green, and is named as a replay',
  async (p) => {
    const summary = 'Pipeline "default": 1 tasks, 1 passed (1 from cache), 0 failed, 0 skipped.';
    const options = withProgram(p, 'pnpm', [`echo '${summary}'`]);
    p.scripts({ test: 'pnpm pipeline' });
    p.write({ 'package-lock.json': '{}', 'a.test.js': passes() });
    const result = (await p.testwire(['run'], options)).complete();
    expect(result).toMatchObject({ ok: true, warnings: [{ code: 'TASKS_CACHED' }] });
  },
  ANY_RUNNER,
);
