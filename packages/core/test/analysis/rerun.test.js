import { expect, test } from 'vitest';
import { RUNNERS, SHARED_FLAGS } from '../../../driver/src/project/registry.ts';
import { withoutNameFilter } from '../../src/analysis/rerun/commands.ts';
import { selectorArgs } from '../../src/analysis/rerun/selectors.ts';
import { quote } from '../../src/util/shell.ts';

test.each(RUNNERS)('$name accepts the flags that `testwire run` gives to every runner', ({ flags }) => {
  expect(flags).toEqual(SHARED_FLAGS);
});

test.each(['plain', "a -t '^b", "ends in '", 'costs $'])('a rerun of %j loses only its name filter', (name) => {
  const options = { flags: ['--ci'], separator: ' ', runnerFlags: { namePattern: '--grep' } };
  const args = selectorArgs([{ file: 'a.test.js', names: ['suite', name] }], options);
  expect(args[2]).toBe('--grep');
  expect(withoutNameFilter(['runner', ...args].map(quote).join(' '))).toBe('runner a.test.js --ci');
});

test('a rerun without a name filter keeps a path that starts like one', () => {
  expect(withoutNameFilter("runner --exact '^a.test.js'")).toBe("runner --exact '^a.test.js'");
});
