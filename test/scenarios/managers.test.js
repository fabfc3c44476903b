import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, inject } from 'vitest';
import { codes } from '../support/child.js';
import { fails, passes, scenario } from '../support/project.js';
import { REPO } from '../support/runners.js';

const JEST = { on: /jest30/ };
const { packageManager } = JSON.parse(fs.readFileSync(path.join(REPO, 'package.json'), 'utf8'));
const yarnFrom = (name) => `node ${path.join(REPO, 'test/node_modules', name, 'bin/yarn.js')}`;

const MANAGERS = {
  pnpm: {
    program: 'pnpm',
    start: 'corepack pnpm',
    manifest: { packageManager },
    files: { 'pnpm-lock.yaml': '', 'pnpm-workspace.yaml': "packages: ['packages/*']" },
  },
  'Yarn 1': { program: 'yarn', start: yarnFrom('yarn'), files: { 'yarn.lock': '' } },
  "Yarn 4 with Plug'n'Play": {
    program: 'yarn',
    start: yarnFrom('@yarnpkg/cli-dist'),
    plugAndPlay: true,
    files: {
      'yarn.lock': '',
      '.yarnrc.yml': JSON.stringify({ enableImmutableInstalls: false, enableNetwork: false, enableTelemetry: false }),
    },
  },
};

describe.each(Object.entries(MANAGERS))('under %s', (_, { program, start, manifest, files, plugAndPlay }) => {
  const staged = (file) => path.join(inject('stage'), 'jest30/node_modules', file);
  // Under Plug'n'Play the runner stays outside the project, which saves installing it.
  const jest = plugAndPlay ? `node ${staged('jest/bin/jest.js')}` : 'jest';

  /** Sets up a workspace whose config has no reporter, and returns a function that starts testwire in it. */
  async function prepare(project, scripts, more) {
    const root = { name: 'root', private: true, workspaces: ['packages/*'], scripts, ...manifest };
    project.configure({ reporters: null, jest: { transform: {} } });
    project.write({
      'package.json': JSON.stringify(root),
      [`tools/${program}`]: ['#!/bin/sh', `exec ${start} "$@"`],
      ...files,
      ...more,
    });
    fs.chmodSync(project.path(`tools/${program}`), 0o755);
    const env = { PATH: project.path('tools') + path.delimiter + process.env.PATH };
    if (plugAndPlay) {
      fs.unlinkSync(project.path('node_modules'));
      const install = await project.spawn('yarn', ['install'], { env }).exited;
      expect(install.code, install.stdout).toBe(0);
    }
    return (...args) => project.spawn('node', [staged('testwire/bin/testwire.js'), ...args], { env }).exited;
  }

  scenario(
    'joins the runner of a script that replaces NODE_OPTIONS, and narrows it',
    async (project) => {
      const scripts = { test: `NODE_OPTIONS=--no-warnings ${jest}`, all: `exit 3 && KIND=unit ${jest}` };
      const testwire = await prepare(project, scripts, {
        'a.test.js': fails(),
        'b.test.js': "test('has the variable', () => { expect(process.env.KIND).toBe('unit'); });",
        'c.test.js': passes(),
      });
      const named = (await testwire('run', 'a.test.js', 'c.test.js')).complete();
      expect(named.data.summary).toMatchObject({ passed: 1, failed: 1 });
      const steps = (await testwire('run', '--script', 'all', '--tests-only')).complete();
      expect(steps.data.summary).toMatchObject({ passed: 2, failed: 1 });
      expect(codes(steps.warnings)).toContain('SCRIPT_NOT_RUN');
    },
    JEST,
  );

  if (plugAndPlay)
    scenario(
      'why finds the packages of a cache outside the project',
      async (project) => {
        const yarnrc = { ...JSON.parse(files['.yarnrc.yml']), globalFolder: `${project.root}.yarn` };
        const testwire = await prepare(project, undefined, {
          '.yarnrc.yml': JSON.stringify(yarnrc),
          'package.json': JSON.stringify({ scripts: { test: jest }, dependencies: { rates: 'file:./rates' } }),
          'rates/package.json': JSON.stringify({ name: 'rates', version: '1.0.0', peerDependencies: { peer: '*' } }),
          'rates/index.js': 'exports.rate = 1;',
          'n.js': 'exports.n = 1;',
          'a.test.js': "test('rate', () => { expect(require('./n.js').n).toBe(require('rates').rate); });",
        });
        project.commit();
        project.write({ 'n.js': 'exports.n = 2;' });
        await testwire('run');
        expect((await testwire('why')).document.data.causes).toMatchObject([
          { verdict: 'edit', edits: [{ file: 'n.js' }] },
        ]);
      },
      JEST,
    );

  scenario(
    'a root with no script runs every package that has one, also after a failure',
    async (project) => {
      const tested = (name) => JSON.stringify({ name, scripts: { test: jest }, jest: { transform: {} } });
      const testwire = await prepare(project, undefined, {
        'packages/a/package.json': tested('a'),
        'packages/a/a.test.js': fails(),
        'packages/b/package.json': JSON.stringify({ name: 'b' }),
        'packages/c/package.json': tested('c'),
        'packages/c/c.test.js': passes(),
      });
      project.remove('jest.config.cjs');
      const { summary, failures } = (await testwire('run')).complete().data;
      expect(summary).toMatchObject({ passed: 1, failed: 1 });
      expect(failures[0].file).toBe('packages/a/a.test.js');
    },
    JEST,
  );
});
