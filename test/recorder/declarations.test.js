import { expect } from 'vitest';
import { affected, breaks, expects, FAILS_IN_BOTH, failsIn, PASSES_IN_BOTH } from '../support/affected.js';
import { COMPILERS, withFullRun, writeCases } from '../support/edits.js';
import { sharedRun } from '../support/project.js';

// Each case is a folder with one test, which expects its code to give 1. In a module, `«old→new»` marks the edit.

const GET = "import { get } from './m.js';";
const ALL = "import * as all from './m.js';";
const ONE = 'export const get = () => 1;';
const COUNT = 'globalThis.N = (globalThis.N ?? 0) + 1; export const n = 1;';
const gets = (m, more) => ({ head: GET, code: 'get()', m, ...more });
const lists = (m, more) => ({ head: ALL, code: 'Object.keys(all).length', m, ...more });
const requires = (code, m, more) => ({ head: "const m = require('./m.cjs');", code, 'm.cjs': m, ...more });

/** None of these can change what the test sees. */
const HARMLESS = {
  newFunction: gets(`${ONE} «→export function half(n) { return n / 2; }»`),
  removedFunction: gets(`«export function half(n) { return n / 2; }→» export const k = 1; ${ONE}`),
  renamedFunction: gets(`function «a→b»() {} export const other = () => «a→b»(); ${ONE}`),
  constants: gets(
    `${ONE} «→const S = new Set(['a']), K = Symbol('k'), R = /a+/g, M = new Map([[1, { a: [K] }]]), N = 2 ** 3, T = N * -1;»`,
  ),
  constantOfOther: gets(`const RATE = «2→3»; export const other = () => RATE; ${ONE}`),
  exportedConstant: gets(`export const RATE = «2→3»; ${ONE}`),
  parameter: gets(`export function other(a«→, b») { return a; } ${ONE}`),
  defaultOfReferred: gets('const f = (a = «1→2») => a; export const get = () => (f ? 1 : f());'),
  method: gets(`export class Box { «→empty() {}» size() {} } ${ONE}`),
  methodOfSubclass: gets(`class Base {} export class Box extends Base { «→empty() {}» } ${ONE}`),
  order: gets(`«function a() {} function b() {}→function b() {} function a() {}» ${ONE}`),
  behindIndex: gets("export * from './a.js'; export * from './b.js';", { a: ONE, b: 'export const k = 1«→, j = 2»;' }),
  namespace: { head: ALL, code: 'all.get()', m: `${ONE} «→export const other = 2;»` },
  importedName: gets(`import { a«→, b» } from './a.js'; export const other = () => a«→ + b»; ${ONE}`, {
    a: 'export const a = 1, b = 2;',
  }),
  addedImport: gets(`«→import { n } from './a.js';» export const other = () => «1→n»; ${ONE}`, {
    head: `import './a.js'; ${GET}`,
    a: COUNT,
  }),
  removedImport: gets(`«import { n } from './a.js';→» export const other = () => «n→1»; ${ONE}`, {
    head: `import './a.js'; ${GET}`,
    a: COUNT,
  }),
};

/** Vitest leaves `require` to Node, so the cases with CommonJS run only under Jest. */
const HARMLESS_UNDER_JEST = {
  assignedExport: requires('m.get()', 'exports.get = () => 1; exports.RATE = «2→3»;'),
  exportsObject: requires('m.get()', 'const get = () => 1; «→function half() {}» module.exports = { get«→, half» };'),
  destructured: requires('get()', 'exports.get = () => 1; exports.k = «1→2»;', {
    head: "const { get, k } = require('./m.cjs');",
  }),
};

