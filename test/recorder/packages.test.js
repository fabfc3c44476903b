import { expect } from 'vitest';
import { affected, FAILS_IN_BOTH, failsIn, PASSES_IN_BOTH } from '../support/affected.js';
import { besideFullRun, withFullRun, writeCases } from '../support/edits.js';
import { EACH_FAMILY, scenario, sharedRun } from '../support/project.js';

const manifest = (name, more) => JSON.stringify({ name, main: 'index.js', ...more });
/** The test uses the installed package `dep`, which has this code. */
const uses = (code, files) => ({
  code: "require('dep').n",
  'node_modules/dep/package.json': manifest('dep'),
  'node_modules/dep/index.js': code,
  ...files,
});
const tries = (name) => `try { exports.n = require(${name}); } catch { exports.n = 1; }`;
const ADDED = {
  'node_modules/extra/package.json': `«→${manifest('extra')}»`,
  'node_modules/extra/index.js': '«→module.exports = 2;»',
};
const REMOVED = { 'node_modules/extra/package.json': `«${manifest('extra')}→»`, 'node_modules/extra/index.js': '«;→»' };

const HARMLESS = { added: uses('exports.n = 1;', ADDED), removed: uses('exports.n = 1;', REMOVED) };
const TRAPS = {
  optional: uses(tries("'extra'"), ADDED),
  computed: uses(tries("['ex', 'tra'].join('')"), ADDED),
  singleFile: uses(tries("'extra'"), { 'node_modules/extra.js': '«→module.exports = 2;»' }),
  onlyResolved: uses("try { require.resolve('extra'); exports.n = 1; } catch {}", REMOVED),
  hidden: {
    code: "require('./in/m.cjs').n",
    'in/m.cjs': "exports.n = require('extra');",
    'node_modules/extra/index.js': 'module.exports = 1;',
    'in/node_modules/extra/index.js': '«→module.exports = 2;»',
  },
  ownImport: {
    code: "require('./in/m.cjs').n",
    'in/package.json': JSON.stringify({ imports: { '#n': './n.cjs' } }),
    'in/m.cjs': tries("'#n'"),
    'in/n.cjs': '«→module.exports = 2;»',
  },
};
/** Jest runs no ES module of a package. */
const TRAPS_UNDER_VITEST = {
  imported: {
    ...uses("export const n = await import(['ex', 'tra'].join('')).then(() => 2, () => 1);", ADDED),
    ...{ head: "import { n } from 'dep';", code: 'n' },
    'node_modules/dep/package.json': manifest('dep', { type: 'module' }),
  },
  hiddenFromImport: {
    ...{ head: "import { n } from 'dep';", code: 'n' },
    'node_modules/dep/package.json': manifest('dep', { type: 'module' }),
    'node_modules/dep/index.js': "export { default as n } from 'extra';",
    'node_modules/extra/index.js': 'module.exports = 1;',
    'node_modules/dep/node_modules/extra/index.js': '«→module.exports = 2;»',
  },
};

const installed = sharedRun(async (p) => {
  const traps = { ...TRAPS, ...p.pick({}, TRAPS_UNDER_VITEST) };
  p.configure({ vitest: { pool: 'threads' } });
  writeCases(p, { ...HARMLESS, ...traps }, 1);
  p.commit();
  expect(await affected(p)).toMatchObject({ ok: true });
  writeCases(p, { ...HARMLESS, ...traps }, 2);
  p.remove('removed/node_modules/extra');
  return withFullRun(p);
}, EACH_FAMILY);

for (const name of Object.keys(HARMLESS))
  installed(`--affected reuses a pass when a package that it never looked for is ${name}`, (result) => {
    expect([result.reasons[name], failsIn(result, name)]).toEqual([undefined, PASSES_IN_BOTH]);
  });

for (const name of Object.keys({ ...TRAPS, ...TRAPS_UNDER_VITEST }))
  installed(
    `--affected runs a file that looked for a package which is added or removed: ${name}`,
    (result) => {
      expect([result.ran.includes(name), failsIn(result, name)]).toEqual([true, FAILS_IN_BOTH]);
    },
    { on: name in TRAPS ? /./ : /vitest/ },
  );

const CONFIG = `import { execSync } from 'node:child_process';
const define = { __N__: String(execSync('cat n.txt')), __BUILT__: String(Date.now()) };
export default { define, test: { globals: true, pool: 'threads' } };`;

scenario(
  '--affected runs only the files that read a value of define',
  async (p) => {
    const cases = {
      named: { code: '__N__' },
      computed: { code: "globalThis[['__N', '__'].join('')]" },
      inPackage: uses('exports.n = __N__;'),
      described: { code: "Object.getOwnPropertyDescriptor(globalThis, '__N__').value" },
      restored: { code: "(vi.stubGlobal(['__N', '__'].join(''), 5), vi.unstubAllGlobals(), __N__)" },
    };
    writeCases(p, { ...cases, unread: { code: '[() => __N__ + __BUILT__].length' } }, 1);
    p.write({ 'vitest.config.mjs': CONFIG, 'n.txt': '1' });
    p.commit();
    expect(await affected(p)).toMatchObject({ ok: true });
    expect((await affected(p)).reasons).toEqual({});
    p.write({ 'n.txt': '2' });
    const { failed, reasons } = await besideFullRun(p);
    expect(failed).toEqual(Object.keys(cases).sort());
    expect(reasons).toEqual(Object.fromEntries(failed.map((name) => [name, 'the value of __N__ in define changed'])));
  },
  { on: /vitest/ },
);
