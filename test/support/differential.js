// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are shell text
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect } from 'vitest';
import { codes } from './child.js';
import { Project } from './project.js';

/** Each shell sets these for itself, and the `node` shim is a shell script. */
const SHELL_VARIABLES = ['_', 'SHLVL', 'PWD'];

/** Code that notes how its process was started. */
const note = (project, name) =>
  `fs.appendFileSync(${JSON.stringify(project.path('steps.tmp'))}, JSON.stringify({ name: ${name}, cwd: process.cwd(), argv: process.argv, execArgv: process.execArgv, env: process.env }) + '\\n');`;

/** The files of a package: one test, which fails if RED is set, and `node step <name> [exit code]`. */
function writePackage(project, folder) {
  const write = (name, content) => project.write({ [path.join(folder, name)]: content });
  write('one.test.js', [
    project.pick("const fs = require('node:fs');", "import fs from 'node:fs';"),
    `test('one', () => { ${note(project, "'test'")} expect(process.env.RED).toBeUndefined(); });`,
  ]);
  write('step.js', [
    "const fs = require('node:fs');",
    note(project, 'process.argv[2]'),
    'process.exitCode = Number(process.argv[3] ?? 0);',
  ]);
  const cacheDirectory = path.join(project.root, '../jest-cache');
  if (project.isJest)
    write(
      'jest.config.cjs',
      `module.exports = ${JSON.stringify({ transform: {}, cacheDirectory, testRegex: 'one.test.js$', testPathIgnorePatterns: ['<rootDir>/packages/'] })};`,
    );
  else write('vitest.config.mjs', "export default { test: { globals: true, include: ['one.test.js'] } };");
}

function projectFor(runner, { test, scripts, files = {}, packages, listed }) {
  const project = new Project(runner);
  const workspaces = packages && ['packages/*'];
  project.write({ 'package.json': JSON.stringify({ ...JSON.parse(project.read('package.json')), workspaces }) });
  project.scripts({ test, ...scripts });
  writePackage(project, '.');
  for (const [name, own] of Object.entries(packages ?? { a: {} })) {
    writePackage(project, `packages/${name}`);
    project.write({ [`packages/${name}/package.json`]: JSON.stringify({ name, scripts: own }) });
  }
  if (listed) project.configure({ jest: { transform: {}, roots: ['packages/a'] } });
  project.write({ 'steps.tmp': '', ...files });
  for (const name of Object.keys(files).filter((file) => file.endsWith('.sh'))) fs.chmodSync(project.path(name), 0o755);
  return project;
}

/** Takes out the three things that lead a process to the spool. This does not use the product's own code for it. */
function withoutSpool({ TESTWIRE_SPOOL: spool, ...env }) {
  if (!spool) return env;
  const option = `--require "${spool}/attach.cjs"`;
  if (env.NODE_OPTIONS === option) delete env.NODE_OPTIONS;
  else if (env.NODE_OPTIONS) env.NODE_OPTIONS = env.NODE_OPTIONS.replace(` ${option}`, '');
  if (env.PATH) env.PATH = env.PATH.replace(`${spool}/bin:`, '');
  return env;
}

/** What each step and test noted, in a form that does not depend on the project's folder. */
function stepsOf(project, { unordered }) {
  const lines = project.read('steps.tmp').replaceAll(project.root, '<root>').split('\n').slice(0, -1);
  const steps = lines.map((line) => {
    const step = JSON.parse(line);
    for (const name of SHELL_VARIABLES) delete step.env[name];
    return step.name === 'test' ? step : { ...step, env: withoutSpool(step.env) };
  });
  return unordered ? steps.toSorted((a, b) => (a.name + a.cwd).localeCompare(b.name + b.cwd)) : steps;
}

/**
 * Runs a script with `npm test` and with `testwire run`, in two projects that are alike, and compares them.
 * `ran` names the steps that `npm test` has to run, so that a script which is broken on both sides cannot pass.
 * `unordered` is for steps that run at the same time, and `listed` puts the reporter in the config.
 */
