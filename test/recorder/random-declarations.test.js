import { expect } from 'vitest';
import { affected } from '../support/affected.js';
import { besideFullRun, COMPILERS, seeded } from '../support/edits.js';
import { EACH_FAMILY, scenario, times } from '../support/project.js';

// Each random program has a test that keeps a snapshot of what it sees, so any edit that changes that fails it.
// SEED and PROGRAMS choose other programs, and more.

const { SEED = 20_270_103, PROGRAMS = 12 } = process.env;
const MODULES = 3;

/** Each declares `name`, and may refer to `other`. */
const DECLARATIONS = [
  (name, n) => `const ${name} = ${n};`,
  (name, n, other) => `const ${name} = { n: ${n}, other: ${other} };`,
  (name, n, other) => `let ${name} = [${n}, ${other}];`,
  (name, n) => `const ${name} = new Set([${n}]);`,
  (name, n, other) => `const ${name} = note(${n}, ${other});`,
  (name, n, other) => `function ${name}() { return [${n}, ${other}]; }`,
  (name, n, other) => `function ${name}(${times(n, (at) => `p${at}`)}) { return typeof ${other}; }`,
  (name, n, other) => `const ${name} = (a = ${n}, b = ${other}) => [a, b];`,
  (name, n, other) => `class ${name} { a = ${other}; m${n}() {} }`,
  (name, n, other) => `class ${name} extends Error { static n = ${n}; get m() { return ${other}; } }`,
];

/** `note` has an effect, and `show` uses a value in every way. */
const SETUP = `const log = [];
globalThis.note = (...values) => log.push(values.map((value) => typeof value === 'number' ? value : typeof value).join());
globalThis.show = (value, depth = 0) => {
  if (value === show) return log;
  if (Object(value) !== value || depth > 3) return typeof value === 'number' ? value : typeof value;
  if (typeof value !== 'function') return (value instanceof Set ? [...value] : Object.entries(value).flat()).map((one) => show(one, depth + 1));
  const isClass = Object.getOwnPropertyDescriptor(value, 'prototype')?.writable === false;
  const made = isClass ? new value() : value();
  return [value.name, value.length, value.n, isClass && Object.getOwnPropertyNames(value.prototype), show(made, depth + 1), show(made?.m, depth + 1)];
};`;

function randomProgram(below) {
  const oneOf = (items) => items[below(items.length)];
  let count = 0;
  const modules = [];
  const exportsOf = (at) => modules[at].declarations.filter(({ isExported }) => isExported).map(({ name }) => name);
  const namesIn = ({ imports, declarations }) => [
    '0',
    ...imports.flatMap(({ from, name, isNamespace }) => (isNamespace ? [`m${from}.${name}`, `m${from}`] : name)),
    ...declarations.map(({ name }) => name),
  ];
  const declare = (module, name = `d${count++}`) => ({
    ...{ name, shape: oneOf(DECLARATIONS), n: below(3) },
    ...{ other: oneOf(namesIn(module)), isExported: below(3) > 0 },
  });
  const importFrom = (from) => ({ from, name: oneOf(exportsOf(from)) ?? 'none', isNamespace: !below(3) });
  for (let at = 0; at < MODULES; at++) {
    const module = { imports: times(at, importFrom).filter(() => below(2)), declarations: [] };
    for (let n = 0; n < 4; n++) module.declarations.push(declare(module));
    module.declarations[0].isExported = true;
    modules.push(module);
  }
  const looks = [...times(2, () => `all.${oneOf(exportsOf(below(MODULES)))}`), `all.d${count}`, 'show'];
  if (!below(6)) looks.push('Object.keys(all)');
  const order = [...modules.keys()].toSorted(() => below(3) - 1);
  const edits = [
    (module, _, at) => module.declarations.splice(at, 0, declare(module)),
    (module) => module.declarations.push(declare(module)),
    (module, _, at) => module.declarations.splice(at, 1),
    (module, _, at) => module.declarations.push(...module.declarations.splice(at, 1)),
    (_, one) => Object.assign(one, { name: `d${count++}` }),
    (_, one) => Object.assign(one, { n: one.n + 1 }),
    (_, one) => Object.assign(one, { isExported: !one.isExported }),
    (module, one) => Object.assign(one, declare(module, one.name)),
    (module, one) => Object.assign(one, { other: oneOf(namesIn(module)) }),
    (module) => module.imports.pop(),
    (module) => module.imports.reverse(),
    (module) => module.imports.push(importFrom(below(MODULES))),
  ];
  const textOf = ({ imports, declarations }) => [
    ...imports.map(
      ({ from, name, isNamespace }) => `import ${isNamespace ? `* as m${from}` : `{ ${name} }`} from './m${from}.js';`,
    ),
    ...declarations.map(
      ({ name, shape, n, other, isExported }) => (isExported ? 'export ' : '') + shape(name, n, other),
    ),
  ];
  return {
    edit() {
      const module = oneOf(modules);
      const at = below(module.declarations.length);
      oneOf(edits)(module, module.declarations[at], at);
    },
    files: (folder) => ({
      ...Object.fromEntries(modules.map((module, at) => [`${folder}/m${at}.js`, textOf(module)])),
      [`${folder}/index.js`]: order.map((at) => `export * from './m${at}.js';`),
      [`${folder}/${folder}.test.js`]: [
        "import '../setup.js';",
        "import * as all from './index.js';",
        `test('t', () => { expect(JSON.stringify([${looks}].map((value) => show(value)))).toMatchSnapshot(); });`,
      ],
    }),
  };
}

for (const [compiler, { use, on = EACH_FAMILY.on }] of Object.entries(COMPILERS))
  scenario(
    `after random edits outside functions, --affected fails the same files as a full run, with ${compiler}`,
    async (p) => {
      use(p);
      const below = seeded(Number(SEED));
      const programs = times(Number(PROGRAMS), () => randomProgram(below));
      const save = () =>
        p.write(Object.assign({ 'setup.js': SETUP }, ...programs.map((one, at) => one.files(`p${at}`))));
      save();
      expect((await p.run()).code).toBe(0);
      p.commit();
      expect(await affected(p)).toMatchObject({ ok: true });
      for (const program of programs) times(1 + below(2), program.edit);
      save();
      const { data, failed } = await besideFullRun(p);
      expect(Math.min(data.reused, failed.length)).toBeGreaterThan(0);
    },
    { on },
  );
