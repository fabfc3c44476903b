import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { APPS, REPO, RUNNERS } from './runners.js';

const PACKAGES = {
  testwire: '.',
  '@testwire/core': 'packages/core',
  '@testwire/jest-reporter': 'packages/jest-reporter',
  '@testwire/vitest-reporter': 'packages/vitest-reporter',
};

/** Lays out a node_modules folder with one runner version and a copy of the built packages. */
export function stageModules(runner, modules) {
  mkdirSync(path.join(modules, '.bin'), { recursive: true });
  const installed = path.join(runner.folder, 'node_modules');
  for (const name of readdirSync(installed).filter((entry) => !entry.startsWith('.')))
    symlinkSync(realpathSync(path.join(installed, name)), path.join(modules, name));
  for (const [name, folder] of Object.entries(PACKAGES)) {
    for (const part of ['package.json', 'dist'])
      cpSync(path.join(REPO, folder, part), path.join(modules, name, part), { recursive: true });
  }
  for (const [family, bin] of Object.entries({ jest: '../jest/bin/jest.js', vitest: '../vitest/vitest.mjs' }))
    if (existsSync(path.join(modules, family))) symlinkSync(bin, path.join(modules, '.bin', family));
  cpSync(path.join(import.meta.dirname, 'lazy-babel.cjs'), path.join(modules, 'lazy-babel/index.js'));
  cpSync(path.join(REPO, 'bin'), path.join(modules, 'testwire/bin'), { recursive: true });
  symlinkSync('../testwire/bin/testwire.js', path.join(modules, '.bin/testwire'));
}

/** Vitest's global setup. */
export default function setup({ provide }) {
  const stage = realpathSync(mkdtempSync(path.join(tmpdir(), 'testwire-tests-')));
  for (const runner of [...RUNNERS, APPS.jest])
    stageModules(runner, path.join(stage, path.basename(runner.folder), 'node_modules'));
  provide('stage', stage);
  return () => rmSync(stage, { recursive: true, force: true });
}
