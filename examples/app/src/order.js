import { z } from 'zod';

export const Order = z.object({
  email: z.string().email(),
  items: z.array(z.object({ sku: z.string(), quantity: z.number().int().positive() })).min(1),
});

const PRICES = { tea: 450, mug: 1200 };

/** Returns the price of the items in cents. */
export function totalOf(items) {
  return items.reduce((sum, { sku, quantity }) => sum + PRICES[sku] * quantity, 0);
}

export function toCsv(orders) {
  return ['id,email,total', ...orders.map(({ id, email, total }) => `${id},${email},${total}`)].join('\n');
}
