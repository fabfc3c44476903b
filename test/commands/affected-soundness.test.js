import { expect } from 'vitest';
import { affected } from '../support/affected.js';
import { besideFullRun, seeded } from '../support/edits.js';
import { EACH_FAMILY, scenario, times } from '../support/project.js';

const [FILES, ROUNDS] = [5, 4];

/** Each shape defines `name` so that calling it gives `value`. */
const SHAPES = [
  (name, value) => `export function ${name}() {\n  return ${value};\n}`,
  (name, value) => `export const ${name} = () => ${value};`,
  (name, value) => `export async function ${name}() {\n  await null;\n  return ${value};\n}`,
  (name, value) => `export function ${name}(n = ${value}) {\n  return n;\n}`,
  (name, value) => `const ${name}Base = ${value};\nexport const ${name} = () => ${name}Base;`,
  (name, value) =>
    `class ${name}Box {\n  n = 0;\n  get value() { return ${value}; }\n}\nexport const ${name} = () => new ${name}Box().value;`,
  (name, value) => `const ${name}Make = () => () => ${value};\nexport const ${name} = () => ${name}Make()();`,
  (name, value) =>
    `function* ${name}All() { yield ${value}; }\nexport const ${name} = () => [...${name}All()].map((n) => n)[0];`,
  (name, value) => `export function ${name}() {\n  /* größer 😀 */ const inner = () => ${value}; return inner();\n}`,
];

scenario(
  'after random edits, --affected fails the same files as a full run',
  async (p) => {
    const below = seeded(20_261_231);
    const functions = times(SHAPES.length * 2, (at) => ({
      name: `f${at}`,
      module: at % 3,
      shape: at % SHAPES.length,
      value: 1,
    }));
    const save = () => {
      for (const module of [0, 1, 2]) {
        const own = functions.filter((one) => one.module === module);
        const text = own.map(({ name, shape, value }) => SHAPES[shape](name, value)).join('\n');
        p.write({ [`src/m${module}.ts`]: module ? text : text.replaceAll('\n', '\r\n') });
      }
    };
    p.write({ 'src/index.js': times(3, (module) => `export * from './m${module}.ts';`) });
    for (let file = 0; file < FILES; file++) {
      const calls = times(3, () => `expect(await all.f${below(functions.length)}()).toBe(1);`);
      p.write({
        [`t${file}.test.js`]: `import * as all from './src/index.js';\ntest('t', async () => { ${calls.join(' ')} });`,
      });
    }
    save();
    expect((await affected(p)).ok).toBe(true);
    const seen = { reused: 0, failed: 0 };
    for (let round = 0; round < ROUNDS; round++) {
      for (const one of functions) one.value = below(8) ? 1 : 2;
      save();
      const { data, failed } = await besideFullRun(p);
      seen.reused += data.reused;
      seen.failed += failed.length;
    }
    expect(Math.min(seen.reused, seen.failed)).toBeGreaterThan(0);
  },
  EACH_FAMILY,
);
