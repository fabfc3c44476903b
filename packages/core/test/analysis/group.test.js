import fc from 'fast-check';
import { expect, test } from 'vitest';
import { times } from '../../../../test/support/project.js';
import { failure, seeded } from '../../../../test/support/results.js';
import { groupFailures } from '../../src/analysis/errors/group.ts';

const from = (line, error, fields) =>
  failure({ source: { file: 'src/a.js', line, code: '' }, error: { type: 'Error', ...error }, ...fields });
const missing = (file) =>
  failure({ kind: 'load', file, error: { type: 'Error', message: `Cannot find module 'gone' from '${file}'` } });

test.each([
  [
    'one line, type and first message line',
    from(1, { message: 'down\na' }),
    from(1, { message: 'down\nb' }, { file: 'b.test.js' }),
    1,
  ],
  ['a first line that says nothing', from(1, { message: '[\na' }), from(1, { message: '[\nb' }), 2],
  [
    'a first line that leads in',
    from(1, { message: 'Invalid input:\na' }),
    from(1, { message: 'Invalid input:\nb' }),
    2,
  ],
  ['one message from two lines', from(1, { message: 'down' }), from(2, { message: 'down' }), 2],
  ['one assertion with other values', failure({ error: { actual: '1' } }), failure({ error: { actual: '2' } }), 2],
  ['one missing module with two importers', missing('a.test.js'), missing('b.test.js'), 1],
  [
    'one message and no frame in two files',
    failure({ source: undefined }),
    failure({ source: undefined, file: 'b.test.js' }),
    2,
  ],
  ['two crashes', failure({ kind: 'crash' }), failure({ kind: 'crash' }), 2],
])('%s', (_, a, b, groups) => {
  expect(groupFailures([a, b])).toHaveLength(groups);
});

test('a crash leads the failures that came before it', () => {
  expect(groupFailures([failure(), failure({ kind: 'crash', line: 9 })])[0].kind).toBe('crash');
});

test('load errors lead, and the order does not depend on the order of arrival', () => {
  const all = [
    ...times(40, (n) => failure({ file: `f${n % 7}.test.js`, line: n + 1, error: { message: `m${n % 3}` } })),
    missing('z.test.js'),
  ];
  const expected = groupFailures(all);
  expect(expected[0].kind).toBe('load');
  fc.assert(
    fc.property(fc.shuffledSubarray(all, { minLength: all.length }), (shuffled) => {
      expect(groupFailures(shuffled)).toEqual(expected);
    }),
    seeded(30),
  );
});
