import request from 'supertest';
import { expect, test } from 'vitest';
import { createApi } from '../src/api.js';

const order = { email: 'ann@example.test', items: [{ sku: 'tea', quantity: 2 }] };

test('stays up under polling', async () => {
  const api = createApi();
  for (let poll = 0; poll < 20; poll++) await request(api).get('/health').expect(200);
});

test('stores an order', async () => {
  const { body } = await request(createApi()).post('/orders').send(order).expect(201);
  expect(body).toEqual({ id: 1, email: 'ann@example.test', total: 900 });
});

test('names the fields that it refuses', async () => {
  await request(createApi())
    .post('/orders')
    .send({ email: 'ann' })
    .expect(422, { invalid: ['email', 'items'] });
});
