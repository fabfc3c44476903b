import { createHash } from 'node:crypto';
import stableStringify from 'fast-json-stable-stringify';

export function hash(content: string | Uint8Array, length: number): string {
  return createHash('sha1').update(content).digest('hex').slice(0, length);
}

/** Hashes a value as JSON. The order in which its keys were added makes no difference. */
export function hashJson(value: unknown, length: number): string {
  return hash(stableStringify(value), length);
}
