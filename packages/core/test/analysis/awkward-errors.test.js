import { expect, test } from 'vitest';
import { failure } from '../../../../test/support/results.js';
import { extractConsoleLogs } from '../../../jest-reporter/src/console.ts';
import { causesInReport, parseFailure } from '../../../jest-reporter/src/errors.ts';
import { fileProblem } from '../../../jest-reporter/src/problems.ts';
import { toRawError } from '../../../vitest-reporter/src/errors.ts';
import { errorLine } from '../../src/analysis/errors/describe.ts';
import { FailureBuilder } from '../../src/analysis/errors/failure-builder.ts';
import { lastErrorIn } from '../../src/analysis/errors/stack.ts';
import { TextCleaner } from '../../src/analysis/secrets/redact.ts';
import { shortenFailure } from '../../src/formats/budget/shorten.ts';
import { Scanner } from '../../src/streams/parse/scanner.ts';
import { Workspace } from '../../src/system/workspace.ts';

// At this length a parser that is quadratic in it takes minutes, and the test never ends.
const LENGTH = 600_000;
const UNITS = [
  ' ',
  '\n',
  'a',
  '1',
  ':1',
  '(',
  '    at (',
  '\n    at a (',
  '\u001b[',
  '\u001b];',
  '://a:',
  'Bearer ',
  '\nExpected: ',
  '\n- ',
  '\n  {',
  '\n\n[cause]: ',
  '\n\n[errors]: x',
  '\n  Cause:\n',
  '/a',
  '{"streamType"',
  '  console.log\n',
  '\nError: ',
  'aError: ',
  '\n    at /a',
  '\n<p>',
];
const STARTS = [
  '',
  'Error: expect(received).toEqual(expected)\n\n',
  '- Expected\n+ Received\n\n',
  'Error: thrown: "',
  'No text\n\nIgnored nodes: comments, script\n<body>\n',
  'assert.equal(received, expected)\n\nExpected value ',
];
const builder = new FailureBuilder(new Workspace(process.cwd()), new TextCleaner(true), '', /^runner$/);

test.each(UNITS)('text that repeats %j is read to a small entry', (unit) => {
  for (const start of STARTS) {
    const text = `${start}${unit.repeat(LENGTH / unit.length)}!`;
    const errors = [
      parseFailure(text),
      toRawError({ name: 'AssertionError', message: text, stack: text, diff: text }),
      ...fileProblem({ message: text, stack: text }, 'a.test.js', false).errors,
      lastErrorIn(text) ?? [],
    ].flat();
    for (const raw of errors) {
      const error = builder.error(raw);
      expect(JSON.stringify([errorLine(error, 200), shortenFailure(failure({ error }), 150)]).length).toBeLessThan(
        3000,
      );
    }
    causesInReport(text);
    extractConsoleLogs(text);
    expect(new Scanner().take(text.replaceAll('\n', ' ')).filter(({ value }) => value)).toEqual([]);
  }
});
