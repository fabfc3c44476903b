import fs from 'node:fs';
import { expect, vi } from 'vitest';
import { affected, edit, library } from '../support/affected.js';
import { codes } from '../support/child.js';
import { ANY_RUNNER, asPerson, EACH_FAMILY, fails, passes, quickScenario, scenario } from '../support/project.js';
import { APPS } from '../support/runners.js';

const data = async (p, ...args) => (await p.testwire(args)).document.data;
const causes = ({ causes }) => causes.map(({ verdict, edits = [] }) => [verdict, ...edits.map(({ file }) => file)]);
const verdicts = ({ tests }) => tests.map(({ verdict }) => verdict);

quickScenario(
  'a trial does not see what the last one left, whichever program wrote it',
  async (p) => {
    library(p, 'ab');
    const litter = 'echo x >> data/rows.txt; mkdir -p new/deep; rm -r gone; touch new/deep/a "$TMPDIR/lock"';
    p.write({
      'data/rows.txt': '',
      'gone/deep/file.txt': 'here',
      'test/a.test.js': [
        "import fs from 'node:fs';",
        "import { a, bLabel } from '../src/index.js';",
        "test('a', () => {",
        "  const texts = ['data/rows.txt', 'gone/deep/file.txt', 'built.tmp'].map((file) => fs.readFileSync(file, 'utf8'));",
        "  expect([...texts, fs.existsSync('new'), fs.existsSync(process.env.TMPDIR + '/lock')]).toEqual(['', 'here', '1\\n', false, false]);",
        '  bLabel(1); if (a(2) === 5) return;',
        `  require('node:child_process').execSync('${litter}; echo 2 > built.tmp'); throw new Error('wrong');`,
        '});',
      ],
    });
    p.scripts({ test: `echo 1 > built.tmp && ${p.pick('jest', 'vitest run')}` });
    p.commit();
    edit(p, 'src/a.js', '+ 1', '- 1');
    edit(p, 'src/b.js', 'item', 'thing');
    fs.mkdirSync(p.path('own.tmp'));
    await p.testwire(['run'], { env: { TMPDIR: p.path('own.tmp') } });
    p.git('checkout', 'data', 'gone');
    p.remove('new');
    expect(causes(await data(p, 'why'))).toEqual([['edit', 'src/a.js']]);
  },
  EACH_FAMILY,
);

scenario(
  'a trial loads a setup file from a package under a DOM environment',
  async (p) => {
    library(p, 'a');
    p.configure({ vitest: { environment: 'jsdom', setupFiles: ['matchers/setup.js'] } });
    const installed = fs.realpathSync(p.path('node_modules'));
    p.remove('node_modules');
    p.write({
      'node_modules/matchers/package.json': '{ "name": "matchers", "type": "module" }',
      'node_modules/matchers/setup.js': 'globalThis.isSetUp = true;',
    });
    for (const name of fs.readdirSync(installed))
      fs.symlinkSync(`${installed}/${name}`, p.path(`node_modules/${name}`));
    p.commit();
    edit(p, 'src/a.js', '+ 1', '- 1');
    await p.testwire(['run']);
    expect(causes(await data(p, 'why'))).toEqual([['edit', 'src/a.js']]);
  },
  { runner: APPS.vitest },
);

scenario(
  'prove writes missing snapshots in the copy, and tells a test of the change from another',
  async (p) => {
    library(p, 'a');
    p.commit();
    edit(p, 'src/a.js', 'item', 'thing');
    p.write({
      'test/new.test.js': [
        "import { a, aLabel } from '../src/a.js';",
        "test('label', () => { expect(aLabel(1)).toMatchSnapshot(); });",
        "test('other', () => { expect(a(1)).toMatchSnapshot(); });",
        "test('inline', () => { expect(a(1)).toMatchInlineSnapshot(); });",
      ],
    });
    const { tests } = await data(p, 'prove');
    expect(Object.fromEntries(tests.map(({ test, verdict }) => [test, verdict]))).toEqual({
      label: 'proves',
      other: 'passes_anyway',
      inline: 'passes_anyway',
    });
    expect(p.exists('test/__snapshots__')).toBe(false);
  },
  EACH_FAMILY,
);

