import { expect } from 'vitest';
import { EACH_FAMILY, passes, scenario, sharedRun } from '../support/project.js';

const has = (text) => expect.stringContaining(text);

/** One test a line, from line 2. */
const oneEach = (bodies) => [
  "const assert = require('node:assert'); const mock = globalThis.vi ?? jest;",
  ...Object.entries(bodies).map(([name, body]) => `test('${name}', async () => { ${body} });`),
];

async function uncut(p, args = [], env = {}) {
  const run = await p.run(args, { env: { TESTWIRE_BUDGET: '0', ...env } });
  const { data } = run.complete({ size: Number.POSITIVE_INFINITY });
  const by = (key) => Object.fromEntries(data.failures.map((failure) => [failure[key], failure]));
  return { ...data, tests: by('testName'), files: by('file') };
}

/** Each has a failing assertion, its expected value and its actual one. */
const VALUES = {
  types: ["expect('1').toBe(1)", '1', '"1"'],
  objects: [
    'expect({ a: 1, b: [1, 2] }).toEqual({ a: 2, b: [1, 2] })',
    '{"a": 2, "b": [1, 2]}',
    '{"a": 1, "b": [1, 2]}',
  ],
  empty: ["expect('').toBe('a')", '"a"', '""'],
  wording: ["expect('not to be').toBe('to not be')", '"to not be"', '"not to be"'],
  pattern: ["expect('hello').toMatch(/bye/)", '/bye/', '"hello"'],
  length: ['expect([1, 2]).toHaveLength(3)', '3', '2'],
  thrown: ["expect(() => { throw new Error('one'); }).toThrow('two')", '"two"', '"one"'],
  resolves: ['await expect(Promise.resolve(2)).resolves.toBe(1)', '1', '2'],
  snapshot: ['expect("x").toMatchInlineSnapshot(`"y"`)', '"y"', '"x"'],
  strict: ['assert.strictEqual(1, 2)', '2', '1'],
  deep: ['assert.deepStrictEqual({ a: 1 }, { a: 2 })', '{"a": 2}', '{"a": 1}'],
  worded: ["assert.equal('a', 'b', 'own words')", '"b"', '"a"'],
};
const OTHER_ASSERTIONS = {
  lines: "expect('a\\nb\\nc').toBe('a\\nx\\nc')",
  haystack: "expect('first\\nsecond').toContain('third')",
  large:
    'const make = (odd) => Array.from({ length: 500 }, (_, n) => ({ n, v: n === 321 ? odd : 0 })); expect(make(1)).toEqual(make(2))',
  negated: 'expect(1).not.toBe(1)',
  identity: 'expect({ a: 1 }).toBe({ a: 1 })',
  called: 'const f = mock.fn(); f(1, { a: 1 }); expect(f).toHaveBeenCalledWith(1, { a: 2 })',
  unwritten: "expect('fresh').toMatchSnapshot()",
  custom: "expect.extend({ toBeOdd: (n) => ({ pass: false, message: () => n + ' is even' }) }); expect(2).toBeOdd()",
};
const ASSERTIONS = {
  ...Object.fromEntries(Object.entries(VALUES).map(([name, [body]]) => [name, body])),
  ...OTHER_ASSERTIONS,
};

const assertion = sharedRun.vitestFirst((p) => {
  p.write({ 'a.test.js': oneEach(ASSERTIONS) });
  return uncut(p, p.pick(['--ci'], []), { CI: 'true', FORCE_COLOR: '1' });
});

assertion('each failed assertion is one AssertionError', ({ failures }) => {
  expect(failures.map(({ error }) => error.type)).toEqual(Array(20).fill('AssertionError'));
});

assertion('a failed assertion has the source of its line', ({ failures }, p) => {
  // Vitest 3 has no stack for `resolves`.
  const placed = failures.filter(({ testName }) => testName !== 'resolves' || p.runner.name !== 'vitest3');
  for (const { testName, source, line } of placed) expect(source?.line, testName).toBe(line);
});

assertion('the message of an assertion has no advice, stack or diff', ({ failures }) => {
  for (const { error } of failures) expect(error.message).not.toMatch(/If it should pass|Object\.is|^\s+at |^[-+] /m);
});

for (const [name, [code, expected, actual]] of Object.entries(VALUES))
  assertion(`${code} gives both values`, ({ tests }) => {
    expect(tests[name].error).toMatchObject({ expected, actual });
  });

assertion("an assertion keeps the test's own message", ({ tests }) => {
  expect(tests.worded.error.message).toBe('own words');
});

