import type { Function as FunctionNode, Node } from '@babel/types';
import type { Places } from '@testwire/core/model';
import { hash } from '@testwire/core/util';
import { canonical, endOf, isFunction, keyOf, startOf } from '@testwire/syntax';
import { portable } from '../recorder/paths.ts';
import { pathOf } from './names.ts';

/**
 * Compiled code in parts: first its top level, and then each function before those inside it.
 * A function's hash covers its parameters and its body, without layout, comments and the functions in it.
 */
export type Outline = [hash: string, parent: number, start: number, bodyStart: number, end: number][];

/** A summary of a piece of code, excluding its nested functions. */
export interface Digest {
  hash: string;
  /** The names that it refers to, as `pathOf` writes them. Scopes are ignored, so a local variable counts as the top-level one of that name. */
  mentions: Set<string>;
  /** The parts of its outermost functions. */
  parts: number[];
}

const HASH_LENGTH = 12;

/** In development, a compiler passes each JSX element its source position, which is used only for stack traces. */
function placeOfElementIn(node: Node): Node | undefined {
  if (node.type === 'ObjectProperty') return pathOf(node.key)?.text === '__source' ? ifPlace(node.value) : undefined;
  if (node.type !== 'CallExpression') return undefined;
  const callee = node.callee.type === 'SequenceExpression' ? node.callee.expressions.at(-1) : node.callee;
  return callee && pathOf(callee)?.text.endsWith('jsxDEV') ? ifPlace(node.arguments[4]) : undefined;
}

function ifPlace(node: Node | undefined): Node | undefined {
  const keys = node?.type === 'ObjectExpression' ? node.properties.map(keyOf) : [];
  return keys.join() === 'fileName,lineNumber,columnNumber' ? node : undefined;
}

/** Gives a function's `length`, the only thing that its parameters affect until it is called. */
function lengthOf({ params }: FunctionNode): number {
  const optional = params.findIndex(({ type }) => type === 'AssignmentPattern' || type === 'RestElement');
  return optional < 0 ? params.length : optional;
}

/** Hashes the pieces of one module, and collects its outline. The hash of part 0 is left to the caller. */
export class OutlineBuilder {
  readonly outline: Outline;
  /** The digest of each part. */
  readonly digests: Digest[] = [{ hash: '', mentions: new Set(), parts: [] }];
  /** Maps unstable local names to stable ones. */
  readonly aliases = new Map<string, string>();
  readonly #places: Places;
  readonly #leftOut = new Set<Node>();
  #classDepth = 0;

  /** `places` says where the module was compiled. */
  constructor(program: Node, places: Places) {
    this.outline = [['', -1, startOf(program), startOf(program), endOf(program)]];
    this.#places = places;
  }

  hash(text: string): string {
    return hash(portable(this.#places, text), HASH_LENGTH);
  }

  /** Takes a node or a list of nodes that lie in the given part. */
  digest(code: unknown, part = 0): Digest {
    const digest: Digest = { hash: '', mentions: new Set(), parts: [] };
    digest.hash = this.hash(
      canonical(code, { standIn: (node, fieldsOf) => this.#standIn(node, fieldsOf, part, digest) }),
    );
    return digest;
  }

  #addFunction(node: FunctionNode, parent: number): number {
    const entry: Outline[number] = ['', parent, startOf(node), startOf(node.body), endOf(node)];
    const part = this.outline.push(entry) - 1;
    const digest = this.digest([node.params, node.body], part);
    [entry[0], this.digests[part]] = [digest.hash, digest];
    return part;
  }

  /** Records the names that a node refers to, and gives each function its own part of the outline. */
  #standIn(node: Node, fieldsOf: (node: Node) => string, part: number, digest: Digest): string | undefined {
    if (this.#leftOut.has(node)) return '';
    const place = placeOfElementIn(node);
    if (place) this.#leftOut.add(place);
    const found = pathOf(node, this.aliases);
    // In a class, `this` is not the object that holds the module's exports.
    if (found && !(this.#classDepth && /^this\b/.test(found.mention))) digest.mentions.add(found.mention);
    if (found) return found.text;
    if (isFunction(node)) {
      const head = fieldsOf({ ...node, params: lengthOf(node), body: undefined } as unknown as Node);
      digest.parts.push(this.#addFunction(node, part));
      return head;
    }
    if (node.type !== 'ClassBody') return undefined;
    this.#classDepth++;
    const text = fieldsOf(node);
    this.#classDepth--;
    return text;
  }
}

/** Encodes the start offsets of the functions that ran, as deltas in base 36. */
export function packOffsets(offsets: number[]): string {
  const sorted = offsets.toSorted((a, b) => a - b);
  return sorted.map((offset, at) => (offset - (sorted[at - 1] ?? 0)).toString(36)).join();
}

export function unpackOffsets(packed: string): number[] {
  let sum = 0;
  return packed ? packed.split(',').map((step) => (sum += Number.parseInt(step, 36))) : [];
}

/** Returns a function that says whether a part ran. V8's offset for a function lies somewhere before its body. */
export function partsRun(outline: Outline, packed: string): (part: number) => boolean {
  const offsets = unpackOffsets(packed);
  return (part) => {
    const [, , start = 0, bodyStart = 0] = outline[part] ?? [];
    return !part || offsets.some((offset) => start <= offset && offset < bodyStart);
  };
}

/**
 * Takes pairs of corresponding parts, and lists the outermost parts of `before` within them that differ in `after`.
 * Equal parts hold the same functions in the same order, so nested functions are paired by position.
 */
export function changedParts(before: Outline, after: Outline, pairs: [was: number, is?: number][]): number[] {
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
  return pairs.flatMap(([was, is]) => compare(was, is));
}