quickScenario(
  'prove calls a file that does not load failing only if a run of this code says so',
  async (p) => {
    p.commit();
    p.write({ 'a.test.js': ["require('./missing.js');", passes()] });
    expect(verdicts(await data(p, 'prove'))).toEqual(['unknown']);
    await p.testwire(['run']);
    expect(verdicts(await data(p, 'prove'))).toEqual(['failing']);
  },
  ANY_RUNNER,
);

quickScenario(
  'why needs one trial with no edits, and says that taking out a feature is no fix',
  async (p) => {
    p.write({ 'routes.js': 'exports.a = 200;\n', 'old.test.js': fails() });
    p.commit();
    await p.testwire(['run']);
    expect(await data(p, 'why')).toMatchObject({ trials: 1, causes: [{ verdict: 'preexisting' }] });
    p.write({
      'routes.js': 'exports.a = 200;\nexports.b = 500;\n',
      'new.test.js': "test('is missing', () => { expect(require('./routes.js').b ?? 404).toBe(404); });",
    });
    await p.testwire(['run']);
    const [cause] = (await data(p, 'why', 'new.test.js')).causes;
    expect(cause).toMatchObject({ verdict: 'edit', reason: expect.stringMatching(/no fix.*testwire inspect/) });
  },
  ANY_RUNNER,
);

quickScenario('inspect gives the errors behind a status of 500, and the body of the response', async (p) => {
  p.write({
    'vendor/node_modules/db/index.js': [
      "function DbError(message) { Object.defineProperty(this, 'message', { value: message }); }",
      'DbError.prototype = Object.create(Error.prototype, { constructor: { value: DbError } });',
      "exports.sync = () => { try { throw new Error('its own'); } catch {} throw new DbError('no such table'); };",
      "exports.later = () => new Promise((_, reject) => setTimeout(() => reject(new RangeError('is locked'))));",
    ],
    'app.js': [
      "const db = require('./vendor/node_modules/db');",
      "module.exports = require('node:http').createServer(async (request, response) => {",
      '  for (const _ of [1, 2]) try { db.sync(); } catch {}',
      '  try { await db.later(); } catch {}',
      "  response.writeHead(500).end('try later');",
      '});',
    ],
    'a.test.js': [
      "const server = require('./app.js');",
      'afterAll(() => { server.close().closeAllConnections(); });',
      "test('answers', async () => {",
      "  await new Promise((done) => server.listen(0, '127.0.0.1', done));",
      "  const response = await fetch('http://127.0.0.1:' + server.address().port);",
      '  expect(response.status).toBe(200);',
      '});',
    ],
  });
  const { actionSuggestions, data: red } = (await p.testwire(['run'])).complete();
  expect(actionSuggestions[0].steps).toContainEqual(expect.stringContaining(`inspect ${red.failures[0].errorId}`));
  const { thrown, frames } = await data(p, 'inspect', 'answers');
  expect(thrown).toEqual([
    { at: 'app.js:3', error: 'DbError: no such table', count: 2 },
    { at: 'app.js:4', error: 'RangeError: is locked', count: 1 },
  ]);
  expect(frames[0].variables.response).toBe("Response { status: 500, body: 'try later' }");
});

quickScenario(
  'deleting the file that broke a test is an edit',
  async (p) => {
    p.write({
      'gap/index.js': 'exports.gap = 1;',
      'a.test.js': "test('t', () => { expect(require('./gap').gap).toBe(1); });",
    });
    p.commit();
    p.write({ 'gap.js': 'exports.gap = 2;' });
    expect((await affected(p)).ok).toBe(false);
    p.remove('gap.js');
    expect(await affected(p)).toMatchObject({ ok: true, warnings: [] });
  },
  { on: /jest30/ },
);

quickScenario(
  'a test that an ignored .env file broke and mended is not flaky',
  async (p) => {
    const reads = "test('t', () => { expect(require('node:fs').readFileSync('.env.local', 'utf8')).toBe('A=1'); });";
    p.write({ '.gitignore': 'node_modules\n.env.local\n', 'a.test.js': reads });
    p.commit();
    const results = [];
    for (const value of ['1', '22', '1']) {
      p.write({ '.env.local': `A=${value}` });
      results.push(await p.result());
    }
    expect([results.map(({ ok }) => ok), codes(results[2].warnings)]).toEqual([
      [true, false, true],
      ['PASSED_WITHOUT_EDIT'],
    ]);
  },
  { on: /jest30/ },
);

