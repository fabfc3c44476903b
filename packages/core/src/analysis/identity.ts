import stableStringify from 'fast-json-stable-stringify';
import type { FileRef, TestRef } from '../model/events.ts';
import { hash } from '../util/hash.ts';
import { compareText } from '../util/text.ts';

export const ID_LENGTH = 12;

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

/** Returns a key that is the same for each mention of one test in a file. */
export function testKey({ suites, name, occurrence }: TestRef): string {
  return `${suites.length === 1 ? suites[0] : suites.join('\0')}\0${name}\0${occurrence}`;
}

/** MurmurHash3's finaliser, cut to 24 bits. */
function finish(lane: number): string {
  let mixed = Math.imul(lane ^ (lane >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  mixed ^= mixed >>> 16;
  return `${HEX[mixed & 255]}${HEX[(mixed >>> 8) & 255]}${HEX[(mixed >>> 16) & 255]}`;
}

/**
 * The identity of a test, given its key; or, without one, of its file. The history stores these, so the algorithm must not change.
 * It does not use node:crypto, because one call of that took a tenth of all the time that we spend on a test.
 */
export function identify({ ref, file }: { ref: FileRef; file: string }, key = ''): string {
  const text = `${ref.project ?? ''}\0${ref.variant ?? ''}\0${file}\0${key}`;
  let first = 0x811c9dc5 | 0;
  let second = 0x27d4eb2f;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    first = Math.imul(first ^ unit, 0x9e3779b1);
    first ^= first >>> 15;
    second = Math.imul(second ^ unit, 0x5bd1e995);
    second ^= second >>> 13;
  }
  return finish(first) + finish(second);
}

// A top-level call of `memoizeWeakly` would keep `hash`, and with it node:crypto, in the reporters' bundles.
const hashes = new WeakMap<string[], string>();

/** Hashes the content of a test file. History stores these too. */
export function contentHashOf(lines: string[] = []): string {
  const found = hashes.get(lines) ?? hash(lines.join('\n'), 8);
  hashes.set(lines, found);
  return found;
}

/** Serialises a run's test filters, so that equal selections get equal keys. History stores a hash of it. */
export function selectionKey(parts: unknown[]): string {
  // Keys are in descending order because stored selections have a shard's `index` before its `count`.
  const stringify: (value: unknown, order: (a: { key: string }, b: { key: string }) => number) => string =
    stableStringify;
  return stringify(parts, (a, b) => compareText(b.key, a.key));
}
