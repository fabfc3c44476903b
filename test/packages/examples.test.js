import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, inject, test } from 'vitest';
import { instructionsBlock } from '../../packages/setup/src/instructions-text.ts';
import { Child } from '../support/child.js';
import { REPO } from '../support/runners.js';

const { HOME, COREPACK_HOME } = process.env;
// The examples are packages of a pnpm workspace, so `testwire run` needs pnpm, as after `corepack enable`.
const programs = mkdtempSync(path.join(inject('stage'), 'programs-'));
writeFileSync(path.join(programs, 'pnpm'), '#!/bin/sh\nexec corepack pnpm "$@"\n', { mode: 0o755 });
const PATH = [programs, process.env.PATH].join(path.delimiter);
const run = (folder, line, stateDir = 'false') =>
  new Child('sh', ['-c', line], {
    cwd: path.join(REPO, 'examples', folder),
    env: { PATH, HOME, COREPACK_HOME, TESTWIRE_STATE_DIR: stateDir },
  }).exited;

test('the demo streams the planted bug under both runners', async () => {
  const { code, messages } = await run('.', 'node demo.js');
  const verdicts = messages.filter(({ streamType }) => streamType === 'complete');
  expect([code, ...verdicts.map(({ metadata, data }) => `${metadata.framework} ${data.failures[0].testName}`)]).toEqual(
    [0, 'vitest adds tax', 'jest adds tax'],
  );
});

test('the agent loop follows the instructions that init writes', async () => {
  expect(readFileSync(path.join(REPO, 'examples/agent-loop/AGENTS.md'), 'utf8')).toBe(`${instructionsBlock()}\n`);
  const { code, stdout } = await run('agent-loop', 'node loop.js ../vitest', path.join(inject('stage'), 'loop-state'));
  expect(stdout.match(/^\$ .*/gm)).toEqual([
    '$ testwire run --affected --fail-fast --json --brief',
    '$ testwire why',
    '$ testwire inspect adds tax',
    '$ testwire run --affected --fail-fast --json --brief',
  ]);
  expect(stdout).toMatch(/Verdict: failure\. 1 of 6.*^test\/cart\.test\.js:10 \{.*^Not fixed yet\./ms);
  expect(code).toBe(0);
});

test("the workspace's packages merge into one result", async () => {
  const { code, document } = await run(
    'workspace',
    'corepack pnpm -r --no-bail test >&2; corepack pnpm --silent report --json',
  );
  expect([code, document.data.summary.total, document.data.failures[0].file]).toEqual([
    1,
    2,
    'examples/workspace/packages/mail/index.test.js',
  ]);
});
