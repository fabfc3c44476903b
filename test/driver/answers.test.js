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