assertion('texts of several lines give a diff', ({ tests }) => {
  expect(tests.lines.error.diff).toBe('- expected\n+ actual\n  a\n- x\n+ b\n  c');
});

assertion('a failed search in several lines gives both texts', ({ tests }) => {
  expect(tests.haystack.error.diff).toMatch(/third.*first.*second/s);
});

assertion('the diff of large values is cut to the difference', ({ tests }) => {
  expect(tests.large.error.diff).toMatch(/^.{0,100}"n": 321,\n- +"v": 2,\n\+ +"v": 1,.{0,100}$/s);
});

assertion('a negated assertion gives no values', ({ tests }) => {
  expect(Object.keys(tests.negated.error)).toEqual(['type', 'message', 'stack']);
});

assertion('an assertion on a mock gives the arguments of its call', ({ tests }) => {
  expect(JSON.stringify(tests.called.error.diff ?? tests.called.error.actual)).toContain('a\\": 1');
});

assertion('a snapshot that CI does not write gives its value', ({ tests }) => {
  expect(tests.unwritten.error.message).toMatch(/not written.*fresh/s);
});

/** The result has the tests of each run: under Jest in band and then in workers. */
const thrown = sharedRun.vitestFirst(async (p) => {
  p.write({
    'ok.test.js': passes(),
    'a.test.js': [
      ...oneEach({
        string: "throw 'nope'",
        nothing: 'await Promise.reject()',
        object: "throw { message: 'refused', status: 418 }",
        named: "const error = new Error('no such user'); error.name = 'NotFound'; throw error",
        prose: "throw new Error('bad input\\n    at position 5')",
        chain: "throw new Error('a', { cause: new TypeError('b', { cause: new RangeError('c') }) })",
        several: "throw new AggregateError([new Error('east'), new TypeError('west')], 'both')",
      }),
      "test('slow', () => new Promise(() => {}), 30);",
    ],
  });
  const runs = [];
  for (const args of p.pick([p.serial, p.parallel], [[]])) runs.push((await uncut(p, args)).tests);
  return runs;
});

thrown("a thrown value that is no error, and a timeout, have the test's line and no cause", (runs) => {
  for (const tests of runs)
    expect(['string', 'nothing', 'object', 'slow'].map((name) => [tests[name].line, tests[name].error.cause])).toEqual(
      [2, 3, 4, 9].map((line) => [line, undefined]),
    );
});

for (const [title, name, error] of [
  ['a thrown string is quoted', 'string', { message: expect.stringMatching(/^thrown: "?nope"?$/) }],
  ['a thrown object is printed', 'object', { message: "thrown: { message: 'refused', status: 418 }" }],
  ["an error's own name is its type", 'named', { type: 'NotFound', message: 'no such user' }],
  ['a line of a message that looks like a frame is kept', 'prose', { message: 'bad input\n    at position 5' }],
  [
    'an error keeps its chain of causes',
    'chain',
    {
      cause: {
        type: 'TypeError',
        message: 'b',
        stack: has('a.test.js:7:'),
        cause: { type: 'RangeError', message: 'c' },
      },
    },
  ],
  ['a timeout names its limit', 'slow', { type: 'TimeoutError', message: expect.stringMatching(/^.*30 ?ms.*$/) }],
])
  thrown(title, (runs) => {
    for (const tests of runs) expect(tests[name].error).toMatchObject(error);
  });

thrown('an AggregateError keeps its members', (runs, p) => {
  // The members do not leave a worker of Jest 29.
  for (const tests of p.runner.name === 'jest29' ? runs.slice(0, 1) : runs)
    expect(JSON.stringify(tests.several.error)).toMatch(/east.*west/);
});

const unloaded = sharedRun.jestFirst((p) => {
  const importing = (name) => ['', `import '${name}';`, passes()];
  p.write({
    'src/bad.js': ['export const a = 1;', '', 'export const b = (;'],
    'src/typed.ts': ['export const a: number = 1;', '', 'const c = {;'],
    'src/old.cjs': ['exports.a = 1;', '', 'const c = {;'],
    'src/data.json': ['{', '"a": 1,', '}'],
    'src/uses.js': ['// Once this was "not-installed".', "import 'not-installed';"],
    'src/throws.js': ['', "throw new RangeError('the worker exited unexpectedly', { cause: new Error('no file') });"],
    'js.test.js': importing('./src/bad.js'),
    'ts.test.ts': importing('./src/typed'),
    'json.test.js': importing('./src/data.json'),
    'package.test.js': importing('./src/uses.js'),
    'moved.test.js': importing('./moved.js'),
    'throws.test.js': importing('./src/throws.js'),
    'cjs.test.js': ["require('./src/old.cjs');", passes()],
    'own.test.js': [passes(), "test('x', () => {", '  const a = 1 +;', '});'],
    'twice.test.js': [passes(), 'let a;', 'let a;'],
    'describe.test.js': ["describe('d', () => {", '  null.x;', '});'],
    'empty.test.js': '',
  });
  return uncut(p, p.parallel);
});

