import fs from 'node:fs';
import { expect } from 'vitest';
import { affected, expects, failedFiles, failedInReport, jsonReport } from './affected.js';

const compilerOptions = {
  allowJs: true,
  isolatedModules: true,
  esModuleInterop: true,
  target: 'es2022',
  outDir: 'out',
};

/** Returns a function that gives a whole number below its argument. The same seed gives the same numbers. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

/**
 * Writes a folder for each case, with a test that expects `code` to give 1, and the case's other files.
 * `«a→b»` in a file is `a` in version 1 and `b` in version 2. A file that comes out empty is left out.
 */
export function writeCases(p, cases, version) {
  for (const [name, { head, code, ...files }] of Object.entries(cases)) {
    const test = expects(code, head).replace('RUNNER', p.pick('jest', 'vi')).replaceAll('HERE', name);
    p.write({ [`${name}/${name}.test.js`]: test.replace('ACTUAL', p.pick('requireActual', 'importActual')) });
    for (const [short, given] of Object.entries(files)) {
      const file = `${name}/${short.replace(/^\w+$/, '$&.js')}`;
      const text = given.replace(/«(.*?)→(.*?)»/g, `$${version}`).replaceAll('HERE', name);
      if (!text) p.remove(file);
      else if (!p.exists(file) || p.read(file) !== text) p.write({ [file]: text });
      if (text.startsWith('#!')) fs.chmodSync(p.path(file), 0o755);
    }
  }
}

/** Runs `--affected` and the full suite on the same files. Returns our result, with the full run's failed files as `failed`. */
export async function withFullRun(p) {
  const [ours] = await Promise.all([affected(p, [], { env: { TESTWIRE_BUDGET: '0' } }), p.run(jsonReport(p))]);
  return { ...ours, failed: failedInReport(p) };
}

/** Does the same, and expects the same files to fail. */
export async function besideFullRun(p) {
  const result = await withFullRun(p);
  expect(failedFiles(result)).toEqual(result.failed);
  return result;
}

/** `use` makes a project use the compiler, and `on` limits the runners that have it. */
export const COMPILERS = {
  "the runner's own compiler": { use: (p) => p.configure({ vitest: { pool: 'threads' } }) },
  SWC: { on: /jest30/, use: transformWith('@swc/jest') },
  TypeScript: { on: /jest30/, use: transformWith(['ts-jest', { tsconfig: 'tsconfig.json', diagnostics: false }]) },
};

function transformWith(transform) {
  return (p) => {
    p.configure({ jest: { transform: { '\\.[jt]s$': transform } } });
    p.write({ 'tsconfig.json': JSON.stringify({ compilerOptions }) });
    p.write({ '.swcrc': JSON.stringify({ jsc: { target: 'es2022' } }) });
  };
}
