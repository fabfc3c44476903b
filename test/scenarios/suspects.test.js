import fs from 'node:fs';
import { expect } from 'vitest';
import { ANY_RUNNER, EACH_FAMILY, fails, passes, scenario } from '../support/project.js';

const fn = (name, value, head = '') => [head, `export function ${name}() {`, `  return ${value};`, '}'];
const testOf = (name, from = `./${name}.js`) => [
  `import { ${name} } from '${from}';`,
  `test('works', () => { expect(${name}()).toBe(1); });`,
];
const places = ({ suspects = [] }) => suspects.map(({ file, ranges }) => `${file}:${ranges}`);

scenario.vitestFirst("suspects follow the runner's own module graph, with its aliases and setup files", async (p) => {
  p.configure({
    jest: { moduleNameMapper: { '^@lib$': '<rootDir>/lib/index.ts' }, setupFiles: ['<rootDir>/setup.js'] },
    vitest: { alias: { '@lib': p.path('lib/index.ts') }, setupFiles: ['./setup.js'] },
  });
  const sources = (value, note) => ({
    'lib/z.ts': fn('z', value, "import './deep';"),
    'lib/deep.ts': fn('deep', value),
    'lib/commented.ts': fn('commented', 1, note),
    'lib/apart.ts': fn('apart', value),
    'setup.js': `globalThis.ready = ${value};`,
    'data.json': `[${value}]`,
  });
  p.write({ ...sources(1, ''), 'lib/index.ts': ["export * from './commented';", "export * from './z';"] });
  p.write({ 'z.test.js': testOf('z', '@lib') });
  p.commit();
  p.write(sources(2, '// a note'));
  const { data, actionSuggestions, warnings } = await p.result();
  expect([places(data), data.suspectsOmitted, warnings]).toEqual([
    ['lib/z.ts:3', 'setup.js:1', 'lib/deep.ts:3', 'data.json:1'],
    2,
    [],
  ]);
  expect(data.suspects[0]).toMatchObject({ reason: 'edited', diff: '- return 1;\n+ return 2;', functions: ['z'] });
  expect(actionSuggestions[0].steps.join()).toContain('testwire why');
});

scenario(
  'edits count from an uncommitted green state, the newest breakage comes first, and no secret is kept',
  async (p) => {
    p.write({ 'a.test.js': testOf('a'), 'z.test.js': testOf('z'), 'a.js': fn('a', 1), 'z.js': fn('z', 1) });
    p.commit();
    const options = { env: { PAY_TOKEN: 'made-up-4f9a7c31' } };
    const secrets = (n) => ({
      '.env.local': `A=made-up-7731-${n}`,
      'ignored.tmp': 'made-up-7731',
      'pay.json': `["made-up-4f9a7c31", ${n}]`,
    });
    const head = 'export const earlier = 1;';
    p.write({ 'a.js': fn('a', 1, head), ...secrets(1) });
    await p.result([], options);
    p.write({ 'a.js': fn('a', 2, head) });
    expect(places((await p.result([], options)).data)).toEqual(['a.js:3']);
    p.write({ 'z.js': fn('z', 2), ...secrets(2) });
    const run = await p.run([], options);
    expect(places(run.complete().data)).toEqual(['z.js:3', '.env.local:1', 'pay.json:1', 'a.js:3']);
    expect(run.stdout + (await p.shell('cat .testwire/*/*')).stdout).not.toContain('made-up');

    const { data } = await p.result(['a.test'], { env: { TESTWIRE_KEEP_EDITS: 'off' } });
    expect([places(data)[0], fs.readdirSync(p.path('.testwire/edits'))]).toEqual(['a.js:1,3', []]);
  },
  ANY_RUNNER,
);