unloaded('each file that does not load is one failure', ({ summary, failures }) => {
  expect([summary.brokenFiles, failures.length]).toEqual([11, 11]);
});

for (const [what, file, ...place] of [
  ['a syntax error in a module', 'js.test.js', 'SyntaxError', 'src/bad.js', 3],
  ['a syntax error in TypeScript', 'ts.test.ts', 'SyntaxError', 'src/typed.ts', 3],
  ['a syntax error in CommonJS', 'cjs.test.js', 'SyntaxError', 'src/old.cjs', 3],
  ['a syntax error in the test file', 'own.test.js', 'SyntaxError', 'own.test.js', 3],
  ['a name that is declared twice', 'twice.test.js', 'SyntaxError', 'twice.test.js', 3],
  ['a missing package', 'package.test.js', 'Error', 'src/uses.js', 2],
  ['a missing module', 'moved.test.js', 'Error', 'moved.test.js', 2],
  ['a module that throws', 'throws.test.js', 'RangeError', 'src/throws.js', 2],
  ['a describe block that throws', 'describe.test.js', 'TypeError', 'describe.test.js', 2],
])
  unloaded(`${what} has its place and a short message`, ({ files }) => {
    const { kind, error, source } = files[file];
    expect([kind, error.type, source?.file, source?.line]).toEqual(['load', ...place]);
    expect(error.message).toMatch(/^.{5,100}[^:]$/);
  });

unloaded('a JSON file that does not parse is named', ({ files }, p) => {
  expect(files['json.test.js'].source?.[p.pick('code', 'file')]).toContain('src/data.json');
});

unloaded('the error of a module that throws keeps its cause', async ({ files }, p) => {
  // The cause does not leave a worker of Jest.
  const alone = p.isJest ? (await uncut(p, ['throws'])).files : files;
  expect(alone['throws.test.js'].error.cause?.message).toBe('no file');
});