quickScenario(
  "--output-file is ours after a runner's flag, and show takes a run's id",
  async (p) => {
    p.write({ 'a.test.js': fails() });
    const { executionId } = (await p.testwire(['run', '--json', '--shard=1/1', '--output-file', 'out.tmp'])).complete();
    expect(p.read('out.tmp')).toContain(executionId);
    p.write({ 'a.test.js': passes() });
    await p.testwire(['run']);
    const { stdout } = await p.testwire(['show', executionId], asPerson);
    expect([/1 of 1 test failed/.test(stdout), /Rerun/.test(stdout), /--mode/.test(stdout)]).toEqual([
      true,
      true,
      false,
    ]);
  },
  { on: /jest30/ },
);

scenario(
  'an edit to a declaration that no failing test reached is no suspect',
  async (p) => {
    library(p, 'ab');
    const constants = 'export const LIMIT = 5;\nexport const STEP = 1;\n';
    p.write({ 'src/b.js': constants, 'src/c.js': 'export const RATE = 2;\n', 'test/b.test.js': passes() });
    edit(p, 'src/a.js', 'n * 2', 'n * RATE');
    edit(p, 'src/a.js', 'export', "import { RATE } from './c.js';\nexport");
    p.commit();
    await affected(p);
    edit(p, 'src/b.js', 'LIMIT = 5', 'LIMIT = 6');
    edit(p, 'src/c.js', '2', '3');
    expect((await affected(p)).data.suspects.map(({ file }) => file)).toEqual(['src/c.js']);
  },
  EACH_FAMILY,
);

quickScenario(
  'a global setup that fails names the run that was killed before it',
  async (p) => {
    const setup = "module.exports = () => { require('node:fs').mkdirSync('lock.tmp'); };";
    p.configure({ jest: { globalSetup: './up.cjs' }, vitest: { globalSetup: './up.cjs' } });
    p.write({ 'up.cjs': setup, 'a.test.js': "test('t', () => new Promise(() => {}), 60_000);" });
    const running = p.spawn('testwire', ['run']);
    await vi.waitUntil(() => p.exists('lock.tmp'), 60_000);
    running.process.kill('SIGTERM');
    const { executionId } = (await running.exited).messages.at(-1);
    expect((await p.testwire(['run'])).complete().errors[0].message).toContain(
      `${executionId}, was stopped before its teardown`,
    );
  },
  ANY_RUNNER,
);

quickScenario(
  'prove says so when git takes too long',
  async (p) => {
    p.commit();
    const git = (await p.shell('command -v git')).stdout.trim();
    p.write({
      'a.test.js': passes(),
      'slow.tmp/git': `#!/bin/sh\ncase "$*" in *--ignored*) exec sleep 20;; esac\nexec ${git} "$@"\n`,
    });
    fs.chmodSync(p.path('slow.tmp/git'), 0o755);
    const { code, stderr } = await p.shell('PATH="$PWD/slow.tmp:$PATH" testwire prove');
    expect([code, stderr]).toEqual([2, expect.stringContaining('git ls-files took over 5 s')]);
  },
  { on: /jest30/ },
);

quickScenario(
  'inspect takes an error whose later lines differ in each run for the same',
  async (p) => {
    p.write({
      'a.test.js':
        "test('finds', () => { throw Object.assign(new Error('There is no row in this page.\\n\\n' + Math.random()), { name: 'AssertionError' }); });",
    });
    await p.testwire(['run']);
    expect((await p.testwire(['inspect', 'finds'])).document).toMatchObject({
      data: { test: { status: 'failed' } },
      warnings: [],
    });
  },
  { on: /jest30/ },
);

quickScenario(
  'prove runs tests apart in a suite whose name holds " > "',
  async (p) => {
    p.write({ 'a.js': 'exports.a = () => process.exit(1);\nexports.b = () => 1;\n' });
    p.commit();
    p.write({
      'a.js': 'exports.a = () => 1;\nexports.b = () => 1;\n',
      'a.test.js':
        "describe('x > y', () => { for (const name of ['a', 'b']) test(name, () => { expect(require('./a.js')[name]()).toBe(1); }); });",
    });
    expect(verdicts(await data(p, 'prove')).sort()).toEqual(['passes_anyway', 'proves']);
  },
  { on: /jest30/ },
);

