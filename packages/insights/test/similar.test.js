import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupSimilar } from '../src/review/similar.ts';

const SAME = [
  ['Coupon code reaches the SQL query unescaped', 'Unescaped coupon code in the SQL query'],
  ['SQL injection through the coupon code', 'Coupon code is concatenated into the query'],
  ['SQL injection in coupon lookup', 'Coupon code reaches the SQL query unescaped'],
  ['Missing null check on user', 'user may be undefined here'],
  ['Password is logged in plain text', 'Plaintext password written to the log'],
  ['Retry delay is a magic number', 'Hard-coded retry delay should be a named constant'],
  ['API key is hardcoded', 'Hard-coded API key in the source'],
  ['fetchOrders() has no error handling', 'Errors from `fetchOrders` are not caught'],
  ['Missing await on saveOrder', 'The saveOrder call is never awaited'],
  ['Off-by-one in the pagination loop', 'Pagination loop runs one past the end'],
  ['Session token never expires', 'No expiry on session tokens'],
  ['Email is not validated', 'Missing validation of the email address'],
  ['Race condition when updating the stock count', 'Concurrent updates to stock count can be lost'],
  ['Discount is applied twice', 'The discount gets applied twice at checkout'],
  ['No rate limit on the login endpoint', 'Login route lacks rate limiting'],
  ['File handle is never closed', 'Leaks the file handle'],
  ['パスワードがログに出力される', 'ログにパスワードが出力されている'],
  ['Coupon code reaches the query unescaped', 'Coupon code is passed to the query unsanitized'],
  ['Total ignores the discount', 'The discount is not subtracted from the total'],
  ['Upload errors are ignored', 'No error handling for the upload'],
  ['Typo', 'typo.'],
];
const DIFFERENT = [
  ['Coupon code reaches the SQL query unescaped', 'Coupon code is logged'],
  ['Coupon code reaches the SQL query unescaped', 'The SQL query for coupon codes is slow'],
  ['Coupon code reaches the SQL query unescaped', 'Coupon code is case sensitive'],
  ['Retry delay is a magic number', 'Page size is a magic number'],
  ['Missing null check for user', 'Missing null check for order'],
  ['Missing null check for user name', 'Missing null check for user email'],
  ['Missing null check for the user', 'Missing null check for the shipping address'],
  ['Unused import lodash', 'Unused import moment'],
  ['Unused import lodash', 'Unused import of date-fns'],
  ['Function parseOrder is too long', 'Function renderOrder is too long and should be split'],
  ['SQL injection in getUser', 'SQL injection in deleteUser'],
  ['SQL injection in the login handler', 'SQL injection in the product search handler'],
  ['Missing error handling in the upload', 'Missing validation in the upload'],
  ['Timeout is too high', 'Timeout is too low'],
  ['Returns 404 for an expired coupon', 'Returns 500 for an expired coupon that is reused'],
  ['Password is logged', 'Password is too short'],
  ['Password is stored in plain text', 'Password is logged in plain text'],
  ['No rate limit on the login endpoint', 'No CSRF token on the login endpoint'],
  ['???', '!!!'],
];
const group = (descriptions) =>
  groupSimilar(descriptions.map((description) => ({ description }))).map((same) => same.map((one) => one.description));

test.each(SAME)('one finding: %s / %s', (...pair) => {
  expect(group(pair)).toHaveLength(1);
});

test.each(DIFFERENT)('two findings: %s / %s', (...pair) => {
  expect(group(pair)).toHaveLength(2);
});

test('a vague finding does not join two that differ', () => {
  expect(group(['SQL injection in getUser', 'SQL injection in deleteUser', 'SQL injection'])).toHaveLength(2);
});

test('nothing is lost, the fullest leads, and the order given does not matter', () => {
  const descriptions = fc.array(fc.oneof(fc.constantFrom(...[...SAME, ...DIFFERENT].flat()), fc.string()));
  const property = fc.property(descriptions, (given) => {
    const groups = group(given);
    expect(groups.flat().sort()).toEqual(given.toSorted());
    for (const same of groups) expect(same[0].length).toBe(Math.max(...same.map(({ length }) => length)));
    expect(group(given.toReversed())).toEqual(groups);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test('among thousands of findings in one file, the alike ones are still found', () => {
  const crowd = Array.from({ length: 3000 }, (_, n) => `Coupon query in handler${n} is too slow`);
  const pair = ['Coupon code reaches the SQL query unescaped', 'Unescaped coupon code in the SQL query'];
  const groups = group([...crowd, ...pair]);
  expect([groups.length, groups.filter(({ length }) => length > 1)]).toEqual([3001, [pair]]);
});
