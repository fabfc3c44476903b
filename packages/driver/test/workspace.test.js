import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { workspacePackages } from '../src/project/workspace.ts';

test.each(['', '# packages:\r\n', 'onlyBuiltDependencies: [testwire]\n'])(
  'a pnpm workspace file of %j has no packages',
  async (text) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'testwire-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(path.join(folder, 'package.json'), '{}');
    writeFileSync(path.join(folder, 'pnpm-workspace.yaml'), text);
    expect(await workspacePackages(folder)).toEqual([]);
  },
);
