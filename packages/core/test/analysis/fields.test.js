import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { withDetails } from '../../../jest-reporter/src/details.ts';
import { printFields } from '../../src/analysis/errors/fields.ts';

const refuse = () => {
  throw new Error('not to be read');
};
const trap = new Proxy({}, { get: refuse, ownKeys: refuse, getOwnPropertyDescriptor: refuse, getPrototypeOf: refuse });

test('no getter or proxy runs, and a cycle or a sparse list ends', () => {
  const body = Object.defineProperty({ id: 1n, trap }, 'lazy', { enumerable: true, get: refuse });
  body.self = body;
  const error = Object.assign(new Error('x'), {
    body,
    at: new Date(0),
    list: Array(1e9),
    seen: new Map([['k', Buffer.from('ab')]]),
  });
  Object.defineProperty(error, 'code', { enumerable: true, get: refuse });
  expect(printFields(error)).toEqual({
    body: '{"id": 1n, "trap": [Proxy], "self": [Circular]}',
    at: '1970-01-01T00:00:00.000Z',
    list: expect.stringMatching(/^\[(undefined, ){400}/),
    seen: '[["k", [2 bytes]]]',
  });
});

test('a thrown proxy keeps what its text said', () => {
  const error = { type: 'Error', message: 'x', stack: '' };
  expect(withDetails(error, trap, true)).toEqual(error);
});

test('a request or a response is printed without its plumbing', () => {
  const request = Object.assign(new EventEmitter(), { socket: { fd: 3 }, method: 'POST', path: '/orders' });
  const response = { headers: { etag: 'a' }, request, data: { field: 'email' }, status: 422 };
  expect(printFields({ request, response })).toEqual({
    request: '{"method": "POST", "path": "/orders"}',
    response: '{"status": 422, "data": {"field": "email"}}',
  });
});
