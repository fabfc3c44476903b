import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { needsShimOnly } from '../src/shim-only.ts';

test.each([
  [['test'], { test: 'A=1 vitest run' }, false],
  [['run', 'unit'], { unit: 'jest && vitest' }, false],
  [['test'], { test: 'turbo run vitest' }, true],
  [['test'], { test: 'vitest run', posttest: 'pnpm -r test' }, true],
  [['test'], { test: 'vitest run $(pnpm -r test)' }, true],
  [['--recursive', 'run', 'test'], { test: 'vitest run' }, true],
])("for pnpm %j with the scripts %j, a package's use of NODE_OPTIONS counts: %s", async (args, scripts, counts) => {
  const cwd = fs.mkdtempSync(path.join(tmpdir(), 'shim-only-'));
  onTestFinished(() => fs.rmSync(cwd, { recursive: true }));
  fs.mkdirSync(path.join(cwd, 'a'));
  const files = {
    'pnpm-workspace.yaml': 'packages: [a]',
    'package.json': JSON.stringify({ scripts }),
    'a/package.json': JSON.stringify({ name: 'a', scripts: { test: 'NODE_OPTIONS="$NODE_OPTIONS" jest' } }),
  };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(cwd, name), text);
  expect(await needsShimOnly({ program: 'pnpm', args, cwd, env: {} })).toBe(counts);
});