export async function compareWithNpm(runner, script) {
  const [plain, joined] = [projectFor(runner, script), projectFor(runner, script)];
  const options = { env: { npm_config_offline: 'true', ...script.env } };
  const [npm, testwire] = await Promise.all([
    plain.spawn('npm', ['test'], options).exited,
    joined.testwire(['run'], options),
  ]);
  const [expected, steps] = [stepsOf(plain, script), stepsOf(joined, script)];
  const names = (all) => all.map(({ name }) => name).join(' ');
  if (script.ran !== undefined) expect(names(expected), npm.stdout + npm.stderr).toBe(script.ran);
  expect(names(steps), testwire.stdout + testwire.stderr).toBe(names(expected));
  expect(steps).toEqual(expected);

  const tests = expected.filter(({ name }) => name === 'test');
  const failed = tests.filter(({ env }) => env.RED).length;
  const { ok, headline, errors = [], data } = testwire.complete();
  expect(ok, headline).toBe(npm.code === 0 && !failed && tests.length > 0);
  expect(testwire.code, headline).toBe(npm.code || (ok ? 0 : 1));
  expect(data.summary, headline).toMatchObject({ passed: tests.length - failed, failed });
  if (!failed && !ok) expect(codes(errors)).toEqual([npm.code ? 'NONZERO_EXIT' : 'NO_TESTS_FOUND']);
}

/** A program that starts its arguments, as `cross-env` and `c8` do. `prepare` is code that may change `env`, `program` and `args`. */
export const wrapper = (how, prepare = '') => [
  "const { spawn, spawnSync } = require('node:child_process');",
  'let [env, program, ...args] = [{ ...process.env }, ...process.argv.slice(2)];',
  prepare,
  how === 'spawnSync'
    ? "process.exitCode = spawnSync(program, args, { env, stdio: 'inherit' }).status;"
    : "spawn(program, args, { env, stdio: 'inherit' }).on('exit', (code) => { process.exitCode = code; });",
];

const PREFIXES = [
  '',
  'MODE="a b" ',
  'NODE_OPTIONS=--no-warnings ',
  'NODE_OPTIONS="${NODE_OPTIONS:---no-deprecation}" ',
  'NODE_OPTIONS= ',
  'env MY-KEY=1 ',
  'env -i PATH="$PATH" ',
  'node "$INIT_CWD/wrap.js" ',
  'node "$INIT_CWD/wrap-sync.js" ',
];
const SETTINGS = [
  'true',
  'set -e',
  'cd packages/a',
  'export MODE=ci',
  'export NODE_OPTIONS=--trace-warnings',
  'unset NODE_OPTIONS',
  'PATH="$PATH:/opt/none"',
];
const SHAPES = [
  (command) => command,
  (command) => `(${command})`,
  (command) => `(cd "$INIT_CWD/packages/a" && ${command})`,
  (command) => `${command} 2>&1 | cat`,
  (command) => `${command} >out.tmp 2>&1`,
  (command) => `{ ${command} & wait $!; }`,
  (command) => `sh -c '${command}'`,
  (command) => `bash -c '${command}'`,
];

/** Scripts with one call of Jest among other steps. The same seed gives the same scripts. */
export function generateScripts(seed, count) {
  const oneOf = (values) => fc.constantFrom(...values);
  const dressed = (command) =>
    fc.tuple(oneOf(SHAPES), oneOf(PREFIXES), command).map(([shape, prefix, text]) => shape(prefix + text));
  const step = (name) => dressed(oneOf([0, 0, 0, 3]).map((code) => `node step ${name} ${code}`));
  const then = oneOf([' && ', ' && ', '; ', ' || ']);
  const chain = fc.tuple(
    oneOf(SETTINGS),
    oneOf(['; ', ' && ']),
    step('before'),
    then,
    dressed(oneOf(['jest', 'env RED=1 jest'])),
    then,
    step('after'),
  );
  const script = fc.record({
    test: chain.map((parts) => parts.join('')),
    scripts: fc.record({ pretest: step('pre'), posttest: step('post') }, { requiredKeys: [] }),
    env: oneOf([{}, { NODE_OPTIONS: '--max-old-space-size=900' }, { 'INPUT_MY-KEY': '1' }]),
    files: fc.constant({
      'wrap.js': wrapper('spawn', "env.NODE_OPTIONS = '--no-warnings';"),
      'wrap-sync.js': wrapper('spawnSync', "env.MODE = 'wrapped';"),
    }),
  });
  return fc.sample(script, { seed, numRuns: count, unbiased: true });
}
