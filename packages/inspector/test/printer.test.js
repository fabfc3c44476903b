import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { TextCleaner } from '../../core/src/analysis/secrets/redact.ts';
import { BRIDGE, Debugger } from '../src/probe/debugger.ts';
import { Printer } from '../src/probe/printer.ts';

const SECRET = 'made-up-value-7731';
const cleaner = new TextCleaner(true);
cleaner.addSecrets([SECRET]);
const session = new Debugger(globalThis);
const printer = new Printer(cleaner, (object) => session.hiddenFields(object));
const print = (value, room = 300, name) => printer.print(value, room, name);
const SEEDED = { seed: 15, numRuns: 300 };

class Account {
  #balance = 5;
  owner = 'ann';
  isEmpty = () => !this.#balance;
}

const loop = { name: 'a' };
loop.self = loop;

test.each([
  [-0, '-0'],
  [10n, '10n'],
  ['5', "'5'"],
  ["it's\r\n\u00a0", String.raw`"it's\r\n\u00a0"`],
  ['x'.repeat(1000), `'${'x'.repeat(300)}…' (1000 characters)`],
  [{ a: { b: { c: { d: 1 }, list: [1, 2] } } }, '{ a: { b: { c: {…}, list: Array(2) } } }'],
  [{ unset: undefined, run() {}, 'a-b': 1 }, "{ 'a-b': 1, unset: undefined, run: [Function] }"],
  [new Map([['k', new Set([1])]]), "Map(1) { 'k' => Set(1) { 1 } }"],
  [new Account(), "Account { #balance: 5, owner: 'ann', isEmpty: [Function] }"],
  [Object.assign(new RangeError('far', { cause: 1 }), { code: 'E' }), "RangeError('far') { cause: 1, code: 'E' }"],
  [loop, "{ name: 'a', self: [Circular] }"],
  [[new Date(0), new Date(Number.NaN), /a/gi], '[ Date(1970-01-01T00:00:00.000Z), Date(invalid), /a/gi ]'],
  [[Promise.resolve(1), new Promise(() => {})], '[ Promise { 1 }, Promise { <pending> } ]'],
  [[Buffer.from('hi'), Buffer.from([0, 255])], "[ Buffer(2) [ 'hi' ], Buffer(2) [ 0, 255 ] ]"],
  [Object.create(null), '{}'],
  [
    [new URL('https://a.test/b?c=1'), new URLSearchParams('c=1')],
    "[ URL('https://a.test/b?c=1'), URLSearchParams('c=1') ]",
  ],
  [[new WeakMap([[loop, 1]]), new ArrayBuffer(4), vi.fn()], '[ WeakMap {…}, ArrayBuffer(4), [MockFunction] ]'],
])('value %# is printed as expected', (value, text) => {
  expect(print(value)).toBe(text);
});

test('a huge array is counted, not listed', () => {
  expect(print(Array(1e6).fill(7), 20.5)).toBe('[ 7, 7, 7, 7, 7, 7, … 999994 more ]');
});

test('no getter, proxy trap or method runs', () => {
  const ran = [];
  const getter = (name) => ({ get: () => ran.push(name), enumerable: true });
  const traps = new Proxy({}, { get: (_, name) => void ran.push(name) });
  class Listing extends Map {
    entries = () => ran.push('entries');
  }
  const values = [
    Object.defineProperties({}, { a: getter('a'), toJSON: getter('toJSON'), [Symbol.toStringTag]: getter('tag') }),
    Object.defineProperty([], 0, getter('item')),
    new Proxy({ a: 1 }, traps),
    Object.create(new Proxy({}, traps)),
    new Listing([[1, 2]]),
  ];
  expect(values.map((value) => print(value))).toEqual([
    '{ a: [Getter], toJSON: [Getter], [Symbol(Symbol.toStringTag)]: [Getter] }',
    '[ [Getter] ]',
    'Proxy({ a: 1 })',
    '{}',
    'Listing(1) { 1 => 2 }',
  ]);
  expect(ran).toEqual([]);
  expect(Object.keys(globalThis)).not.toContain(BRIDGE);
});

test('a credential is known by the name of its variable, property or key', () => {
  expect(print('hunter2', 300, 'password')).toBe("'[redacted]'");
  expect(print([{ apiKey: 'k1' }, new Map([['cookie', 'a=b']])])).toBe(
    "[ { apiKey: '[redacted]' }, Map(1) { 'cookie' => '[redacted]' } ]",
  );
});

test('any value is printed on one line of bounded length', () => {
  const anything = fc.anything({
    ...{ withBigInt: true, withBoxedValues: true, withDate: true, withMap: true, withSet: true },
    ...{ withNullPrototype: true, withSparseArray: true, withTypedArray: true, stringUnit: 'binary', maxDepth: 4 },
  });
  fc.assert(
    fc.property(anything, fc.double({ min: 0, max: 2000, noNaN: true }), (value, room) => {
      const text = print(value, room);
      expect(text).not.toMatch(/\[unreadable\]|[\p{Cc}\u2028\u2029]/u);
      expect(text.isWellFormed()).toBe(true);
      expect(text.length).toBeLessThan(2 * room + 600);
    }),
    SEEDED,
  );
});

test('no part of a secret shows, wherever the cut falls', () => {
  const holders = [(s) => s, (s) => [s], (s) => ({ [s]: 1 }), (s) => new Error(s), Buffer.from, RegExp, Symbol];
  fc.assert(
    fc.property(fc.nat(200), fc.nat(200), fc.constantFrom(...holders), (before, room, hold) => {
      expect(print(hold(`${'x'.repeat(before)}${SECRET}${'y'.repeat(50)}`), room)).not.toContain('made');
    }),
    SEEDED,
  );
});
