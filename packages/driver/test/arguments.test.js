import { expect, test } from 'vitest';
import { inFolder } from '../../core/src/util/shell.ts';
import { parseArguments as parseJest } from '../../jest-reporter/src/flags.ts';
import { parseArguments as parseVitest, withArguments } from '../../vitest-reporter/src/flags.ts';

const filters = (parse, line) => parse(line.split(' ')).flatMap(({ name, words }) => (name ? [] : words));

test.each([
  ['a.js -t b c.js --ci d', ['a.js', 'c.js', 'd']],
  ['--selectProjects a b --config=x c', ['c']],
  ['--no-coverage a --coverage false', ['a']],
  ['--findRelatedTests src/a.js', []],
])('Jest takes the filters of %j', (line, expected) => {
  expect(filters(parseJest, line)).toEqual(expected);
});

test.each([
  ['run a.js --project web b', ['a.js', 'b']],
  ['--config x run --silent a', ['a']],
  ['related src/a.js', []],
])('Vitest takes the filters of %j', (line, expected) => {
  expect(filters(parseVitest, line)).toEqual(expected);
});

test.each([
  ['--watch', '', 'run'],
  ['watch unit -t old', '--testNamePattern=new', 'run unit --testNamePattern=new'],
  ['--config x run --coverage.provider=v8 --silent', '--no-coverage', 'run --config x --silent --no-coverage'],
  ['related a.js', '', 'related --run a.js'],
])('the Vitest command line %j with %j runs once', (line, added, expected) => {
  expect(withArguments(line.split(' '), added ? added.split(' ') : []).join(' ')).toBe(expected);
});

test('a command is moved between folders without a needless cd', () => {
  const fromPackage = inFolder('../..', 'npm test');
  expect([fromPackage, inFolder('libs/a', fromPackage), inFolder('libs/a b', 'jest')]).toEqual([
    'cd ../.. && npm test',
    'npm test',
    "cd './libs/a b' && jest",
  ]);
});