/** Each of these makes the test fail. */
const TRAPS = {
  shadowsGlobal: gets("export const get = () => parseInt('1'); «→function parseInt() { return 2; }»"),
  shadowsMissing: gets("export const get = () => (typeof extra === 'undefined' ? 1 : 2); «→const extra = 1;»"),
  listed: lists('export function a() {} «→export function b() {}»'),
  listedBehindIndex: lists("export * from './a.js';", { a: 'export function a() {} «→export function b() {}»' }),
  listedByImporter: gets("import * as a from './a.js'; export const get = () => Object.keys(a).length;", {
    a: 'export const a = 1«→, b = 2»;',
  }),
  listedLater: {
    head: "import './m.js';",
    code: "Object.keys(await import('./m.js')).length",
    m: 'export const a = 1«→, b = 2»;',
  },
  listedThroughAlias: gets(
    "import * as a from './a.js'; const t = { a }; export const get = () => Object.keys(t.a).length;",
    {
      a: 'export const a = 1«→, b = 2»;',
    },
  ),
  askedFor: { head: ALL, code: "Number(!('b' in all))", m: 'export const a = 1«→, b = 2»;' },
  readWhileMissing: { head: ALL, code: 'all.b ?? 1', m: 'export const a = 1«→, b = 2»;' },
  removedExport: { head: ALL, code: "Number(typeof all.a === 'function')", m: `«export →»function a() {} ${ONE}` },
  length: { head: ALL, code: 'all.f.length', m: 'export function f(a«→, b») {}' },
  kind: { head: ALL, code: "Number(all.f.constructor.name === 'Function')", m: 'export «→async »function f() {}' },
  defaultValue: gets('export const get = (n = «1→2») => n;'),
  calledByRuntime: {
    head: ALL,
    code: "Number(JSON.stringify(new all.Box()) === '{}')",
    m: 'export class Box { «→toJSON() { return 2; }» }',
  },
  inherited: gets('class A { «→n() { return 2; }» } class B extends A {} export const get = () => new B().n?.() ?? 1;'),
  field: gets('const N = «1→2»; class A { n = N; } export const get = () => new A().n;'),
  staticField: gets(`${ONE} class A { «→static n = MISSING;» }`),
  parent: gets(`${ONE} const A = «class {}→1»; class B extends A {}`),
  effect: gets(
    'const all = []; const add = (n) => all.push(n); add(1); «→const b = add(2);» export const get = () => all.length;',
  ),
  markedPure: gets(`${ONE} «→export const b = /* @__PURE__ */ JSON.parse('{');»`),
  chain: {
    head: "import table from './m.js';",
    code: 'table.a',
    m: 'const A = «1→2», B = { a: A }; export default B;',
  },
  chainOverModules: gets("import { A } from './a.js'; const B = [A]; export const get = () => B[0];", {
    a: 'export const A = «1→2»;',
  }),
  renamedOnTheWay: gets("export { a as get } from './a.js';", {
    a: 'const x = () => 1, y = () => 2; export { «x→y» as a };',
  }),
  missingName: gets(`${ONE} «→export const limit = { most: MISSING };»`),
  removedName: gets(`${ONE} «const A = 1;→» export const B = [A];`),
  tooEarly: gets(`${ONE} «const A = 1; const B = [A];→const B = [A]; const A = 1;»`),
  usedTooEarly: gets(`${ONE} «const A = 1; String(A);→String(A); const A = 1;»`),
  copiedLater: gets('let a = 1; «const b = a; a++;→a++; const b = a;» export const get = () => b;'),
  operator: gets(`${ONE} const A = «1→Symbol()»; export const B = A + 1;`),
  collection: gets(`${ONE} «→export const M = new Map([1]);»`),
  frozen: gets('const a = {}; «→const b = Object.freeze(a);» export const get = () => Number(!Object.isFrozen(a));'),
  evaluated: gets("const N = «1→2»; export const get = () => eval('N');"),
  importWithEffect: gets("«→import './a.js';» export const get = () => (globalThis.N ?? 0) + 1;", { a: COUNT }),
  importedSooner: gets("«→import './a.js';» const N = globalThis.N ?? 0; export const get = () => N + 1;", {
    head: `${GET} import './a.js';`,
    a: COUNT,
  }),
  importedLater: gets("«import './a.js';→» const N = globalThis.N; export const get = () => N;", {
    head: `${GET} import './a.js';`,
    a: COUNT,
  }),
  importOrder: gets(
    "«import './a.js'; import './b.js';→import './b.js'; import './a.js';» export const get = () => globalThis.N;",
    {
      a: 'globalThis.N = 2;',
      b: 'globalThis.N = 1;',
    },
  ),
  importedFromOther: gets("import { n } from './«a→b».js'; export const get = () => n;", {
    head: `import './a.js'; import './b.js'; ${GET}`,
    a: 'export const n = 1;',
    b: 'export const n = 2;',
  }),
  hiddenByOwn: gets("export * from './a.js'; «→export const get = () => 2;»", { a: ONE }),
  automocked: lists('export function a() {} «→export function b() {}»', {
    head: `RUNNER.mock('./m.js'); ${ALL}`,
    code: "Object.keys(all).filter((name) => name !== '__esModule').length",
  }),
  listedByMock: gets(`${ONE} «→export const b = 1;»`, { code: "Object.keys(await RUNNER.ACTUAL('./m.js')).length" }),
  asThis: requires('m.get()', 'exports.N = «1→2»; exports.get = function () { return this.N; };'),
  ownExport: requires('m.get()', 'module.exports = { N: «1→2», get: () => module.exports.N };'),
  ownProperty: requires("Number(!m.hasOwnProperty('b'))", 'exports.a = 1; «→exports.b = 2;»'),
  orderOfExports: requires('Object.values(m)[0]', 'module.exports = { «a: 1, b: 2→b: 2, a: 1» };'),
  frozenExports: requires('m.a', "'use strict'; exports.a = 1; Object.freeze(exports); «→exports.b = 2;»"),
  defaultOfCommonJs: requires('m.a', 'exports.a = «1→2»;', { head: "import m from './m.cjs';" }),
  computedRequire: requires("require('./' + 'm.cjs').b ?? m.a", 'exports.a = 1; «→exports.b = 2;»'),
  loadedAgain: requires('globalThis.N - 1', "require('./a.js'); jest.resetModules(); «require('./a.js');→»", {
    a: COUNT,
  }),
  newGetter: requires('a', "exports.a = 1; «→Object.defineProperty(exports, 'b', { get() { throw new Error(); } });»", {
    head: "const { a, b } = require('./m.cjs');",
  }),
  nameOfWrapper: requires('m.a', 'exports.a = 1; «→const __dirname = 1;»'),
};