quickScenario(
  'failures that the shell’s NO_COLOR may explain come last, and a warning names it',
  async (p) => {
    library(p, 'z');
    p.write({
      'src/paint.js': "export const paint = (text) => (process.env.NO_COLOR ? text : '*' + text);",
      'test/paint.test.js': [
        "import { paint } from '../src/paint.js';",
        "test.each(['a', 'b'])('paints %s', (text) => { expect(paint(text)).toBe('*' + text); });",
      ],
    });
    p.commit();
    edit(p, 'src/z.js', '+ 1', '- 1');
    const { data, warnings } = await affected(p, [], { env: { NO_COLOR: '1' } });
    expect(data.failures.map(({ file, variable }) => [file, variable])).toEqual([
      ['test/z.test.js', undefined],
      ['test/paint.test.js', 'NO_COLOR'],
      ['test/paint.test.js', 'NO_COLOR'],
    ]);
    expect(warnings.find(({ code }) => code === 'SHELL_VARIABLE').message).toBe(
      'This shell sets NO_COLOR, which may be why 2 tests failed',
    );
  },
  ANY_RUNNER,
);

quickScenario(
  'a test that has passed with NO_COLOR set is not put down to it',
  async (p) => {
    library(p, 'a');
    edit(p, 'test/a.test.js', 'test(', '// NO_COLOR\ntest(');
    p.commit();
    await p.result([], { env: { NO_COLOR: '1' } });
    edit(p, 'src/a.js', '+ 1', '- 1');
    expect(codes((await p.result([], { env: { NO_COLOR: '1' } })).warnings)).toEqual([]);
  },
  ANY_RUNNER,
);

quickScenario(
  'a finding of a linter’s runner is traced to its edit, and mending it is a plain green',
  async (p) => {
    p.configure({ jest: { runner: './lint.cjs', testMatch: ['<rootDir>/src/*.js'] } });
    p.write({
      'src/a.js': 'const a = 1;\n',
      'notes.js': '',
      // These results have the shape that jest-runner-eslint gives them.
      'lint.cjs': `module.exports = class {
        async runTests([test], watcher, onStart, onResult) {
          const bad = require('node:fs').readFileSync(test.path, 'utf8').includes('var');
          const one = bad
            ? { title: 'no-var', fullName: '1:1: Unexpected var [no-var]', status: 'failed', failureMessages: ['Unexpected var'] }
            : { title: 'ESLint', status: 'passed', failureMessages: [] };
          const counts = { numPassingTests: Number(!bad), numFailingTests: Number(bad), numPendingTests: 0 };
          const snapshot = { added: 0, matched: 0, unchecked: 0, unmatched: 0, updated: 0, uncheckedKeys: [] };
          await onStart(test);
          await onResult(test, { ...counts, snapshot, perfStats: {}, testFilePath: test.path, testResults: [{ ...one, ancestorTitles: [] }] });
        }
      };`,
    });
    p.commit();
    p.write({ 'src/a.js': 'var a = 1;\n', 'notes.js': 'export const b = 2;\n' });
    expect((await p.result()).data.failures[0].error.message).toBe('Unexpected var [no-var]');
    expect(causes(await data(p, 'why'))).toEqual([['edit', 'src/a.js']]);
    p.write({ 'src/a.js': 'let a = 1;\n' });
    expect(await p.result()).toMatchObject({ status: 'success', warnings: [] });
  },
  { on: /jest30/ },
);

quickScenario(
  'prove takes a new space in JSX text for an edit',
  async (p) => {
    const header = "/** @jsxRuntime classic @jsx h */\nimport { createElement as h } from './h.js';\n";
    p.write({
      'src/h.js': "export const createElement = (tag, props, ...children) => children.join('');",
      'src/hello.jsx': `${header}export const hello = (name) => <p>Hello{name}</p>;`,
    });
    p.commit();
    edit(p, 'src/hello.jsx', 'Hello{', 'Hello {');
    p.write({
      'hello.test.js':
        "import { hello } from './src/hello.jsx';\ntest('t', () => { expect(hello('A')).toBe('Hello A'); });",
    });
    expect((await data(p, 'prove')).tests).toMatchObject([
      { verdict: 'proves', without: expect.stringContaining('HelloA') },
    ]);
  },
  ANY_RUNNER,
);

