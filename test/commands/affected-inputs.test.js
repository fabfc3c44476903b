import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { affected, edit, expects, failedFiles } from '../support/affected.js';
import { EACH_FAMILY, scenario, sharedRun } from '../support/project.js';

const UNUSED = (code, head = '') =>
  `${head}\nexport const used = () => globalThis.N ?? 1;\nexport function unused() {\n  ${code}\n}\n`;

/** For each kind of input: its test, a file, and that file's content for a pass and for a failure. */
const INPUTS = {
  constant: [
    expects('get()', "import { get } from '../src/constant.js';"),
    'src/constant.js',
    'const N = 1; export const get = () => N;',
    'const N = 2; export const get = () => N;',
  ],
  curried: [
    expects('make()(1)', "import { make } from '../src/curried.js';"),
    'src/curried.js',
    '\nexport const make = () => (n) => n;',
    '\nexport const make = () => (m, n) => n;',
  ],
  syntax: [
    expects('used()', "import { used } from '../src/syntax.js';"),
    'src/syntax.js',
    UNUSED('return 1;'),
    UNUSED('return 1 +* 2;'),
  ],
  dropped: [
    expects('used()', "import { used } from '../src/dropped.ts';"),
    'src/dropped.ts',
    UNUSED('let a: Loud;', "import { Loud } from './loud.js';"),
    UNUSED('new Loud();', "import { Loud } from './loud.js';"),
  ],
  text: [
    expects("Number(String(unused).includes('old'))", "import { unused } from '../src/text.js';"),
    'src/text.js',
    UNUSED("return 'old';"),
    UNUSED("return 'new';"),
  ],
  fixture: [expects("Number(await fs.promises.readFile('data/n.txt', 'utf8'))"), 'data/n.txt', '1', '2'],
  json: [expects('data.n', "import data from '../data/n.json';"), 'data/n.json', '{"n":1}', '{"n":2}'],
  absent: [expects("fs.existsSync('data/off.txt') ? 2 : 1"), 'data/off.txt', undefined, 'off'],
  listing: [expects("fs.readdirSync('pages').length"), 'pages/second.md', undefined, 'two'],
  optional: [
    expects("(() => { try { return require('../src/local.cjs'); } catch { return 1; } })()"),
    'src/local.cjs',
    undefined,
    'module.exports = 2;',
  ],
  installed: [
    expects('dep.n', "import dep from 'dep';"),
    'lib/node_modules/dep/index.js',
    'module.exports = { n: 1 };',
    'module.exports = { n: 2 };',
    'lib',
  ],
  shadowed: [expects('n', "import { n } from '../src/m';"), 'src/m.js', undefined, 'export const n = 2;'],
};

const VITEST_INPUTS = {
  raw: [
    expects("Number(text.includes('old'))", "import text from '../src/raw.js?raw'; import '../src/raw.js';"),
    'src/raw.js',
    UNUSED("return 'old';"),
    UNUSED("return 'new';"),
  ],
  glob: [expects("Object.keys(import.meta.glob('../parts/**/*')).length + 1"), 'parts/made/one.tmp', undefined, ''],
  query: [
    expects('unused()', "import { unused } from '../src/query.js?fresh'; import '../src/query.js';"),
    'src/query.js',
    UNUSED('return 1;'),
    UNUSED('return 2;'),
  ],
};

const inputsFor = (p) => ({
  ...INPUTS,
  ...(!p.isJest && VITEST_INPUTS),
  snapshot: [
    "test('t', () => { expect(1).toMatchSnapshot(); });",
    'test/__snapshots__/snapshot.test.js.snap',
    ...[1, 2].map(
      (n) =>
        `// ${p.pick(`Jest Snapshot v1, ${p.runner.major < 30 ? 'https://goo.gl/fbAQLP' : 'https://jestjs.io/docs/snapshot-testing'}`, 'Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html')}\n\nexports[\`t 1\`] = \`${n}\`;\n`,
    ),
  ],
});

