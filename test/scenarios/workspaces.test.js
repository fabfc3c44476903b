import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { expect, inject } from 'vitest';
import { codes } from '../support/child.js';
import { ANY_RUNNER, fails, passes, scenario } from '../support/project.js';

const TURBO = createRequire(import.meta.url).resolve('turbo/bin/turbo');

/** Makes the project a workspace with one package for Jest and one for Vitest. */
function sideBySide(p) {
  const manifest = (name, test) => JSON.stringify({ name, version: '1.0.0', scripts: { test } });
  p.remove('vitest.config.mjs');
  p.write({
    'package.json': JSON.stringify({ name: 'root', workspaces: ['libs/*'], packageManager: 'npm@10.8.2' }),
    'package-lock.json': '{ "lockfileVersion": 3, "packages": {} }',
    'turbo.json': '{ "tasks": { "test": {} } }',
    '.gitignore': ['node_modules', '.turbo', '.testwire', '*.tmp'],
    'libs/api/package.json': manifest('api', 'SIDE=server jest'),
    'libs/api/jest.config.cjs': 'module.exports = { transform: {} };',
    'libs/api/a.test.js': [passes(), "test('side', () => { expect(process.env.SIDE).toBe('client'); });"],
    'libs/web/package.json': manifest('web', 'vitest run'),
    'libs/web/vitest.config.mjs': 'export default { test: { globals: true } };',
    'libs/web/a.test.js': passes(),
  });
  fs.symlinkSync(path.join(inject('stage'), 'jest30/node_modules'), p.path('libs/api/node_modules'));
  p.commit();
}

scenario(
  'a workspace with Jest and Vitest gives one stream, with reruns that work from its root',
  async (p) => {
    sideBySide(p);
    const { data } = (await p.testwire(['run'])).complete();
    expect(data.summary).toMatchObject({ passed: 2, failed: 1 });
    expect(data.failures).toMatchObject([{ file: 'libs/api/a.test.js', line: 2 }]);
    const again = (await p.shell(data.failures[0].rerun)).complete().data;
    expect([again.summary.passed, again.failures[0].error.actual]).toEqual([0, '"server"']);
    const shown = (await p.testwire(['show', 'side'])).document;
    expect(shown.data.failures).toMatchObject([{ file: 'libs/api/a.test.js' }]);

    await p.testwire(['init']);
    const status = (await p.testwire(['status'])).document;
    expect([status.headline, ...status.actionSuggestions[0].steps.slice(0, 2)]).toEqual([
      expect.stringMatching(/^Ready: jest 30\S+ and vitest 4\S+$/),
      'The jest config of libs/api lists the reporter, so any jest run reports',
      'The vitest config of libs/web lists the reporter, so any vitest run reports',
    ]);
    expect((await p.testwire(['show'])).document.outputType).toBeUndefined();
  },
  ANY_RUNNER,
);

scenario(
  '--command joins the tasks of a default Turborepo, and names those that come from its cache',
  async (p) => {
    sideBySide(p);
    const command = `${TURBO} run test --continue`;
    const env = { AI_AGENT: undefined, TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1' };
    const run = async () => (await p.testwire(['run', '--json', '--command', command], { env })).complete();
    const red = await run();
    expect(red.data).toMatchObject({ summary: { passed: 2, failed: 1 }, failures: [{ file: 'libs/api/a.test.js' }] });

    p.write({ 'libs/api/a.test.js': passes('side') });
    const cached = await run();
    expect([cached.ok, cached.data.summary.passed]).toEqual([true, 1]);
    expect(cached.warnings.find(({ code }) => code === 'TASKS_CACHED').details).toBe('web:test');
    const only = (await p.testwire(['run', '--json', '--command', `${command} --filter=api`], { env })).complete();
    expect(only.headline).toMatch(/^1 task passed earlier and came from the cache/);
  },
  ANY_RUNNER,
);

scenario(
  '--command is never silently green',
  async (p) => {
    const run = async (command) => (await p.testwire(['run', '--command', command])).complete();
    expect((await run('no-such-program')).errors).toMatchObject([
      { code: 'NONZERO_EXIT', message: expect.stringContaining('not found') },
    ]);
    const silent = await run('true');
    expect([silent.ok, codes(silent.errors)]).toEqual([false, ['NO_TESTS_FOUND']]);
    expect(silent.errors[0].message).toBe('`true` passed, but no Jest or Vitest ran beneath it');
    p.write({ 'a.test.js': fails() });
    expect((await run('vitest run | sed "s/^/web: /" || true')).data.summary.failed).toBe(1);
  },
  ANY_RUNNER,
);

scenario(
  'status gives each Vitest package the answer of its own config, also beside one that does not load',
  async (p) => {
    const configs = {
      a: "process.env.LEFT = '1'; console.error('a is noisy'); export default {};",
      b: "export default { test: { reporters: process.env.LEFT ? [] : ['testwire/vitest'] } };",
      c: "throw new Error('c is broken');",
      d: 'export default {};',
    };
    p.remove('vitest.config.mjs');
    p.write({ 'package.json': JSON.stringify({ name: 'root', workspaces: ['libs/*'] }) });
    for (const [name, config] of Object.entries(configs))
      p.write({
        [`libs/${name}/package.json`]: JSON.stringify({ name, scripts: { test: 'vitest run' } }),
        [`libs/${name}/vitest.config.mjs`]: config,
      });
    const { data, warnings } = (await p.testwire(['status'])).document;
    // When Vitest 3 resolves a config that throws, it prints only the name of the file.
    const cause = p.runner.major > 3 ? 'Error: c is broken' : 'failed to load config from vitest.config.mjs';
    expect(warnings.map(({ message }) => message)).toEqual([`libs/c: The vitest config does not load: ${cause}`]);
    const reporters = data.dependencies.required.filter(({ service }) => service === 'vitest-reporter');
    expect(reporters.map(({ status }) => status)).toEqual(['via_testwire_run', 'configured', 'broken']);
  },
  { on: /vitest/ },
);
