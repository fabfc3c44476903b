import fc from 'fast-check';
import { groupFailures } from '../../packages/core/src/analysis/errors/group.ts';
import { judge, toSummary } from '../../packages/core/src/analysis/verdict.ts';
import { newStamp } from '../../packages/core/src/system/clock.ts';
import { createDocument } from '../../packages/core/src/wire/document.ts';

/** Options for a property test that is quick and gives the same cases each time. */
export const seeded = (numRuns = 100) => ({ seed: 20_261_225, numRuns });

export function failure({ error, ...fields } = {}) {
  const { file = 'a.test.js', line = 1 } = fields;
  return {
    errorId: 'abc123',
    kind: 'test',
    testName: 'name',
    suiteName: '',
    file,
    line,
    error: { type: 'AssertionError', message: 'expected 1 to be 2', stack: `${file}:${line}:1`, ...error },
    source: { file, line: line ?? 1, code: `${line}> expect(1).toBe(2)` },
    rerun: `npx vitest run ${file} -t '^name$'`,
    duration: 1,
    retries: 0,
    lastRun: new Date(0).toISOString(),
    ...fields,
  };
}

/** The full result of a run with these failures. */
export function resultOf(all, { errors = [], warnings = [], actionSuggestions = [], metadata, ...data } = {}) {
  const failures = groupFailures(all);
  const summary = toSummary({ passed: 7, failed: all.length, skipped: 0, flaky: 0, duration: 5, problems: all.length });
  const verdict = judge({ summary, failures, errors, warnings, retried: false });
  const content = {
    outputType: 'test_results',
    ...verdict,
    duration: 5,
    metadata,
    errors,
    warnings,
    actionSuggestions,
  };
  return {
    streamType: 'complete',
    ...createDocument(newStamp('seed'), { ...content, data: { summary, suites: [], failures, flaky: [], ...data } }),
  };
}

/** Short or very long, with characters that JSON has to escape and ones that a cut could split. */
export const anyText = fc
  .tuple(
    fc.string({ unit: fc.constantFrom('a', ' ', '\n', '"', '\\', '\u0001', '😀', 'é', '-', '+'), minLength: 1 }),
    fc.constantFrom(1, 1, 1, 9, 700),
  )
  .map(([text, repeats]) => text.repeat(repeats));

const maybe = (value) => fc.option(value, { nil: undefined });
const few = (item, maxLength) => fc.array(item, { maxLength });
const plainError = {
  type: fc.constantFrom('Error', 'AssertionError'),
  message: anyText,
  stack: fc.constantFrom('', 'a.js:1:1\n'.repeat(30).trim()),
};

const anyFailure = fc
  .record({
    kind: fc.constantFrom('test', 'test', 'load', 'crash'),
    testName: anyText,
    suiteName: anyText,
    file: fc.constantFrom('a.test.js', 'b.test.js', `${'deep/'.repeat(60)}c.test.js`),
    line: fc.integer({ min: 1, max: 40 }),
    error: fc.record({
      ...plainError,
      diff: maybe(anyText),
      cause: maybe(fc.record(plainError)),
      others: maybe(few(fc.record(plainError), 5)),
    }),
  })
  .map(failure);

export const anyResult = fc
  .tuple(
    fc.array(anyFailure, { maxLength: 60, size: 'max' }),
    fc.record({
      errors: few(
        fc.record({
          code: fc.constantFrom('INTERRUPTED', 'COVERAGE_THRESHOLD'),
          message: anyText,
          stack: maybe(anyText),
        }),
        4,
      ),
      warnings: few(
        fc.record({
          code: fc.constant('BAILED'),
          message: anyText,
          severity: fc.constant('warning'),
          details: maybe(anyText),
        }),
        6,
      ),
      actionSuggestions: few(
        fc.record({
          action: fc.constant('fix_test_failures'),
          priority: fc.constant('high'),
          reason: anyText,
          steps: few(anyText, 3),
        }),
        2,
      ),
      logs: few(fc.record({ file: fc.constant('a.test.js'), test: maybe(anyText), text: anyText }), 8),
      suspects: few(fc.record({ file: anyText, ranges: fc.constant('1-2'), reason: fc.constant('edited') }), 5),
      metadata: fc.record({ record: anyText, cwd: maybe(anyText) }),
    }),
  )
  .map(([failures, rest]) => resultOf(failures, rest));
