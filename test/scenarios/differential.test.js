// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are shell text
import { describe, test } from 'vitest';
import { compareWithNpm, generateScripts, wrapper } from '../support/differential.js';
import { runnersFor } from '../support/runners.js';

// Each row is a test script, the steps that it runs, and what else its project has. `node step <name> [exit code]` notes
// its folder, arguments and environment. So does the one test, under the name "test". It fails if RED is set.

const wrap = (how, prepare) => ({ files: { 'wrap.js': wrapper(how, prepare) } });
const shellFile = (...lines) => ({ files: { 'ci.sh': ['#!/bin/sh', ...lines] } });
const REPLACE = "env.NODE_OPTIONS = '--no-warnings';";
const BY_PATH = "args.unshift(require.resolve('jest/bin/jest')); program = process.execPath;";
const DASHED = { env: { 'INPUT_MY-KEY': 'a b' } };

const JEST = {
  'pre and post scripts': [
    ['jest', 'pre test post', { scripts: { pretest: 'node step pre', posttest: 'node step post' } }],
    ['jest --ci', 'pre', { scripts: { pretest: 'node step pre 4', posttest: 'node step post' } }],
    ['node step unit', 'unit post', { scripts: { posttest: 'node step post 5' } }],
    [
      'node step main',
      'pre main',
      { scripts: { pretest: 'cd "$INIT_CWD/packages/a" && export A=1 && node step pre' } },
    ],
  ],
  operators: [
    ['node step lint 2 && jest', 'lint'],
    ['RED=1 jest || node step rescue', 'test rescue'],
    ['node step cached || jest', 'cached'],
    ['node step a 3; node step b', 'a b'],
    ['RED=1 jest & node step beside; wait', 'beside test', { unordered: true }],
    ['node step a 6 & wait $! && jest', 'a'],
    ['! node step a && jest', 'a'],
    ['if node step a 1; then jest; else exit 7; fi', 'a'],
    ['set -e; node step a 3; jest', 'a'],
    ["trap 'node step cleanup' EXIT; exit 9", 'cleanup'],
    ['no-such-program && jest', ''],
    ['node step a # && jest', 'a'],
  ],
  'output that a later step reads': [
    ['RED=1 jest 2>&1 | grep -q "Tests: *1 failed" && node step found', 'test found'],
    [`jest --json >out.tmp && grep -q '"numPassedTests":1' out.tmp && node step found`, 'test found'],
    ['jest 2>err.tmp; grep -q "1 passed" err.tmp && node step found', 'test found'],
    ['node step a 3 | cat', 'a'],
  ],
  'folders and variables': [
    ['(cd packages/a && export MODE="a b" && jest) && node step outside', 'test outside'],
    ['cd packages/a; node step inside; cd ../..; node step outside', 'inside outside'],
    ['for each in 1 2; do N=$each node step "n$each"; done', 'n1 n2'],
    ['set -a; . ./vars; node step a', 'a', { files: { vars: ['DATABASE=test'] } }],
    ['NODE_OPTIONS= node step empty; unset NODE_OPTIONS; node step unset', 'empty unset'],
    ['NODE_OPTIONS="${NODE_OPTIONS:---no-warnings}" jest', 'test'],
    ['NODE_OPTIONS="$NODE_OPTIONS --no-warnings" node step a', 'a', { env: { NODE_OPTIONS: '--no-deprecation' } }],
    ['node step npmrc && jest', 'npmrc test', { files: { '.npmrc': ['node-options=--no-warnings'] } }],
    ['env -i PATH="$PATH" jest', 'test'],
    ['env MY-KEY=1 node step a', 'a'],
    ["bash -c 'helper() { :; }; export -f helper; node step function'", 'function'],
    ['NODE_OPTIONS=--no-warnings jest', 'test', DASHED],
    ['node step bash', 'bash', { ...DASHED, files: { '.npmrc': ['script-shell=bash'] } }],
    ['SAVED_PATH="$PATH" PATH="/opt/none:$PATH" jest', 'test'],
  ],
  wrappers: [
    ['node wrap jest', 'test', wrap('spawn', REPLACE)],
    ['RED=1 node wrap by-path', 'test', wrap('spawnSync', REPLACE + BY_PATH)],
    ['node wrap node step only-path', 'only-path', wrap('spawnSync', 'env = { PATH: env.PATH };')],
    ['node wrap node step elsewhere', 'elsewhere', wrap('spawn', "process.chdir('packages/a');")],
    // As dotenv does, this wrapper leaves a variable alone that is set already.
    ['node wrap jest --ci', 'test', wrap('spawn', "env.NODE_OPTIONS ??= '--no-warnings';")],
    // As `c8 --100` does, this one fails after tests that passed.
    ['node wrap jest -i', 'test', wrap('spawnSync', "process.on('exit', () => { process.exitCode = 1; });")],
    ['node wrap sh -c "node step shell 2" && jest', 'shell', wrap('spawn')],
    [
      'node wrap sh -c "node step lint & node step unit 1; wait; exit 1"',
      'lint unit',
      { ...wrap('spawn'), unordered: true },
    ],
  ],
  'shell script files': [
    ['./ci.sh', 'a', shellFile('set -eu', 'cd packages/a', 'exec node step a')],
    ['sh ci.sh 8', 'a', shellFile('node step a "$1" || exit', 'jest')],
    ['sh ./ci.sh', 'test', shellFile('export NODE_OPTIONS="${NODE_OPTIONS:---no-warnings}"', 'jest')],
    [
      'sh tools/ci.sh',
      'a',
      {
        files: {
          'tools/ci.sh': ['. "$(dirname "$0")/vars.sh"', 'node step a'],
          'tools/vars.sh': ['export NODE_OPTIONS="${NODE_OPTIONS:---no-warnings}"'],
        },
      },
    ],
    ['. ./ci.sh; node step sourced', 'sourced', shellFile(': "${NODE_OPTIONS=--no-warnings}"', 'export NODE_OPTIONS')],
  ],
  'package managers': [
    ['npm run unit -- --ci', 'pre test', { scripts: { preunit: 'node step pre', unit: 'jest' } }],
    ['$npm_execpath run lint && jest', 'lint', { scripts: { lint: 'node step lint 2' } }],
    ['npx jest', 'test'],
    ['npm test -w a', 'test', { packages: { a: { test: 'jest' }, b: { test: 'node step left-out 1' } } }],
    [
      'npm run lint && npm run unit --workspaces --if-present',
      'lint test c',
      {
        scripts: { lint: 'node step lint' },
        packages: { a: { unit: 'RED=1 jest' }, b: {}, c: { unit: 'node step c' } },
      },
    ],
  ],
  'programs that call the API': [
    ['RED=1 node api', 'test', { files: { 'api.js': "require('jest').run();" } }],
    [
      'node api',
      'test test after',
      {
        files: {
          'api.js': [
            "const run = () => require('jest').runCLI({ runInBand: true }, [__dirname]);",
            "run().then(() => { process.env.RED = '1'; return run(); })",
            "  .then(() => require('node:child_process').execSync('node step after'));",
          ],
        },
      },
    ],
  ],
  'runners that run nothing, and several runners': [
    ['node step "v$(jest --version)"', undefined],
    ['jest --listTests | grep -q one.test.js && node step listed', 'listed'],
    ['RED=1 jest; jest', 'test test'],
  ],
  'scripts that call testwire': [
    ['node step before && testwire run', 'before test'],
    ['testwire run --script unit', 'unit test', { scripts: { unit: 'node step unit && RED=1 jest' } }],
  ],
  'a reporter in the config': [['MODE=ci jest && node step after', 'test after', { listed: true }]],
};

