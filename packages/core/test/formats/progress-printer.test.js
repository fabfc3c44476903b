import fc from 'fast-check';
import { expect, test } from 'vitest';
import { times } from '../../../../test/support/project.js';
import { anyText, failure, seeded } from '../../../../test/support/results.js';
import { ProgressPrinter } from '../../src/formats/progress-printer.ts';
import { heartbeatTime } from '../../src/model/heartbeat.ts';
import { resolveOptions } from '../../src/system/options.ts';

const executionId = 'exec_12345678';
const timestamp = new Date(0).toISOString();

/** What a run prints before `complete`, with the first failure after `failAfter` heartbeats. */
function earlyLines({ text, file, failAfter, errors }) {
  const lines = [];
  const progress = () => ({
    streamType: 'progress',
    executionId,
    completed: 99_999,
    total: 99_999,
    passed: 99_998,
    failed: 1,
    elapsed: 45_000,
    completedFiles: 999,
  });
  const stream = new ProgressPrinter(resolveOptions({ env: {} }), (line) => lines.push(line), progress);
  const metadata = {
    framework: 'vitest',
    totalFiles: 999,
    record: `.testwire/runs/${executionId}.ndjson`,
    totalTests: 99_999,
    estimatedDuration: 99_999,
  };
  stream.start({
    streamType: 'start',
    schemaVersion: '1.1.0',
    outputType: 'test_results_stream',
    executionId,
    timestamp,
    metadata,
  });
  stream.file();
  for (const number of [0, 1, 2, 3]) {
    if (number === failAfter) stream.failure(failure({ file, testName: text, error: { message: text } }));
    if (number < 3)
      stream.heartbeat(
        number,
        times(5, () => ({ file, test: text, elapsed: 44_000 })),
      );
  }
  for (let n = 0; n < errors; n++)
    stream.error({ streamType: 'error', executionId, timestamp, error: { code: 'INTERRUPTED', message: text } });
  return lines;
}

test('the messages before complete never take more than 2,000 characters', () => {
  const run = fc.record({ text: anyText, file: anyText, failAfter: fc.nat(3), errors: fc.nat(6) });
  fc.assert(
    fc.property(run, (shape) => earlyLines(shape).join('').length <= 2000),
    seeded(300),
  );
});

test.each([0, 1, 2, 3])(
  'with long names, none is lost and each heartbeat names a file (failure after %i)',
  (failAfter) => {
    const messages = earlyLines({
      text: 'long name '.repeat(50),
      file: 'test/api/orders.test.ts',
      failAfter,
      errors: 1,
    }).map((line) => JSON.parse(line));
    expect(messages).toHaveLength(7);
    expect(messages.flatMap(({ running }) => running?.[0].file ?? [])).toEqual(
      times(3, () => 'test/api/orders.test.ts'),
    );
  },
);

test('heartbeats come at 5, 15, 45 and 135 seconds, then every 120', () => {
  expect(times(6, (number) => heartbeatTime(number) / 1000)).toEqual([5, 15, 45, 135, 255, 375]);
});
