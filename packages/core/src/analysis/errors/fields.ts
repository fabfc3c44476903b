import { types } from 'node:util';
import { attempt } from '../../util/errors.ts';
import { sliceWhole } from '../../util/text.ts';

// An error may hold anything: a socket, a proxy, a getter that throws, or a body of many megabytes. util.inspect prints
// every key of an object however many there are, so this printer stops at a size limit. It runs none of the user's code.

/** An adapter prints this much of a value. It is well over what is shown, so a secret is redacted before it is cut. */
const PRINTED = 5000;
const MAX_FIELDS = 20;
const DEEPEST = 5;
/** A failure already shows these properties in other fields. */
const SHOWN_ELSEWHERE = /^(name|message|stack|cause|showDiff|\d+)$/;
/** These come first. They are also all that is printed of a request, a response or a connection. */
const KEY_FIELDS = ['code', 'status', 'statusCode', 'method', 'url', 'path', 'body', 'data', 'text', 'detail', 'sql'];

/** Reads a property of something that was thrown. It returns undefined if a getter or a proxy throws. */
export function propertyOf(thrown: unknown, key: string): unknown {
  return attempt(() => (thrown as Record<string, unknown> | undefined)?.[key]);
}

function ownValue(object: object, key: string): unknown {
  return Object.getOwnPropertyDescriptor(object, key)?.value;
}

/** Some runners replace a function with such a string before a reporter sees it. */
function isData(value: unknown): boolean {
  if (typeof value === 'string') return !/^Function<[^>]*>$/.test(value);
  return value !== undefined && typeof value !== 'function';
}

function keysOf(object: object): string[] {
  if (types.isNativeError(object)) return ['message', ...Object.keys(object).filter((key) => key !== 'message')];
  const has = (key: string): boolean => Object.hasOwn(object, key);
  const isTransport = has('_events') || (has('headers') && (has('url') || has('status') || has('statusCode')));
  return isTransport ? KEY_FIELDS : Object.keys(object);
}

/** Prints a value on one line, in about `room` characters. */
export function printValue(value: unknown, room: number = PRINTED, parents: object[] = []): string {
  if (typeof value === 'string') return JSON.stringify(sliceWhole(value, 0, room));
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return '[Function]';
  if (typeof value !== 'object' || value === null) return String(value);
  if (types.isProxy(value)) return '[Proxy]';
  if (types.isDate(value)) return JSON.stringify(Date.prototype.toJSON.call(value));
  if (types.isRegExp(value)) return String(value);
  if (ArrayBuffer.isView(value)) return `[${value.byteLength} bytes]`;
  if (parents.includes(value)) return '[Circular]';
  const list = Array.isArray(value) || types.isSet(value) || types.isMap(value);
  const parts: string[] = [];
  let left = parents.length < DEEPEST ? room : 0;
  for (const [label, item] of list ? itemsOf(value) : entriesOf(value)) {
    parts.push(left > 0 ? label + printValue(item, left, [...parents, value]) : '…');
    if (left <= 0) break;
    left -= (parts.at(-1) as string).length + 2;
  }
  return list ? `[${parts.join(', ')}]` : `{${parts.join(', ')}}`;
}

function* itemsOf(list: unknown[] | Set<unknown> | Map<unknown, unknown>): Generator<[string, unknown]> {
  if (Array.isArray(list)) for (let at = 0; at < list.length; at++) yield ['', ownValue(list, String(at))];
  else for (const item of list) yield ['', item];
}

function* entriesOf(object: object): Generator<[string, unknown]> {
  for (const key of keysOf(object)) {
    const item = ownValue(object, key);
    if (isData(item)) yield [`${JSON.stringify(sliceWhole(key, 0, 100))}: `, item];
  }
}

/** Prints the own properties of an error, the most useful first. `isOwn` leaves out those that a runner has added. */
export function printFields(
  error: unknown,
  isOwn: (key: string) => boolean = () => true,
): Record<string, string> | undefined {
  if (typeof error !== 'object' || error === null || types.isProxy(error)) return undefined;
  const rank = ([key, value]: [string, unknown]): number =>
    KEY_FIELDS.includes(key) ? 0 : typeof value === 'object' ? 2 : 1;
  const entries = Object.keys(error)
    .filter((key) => !key.startsWith('_') && !SHOWN_ELSEWHERE.test(key) && isOwn(key))
    .map((key): [string, unknown] => [key, ownValue(error, key)])
    .filter(([, value]) => isData(value) && value !== null && value !== '')
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MAX_FIELDS)
    .map(([key, value]) => [key, attempt(() => printField(value)) ?? '[unreadable]'])
    .filter(([, text]) => text !== '{}');
  return entries.length ? Object.fromEntries(entries) : undefined;
}

function printField(value: unknown): string {
  if (types.isDate(value)) return String(Date.prototype.toJSON.call(value));
  return sliceWhole(typeof value === 'string' ? value : printValue(value), 0, PRINTED);
}
