import { expect, test } from 'vitest';

test('counts the items', () => {
  expect(['book', 'pen']).toHaveLength(2);
});
