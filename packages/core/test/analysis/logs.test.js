import fc from 'fast-check';
import { expect, test } from 'vitest';
import { times } from '../../../../test/support/project.js';
import { seeded } from '../../../../test/support/results.js';
import { FoldedLog, shortenLog } from '../../src/analysis/logs.ts';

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

const routine = (count) => times(count, (n) => JSON.stringify({ level: 30, error: null, n, msg: 'request completed' }));

test('a log that is cut keeps an error from its middle, with the message first and no foreign frames', () => {
  const stack = 'TypeError: no items\n    at total (/app/a.js:1:2)\n    at next (/app/node_modules/b/c.js:3:4)';
  const error = JSON.stringify({
    level: 50,
    time: 1,
    pid: 2,
    req: { body: 'x'.repeat(5000) },
    err: { stack },
    msg: 'failed',
  });
  const short = shortenLog([...routine(40), error, ...routine(40)].join('\n'), 300);
  expect(short).toMatch(
    /^…\[40 lines cut\]…\n\{"level":50,"msg":"failed","err":.*no items.*a\.js:1:2\)"\}.*\n…\[40 lines cut\]…$/,
  );
});

test('errors come before warnings, and the latest routine lines take what is left', () => {
  const lines = [
    ...times(30, (n) => `WARN slow ${n}`),
    'Error: boom',
    '    at f (/a.js:1:2)',
    ...times(30, (n) => `step ${n}`),
  ];
  expect(shortenLog(lines.join('\n'), 100)).toContain('Error: boom\n    at f (/a.js:1:2)');
  expect(shortenLog(lines.slice(30).join('\n'), 100)).toMatch(/^Error: boom\n.*\n…\[\d+ lines cut\]…\n.*step 29$/s);
});

test('the routine lines beside an error can be limited, and those beside a warning are not', () => {
  const steps = times(60, (n) => `step ${n}`);
  expect(shortenLog(['Error: boom', ...steps].join('\n'), 200, 2)).toBe(
    'Error: boom\n…[58 lines cut]…\nstep 58\nstep 59',
  );
  expect(shortenLog(['WARN slow', ...steps].join('\n'), 200, 2)).toContain('step 50');
});

test('a log that is cut stays near its room', () => {
  const line = fc.oneof(
    fc.constantFrom('Error: x', '  at', 'WARN', '{"level":50}', '{"', ''),
    fc.string({ maxLength: 400 }),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 200, size: 'max' }), fc.integer({ min: 20, max: 2000 }), (lines, room) => {
      expect(shortenLog(lines.join('\n'), room).length).toBeLessThanOrEqual(room + 60);
    }),
    seeded(100),
  );
});

test('an error that is logged past the limit is still held', () => {
  const log = new FoldedLog(500);
  for (const text of [...routine(40), 'Error: late\n    at f (/a.js:1:2)', 'bye']) log.add(text);
  expect(log.text).toMatch(/\nError: late\n {4}at f \(\/a\.js:1:2\)\n…\[\d+ characters cut\]…$/);
});
