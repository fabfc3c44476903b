import fs from 'node:fs';
import { expect } from 'vitest';
import { affected, expects, failedFiles } from './affected.js';
import { scenario } from './project.js';

const TRANSFORMS = { SWC: '@swc/jest', TypeScript: ['ts-jest', { tsconfig: 'tsconfig.json', diagnostics: false }] };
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

/** Runs `--affected` and the full suite on the same files, and expects the same files to fail. */
export async function besideFullRun(p) {
  const [ours] = await Promise.all([
    affected(p, [], { env: { TESTWIRE_BUDGET: '0' } }),
    p.run([...p.pick(['--json', '--reporters=default'], ['--reporter=json']), '--outputFile=full.tmp']),
  ]);
  const files = JSON.parse(p.read('full.tmp')).testResults.filter(({ status }) => status === 'failed');
  const failed = failedFiles({ data: { suites: files.map(({ name }) => ({ file: name })), failures: [] } });
  expect(failedFiles(ours)).toEqual(failed);
  return { ...ours, failed };
}

/** A scenario under each runner, and under Jest with each compiler. The body also gets the compiler's name. */
export function underEachCompiler(name, body, options) {
  const inThreads = (p) => {
    p.configure({ vitest: { pool: 'threads' } });
    return body(p, p.pick('Babel', 'Vite'));
  };
  scenario(name, inThreads, options);
  for (const [compiler, transform] of Object.entries(TRANSFORMS)) {
    const configured = (p) => {
      p.configure({ jest: { transform: { '\\.[jt]s$': transform } } });
      p.write({ 'tsconfig.json': JSON.stringify({ compilerOptions }) });
      p.write({ '.swcrc': JSON.stringify({ jsc: { target: 'es2022' } }) });
      return body(p, compiler);
    };
    scenario(`${name}, with ${compiler}`, configured, { on: /jest30/ });
  }
}
