import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../../test/support/results.js';
import { quote, splitCommands } from '../../src/util/shell.ts';

const anyWord = fc.string({ unit: fc.constantFrom(...'a =\'"`$\\;&|#(){}*\n~é') });
const flat = (script) => splitCommands(script)?.map(({ words, operator }) => [...words, operator].join(' '));

test.each([
  ['a && b || c; d | e & f', ['a &&', 'b ||', 'c ;', 'd |', 'e &', 'f ;']],
  ['a&&b', ['a &&', 'b ;']],
  ['jest -t "a && b" \'c;d\' e\\;f', ['jest -t "a && b" \'c;d\' e\\;f ;']],
  ['a $(b; c "d)") `e|f` 2>&1', ['a $(b; c "d)") `e|f` 2>&1 ;']],
  ['a \\\r\n b\r\n\r\nc # d && e', ['a b ;', 'c ;']],
  ['a "never closed', undefined],
  ['a $(b', undefined],
])('the script %j is split where a shell splits it', (script, commands) => {
  expect(flat(script)).toEqual(commands);
});

test('a quoted word is one word, for our splitter and for a real shell', () => {
  const words = fc.sample(anyWord, seeded(300));
  const printed = execFileSync('/bin/sh', ['-c', `printf '%s\\0' ${words.map(quote).join(' ')}`], { encoding: 'utf8' });
  expect(printed.split('\0').slice(0, -1)).toEqual(words);
  for (const word of words)
    expect(splitCommands(`a ${quote(word)} && b`)?.map((one) => one.words.length)).toEqual([2, 1]);
});
