import { expect, test } from 'vitest';
import { toCsv } from '../src/order.js';

test('exports orders as CSV', () => {
  expect(toCsv([{ id: 1, email: 'ann@example.test', total: 900 }])).toBe('id,email,total\n1,ann@example.test,900');
});