const VITEST = {
  Vitest: [
    ['NODE_OPTIONS=--no-warnings vitest run && node step after', 'test after'],
    ['RED=1 vitest 2>&1 | grep -q "1 failed" && node step found', 'test found'],
    ['vitest list --filesOnly | grep -q one.test.js && node step listed', 'listed'],
    [
      'node api.mjs',
      'test',
      {
        files: {
          'api.mjs': [
            "import { startVitest } from 'vitest/node';",
            "await (await startVitest('test', [], { watch: false })).close();",
          ],
        },
      },
    ],
  ],
};

function compare(runnerName, title, script) {
  const [runner] = runnersFor({ on: new RegExp(runnerName) });
  test.skipIf(!runner)(title, () => compareWithNpm(runner, script));
}

for (const [runnerName, groups] of Object.entries({ jest30: JEST, vitest4: VITEST }))
  for (const [group, rows] of Object.entries(groups))
    describe(group, () => {
      for (const [text, ran, more] of rows) compare(runnerName, text, { test: text, ran, ...more });
    });

// For a longer search: DIFFERENTIAL_SEED=7 DIFFERENTIAL_SCRIPTS=200 npx vitest run differential -t generated
const { DIFFERENTIAL_SEED = 1, DIFFERENTIAL_SCRIPTS = 3 } = process.env;

describe(`generated from seed ${DIFFERENTIAL_SEED}`, () => {
  for (const script of generateScripts(Number(DIFFERENTIAL_SEED), Number(DIFFERENTIAL_SCRIPTS)))
    compare('jest30', `${script.test} ${JSON.stringify({ ...script.scripts, ...script.env })}`, script);
});