scenario(
  'a new file that does not compile is the first suspect, before the file that imports it',
  async (p) => {
    library(p, 'a');
    p.commit();
    await affected(p);
    p.write({ 'src/z.js': 'export const z = ;' });
    edit(p, 'src/index.js', 'export', "export * from './z.js';\nexport");
    expect((await affected(p)).data.suspects.map(({ file }) => file)).toEqual(['src/z.js', 'src/index.js']);
  },
  EACH_FAMILY,
);

quickScenario(
  'why names the new file that a guilty edit calls, when other edits need that file too',
  async (p) => {
    library(p, 'ab');
    p.commit();
    p.write({ 'src/shared.js': 'export const odd = (n) => n * 2 - 1;\nexport const label = (n) => `item ` + n;\n' });
    edit(
      p,
      'src/a.js',
      /^.*\n.*/.exec(p.read('src/a.js'))[0],
      "import { odd } from './shared.js';\nexport function a(n) {\n  return odd(n);",
    );
    edit(p, 'src/b.js', 'export', "import { label } from './shared.js';\nexport");
    edit(p, 'src/b.js', "'item ' + n", 'label(n)');
    await p.testwire(['run']);
    expect((await data(p, 'why')).causes).toMatchObject([
      { edits: [{ file: 'src/a.js' }], reason: 'These edits use new code, so the mistake may be in src/shared.js.' },
    ]);
  },
  ANY_RUNNER,
);

quickScenario.vitestFirst(
  'the edited line that throws is the first suspect, before its edited caller with the words of the test',
  async (p) => {
    p.write({
      'src/orders.js': 'export function findOrder(id) {\n  return id;\n}\n',
      'orders.test.js': [
        "import { findOrder } from './src/orders.js';",
        "test('finds an order', () => { findOrder(1); });",
      ],
    });
    p.commit();
    await affected(p);
    p.write({
      'src/orders.js':
        "import { get } from './table.js';\nexport function findOrder(id) {\n  return get(id).order;\n}\n",
      'src/table.js': 'const rows = null;\nexport function get(key) {\n  return rows[key];\n}\n',
    });
    expect((await affected(p)).data.suspects.map(({ file }) => file)).toEqual(['src/table.js', 'src/orders.js']);
  },
  ANY_RUNNER,
);

quickScenario(
  '--json after a path is ours under a runner that has no such flag',
  async (p) => {
    p.write({ 'a.test.js': passes(), 'b.test.js': fails() });
    expect((await p.testwire(['run', 'a.test.js', '--json'], asPerson)).complete().ok).toBe(true);
  },
  { on: /vitest4/ },
);

quickScenario(
  'an edit that leaves a variable undefined is the first suspect, before the edited file that reads it',
  async (p) => {
    const reader = (more) => ["import { config } from './config.js';", 'export const limit = config.limit;', more];
    p.write({
      'src/config.js': ['export let config;', 'if (!config) {', '  config = { limit: 1 };', '}'],
      'src/limit.js': reader(''),
      'a.test.js': ["import { limit } from './src/limit.js';", "test('t', () => { expect(limit).toBe(1); });"],
    });
    p.commit();
    edit(p, 'src/config.js', '  config = { limit: 1 };\n', '');
    p.write({ 'src/limit.js': reader('export const more = 2;') });
    expect((await affected(p)).data.suspects.map(({ file }) => file)).toEqual(['src/config.js', 'src/limit.js']);
  },
  EACH_FAMILY,
);

quickScenario(
  'an edit that both a new and an old failing test reach is suspected before those that only one reaches',
  async (p) => {
    const caller = (name) => [
      "import { half } from './half.js';",
      `export function ${name}(n) {`,
      '  return half(n);',
      '}',
    ];
    const check = (name) => [
      `import { ${name} } from './src/${name}.js';`,
      `test('${name}', () => { expect(${name}(4)).toBe(2); });`,
    ];
    p.write({ 'src/older.js': 'export function older(n) {\n  return n / 2;\n}\n', 'older.test.js': check('older') });
    p.commit();
    await affected(p);
    p.write({ 'src/half.js': 'export function half(n) {\n  return n / 3;\n}\n', 'newer.test.js': check('newer') });
    p.write({ 'src/older.js': caller('older'), 'src/newer.js': caller('newer') });
    expect((await affected(p)).data.suspects[0].file).toBe('src/half.js');
  },
  ANY_RUNNER,
);
