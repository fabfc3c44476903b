import fs from 'node:fs';
import path from 'node:path';
import { expect, inject, test } from 'vitest';
import { planRun } from '../../packages/driver/src/plan.ts';
import { prefixOf } from '../../packages/driver/src/script/read.ts';

/** Plans a run in a folder with these files, and writes each step as one line. A call of a runner is in brackets. */
async function plan(files, selection = {}) {
  const root = fs.mkdtempSync(path.join(inject('stage'), 'plan-'));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  const { sequences, errors, warnings } = await planRun(root, selection);
  const describe = (step) => {
    const { call, folder, text } = step;
    const words = call && [prefixOf(step), ...call.nodeFlags, call.runner ?? 'runner', ...call.args];
    const place = path.relative(root, folder);
    return (place && `${place}: `) + (words ? `[${words.join(' ').trim()}]` : text);
  };
  return {
    steps: sequences.flatMap(({ steps }) => steps.map(describe)),
    notices: [...errors, ...warnings].map(({ code, message }) => `${code}: ${message}`),
  };
}

const withScripts = (scripts, selection) => plan({ 'package.json': { scripts } }, selection);

test.each([
  [{ test: 'TZ=UTC jest --coverage' }, ['[TZ=UTC jest --coverage]']],
  [{ test: 'cross-env A=1 "B=x y" npx vitest run' }, ['[A=1 B="x y" vitest run]']],
  [{ test: 'node --expose-gc -r ./a.js node_modules/jest/bin/jest.js -i' }, ['[--expose-gc -r ./a.js jest -i]']],
  [{ test: 'node --experimental-vm-modules $(yarn bin jest)' }, ['[--experimental-vm-modules jest]']],
  [{ test: 'export A=1 && pnpm exec jest' }, ['[export A=1 && jest]']],
  [{ test: 'A=1 npm run -s unit -- --ci', unit: 'B=2 jest' }, ['[A=1 B=2 jest --ci]']],
  [{ test: 'yarn lint && yarn unit --ci', lint: 'eslint .', unit: 'jest' }, ['yarn lint', '[jest --ci]']],
  [{ pretest: 'tsc', test: 'jest', posttest: 'eslint .' }, ['tsc', '[jest]', 'eslint .']],
  [{ test: 'run-s test:*', 'test:a': 'jest', 'test:b': 'vitest' }, ['[jest]', '[vitest]']],
  [{ test: 'cd app && jest 2>&1' }, ['app: [jest]']],
  [{ test: 'testwire run' }, ['[runner]']],
  [{ test: 'echo "Error: no test specified" && exit 1' }, ['[runner]']],
])('the scripts %j run whole', async (scripts, steps) => {
  expect(await withScripts(scripts)).toEqual({ steps, notices: [] });
});

test.each([
  ['jest | tee log', {}, '[jest]', '`| tee log`'],
  ['jest || true', {}, '[jest]', '`|| true`'],
  ['jest > log', {}, '[jest]', '`> log`'],
  ['tsc && jest', { testsOnly: true }, '[jest]', '`tsc`'],
  ['node scripts/jest.js', {}, '[runner]', '`node scripts/jest.js`'],
  ['if true; then jest; fi', {}, '[runner]', '`if true; then jest; fi`'],
  ['jest "never closed', {}, '[runner]', '`jest "never closed`'],
  ['npm test', {}, '[runner]', '`npm test`'],
])('what is left out of the script %j is named', async (script, selection, step, named) => {
  const { steps, notices } = await withScripts({ test: script }, selection);
  expect(steps).toEqual([step]);
  expect(notices).toEqual([expect.stringMatching(/^SCRIPT_NOT_RUN: /)]);
  expect(notices[0]).toContain(named);
});

test('arguments go to the runner, and --script or the name of a runner replaces the test script', async () => {
  const scripts = { test: 'jest && tsc', other: 'A=1 vitest' };
  expect((await withScripts(scripts, { args: ['-t', 'a b'] })).steps).toEqual(["[jest -t 'a b']", 'tsc']);
  expect((await withScripts(scripts, { script: 'other' })).steps).toEqual(['[A=1 vitest]']);
  expect((await withScripts(scripts, { runner: 'jest' })).steps).toEqual(['[jest]']);
  await expect(withScripts(scripts, { script: 'absent' })).rejects.toThrow('The scripts are test, other');
});

test('a package.json with a byte order mark and CRLF is read as any other', async () => {
  const text = `\ufeff${JSON.stringify({ scripts: { test: 'A=1 jest' } }, null, 2).replaceAll('\n', '\r\n')}`;
  expect((await plan({ 'package.json': text })).steps).toEqual(['[A=1 jest]']);
});

const PACKAGES = {
  'libs/a/package.json': { name: 'a', scripts: { test: 'jest' } },
  'libs/a/a.test.js': '',
  'libs/b/package.json': { name: 'b', scripts: { pretest: 'tsc', test: 'vitest' } },
  'libs/docs/package.json': { name: 'docs' },
};
const workspaces = ['libs/*'];

test.each([
  ['npm', { 'package.json': { workspaces, scripts: { test: 'npm test --workspaces --if-present' } } }],
  ['pnpm', { 'package.json': { scripts: { test: 'pnpm -r test' } }, 'pnpm-workspace.yaml': 'packages:\r\n- libs/*' }],
  ['Yarn', { 'package.json': { workspaces: { packages: workspaces } }, 'yarn.lock': '' }],
])('a workspace of %s runs each package, and a path selects its package', async (_, root) => {
  const files = { ...PACKAGES, ...root };
  expect(await plan(files)).toEqual({
    steps: ['libs/a: [jest]', 'libs/b: tsc', 'libs/b: [vitest]'],
    notices: ['NOT_MEASURED: No Jest or Vitest tests in libs/docs'],
  });
  expect((await plan(files, { args: ['libs/a/a.test.js', '--ci'] })).steps).toEqual(['libs/a: [jest a.test.js --ci]']);
  expect((await plan(files, { args: ['libs/docs'] })).notices).toEqual([
    'NO_TESTS_FOUND: No test script starts Jest or Vitest in libs/docs',
  ]);
});

test("a workspace's own script decides what else runs, and what is said", async () => {
  const root = (test) => plan({ ...PACKAGES, 'package.json': { workspaces, scripts: { test } } });
  const around = await root('build && pnpm -r test && lint');
  expect([around.steps[0], around.steps.at(-1)]).toEqual(['build', 'lint']);
  expect((await root('turbo run test')).notices[0]).toMatch(/^SCRIPT_NOT_RUN: .*`turbo run test`/);
  expect((await root('npm test --workspaces')).notices[0]).toMatch(/^NONZERO_EXIT: .*libs\/docs has no test script/);
  expect((await root('vitest')).steps).toEqual(['[vitest]']);
});
