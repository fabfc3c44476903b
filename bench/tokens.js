import fs from 'node:fs';
import path from 'node:path';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { FAMILIES, Project, table } from './project.js';

// The suite is the one that the npm package zod 3.25 ships (MIT, by Colin McDonnell and contributors).
const ZOD = path.join(import.meta.dirname, 'node_modules/zod3/src/v3');

const BUGS = {
  none: ['src/types.ts', '', ''],
  narrow: ['src/types.ts', '!uuidRegex.test(input.data)', '!uuidRegex.test(input.data + "0")'],
  throws: ['src/types.ts', '!ctx.common.issues.length', '!ctx.common.issue.length'],
  'wrong values': ['src/helpers/parseUtil.ts', 'message: errorMessage,', 'message: errorMessage.toLowerCase(),'],
  'bad import': ['src/helpers/parseUtil.ts', '../errors.js', '../error-map.js'],
};

export function zodProject(runner) {
  const names = fs
    .readdirSync(ZOD, { recursive: true })
    .filter((name) => name.endsWith('.ts') && !/benchmarks|language-server/.test(name));
  const moduleNameMapper = {
    '^vitest$': '<rootDir>/globals.cjs',
    '^zod/v3$': '<rootDir>/src/index.ts',
    '^(\\..*)\\.js$': '$1',
  };
  return new Project(runner, {
    ...Object.fromEntries(names.map((name) => [`src/${name}`, fs.readFileSync(path.join(ZOD, name))])),
    'globals.cjs': 'module.exports = { test, expect };',
    'babel.config.json': JSON.stringify({
      presets: ['@babel/preset-typescript'],
      plugins: ['@babel/plugin-transform-modules-commonjs'],
    }),
    'jest.config.cjs': `module.exports = ${JSON.stringify({ moduleNameMapper, cacheDirectory: '<rootDir>/node_modules/.jest' })};`,
    'vitest.config.mjs':
      "export default { test: { alias: { 'zod/v3': import.meta.dirname + '/src/index.ts' }, isolate: false, pool: 'threads' } };",
  });
}

/** Heartbeats are left out: they count the machine's speed, not the format's cost. */
const count = ({ stdout, stderr }) => encode(stdout.replace(/^.*"running":.*\n/gm, '') + stderr).length;

export function tokens() {
  const rows = [];
  for (const runner of FAMILIES) {
    const project = zodProject(runner);
    for (const [bug, [file, before, after]] of Object.entries(BUGS)) {
      const original = project.read(file);
      project.write({ [file]: original.replace(before, after) });
      fs.rmSync(project.path('.testwire'), { recursive: true, force: true });
      const ours = project.run('ours');
      const { problems = 0 } = JSON.parse(ours.stdout.trim().split('\n').at(-1)).data.summary;
      const theirs = count(project.run('agent'));
      fs.rmSync(project.path('.testwire'), { recursive: true, force: true });
      const brief = count(project.run('ours', { env: { TESTWIRE_BRIEF: '1' } }));
      rows.push({
        runner: runner.name,
        bug,
        failures: problems,
        'its agent reporter': theirs,
        brief,
        ordinary: count(ours),
      });
      project.write({ [file]: original });
    }
  }
  table("Tokens (o200k) on zod's suite, stdout and stderr together", rows);
}