const everyInput = sharedRun(
  async (p) => {
    p.configure({ vitest: { fsModuleCache: false } });
    const inputs = Object.entries(inputsFor(p));
    const lay = (at) => {
      for (const [, input] of inputs) input[at] === undefined ? p.remove(input[1]) : p.write({ [input[1]]: input[at] });
    };
    for (const [name, [test, , , , folder = 'test']] of inputs) p.write({ [`${folder}/${name}.test.js`]: test });
    p.write({
      'pages/first.md': 'one',
      'src/m/index.js': 'export const n = 1;',
      'src/loud.js': 'globalThis.N = 2; export class Loud {}',
      'lib/node_modules/dep/package.json': '{"name":"dep"}',
      'test/variable.test.js': expects('Number(process.env.SHOP_N ?? 1)'),
      'test/lists.test.js': expects(
        "Object.keys({ ...process.env }).filter((name) => name.startsWith('SHOP_')).length + 1",
      ),
      // Jest's own copy of the environment cannot be cloned.
      'test/posts.test.js': expects(
        '(port1.postMessage([{ env: globalThis.vi ? process.env : { ...process.env } }]), Number(receiveMessageOnPort(port2).message[0].env.SHOP_N ?? 1))',
        "import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads'; const { port1, port2 } = new MessageChannel();",
      ),
      'test/child.test.js': expects("Number(require('node:child_process').execSync('echo 1'))"),
      'test/own.test.js': expects(
        "(dir = fs.mkdtempSync('own-'), fs.writeFileSync(dir + '/n', '1'), n = +fs.readFileSync(dir + '/n'), fs.rmSync(dir, { recursive: true }), n)",
        'let dir, n;',
      ),
    });
    lay(2);
    p.commit();
    expect((await affected(p, p.serial)).headline).toBe(`${inputs.length + 5} tests passed`);
    const same = await affected(p, p.serial, { env: { SHLVL: '7', CLAUDE_PROJECT_DIR: p.root } });
    lay(3);
    return { same, red: await affected(p, p.serial, { env: { SHOP_N: '2', TESTWIRE_BUDGET: '0' } }) };
  },
  { on: /jest30|vitest[45]/ },
);

/** Says whether a file ran with no change, whether it ran after the changes, and whether it then failed. */
const fateOf = (name, { same, red }) => [same.ran, red.ran, failedFiles(red)].map((names) => names.includes(name));

for (const name of [...Object.keys({ ...INPUTS, ...VITEST_INPUTS }), 'snapshot', 'variable', 'lists', 'posts'])
  everyInput(
    `--affected notices a change to this kind of input: ${name}`,
    (runs) => {
      expect(fateOf(name, runs)).toEqual([false, true, true]);
    },
    { on: name in VITEST_INPUTS ? /vitest/ : /./ },
  );

everyInput('--affected always runs a file that starts a program', (runs) => {
  expect([runs.same.reasons.child, fateOf('child', runs)]).toEqual(['it starts a process', [true, true, false]]);
});

everyInput('--affected reuses a file that reads only what it has written', (runs) => {
  expect(fateOf('own', runs)).toEqual([false, false, false]);
});

scenario(
  '--affected after a release and an upgrade runs only the files that read the version or use that package',
  async (p) => {
    const install = (name, n) => {
      const folder = `.pnpm/${name}@${n}/node_modules/${name}`;
      p.write({
        [`lib/node_modules/${folder}/package.json`]: JSON.stringify({ name, version: `${n}` }),
        [`lib/node_modules/${folder}/index.js`]: `module.exports = { n: ${n} };`,
        [`lib/node_modules/${folder}/v${n}.js`]: '',
      });
      p.remove(`lib/node_modules/${name}`);
      fs.symlinkSync(folder, p.path(`lib/node_modules/${name}`));
    };
    const release = (n, more) =>
      p.write({ 'lib/package.json': JSON.stringify({ version: `${n}`, devDependencies: { moved: `${n}` }, ...more }) });
    for (const name of ['moved', 'stays']) {
      install(name, 1);
      p.write({ [`lib/${name}.test.js`]: expects('dep.n', `import dep from '${name}';`) });
    }
    p.write({ 'lib/resolves.test.js': expects("Number(require.resolve('moved/v1.js') !== '')") });
    p.write({ 'lib/version.test.js': expects('Number(own.version)', "import own from './package.json';") });
    release(1);
    p.commit();
    expect((await affected(p, p.serial)).ok).toBe(true);
    install('moved', 2);
    release(2);
    const red = await affected(p, p.serial);
    expect(red.reasons).toEqual({
      moved: 'another version of moved is installed',
      resolves: p.pick(
        'an import in lib/resolves.test.js leads elsewhere',
        'lib/node_modules/moved was added, removed or replaced',
      ),
      version: p.pick('lib/package.json changed', 'version in lib/package.json changed'),
    });
    expect(failedFiles(red)).toEqual(['moved', 'resolves', 'version']);
    release(2, { imports: {} });
    expect((await affected(p, p.serial)).ran).toContain('stays');
  },
  EACH_FAMILY,
);

scenario(
  '--affected runs a file again that reaches another server, also over a connection that an earlier file opened',
  async (p) => {
    const server = http.createServer((_, response) => response.end('1')).listen(0, '127.0.0.1');
    onTestFinished(() => server.close().closeAllConnections());
    await once(server, 'listening');
    const asks = (port) => `Number(await (await fetch('http://127.0.0.1:' + ${port})).text())`;
    const own = [
      "const server = require('node:http').createServer((_, response) => response.setHeader('connection', 'close').end('1'));",
      "beforeAll(() => new Promise((ready) => server.listen(0, '127.0.0.1', ready)));",
      'afterAll(() => { server.close(); });',
    ];
    const outside = expects(asks(server.address().port));
    p.write({
      'one.test.js': outside,
      'two.test.js': outside,
      'own.test.js': expects(asks('server.address().port'), own.join('\n')),
    });
    await affected(p, p.serial);
    expect(await affected(p, p.serial)).toMatchObject({ ok: true, ran: ['one', 'two'] });
  },
  EACH_FAMILY,
);

