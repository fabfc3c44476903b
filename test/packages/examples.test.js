import path from 'node:path';
import { expect, test } from 'vitest';
import { Child } from '../support/child.js';
import { REPO } from '../support/runners.js';

const { PATH, HOME, COREPACK_HOME } = process.env;
const run = (folder, line) =>
  new Child('sh', ['-c', line], {
    cwd: path.join(REPO, 'examples', folder),
    env: { PATH, HOME, COREPACK_HOME, TESTWIRE_STATE_DIR: 'false' },
  }).exited;

test('the demo streams the planted bug under both runners', async () => {
  const { code, messages } = await run('.', 'node demo.js');
  const verdicts = messages.filter(({ streamType }) => streamType === 'complete');
  expect([code, ...verdicts.map(({ metadata, data }) => `${metadata.framework} ${data.failures[0].testName}`)]).toEqual(
    [0, 'vitest adds tax', 'jest adds tax'],
  );
});

test('the agent loop sees the failure first, then the verdict, and reruns the test', async () => {
  const { code, stdout } = await run('agent-loop', 'node loop.js ../vitest');
  expect(stdout).toMatch(
    /^While tests run: test\/cart\.test\.js:\d+.*\nVerdict: failure.*Checking with: .*Not fixed yet\. 1 of 6/s,
  );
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
