import { subscribe } from 'node:diagnostics_channel';
import { wrapCalls } from '@testwire/core/system';
import { classNameOf, dataProperty, isObject, stringProperty, symbolNamed } from './properties.ts';

interface HttpResponse {
  status: number;
  /** This is undefined if the body is not known. */
  body: unknown;
}

interface Fetched {
  url: string;
  status: number;
  body: Buffer;
}

interface Message {
  request: { origin: unknown; path: string };
  response: { statusCode: number };
  chunk: Uint8Array;
}

/** This much of each body is kept, of this many of the latest requests. */
const MOST = { bytes: 20_000, requests: 50 };
/** supertest, Fastify's `inject` and axios each link a response to Node's own objects by one of these. */
const LINKS = ['res', 'raw', 'request'];
const BODIES = ['text', 'payload', 'data', '_body', 'body'];

/** Finds the status and the body of an HTTP response. */
export class Responses {
  /** A `Response` gives its body only once, and asynchronously. So the bytes that Node's `fetch` receives are copied as they come. */
  readonly #fetched = new Map<object, Fetched>();

  constructor() {
    const keep = (request: object, chunk: Uint8Array): void => {
      const entry = this.#fetched.get(request);
      if (entry && entry.body.length < MOST.bytes)
        entry.body = Buffer.concat([entry.body, chunk.subarray(0, MOST.bytes)]);
    };
    subscribe('undici:request:headers', (message) => {
      const { request, response } = message as Message;
      const url = `${String(request.origin).replace(/\/$/, '')}${request.path}`;
      this.#fetched.set(request, { url, status: response.statusCode, body: Buffer.alloc(0) });
      for (const oldest of [...this.#fetched.keys()].slice(0, -MOST.requests)) this.#fetched.delete(oldest);
      // Node 20 has no channel for the chunks, and later versions may lack this method.
      wrapCalls(request, 'onData', ([chunk], proceed) => {
        keep(request, chunk as Uint8Array);
        return proceed();
      });
    });
    subscribe('undici:request:bodyChunkReceived', (message) => {
      const { request, chunk } = message as Message;
      if (!('onData' in request)) keep(request, chunk);
    });
  }

  /** Returns undefined for any other object. `hiddenFields` reads its private fields. */
  read(value: object, hiddenFields: (object: object) => Map<string, unknown>): HttpResponse | undefined {
    const status = dataProperty(value, 'statusCode') ?? dataProperty(value, 'status');
    if (
      typeof status === 'number' &&
      dataProperty(value, 'headers') &&
      LINKS.some((key) => isObject(dataProperty(value, key)))
    )
      return { status, body: BODIES.map((key) => dataProperty(value, key)).find((body) => body !== undefined) };
    if (!/^_?Response$/.test(classNameOf(value))) return undefined;
    const key = symbolNamed(value, 'state');
    const state = key ? dataProperty(value, key) : hiddenFields(value).get('#state');
    return isObject(state) ? this.#ofFetch(state, hiddenFields) : undefined;
  }

  #ofFetch(given: object, hiddenFields: (object: object) => Map<string, unknown>): HttpResponse | undefined {
    // What `fetch` returns is a proxy that hides some headers.
    const state = (hiddenFields(given).get('[[Target]]') ?? given) as object;
    const [status, body, urls] = ['status', 'body', 'urlList'].map((key) => dataProperty(state, key));
    if (typeof status !== 'number') return undefined;
    const source = dataProperty(body, 'source');
    if (!body || source)
      return { status, body: ArrayBuffer.isView(source) ? Buffer.from(source as Uint8Array) : (source ?? '') };
    const url = Array.isArray(urls) ? String(urls.at(-1)).replace(/#.*/, '') : stringProperty(state, 'url');
    // Of several requests with one URL and status, it is not known which this is.
    const alike = [...this.#fetched.values()].filter((one) => one.url === url && one.status === status);
    const bodies = new Set(alike.map((one) => String(one.body)));
    const [text] = bodies;
    return { status, body: bodies.size === 1 && text && !text.includes('\ufffd') ? text : undefined };
  }
}