scenario.vitestFirst(
  "a sibling's stale build gets a warning, and version bumps and the edits of init are no suspects",
  async (p) => {
    const manifest = (name, version) => JSON.stringify({ name, version, main: 'dist/index.js' });
    const manifests = (version) =>
      Object.fromEntries(['lib', 'b', 'c'].map((name) => [`packages/${name}/package.json`, manifest(name, version)]));
    const lib = (folder, n) => ({ [`packages/lib/${folder}/index.js`]: `exports.lib = () => ${n};\n` });
    p.write({ '.gitignore': ['node_modules', 'dist'], ...manifests('1.0.0'), ...lib('src', 1), ...lib('dist', 1) });
    p.write({ 'a.test.js': testOf('lib', './packages/lib/dist/index.js') });
    p.configure({ reporters: null });
    p.commit();
    await p.testwire(['init', '--agent=claude', '--hook']);
    p.write({ ...manifests('1.1.0'), ...lib('src', 2), '__screenshots__/a.png': 'a picture' });
    const run = async () => (await p.testwire(['run'], { env: { TESTWIRE_BRIEF: 'off' } })).complete();
    expect(await run()).toMatchObject({
      status: 'success',
      warnings: [{ code: 'STALE_BUILD', message: expect.stringMatching(/dist.index.js is older than .*src.index.js/) }],
    });
    p.remove('.testwire');
    p.write(lib('dist', 2));
    const { data, warnings, actionSuggestions } = await run();
    expect([places(data), data.suspectsOmitted, warnings]).toEqual([['packages/lib/src/index.js:1'], 3, []]);
    expect(actionSuggestions[0].steps.join()).not.toContain('testwire why');
  },
  EACH_FAMILY,
);

scenario(
  'a git that does not answer in time gets a warning',
  async (p) => {
    p.write({ 'a.test.js': fails() });
    p.commit();
    p.write({ 'slow.tmp/git': ['#!/bin/sh', 'exec sleep 6'] });
    fs.chmodSync(p.path('slow.tmp/git'), 0o755);
    const PATH = [p.path('slow.tmp'), p.path('node_modules/.bin'), process.env.PATH].join(':');
    expect((await p.result([], { env: { PATH } })).warnings).toMatchObject([
      { message: expect.stringContaining('Git') },
    ]);
  },
  ANY_RUNNER,
);

scenario.jestFirst(
  'a deleted import leads the suspects, and a failure that was there before any edit has none',
  async (p) => {
    p.write({ 'old.test.js': fails('old'), 'gone.test.js': testOf('gone'), 'gone.js': fn('gone', 1), 'a.json': '1' });
    p.commit();
    await p.result();
    p.write({ 'old.test.js': [fails('old'), passes()], 'a.json': '2' });
    p.remove('gone.js');
    const { data } = await p.result();
    expect(places(data)).toEqual(['gone.js:', 'a.json:1']);
    const marks = ({ failures }) => failures.map(({ file, preexisting }) => [file, preexisting]);
    const expected = [
      ['gone.test.js', undefined],
      ['old.test.js', true],
    ];
    expect([marks(data), marks((await p.testwire(['show'])).document.data)]).toEqual([expected, expected]);
    p.write({ 'old.test.js': fails('old').replace('(2)', '(3)') });
    expect(marks((await p.result(['old.test'])).data)).toEqual([['old.test.js', undefined]]);
  },
  EACH_FAMILY,
);

scenario(
  'footprints leave out what a test did not reach, put the rarest edit first, and explain a pass',
  async (p) => {
    const lib = (shared, rare, apart) => ({
      'shared.js': fn('shared', shared),
      'rare.js': [...fn('rare', rare), ...fn('unused', apart)],
      'apart.js': fn('apart', apart),
      'index.js': ['shared', 'rare', 'apart'].map((name) => `export * from './${name}.js';`),
    });
    const test = (sum) => [
      "import { rare, shared } from './index.js';",
      `test('adds', () => { expect(shared() + rare()).toBe(Number(process.env.SUM ?? ${sum})); });`,
    ];
    p.write({ ...lib(1, 1, 1), 'a.test.js': test(2), 'b.test.js': testOf('shared', './index.js') });
    p.commit();
    p.write(lib('2 - 1', 2, 2));
    const run = async (env) => (await p.testwire(['run', '--affected'], { env })).complete();
    const { data } = await run();
    expect([places(data), data.suspectsOmitted]).toEqual([['rare.js:3', 'shared.js:3'], 1]);
    const { ran } = (await p.testwire(['inspect', 'adds'])).document.data;
    expect(ran.map((one) => one.function)).toEqual(['rare', 'shared']);
    expect((await p.testwire(['why'])).document.data).toMatchObject({
      causes: [{ edits: [{ file: 'rare.js' }] }],
      trials: 6,
    });

    expect((await run({ SUM: '3' })).warnings).toMatchObject([
      { code: 'PASSED_WITHOUT_EDIT', message: expect.stringContaining('another value of SUM') },
      { code: 'EDITS_NOT_RUN' },
    ]);
    await run();
    p.write({ ...lib('2 - 1', 2, 3), 'a.test.js': test(3), 'README.md': 'A shop' });
    expect((await run()).warnings).toMatchObject([{ code: 'TESTS_CHANGED_TO_PASS' }, { code: 'EDITS_NOT_RUN' }]);
  },
  { on: /jest30/ },
);
