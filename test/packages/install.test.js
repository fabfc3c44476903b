import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, inject, test } from 'vitest';
import { buildJsonSchema } from '../../packages/cli/src/entries/json-schema.ts';
import { Child } from '../support/child.js';
import { REPO } from '../support/runners.js';

const FOLDERS = {
  testwire: '.',
  core: 'packages/core',
  jest: 'packages/jest-reporter',
  vitest: 'packages/vitest-reporter',
};
const VERSIONS = { jest: 'jest@30.5.2', vitest: 'vitest@4.1.12' };
const { packageManager } = JSON.parse(fs.readFileSync(path.join(REPO, 'package.json'), 'utf8'));
// What the package manager that runs these tests has set would steer the ones that they start.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|NODE_PATH|VITEST|NODE_ENV)/i.test(name)),
);
Object.assign(env, { npm_config_audit: 'false', npm_config_fund: 'false', npm_config_update_notifier: 'false' });
// This also reaches the install that npm makes in order to build a package from git.
env.npm_config_prefer_offline = 'true';
const tarballs = {};
let copy;

const exec = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd, env, maxBuffer: 1e8 });
const folder = () => fs.mkdtempSync(path.join(inject('stage'), 'install-'));
const asAgent = (cwd, line) =>
  new Child('sh', ['-c', line], { cwd, env: { ...env, NODE_EXTRA_CA_CERTS: undefined, AI_AGENT: 'test' } }).exited;

function project(manifest) {
  const root = folder();
  fs.writeFileSync(path.join(root, 'package.json'), JSON.stringify({ name: 'sample', private: true, ...manifest }));
  fs.writeFileSync(
    path.join(root, 'a.test.js'),
    "test('fails', () => { expect(1).toBe(2); });\ntest('passes', () => {});\n",
  );
  return root;
}

function configure(root, reporters) {
  fs.writeFileSync(path.join(root, 'jest.config.cjs'), `module.exports = { reporters: ['${reporters.jest}'] };`);
  fs.writeFileSync(
    path.join(root, 'vitest.config.mjs'),
    `export default { test: { globals: true, reporters: ['${reporters.vitest}'] } };`,
  );
}

/** Under each runner the stream arrives, and its rerun command works as printed. */
async function expectBothWork(root, launcher) {
  for (const command of ['jest', 'vitest run']) {
    const [{ rerun }] = (await asAgent(root, `${launcher} ${command}`)).complete().data.failures;
    expect(rerun).toMatch(new RegExp(`^${launcher} ${command} `));
    expect((await asAgent(root, rerun)).complete().data.summary).toMatchObject({ failed: 1, passed: 0 });
  }
}

// Packed from a copy of the sources, as a clone would be, with the build that the other tests use.
beforeAll(async () => {
  copy = folder();
  const { stdout } = await exec(REPO, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const name of stdout.split('\0').filter((file) => file && fs.existsSync(path.join(REPO, file))))
    fs.cpSync(path.join(REPO, name), path.join(copy, name));
  for (const args of [
    ['init'],
    ['add', '--all'],
    ['-c', 'user.name=test', '-c', 'user.email=test@example.test', 'commit', '--message=copy'],
  ])
    await exec(copy, 'git', ...args);
  for (const [name, from] of Object.entries(FOLDERS)) {
    fs.cpSync(path.join(REPO, from, 'dist'), path.join(copy, from, 'dist'), { recursive: true });
    tarballs[name] = path.join(folder(), `${name}.tgz`);
    await exec(
      path.join(copy, from),
      'corepack',
      'pnpm',
      '--config.ignore-scripts=true',
      'pack',
      '--out',
      tarballs[name],
    );
  }
});

test.each(Object.keys(FOLDERS))('the %s package passes publint and attw', async (name) => {
  const bin = (tool) => path.join(REPO, 'test/node_modules/.bin', tool);
  expect((await exec(copy, bin('publint'), 'run', '--strict', tarballs[name])).stdout).toContain('All good');
  await exec(copy, bin('attw'), tarballs[name], '--profile', 'esm-only');
  expect((await exec(copy, 'tar', '-tzf', tarballs[name])).stdout).toMatch(/LICENSE\n/);
});

