import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { EACH_FAMILY, quickScenario as scenario } from '../support/project.js';
import { stageModules } from '../support/stage.js';
import { breakAndRun, checks, outside, why } from '../support/why.js';

const QUICKEST = { on: /jest30/ };
const refusal = (file) => expect.stringContaining(`A trial tried to change ${file} in the real project.`);
const FS = "const fs = require('node:fs');";
/** Like app-root-path, this package finds the project from its own real path. */
const ROOT_PATH = {
  'node_modules/root-path/index.js': "module.exports = require('path').resolve(__dirname, '../..');",
};

/** Gives the project a node_modules of its own, in place of the link to the one that all tests share. */
function ownModules(p) {
  fs.unlinkSync(p.path('node_modules'));
  stageModules(p.runner, p.path('node_modules'));
}

scenario.jestFirst(
  'old code cannot delete real files, and a test that only reads still gets its verdict',
  async (p) => {
    ownModules(p);
    const reset = (folder, word) =>
      `${FS} fs.rmSync(require('root-path') + '/${folder}', { force: true }); exports.word = '${word}';\n`;
    p.write({
      ...ROOT_PATH,
      'n.js': 'exports.n = 1;\n',
      'reset.js': reset('notes.txt', 'ok'),
      'a.test.js': "test('resets', () => { expect(require('./reset.js').word).toBe('ok'); });",
      'b.test.js': [
        FS,
        checks(
          'reads',
          `fs.readFileSync(require('root-path') + '/package.json');
        const spy = ${p.pick('jest', 'vi')}.spyOn(fs, 'writeFileSync');
        fs.writeFileSync('own.tmp', '');
        expect(spy).toHaveBeenCalledTimes(1);
        spy.mockRestore()`,
        ),
      ],
      '.gitignore': ['node_modules', '*.tmp', 'notes.txt'],
    });
    p.commit();
    p.write({ 'reset.js': reset('other.txt', 'done'), 'n.js': 'exports.n = 2;\n', 'notes.txt': 'not committed' });
    await p.result();
    expect(await why(p)).toEqual({ resets: refusal('notes.txt'), reads: ['n.js'] });
  },
  EACH_FAMILY,
);

scenario.vitestFirst(
  'a refused write counts when it is caught, made by a child, or aimed at a linked package or the node_modules above',
  async (p) => {
    const [linked, above] = [outside(), outside()];
    fs.mkdirSync(path.join(above, 'node_modules'));
    const inner = path.join(above, 'project');
    fs.renameSync(p.root, inner);
    p.root = inner;
    ownModules(p);
    fs.symlinkSync(linked, p.path('node_modules/linked'));
    const write = (file) => `try { require('node:fs').writeFileSync(${file}, ''); } catch {}`;
    const inChild = JSON.stringify(write("'node_modules/root-path/child'"));
    await breakAndRun(p, {
      ...ROOT_PATH,
      'a.test.js': checks(
        'child',
        `require('child_process').spawnSync(process.execPath, ['-e', ${inChild}], { env: {} })`,
      ),
      'b.test.js': checks('linked', write("'node_modules/linked/out'")),
      'c.test.js': checks('above', write("require('root-path') + '/../node_modules/out'")),
    });
    expect(await why(p, [], {}, [linked, above])).toEqual({
      child: refusal('node_modules/root-path/child'),
      linked: refusal(`${linked}/out`),
      above: refusal(`${above}/node_modules/out`),
    });
  },
  EACH_FAMILY,
);

scenario(
  'the repository that a worktree belongs to is protected',
  async (p) => {
    const main = outside();
    p.git('init', '--quiet', main);
    p.git('-C', main, 'commit', '--quiet', '--allow-empty', '--message=first');
    p.git('-C', main, 'worktree', 'add', '--quiet', `${main}.tree`);
    fs.renameSync(`${main}.tree/.git`, p.path('.git'));
    await breakAndRun(p, { 'a.test.js': [FS, checks('writes', `fs.writeFileSync('${main}/.git/mark', '')`)] });
    expect(await why(p, [], {}, [main])).toEqual({ writes: refusal(`${main}/.git/mark`) });
  },
  QUICKEST,
);

scenario.vitestFirst(
  'a global setup generates into the copy of node_modules/.prisma, and the tests load that',
  async (p) => {
    ownModules(p);
    p.configure({ jest: { globalSetup: './generate.cjs' }, vitest: { globalSetup: './generate.cjs' } });
    await breakAndRun(p, {
      'node_modules/@prisma/client/index.js': "module.exports = require('.prisma/client');",
      'node_modules/.prisma/client/index.js': '',
      'generate.cjs': `${FS} module.exports = async () => fs.copyFileSync('n.js', 'node_modules/.prisma/client/index.js');`,
      'a.test.js': "test('client', () => { expect(require('@prisma/client').n).toBe(1); });",
    });
    expect(await why(p)).toEqual({ client: ['n.js'] });
  },
  EACH_FAMILY,
);