scenario(
  '--affected under ts-jest notices a type error and a constant that is compiled into another file',
  async (p) => {
    p.configure({ jest: { transform: { '\\.ts$': 'ts-jest' } } });
    const test = (name) =>
      `declare const test: any, expect: any; import { used } from './${name}'; test('t', () => { expect(used()).toBe(1); });`;
    p.write({
      'tsconfig.json': JSON.stringify({
        compilerOptions: { module: 'commonjs', target: 'es2022', types: [], lib: ['es5'] },
      }),
      'level.ts': 'export const enum Level { Low = 1 }',
      'inlined.ts': "import { Level } from './level';\nexport const used = () => Level.Low;",
      ...Object.fromEntries(
        ['typed', 'spared'].map((name) => [
          `${name}.ts`,
          'export const used = () => 1;\nexport function unused(): number {\n  return 1;\n}',
        ]),
      ),
      ...Object.fromEntries(['typed', 'spared', 'inlined'].map((name) => [`${name}.test.ts`, test(name)])),
    });
    expect((await affected(p, p.serial)).ok).toBe(true);
    edit(p, 'level.ts', '1', '2');
    edit(p, 'typed.ts', 'return 1', "return 'one'");
    edit(p, 'spared.ts', 'return 1', 'return 2');
    const red = await affected(p, p.serial);
    expect(red.reasons).toEqual({ inlined: 'inlined.ts compiles to other code', typed: 'typed.ts does not compile' });
    expect(failedFiles(red)).toEqual(['inlined', 'typed']);
  },
  { on: /jest30/ },
);

scenario(
  '--affected notices the config of a tool when it appears, and another home folder',
  async (p) => {
    p.configure({ vitest: { css: true, fsModuleCache: false } });
    p.write({
      'a.css': 'a { color: red }',
      'style.test.js': expects("Number(text.includes('red'))", "import text from './a.css?inline';"),
      'home.test.js': expects("Number(!require('node:os').homedir().endsWith('moved'))"),
    });
    expect((await affected(p)).ok).toBe(true);
    const moved = await affected(p, [], { env: { HOME: p.path('moved') } });
    expect([failedFiles(moved), moved.reasons.home]).toEqual([['home'], 'the variable HOME changed']);
    const plugin = "{ postcssPlugin: 'blue', Declaration(one) { one.value = 'blue'; } }";
    p.write({ 'postcss.config.cjs': `module.exports = { plugins: [${plugin}] };` });
    expect(failedFiles(await affected(p))).toEqual(['style']);
  },
  { on: /vitest/ },
);

scenario('--affected notices an import that a plugin adds for a function that did not run', async (p) => {
  const add = `(code, file) => file.endsWith('quiet.js') && code.includes('loud(') ? "import './loud.js';" + code : code`;
  const babel = `({ types: t }) => ({ visitor: { Program(top) { if (top.hub.file.code.includes('loud(')) top.unshiftContainer('body', t.importDeclaration([], t.stringLiteral('./loud.js'))); } } })`;
  if (p.isJest) p.write({ '.babelrc.cjs': `module.exports = { plugins: [${babel}] };` });
  else
    p.write({
      'vitest.config.mjs': `export default { plugins: [{ name: 'auto', enforce: 'pre', transform: ${add} }], test: { globals: true } };`,
    });
  const head = "import 'node:path'; import 'dep'; import './other.js';";
  p.write({
    'lib/node_modules/dep/package.json': '{"name":"dep"}',
    'lib/node_modules/dep/index.js': '',
    'lib/other.js': '',
    'lib/loud.js': 'globalThis.N = 2;',
    'lib/quiet.js': UNUSED('return 1;', head),
    'a.test.js': expects('used()', "import { used } from './lib/quiet.js';"),
    'b.test.js': expects(
      'used()',
      `/** @${p.runner.family}-environment jsdom */\nimport { used } from './lib/quiet.js';`,
    ),
  });
  expect((await affected(p)).headline).toBe('2 tests passed');
  p.write({ 'lib/quiet.js': UNUSED('return 2;', head) });
  const quiet = await affected(p);
  expect([quiet.ok, quiet.reasons]).toEqual([true, {}]);
  p.write({ 'lib/quiet.js': UNUSED('return loud();', head) });
  const red = await affected(p);
  expect(failedFiles(red)).toEqual(['a', 'b']);
  expect(red.reasons.a).toBe('the imports of lib/quiet.js changed');
});
