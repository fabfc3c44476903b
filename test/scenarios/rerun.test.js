import path from 'node:path';
import { expect } from 'vitest';
import { ANY_RUNNER, EACH_FAMILY, fails, passes, quickScenario as scenario } from '../support/project.js';
import { REPO } from '../support/runners.js';

/** What a command runs: the number of tests that passed, then the names of those that failed. */
async function ran(p, command, options) {
  const { data } = (await p.shell(command, options)).complete({ pure: false });
  return [data.summary.passed, ...data.failures.map(({ testName }) => testName)];
}

scenario.jestFirst('a rerun selects its one test, whatever the names and the path hold', async (p) => {
  const name = '-it\'s "$HOME" `id` (x) + [y]? \\d größe 😀!\n\tsecond\u2028line';
  p.write({
    "app/[id]/it's (v2).test.js": [
      "describe('a.b*', () => { describe('', () => {",
      fails(name),
      passes(`${name} twice`),
      `}); }); describe('axb', () => { ${passes(name)} });`,
    ],
  });
  const [{ rerun }] = (await p.result()).data.failures;
  expect(await ran(p, rerun)).toEqual([0, name]);
});

scenario.jestFirst('a rerun repeats the config, root, project and seed, and turns thresholds off', async (p) => {
  const config = p.pick('jest.config.cjs', 'vitest.config.mjs');
  const names = ['web', 'the api'];
  p.configure({
    jest: {
      projects: names.map((name) => ({ displayName: name, globals: { TARGET: name } })),
      collectCoverage: true,
      coverageThreshold: { global: { functions: 100 } },
    },
    vitest: {
      projects: names.map((name) => ({ test: { name, globals: true, env: { TARGET: name } } })),
      coverage: { enabled: true, thresholds: { functions: 100 } },
    },
  });
  const test = (wanted) => [
    "import './half.js';",
    `test('target', () => { expect(globalThis.TARGET ?? process.env.TARGET).toBe('${wanted}'); });`,
    passes(),
  ];
  p.write({
    [`app/other.${config}`]: p.read(config),
    'app/babel.config.json': p.isJest ? p.read('babel.config.json') : '{}',
    'app/half.js': 'export function unused() {}',
    'app/a.test.js': test('web'),
  });
  p.remove(config);
  const args = p.pick(
    ['-c', `app/other.${config}`, '--randomize'],
    ['-r', 'app', '-c', p.path(`app/other.${config}`), '--sequence.shuffle.tests'],
  );
  const first = await p.result(args);
  const [{ rerun, project, file }] = first.data.failures;
  expect([project, file]).toEqual(['the api', 'app/a.test.js']);
  p.write({ 'app/a.test.js': test('the api') });
  const again = (await p.shell(rerun)).complete({ pure: false });
  expect(again).toMatchObject({ ok: true, metadata: { seed: first.metadata.seed }, data: { summary: { passed: 2 } } });
  expect(first.metadata.seed).toBeTypeOf('number');
});

scenario(
  'Vitest reruns one of several namesakes by its line',
  async (p) => {
    p.write({ 'a.test.js': [passes('same'), fails('same'), passes('same')] });
    expect(await ran(p, (await p.result()).data.failures[0].rerun)).toEqual([0, 'same']);
  },
  { on: /vitest/ },
);

scenario.vitestFirst(
  'a reporter that was given by flag is in the rerun, which works from a subfolder',
  async (p) => {
    p.configure({ reporters: null });
    p.write({ 'src/a.test.js': [fails(), passes()] });
    const args = p.pick([`--reporters=${p.reporter}`], ['--root', '..', '--reporter', p.reporter]);
    const [{ rerun, file }] = (await p.result(args, { cwd: 'src' })).data.failures;
    expect([file, await ran(p, rerun, { cwd: 'src' })]).toEqual(['a.test.js', [0, 'fails']]);
  },
  EACH_FAMILY,
);

scenario(
  "a rerun starts with the project's package manager",
  async (p) => {
    p.write({ 'a.test.js': fails() });
    const launchers = { 'pnpm-lock.yaml': 'pnpm exec', 'yarn.lock': 'yarn -s', 'bun.lock': 'bun x' };
    for (const [lockfile, launcher] of Object.entries(launchers)) {
      p.write({ [lockfile]: '' });
      const { data } = await p.result([], { env: { npm_config_user_agent: 'npm/10.8.2' } });
      expect(data.failures[0].rerun).toBe(`${launcher} vitest run a.test.js -t '^fails$'`);
      p.remove(lockfile);
    }
  },
  ANY_RUNNER,
);

scenario(
  'a rerun repeats the root and config that a program gave to Vitest',
  async (p) => {
    p.write({
      'app/own.mjs': p.read('vitest.config.mjs'),
      'app/a.test.js': [fails(), passes()],
      'host.mjs':
        "import { startVitest } from 'vitest/node'; await startVitest('test', [], { watch: false, root: 'app', config: 'own.mjs' });",
    });
    p.remove('vitest.config.mjs');
    expect(await ran(p, (await p.shell('node host.mjs')).complete().data.failures[0].rerun)).toEqual([0, 'fails']);
  },
  { on: /vitest/ },
);

scenario(
  'a rerun works from a subfolder under Yarn 1 and pnpm',
  async (p) => {
    p.write({ 'src/a.test.js': [fails(), passes()] });
    for (const lockfile of ['yarn.lock', 'pnpm-lock.yaml']) {
      p.write({ [lockfile]: '' });
      const [{ rerun }] = (await p.result(['--root', '..'], { cwd: 'src' })).data.failures;
      expect(rerun).toMatch(/^\.\.\/node_modules\/\.bin\/vitest run /);
      expect(await ran(p, rerun, { cwd: 'src' })).toEqual([0, 'fails']);
      p.remove(lockfile);
    }
  },
  ANY_RUNNER,
);

scenario(
  'a rerun repeats --isolate=false, and selects a type test that --typecheck ran',
  async (p) => {
    p.write({
      'tsconfig.json': '{ "compilerOptions": { "strict": true, "skipLibCheck": true, "types": [], "lib": ["es5"] } }',
      'a.test-d.ts': [
        'declare function describe(name: string, body: () => void): void;',
        'declare function test(name: string, body: () => void): void;',
        "describe('types', () => {",
        "  test('wrong', () => { const n: number = 'text'; });",
        "  test('right', () => {});",
        '});',
      ],
    });
    const env = {
      PATH: [
        p.path('node_modules/.bin'),
        path.dirname(p.runner.node),
        `${REPO}/node_modules/.bin`,
        process.env.PATH,
      ].join(':'),
    };
    const [{ rerun }] = (await p.result(['--typecheck', '--isolate=false'], { env })).data.failures;
    expect(rerun).toMatch(/ --isolate=false --typecheck/);
    expect((await ran(p, rerun, { env })).slice(1)).toEqual(['wrong']);
  },
  { on: /vitest/ },
);
