import { expect } from 'vitest';
import { affected, failedFiles } from './affected.js';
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
