import express from 'express';
import pino from 'pino';
import { Order, toCsv, totalOf } from './order.js';

const log = pino();

export function createApi() {
  const orders = [];
  const api = express();
  api.use(express.json());
  api.use((request, response, next) => {
    const { method, url } = request;
    response.on('finish', () => log.info({ method, url, status: response.statusCode }, 'request completed'));
    next();
  });

  api.get('/health', (_request, response) => response.json({ up: true }));
  api.get('/orders.csv', (_request, response) => response.type('csv').send(toCsv(orders)));
  api.post('/orders', (request, response) => {
    const { data, error } = Order.safeParse(request.body);
    if (error) return response.status(422).json({ invalid: error.issues.map(({ path }) => path.join('.')) });
    const order = { id: orders.length + 1, email: data.email, total: totalOf(data.items) };
    orders.push(order);
    response.status(201).json(order);
  });

  api.use((err, _request, response, _next) => {
    log.error({ err }, 'request failed');
    response.status(500).json({ error: 'Internal Server Error' });
  });
  return api;
}
