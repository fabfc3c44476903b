import { describe, expect, test } from 'vitest';
import { total } from '../src/cart.js';

describe('total', () => {
  test('sums the prices', () => {
    expect(total([40, 60], 0)).toBe(100);
  });

  test('adds tax', () => {
    expect(total([40, 60], 0.1)).toBe(110);
  });

  // These take a while, so that the failure above is seen to arrive first.
  test.each([1, 2, 3, 4])('waits for price list %i', async () => {
    await new Promise((resolve) => setTimeout(resolve, 400));
    expect(total([], 0)).toBe(0);
  });
});
