import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { REPO } from '../../../test/support/runners.js';
import { initProject } from '../src/init.ts';

const WORKSPACE = {
  'nx.json': '{}',
  'jest.config.cjs': 'module.exports = async () => ({ projects: await getJestProjectsAsync() });',
  'vitest.config.mjs': "export default { test: { projects: ['**/vite.config.mjs'] } };",
  'packages/a/package.json': '{ "name": "a" }',
  'packages/a/jest.config.cjs': 'module.exports = {};',
  'packages/no-config/package.json': '{ "name": "no-config", "devDependencies": { "jest": "*" } }',
  'libs/group/b/project.json': '{}',
  'libs/group/b/vite.config.mjs': 'export default { test: {} };',
  'libs/no-tests/project.json': '{}',
  'libs/no-tests/vite.config.mjs': 'export default {};',
};

/** Runs `init` with this test script at the root, and returns the configs that then list the reporter. */
async function configsAfterInit(script) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'testwire-nx-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const manifest = JSON.stringify({ name: 'root', workspaces: ['packages/*'], scripts: { test: script } });
  const files = { ...WORKSPACE, 'package.json': manifest, 'node_modules/testwire/package.json': '{}' };
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  }
  for (const [name, folder] of Object.entries({ jest: 'jest30', vitest: 'vitest4' }))
    fs.symlinkSync(path.join(REPO, 'test/runners', folder, 'node_modules', name), `${root}/node_modules/${name}`);
  const setup = await initProject({ cwd: root, agents: [], dryRun: false });
  return setup.files
    .map((file) => file.path)
    .filter(
      (name) => name.includes('.config.') && fs.readFileSync(path.join(root, name), 'utf8').includes('testwire/'),
    );
}

test("under Nx, each project's own config gets the reporter", async () => {
  expect(await configsAfterInit('nx run-many -t test')).toEqual([
    'jest.config.cjs',
    'vitest.config.mjs',
    'packages/a/jest.config.cjs',
    'libs/group/b/vite.config.mjs',
  ]);
});

test("a test script that starts the runners itself is served by the root's configs, also beside nx.json", async () => {
  expect(await configsAfterInit('jest && vitest run')).toEqual(['jest.config.cjs', 'vitest.config.mjs']);
});