scenario.jestFirst(
  "variables that hold the project's path lead to the copy, also by way of a link",
  async (p) => {
    const alias = path.join(outside(), 'alias');
    fs.symlinkSync(p.root, alias);
    const env = { INIT_CWD: p.root, PWD: alias, npm_config_local_prefix: p.root, DATA: `${alias}/data` };
    const places = `const { INIT_CWD, PWD, npm_config_local_prefix, DATA, PATH } = process.env;
      for (const folder of [INIT_CWD, PWD, npm_config_local_prefix, DATA + '/..'])
        require('node:child_process').execFileSync('touch', [folder + '/data/mark']);
      expect(PATH.split(':')).toContain(process.cwd() + '/node_modules/.bin')`;
    await breakAndRun(p, { 'data/mark': '', 'a.test.js': checks('touches', places) }, { env });
    expect(await why(p, [], { env })).toEqual({ touches: ['n.js'] });
  },
  EACH_FAMILY,
);

scenario(
  'git in a trial does not find the real repository, even with TMPDIR in the project',
  async (p) => {
    const tag = `const { spawnSync } = require('node:child_process');
      for (const cwd of ['.', require('node:os').tmpdir()])
        for (const env of [process.env, { PATH: process.env.PATH }]) spawnSync('git', ['tag', 'made'], { cwd, env })`;
    await breakAndRun(p, { 'a.test.js': checks('tags', tag) });
    p.git('tag', '--delete', 'made');
    fs.mkdirSync(p.path('own.tmp'));
    const env = { TMPDIR: p.path('own.tmp'), GIT_DIR: p.path('.git'), GIT_COMMON_DIR: p.path('.git') };
    expect(await why(p, [], { env })).toEqual({ tags: ['n.js'] });
    expect(p.git('tag')).toBe('');
  },
  QUICKEST,
);

scenario.jestFirst(
  'the caches that runners and compilers keep in the project do not count as writes to it',
  async (p) => {
    ownModules(p);
    const transform = { '\\.ts$': ['ts-jest', { diagnostics: false }], '\\.js$': 'babel-jest' };
    p.configure({ jest: { transform, cacheDirectory: p.path('node_modules/.cache/jest') } });
    const tsconfig = JSON.stringify({ compilerOptions: { lib: ['es5'], types: [] } });
    await breakAndRun(p, { 'tsconfig.json': tsconfig, 'a.test.ts': checks('typed'), 'b.test.js': checks('plain') });
    expect(await why(p)).toEqual({ typed: ['n.js'], plain: ['n.js'] });
  },
  { on: /jest30|vitest/ },
);

for (const [what, preload, named] of [
  ['fs has a function that the guard does not know', "require('fs').writeFaster = () => {};", 'fs.writeFaster'],
  [
    "the guard's self-test can write",
    "const { chmod } = process.binding('fs'); require('fs').chmodSync = (file, mode) => chmod(file, mode);",
    'fs.chmodSync gets past it',
  ],
])
  scenario(
    `no trial runs when ${what}`,
    async (p) => {
      // A program named node stands in for a later Node, whose fs differs from the start.
      const folder = outside();
      fs.writeFileSync(
        `${folder}/later.cjs`,
        `process.noDeprecation = true; process.execPath = '${folder}/node'; ${preload}`,
      );
      const start = `NODE_OPTIONS="--require ${folder}/later.cjs $NODE_OPTIONS" exec ${p.runner.node} "$@"`;
      fs.writeFileSync(`${folder}/node`, `#!/bin/sh\n${start}\n`, { mode: 0o755 });
      p.scripts({ test: `${folder}/node node_modules/.bin/jest` });
      p.write({
        'n.js': 'exports.n = 1;\n',
        'a.test.js': [FS, checks('runs', `fs.appendFileSync('${folder}/runs', 'x')`)],
      });
      p.commit();
      p.write({ 'n.js': 'exports.n = 2;\n' });
      await p.testwire(['run']);
      const { stdout, stderr } = await p.testwire(['why']);
      expect([stdout + stderr, fs.readFileSync(`${folder}/runs`, 'utf8')]).toEqual([
        expect.stringContaining(named),
        'x',
      ]);
    },
    QUICKEST,
  );
