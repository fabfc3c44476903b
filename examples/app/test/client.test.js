import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { createApi } from '../src/api.js';
import { placeOrder } from '../src/client.js';

test('places an order with the values of a form', async () => {
  const server = createApi().listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const order = await placeOrder(url, { email: 'ann@example.test', sku: 'mug', quantity: '1' });
  expect(order.total).toBe(1200);
});
