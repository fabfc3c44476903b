import { parse } from '@babel/parser';
import type { Node } from '@babel/types';
import type { Places } from '@testwire/core/model';
import { endOf, isFunction, startOf } from '@testwire/core/syntax';
import { attempt, hash } from '@testwire/core/util';
import { portable, withoutMap } from '../recorder/paths.ts';

/**
 * Compiled code in parts: first its top level, and then each function before those inside it.
 * A part's hash covers its own code, without layout, comments and the bodies of the functions in it.
 */
export type Outline = [hash: string, parent: number, start: number, bodyStart: number, end: number][];

const HASH_LENGTH = 12;
/** Parsing takes about a second for each megabyte. */
const LONGEST_CODE = 2_000_000;
const NOT_CODE = new Set(['start', 'end', 'loc', 'extra', 'range', 'comments', 'errors', 'interpreter', 'tail']);

/** In development, a compiler gives each element of JSX its place in the source, which serves only for stacks. */
function isPlaceOfElement(node: Node): boolean {
  const nameOf = (property: Node): unknown =>
    property.type === 'ObjectProperty' && property.key.type === 'Identifier' && property.key.name;
  return (
    node.type === 'ObjectExpression' &&
    node.properties.length === 3 &&
    node.properties.map(nameOf).join() === 'fileName,lineNumber,columnNumber'
  );
}

/** Returns undefined for code that is too long or has a syntax error. `places` says where it was compiled. */
export function outlineOf(code: string, places: Places): Outline | undefined {
  const bare = withoutMap(code);
  const options = { allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true, attachComment: false };
  const parsed =
    bare.length > LONGEST_CODE ? undefined : attempt(() => parse(bare, { ...options, sourceType: 'unambiguous' }));
  if (!parsed) return undefined;
  const parts: Outline = [];
  const addPart = (node: Node, body: Node, parent: number): void => {
    const part: Outline[number] = ['', parent, startOf(node), startOf(body), endOf(node)];
    part[0] = hash(portable(places, write(body, parts.push(part) - 1)), HASH_LENGTH);
  };
  const write = (value: unknown, at: number): string => {
    if (Array.isArray(value)) return `[${value.map((item) => write(item, at))}]`;
    const node = value as Node | null;
    if (typeof node?.type !== 'string') return typeof value === 'bigint' ? String(value) : JSON.stringify(value);
    if (node.type === 'Identifier') return node.name;
    if (isPlaceOfElement(node)) return '';
    let text = '{';
    for (const [key, inner] of Object.entries(node)) {
      if (NOT_CODE.has(key) || inner === undefined) continue;
      if (key === 'body' && isFunction(node)) addPart(node, inner, at);
      else text += `${key}:${write(inner, at)},`;
    }
    return `${text}}`;
  };
  return attempt(() => {
    addPart(parsed.program, parsed.program, -1);
    return parts;
  });
}

/** Packs the offsets at which V8 says that the functions which ran start. */
export function packOffsets(offsets: number[]): string {
  const sorted = offsets.toSorted((a, b) => a - b);
  return sorted.map((offset, at) => (offset - (sorted[at - 1] ?? 0)).toString(36)).join();
}

/** Returns a function that says whether a part ran. V8's offset for a function lies somewhere before its body. */
export function partsRun(outline: Outline, packed: string): (part: number) => boolean {
  let sum = 0;
  const offsets = packed ? packed.split(',').map((step) => (sum += Number.parseInt(step, 36))) : [];
  return (part) => {
    const [, , start = 0, bodyStart = 0] = outline[part] ?? [];
    return !part || offsets.some((offset) => start <= offset && offset < bodyStart);
  };
}

/**
 * Lists the outermost parts of `before` whose code differs in `after`.
 * Equal parts hold the same functions in the same order, so those are paired by their places.
 */
export function changedParts(before: Outline, after: Outline): number[] {
  const childrenIn = (parts: Outline): number[][] => {
    const children = parts.map((): number[] => []);
    for (const [at, [, parent]] of parts.entries()) children[parent]?.push(at);
    return children;
  };
  const [old, current] = [childrenIn(before), childrenIn(after)];
  const compare = (was: number, is: number | undefined): number[] =>
    is === undefined || before[was]?.[0] !== after[is]?.[0]
      ? [was]
      : (old[was] ?? []).flatMap((child, nth) => compare(child, current[is]?.[nth]));
  return compare(0, 0);
}
