import { expect } from 'vitest';
import { EACH_FAMILY, passes, scenario } from '../support/project.js';

const JEST = { on: /jest30/ };
const env = { TESTWIRE_BUDGET: '0' };

const TYPESCRIPT = {
  'tsconfig.json': JSON.stringify({
    compilerOptions: { module: 'commonjs', target: 'es2022', lib: ['es5'], types: [] },
  }),
  'src/user.ts': [
    'interface User { address?: { city: string } }',
    '',
    'export const city = (user: User) => user.address!.city;',
  ],
  'user.test.ts': [
    'declare const test: any;',
    "import { city } from './src/user';",
    "test('city', () => {",
    '  city({});',
    '});',
  ],
  'src/broken.ts': ['export const a = 1;', '', 'export const b = (;', '', 'export const c = 2;'],
  'broken.test.ts': ['declare const test: any;', "import './src/broken';", "test('t', () => {});"],
};

const byFile = ({ data }) => Object.fromEntries(data.failures.map((failure) => [failure.file, failure]));

function expectTypeScriptPlaces(files) {
  expect(files['user.test.ts']).toMatchObject({
    line: 4,
    error: { type: 'TypeError' },
    source: { file: 'src/user.ts', line: 3 },
  });
  expect(files['broken.test.ts']).toMatchObject({ kind: 'load', source: { file: 'src/broken.ts', line: 3 } });
  expect(files['broken.test.ts'].error.message).toMatch(/^.*Expression expected\.?$/);
}

scenario(
  'ts-jest: every type error of a file is given, with its explanation',
  async (p) => {
    p.configure({ jest: { transform: { '\\.ts$': 'ts-jest' } } });
    p.write({
      ...TYPESCRIPT,
      'src/types.ts': [
        "const text = { n: 'one' };",
        'export const a: { n: number } = text;',
        'export const b: string = 1;',
      ],
      'types.test.ts': ['declare const test: any;', "import './src/types';", "test('t', () => {});"],
    });
    const files = byFile(await p.result([], { env }));
    expectTypeScriptPlaces(files);
    expect(files['types.test.ts']).toMatchObject({
      source: { file: 'src/types.ts', line: 2 },
      error: {
        type: 'TSError',
        message: expect.stringMatching(/TS2322.*\n.*property 'n' are incompatible/),
        others: [{ stack: 'src/types.ts:3:14' }],
      },
    });
  },
  JEST,
);

scenario(
  '@swc/jest: frames and syntax errors are at their lines',
  async (p) => {
    p.configure({ jest: { transform: { '\\.ts$': '@swc/jest' } } });
    p.write(TYPESCRIPT);
    expectTypeScriptPlaces(byFile(await p.result([], { env })));
  },
  JEST,
);

scenario(
  'native modules: a bad import has its line, and the rerun has the flag for Node',
  async (p) => {
    p.configure({ jest: { transform: {}, testMatch: ['**/*.test.mjs'] } });
    p.write({
      'f.mjs': ['', 'export const f = () => null.x;'],
      'throws.test.mjs': ["import { f } from './f.mjs';", "test('t', () => { f(); });"],
      'export.test.mjs': ['', "import { g } from './f.mjs';", passes()],
      'moved.test.mjs': ['', "import './moved.mjs';", passes()],
      'between.mjs': ["import './f.mjs';", "import './typo.mjs';"],
      'typo.mjs': ['export const a = 1;', '', 'export const b = ;'],
      'syntax.test.mjs': ["import './between.mjs';", passes()],
    });
    const files = byFile(await p.result([], { env: { ...env, NODE_OPTIONS: '--experimental-vm-modules' } }));
    expect(files).toMatchObject({
      'throws.test.mjs': { line: 2, source: { file: 'f.mjs', line: 2 } },
      'export.test.mjs': { kind: 'load', line: 2 },
      'moved.test.mjs': { kind: 'load', line: 2 },
      'syntax.test.mjs': { kind: 'load', source: { file: 'typo.mjs', line: 3 } },
    });
    expect((await p.shell(files['throws.test.mjs'].rerun)).complete().data.summary.failed).toBe(1);
  },
  { on: /jest/ },
);

scenario(
  'an error while `setupFiles` run has the lines of the source',
  async (p) => {
    p.configure({ jest: { setupFiles: ['./setup.js'] } });
    p.write({
      'connect.js': ['export function connect() {', '', '', '', "  throw new Error('no database');", '}'],
      'setup.js': ["import { connect } from './connect.js';", ...Array(8).fill(''), 'connect();'],
      'a.test.js': passes(),
      'b.test.js': passes(),
    });
    for (const flag of ['--runInBand', '--maxWorkers=2']) {
      const { failures } = (await p.result([flag])).data;
      expect(failures).toMatchObject([{ kind: 'load', count: 2, source: { file: 'connect.js', line: 5 } }]);
      expect(failures[0].error.stack).toMatch(/connect\.js:5:9\n.*setup\.js:10:/);
    }
  },
  { on: /jest/ },
);

scenario(
  'jsdom: errors of the DOM and of listeners are placed in the test',
  async (p) => {
    p.configure({ jest: { testEnvironment: 'jsdom' }, vitest: { environment: 'jsdom' } });
    p.write({
      'a.test.js': [
        "test('selector', () => { document.querySelector('[['); });",
        "test('listener', () => { const b = document.createElement('b');",
        "  b.onclick = () => { throw new Error('in the listener'); }; b.click(); });",
      ],
    });
    const { failures } = (await p.result()).data;
    expect(failures.map(({ line, error }) => `${line} ${error.type}: ${error.message}`).sort()).toEqual([
      "1 SyntaxError: '[[' is not a valid selector",
      '3 Error: in the listener',
    ]);
  },
  EACH_FAMILY,
);

scenario(
  'a custom runner that gives null as the error of a passing file is green',
  async (p) => {
    p.configure({ jest: { runner: './runner.cjs' } });
    p.write({
      'a.test.js': "test('t', () => {});",
      'runner.cjs': `module.exports = class {
        async runTests([test], watcher, onStart, onResult) {
          const one = { ancestorTitles: [], title: 't', fullName: 't', status: 'passed', failureMessages: [], failureDetails: [] };
          const counts = { numPassingTests: 1, numFailingTests: 0, numPendingTests: 0 };
          const snapshot = { added: 0, matched: 0, unchecked: 0, unmatched: 0, updated: 0, uncheckedKeys: [] };
          await onStart(test);
          await onResult(test, { ...counts, snapshot, perfStats: {}, testFilePath: test.path, testResults: [one], testExecError: null });
        }
      };`,
    });
    expect(await p.result()).toMatchObject({ ok: true, headline: '1 test passed' });
  },
  JEST,
);