test('the reporters and core install from their tarballs with npm', async () => {
  const root = project();
  await exec(
    root,
    'npm',
    'install',
    '--save-dev',
    '--prefer-offline',
    ...Object.values(VERSIONS),
    tarballs.core,
    tarballs.jest,
    tarballs.vitest,
  );
  configure(root, { jest: '@testwire/jest-reporter', vitest: '@testwire/vitest-reporter' });
  await expectBothWork(root, 'npx');
  const script =
    "import * as core from '@testwire/core'; import schema from '@testwire/core/schema.json' with { type: 'json' }; console.log(Object.keys(core).join(), schema.anyOf.length)";
  expect((await exec(root, 'node', '--input-type=module', '--eval', script)).stdout).toBe(
    'readMessages,readResults 13\n',
  );
  const published = fs.readFileSync(path.join(root, 'node_modules/@testwire/core/dist/schema.json'), 'utf8');
  expect(JSON.parse(published)).toEqual(buildJsonSchema());
});

test('every package installs from its tarball with pnpm', async () => {
  const root = project({ packageManager });
  await exec(
    root,
    'corepack',
    'pnpm',
    'add',
    '--save-dev',
    '--prefer-offline',
    ...Object.values(VERSIONS),
    ...Object.values(tarballs),
  );
  fs.writeFileSync(path.join(root, 'node_modules/.bin/pnpm'), '#!/bin/sh\nexec corepack pnpm "$@"\n', { mode: 0o755 });
  env.PATH += path.delimiter + path.join(root, 'node_modules/.bin');
  configure(root, { jest: '@testwire/jest-reporter', vitest: 'testwire/vitest' });
  await expectBothWork(root, 'pnpm exec');
  expect((await asAgent(root, 'pnpm exec testwire run jest')).complete().data.failures[0].rerun).toMatch(
    /^pnpm exec testwire run jest /,
  );
});

test('the root package installs from a git URL', async () => {
  const root = project();
  await exec(
    root,
    'npm',
    'install',
    '--save-dev',
    '--prefer-offline',
    ...Object.values(VERSIONS),
    `git+file://${copy}`,
  );
  configure(root, { jest: 'testwire/jest', vitest: 'testwire/vitest' });
  await expectBothWork(root, 'npx');
  expect((await asAgent(root, 'npx testwire run vitest')).complete().data.summary.failed).toBe(1);
});

test("under Yarn 4 with Plug'n'Play, reruns work from a package whose runner is at the root", async () => {
  const root = project({
    workspaces: ['lib'],
    devDependencies: { jest: '30.5.2', testwire: `file:${tarballs.testwire}` },
  });
  const lib = path.join(root, 'lib');
  const { stdout: registry } = await exec(root, 'npm', 'config', 'get', 'registry');
  fs.mkdirSync(lib);
  fs.renameSync(path.join(root, 'a.test.js'), path.join(lib, 'a.test.js'));
  const files = {
    '.yarnrc.yml': JSON.stringify({
      npmRegistryServer: registry.trim(),
      unsafeHttpWhitelist: [new URL(registry).hostname],
      enableImmutableInstalls: false,
      enableScripts: false,
      enableTelemetry: false,
    }),
    'yarn.lock': '',
    'lib/package.json': JSON.stringify({ name: 'lib', scripts: { jest: 'echo this is not the runner' } }),
    'lib/jest.config.cjs':
      "module.exports = { transform: {}, reporters: [require.resolve('testwire/jest', { paths: ['..'] })] };",
    yarn: `#!/bin/sh\nexec node ${REPO}/test/node_modules/@yarnpkg/cli-dist/bin/yarn.js "$@"\n`,
  };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(root, name), text, { mode: 0o755 });
  await exec(root, './yarn', 'install');
  const inLib = async (line) => (await asAgent(lib, `PATH=${root}:$PATH; ${line}`)).complete().data;
  for (const command of ['jest', 'testwire run']) {
    const [{ rerun }] = (await inLib(`yarn run -T -B ${command}`)).failures;
    expect(rerun).toMatch(new RegExp(`^yarn run -T -B ${command} `));
    expect((await inLib(rerun)).summary).toMatchObject({ failed: 1, passed: 0 });
  }
});
