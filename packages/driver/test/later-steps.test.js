import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { endsWithOnlyRunner } from '../src/tests-only.ts';

test.each([
  [{ test: 'tsc && jest' }, true],
  [{ test: 'yarn jest --ci' }, true],
  [{ test: 'tsc && CI=1 npm run unit -- --ci', unit: 'pnpm inner', inner: 'vitest run' }, true],
  [{ test: 'jest && tsc' }, false],
  [{ test: 'jest', posttest: 'tsc' }, false],
  [{ pretest: 'jest first', test: 'jest' }, false],
  [{ test: 'npm run jest', jest: 'jest && nyc check-coverage' }, false],
  [{ test: 'npm run unit', unit: 'jest', postunit: 'tsc' }, false],
  [{ test: 'npm run unit --workspaces', unit: 'jest' }, false],
  [{ test: 'cd other && npm run unit', unit: 'jest' }, false],
  [{ test: 'npm run unit', unit: 'npm test' }, false],
])('whether the scripts %j end with their one runner is %s', (scripts, expected) => {
  const folder = mkdtempSync(path.join(tmpdir(), 'testwire-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(path.join(folder, 'package.json'), JSON.stringify({ scripts }));
  expect(endsWithOnlyRunner(scripts.test, { folder, name: 'test' })).toBe(expected);
  expect(endsWithOnlyRunner('npm test', { folder, command: 'npm test' })).toBe(expected);
});
