import { expect, test } from 'vitest';

// Fails on purpose.
test('greets by name', () => {
  expect('Hello, undefined').toBe('Hello, customer');
});
