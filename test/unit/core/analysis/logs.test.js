import { expect, test } from 'vitest';
import { FoldedLog } from '../../../../packages/core/src/analysis/logs.ts';

test('repeats in a log are folded, and what is past the limit is counted', () => {
  const log = new FoldedLog(20);
  for (const text of ['retry', 'retry\nretry', 'done at long last', 'dropped']) log.add(text);
  expect([log.text, log.lines]).toEqual(['retry (×3)\ndone at long last\n…[8 characters cut]…', 5]);
});

test("a logged error keeps the project's frames only", () => {
  const log = new FoldedLog();
  log.add(
    'Error: x\n    at f (/app/a.js:1:2)\n    at g (/app/node_modules/b/c.js:3:4)\n    at h (node:internal/d:5:6)',
  );
  expect(log.text).toBe('Error: x\n    at f (/app/a.js:1:2)');
});