scenario.jestFirst(
  'an error from inside a package that did not load names the package',
  async (p) => {
    const packages = { boom: 'missing.x;', '@acme/lost': "require('absent');", broken: '\nconst = 1;' };
    for (const [index, [name, code]] of Object.entries(packages).entries())
      p.write({
        [`src/node_modules/${name}/package.json`]: JSON.stringify({ name, version: '1.2.3' }),
        [`src/node_modules/${name}/index.js`]: code,
        [`src/${index}.test.js`]: [`require('${name}');`, passes()],
      });
    p.write({ 'empty.test.js': '' });
    const { files } = await uncut(p);
    expect(['src/0', 'src/1', 'src/2', 'empty'].map((name) => files[`${name}.test.js`].error.fields?.package)).toEqual([
      'boom@1.2.3 (index.js:1)',
      expect.stringMatching(/^@acme\/lost@1\.2\.3 \(index\.js/),
      'broken@1.2.3 (index.js:2)',
      undefined,
    ]);
  },
  EACH_FAMILY,
);

scenario(
  "a component that does not compile has the place that its compiler names, and a test's annotation is in its log",
  async (p) => {
    // Vue and Svelte throw a plain object for a template. For a script, Vue counts `loc` from the start of the block.
    const plugin = (_, id) => {
      const frame = '2  |  <script>\n3  |  const b = ;\n   |            ^';
      if (id.endsWith('.vue'))
        throw Object.assign(new SyntaxError(`Unexpected token (2:10)\n\n${id}\n${frame}`), {
          loc: { line: 2, column: 10 },
        });
      if (id.endsWith('.svelte'))
        throw { name: 'CompileError', message: 'Not closed', id, loc: { file: id, line: 2, column: 0 } };
    };
    p.write({
      'vitest.config.mjs': `export default { plugins: [{ name: 'components', transform: ${plugin} }], test: { globals: true, reporters: ['${p.reporter}'] } };`,
      'A.vue': ['<template />', '<script>', 'const b = ;', '</script>'],
      'B.svelte': ['<div>', '<p>'],
      'a.test.js': "import './A.vue';",
      'b.test.js': "import './B.svelte';",
      'c.test.js': "test('bills', async ({ annotate }) => { await annotate('tenant ' + 7); expect(1).toBe(2); });",
    });
    const { failures, logs } = (await p.result()).data;
    expect(
      failures
        .slice(0, 2)
        .map(({ source, error }) => [source.file, source.line, error.message, error.fields])
        .sort(),
    ).toEqual([
      ['A.vue', 3, 'Unexpected token', undefined],
      ['B.svelte', 2, 'Not closed', undefined],
    ]);
    expect(logs).toEqual([{ file: 'c.test.js', test: 'bills', text: 'tenant 7' }]);
  },
  { on: /vitest/ },
);

/** Lists a file's failures by line, each with the values that `pick` takes from it. */
const rows = (failures, file, pick) =>
  failures
    .filter((failure) => failure.file === file)
    .sort((a, b) => a.line - b.line)
    .map((failure) => [failure.line, ...pick(failure)]);

const mixed = sharedRun.jestFirst((p) => {
  const retried = (name, body) => `test('${name}', ${p.pick('', '{ retry: 2 }, ')}() => { ${body} });`;
  p.write({
    'hooks.test.js': [
      `describe('before', () => { beforeAll(() => { throw new Error('no database'); }); ${passes('a')} ${passes('b')} });`,
      "describe('after', () => { afterEach(() => { throw new Error('tidying'); }); test('both', () => { throw new Error('own'); }); });",
      "afterAll(() => { throw new Error('closing'); });",
    ],
    'names.test.js': [
      passes('same'),
      "test('same', () => { throw 'bare'; });",
      "test('same', () => { throw new Error('third', { cause: new Error('3') }); });",
      "test('same', () => { throw new Error('fourth', { cause: new Error('4') }); });",
    ],
    'retry.test.js': [
      `${p.pick('jest.retryTimes(2);', '')} let n = 0, m = 0;`,
      retried('flaky', 'expect(++n).toBe(2);'),
      retried('never', 'expect(++m).toBe(9);'),
    ],
    'concurrent.test.js': [
      'let go; const gate = new Promise((resolve) => { go = resolve; });',
      "test.concurrent('twin', async () => { await gate; await new Promise((resolve) => setTimeout(resolve, 50)); throw new Error('late'); });",
      "test.concurrent('twin', async () => { go(); });",
    ],
  });
  return uncut(p, p.parallel);
});

mixed('each hook that throws keeps its own error', ({ failures }, p) => {
  expect(
    rows(failures, 'hooks.test.js', ({ kind, error, count }) => [
      kind,
      error.message,
      count,
      error.others?.[0].message,
    ]),
  ).toEqual([
    [1, p.pick('test', 'hook'), 'no database', p.pick(2, undefined), undefined],
    [2, 'test', 'own', undefined, 'tidying'],
    [3, 'hook', 'closing', undefined, undefined],
  ]);
});

mixed('tests of the same name each keep their own error', ({ failures }) => {
  expect(rows(failures, 'names.test.js', ({ error }) => [error.cause?.message])).toEqual([
    [2, undefined],
    [3, '3'],
    [4, '4'],
  ]);
});

mixed('concurrent tests of the same name each keep their own error', ({ failures }) => {
  expect(rows(failures, 'concurrent.test.js', ({ error }) => [error.message])).toEqual([[2, 'late']]);
});

mixed('a test that fails every retry has only its last error', ({ tests }) => {
  expect([tests.never.retries, tests.never.error.actual, tests.never.error.others]).toEqual([2, '3', undefined]);
});

mixed('a test that passes on a retry is flaky, with the message of its failure', ({ flaky }) => {
  expect(flaky).toMatchObject([{ testName: 'flaky', line: 2, message: has('2') }]);
});

scenario.vitestFirst(
  'values that JSON cannot hold survive a worker',
  async (p) => {
    p.write({
      'ok.test.js': passes(),
      'a.test.js': oneEach({
        big: 'expect(2n ** 70n).toBe(2n)',
        nan: 'expect(NaN).toBe(undefined)',
        cycle: 'const a = { n: 1 }; a.self = a; expect(a).toEqual({ n: 2 })',
        loop: "const error = new Error('round'); error.cause = error; throw error",
      }),
    });
    const { tests } = await uncut(p, p.parallel);
    expect(tests.big.error.actual).toBe('1180591620717411303424n');
    expect(tests.nan.error).toMatchObject({ expected: 'undefined', actual: 'NaN' });
    expect(tests.cycle.error.actual).toContain('[Circular]');
    expect(tests.loop.error.message).toBe('round');
  },
  EACH_FAMILY,
);