/** Whether these fail depends on the compiler. */
const EITHER = {
  exportedTwice: gets("export * from './a.js'; export * from './b.js';", {
    a: `${ONE} «→export const k = 1;»`,
    b: 'export const j = 1; «→export const k = 2;»',
  }),
  thenable: gets(`${ONE} «→export function then() { throw new Error('awaited'); }»`),
  madeByTest: requires(
    "(fs.writeFileSync(__dirname + '/n.tmp', \"module.exports = Object.keys(require('./m.cjs')).length\"), require('./n.tmp'))",
    'exports.a = 1; «→exports.b = 2;»',
  ),
};

const CASES = { ...HARMLESS, ...HARMLESS_UNDER_JEST, ...TRAPS, ...EITHER };
const REASONS = {
  field: 'N in field/m.js changed',
  listed: 'b in listed/m.js changed',
  importedSooner: 'the imports of importedSooner/m.js changed',
};

/** Returns the runners under which a case can run. */
function runnersOf(name, compiler) {
  // The tests' Babel config leaves `import()` as it is, which Jest cannot run.
  if (name === 'listedLater' && compiler === "the runner's own compiler") return /vitest/;
  return 'm.cjs' in CASES[name] ? /jest/ : /./;
}

// What matters is the compiled code. Jest 29 has the Babel of Jest 30, and Vitest 5 the module runner of Vitest 4.
for (const [compiler, { use, on = /jest30|vitest[34]/ }] of Object.entries(COMPILERS)) {
  const edited = sharedRun(
    async (p) => {
      const cases = Object.fromEntries(
        Object.entries(CASES).filter(([name]) => runnersOf(name, compiler).test(p.runner.name)),
      );
      use(p);
      writeCases(p, cases, 1);
      p.commit();
      expect(await affected(p)).toMatchObject({ ok: true });
      writeCases(p, cases, 2);
      return withFullRun(p);
    },
    { on },
  );
  const each = (cases, title, body) => {
    for (const name of Object.keys(cases))
      edited(`${title}: ${name}, with ${compiler}`, (result) => body(result, name), { on: runnersOf(name, compiler) });
  };

  each({ ...HARMLESS, ...HARMLESS_UNDER_JEST }, '--affected reuses a pass after a harmless edit', (result, name) => {
    expect([result.reasons[name], failsIn(result, name)]).toEqual([undefined, PASSES_IN_BOTH]);
  });
  each(TRAPS, '--affected notices an edit outside functions', (result, name) => {
    expect(failsIn(result, name)).toEqual(FAILS_IN_BOTH);
  });
  each(EITHER, '--affected gives the verdict of a full run', (result, name) => {
    const { ours, full } = failsIn(result, name);
    expect(ours).toBe(full);
  });
  each(REASONS, '--affected names the declaration that changed', ({ reasons }, name) => {
    expect(reasons[name]).toBe(REASONS[name]);
  });
}

breaks('a new export of a module that a test imports, and that the runner loads too', {
  on: /jest30/,
  jest: { snapshotSerializers: ['./s.js'] },
  files: {
    's.js': "exports.test = (value) => value === 1; exports.print = () => 'one';",
    'a.test.js': "require('./s.js'); test('t', () => { expect(1).toMatchInlineSnapshot(`one`); });",
  },
  change: (p) => p.write({ 's.js': `${p.read('s.js')} exports.serialize = () => 'two';` }),
});

breaks("an unused constant that has the name of a parameter of Jest's wrapper", {
  on: /jest30/,
  files: { 'lib.js': 'exports.one = 1;', 'a.test.js': expects("require('./lib.js').one") },
  change: { 'lib.js': 'exports.one = 1;\nconst jest = 2;' },
});
