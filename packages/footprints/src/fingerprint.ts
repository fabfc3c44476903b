import type { File, Function as FunctionNode, Node } from '@babel/types';
import { endLineOf, endOf, isCast, isCode, isFunction, lineOf, startOf, tryParseScript } from '@testwire/core/syntax';
import { hash } from '@testwire/core/util';

/**
 * A module's code in parts: first its top level, and then each function before those inside it.
 * A part's hash covers its own code, without layout, plain comments and the bodies of the functions in it.
 */
export type Fingerprint = [hash: string, parent: number, firstLine: number, lastLine: number][];

const HASH_LENGTH = 12;
const NOT_CODE = new Set(['start', 'end', 'loc', 'extra', 'range', 'comments', 'errors', 'interpreter', 'tail']);
/** These comments act on the lines around them. */
const LOCAL_DIRECTIVE = /@ts-|@vite-ignore|__PURE__|__NO_SIDE_EFFECTS__|^\s*(graphql|gql|html|css|sql)\s*$/i;
/** These comments act on their whole file. A runner's tags have a hyphen, as in `@…-environment`. */
const FILE_DIRECTIVE =
  /@((?!ts-|vite-ignore)\w+-[\w-]+(\s|$)|jsx|flow|noflow|swc|babel|preval|codegen|refresh)|^\/\s*</i;
/** A compiler moves calls of these methods to the top of the file, out of whatever function holds them. */
const HOISTED = /^(mock|unmock|deepUnmock|hoisted|enableAutomock|disableAutomock|glob)$/;

interface Part {
  node: FunctionNode | undefined;
  parent: number;
  text: string;
}

function isHoisted(node: Node): boolean {
  const callee = node.type === 'CallExpression' && node.callee.type === 'MemberExpression' ? node.callee : undefined;
  return callee?.property.type === 'Identifier' && HOISTED.test(callee.property.name);
}

function isComputedImport(node: Node): boolean {
  if (node.type === 'ImportExpression') return node.source.type !== 'StringLiteral';
  if (node.type !== 'CallExpression' || node.arguments[0]?.type === 'StringLiteral') return false;
  const name = node.callee.type === 'MemberExpression' ? node.callee.property : node.callee;
  return name.type === 'Import' || (name.type === 'Identifier' && /^(import|require)$/.test(name.name));
}

/** Writes a syntax tree out as text, one piece for each part. */
class Splitter {
  readonly parts: Part[] = [{ node: undefined, parent: -1, text: '' }];
  /** The names that the code uses as values, wherever it does. A compiler drops an import that is not among them. */
  readonly used = new Set<string>();
  hasDecorators = false;
  computesImport = false;
  hoisted = '';
  readonly #text: string;
  readonly #keepsTypes: boolean;

  constructor(text: string, keepsTypes: boolean) {
    this.#text = text;
    this.#keepsTypes = keepsTypes;
  }

  add(value: unknown, at: number, isName = false): void {
    const part = this.parts[at] as Part;
    if (Array.isArray(value)) {
      for (const item of value) this.add(item, at);
      part.text += ']';
    } else if (typeof (value as Node | null)?.type !== 'string')
      part.text += `${typeof value === 'bigint' ? value : JSON.stringify(value)},`;
    else if (!this.#keepsTypes && isCast(value as Node)) this.add((value as { expression: Node }).expression, at);
    else if (isCode(value)) this.#addNode(value, at, isName);
    else if (this.#keepsTypes) part.text += this.#text.slice(startOf(value as Node), endOf(value as Node));
  }

  #addNode(node: Node, at: number, isName: boolean): void {
    const part = this.parts[at] as Part;
    if (node.type === 'Identifier' || node.type === 'JSXIdentifier') isName || this.used.add(node.name);
    // Any element makes the compiler import the runtime of JSX.
    else if (node.type === 'JSXElement' || node.type === 'JSXFragment') this.used.add('<>');
    else if (node.type === 'Decorator') this.hasDecorators = true;
    else if (at && isHoisted(node)) this.hoisted += this.#text.slice(startOf(node), endOf(node));
    this.computesImport ||= isComputedImport(node);
    for (const [key, value] of Object.entries(node)) {
      if (NOT_CODE.has(key) || value === undefined || value === null) continue;
      if (!this.#keepsTypes && typeof value.type === 'string' && !isCode(value)) continue;
      part.text += `${key}:`;
      const isKey = (key === 'key' || key === 'property') && !(node as { computed?: boolean }).computed;
      if (key === 'body' && isFunction(node)) this.add(value, this.parts.push({ node, parent: at, text: '' }) - 1);
      else this.add(value, at, isKey || /^Import\w*Specifier$/.test(node.type));
    }
    part.text += '}';
  }
}

function split({ program, comments }: File, text: string, keepsTypes: boolean): Splitter {
  const splitter = new Splitter(text, keepsTypes);
  splitter.add(program, 0);
  // Decorators may be given the types of what they decorate.
  if (splitter.hasDecorators && !keepsTypes) return split({ program, comments } as File, text, true);
  const { parts, used, hoisted } = splitter;
  const top = parts[0] as Part;
  const imported = program.body.flatMap((node) => (node.type === 'ImportDeclaration' ? node.specifiers : []));
  const names = ['<>', ...imported.map(({ local }) => local.name)];
  top.text += hoisted + names.filter((name) => used.has(name)).join();
  for (const { value, start = 0 } of comments ?? []) {
    // A test environment gets every tag of the comment that starts a test file.
    if (FILE_DIRECTIVE.test(value) || (value.includes('@') && !text.slice(0, start).trim())) top.text += value;
    else if (LOCAL_DIRECTIVE.test(value)) {
      const holder = parts.findLast(({ node }) => node && startOf(node.body) < start && start < endOf(node.body));
      (holder ?? top).text += value;
    }
  }
  return splitter;
}

type Span = [start: number, end: number];

function spansOf(node: FunctionNode): ParsedModule['functions'][number] {
  const { body } = node;
  const brace = body.type === 'BlockStatement' ? 1 : 0;
  return {
    whole: [startOf(node), endOf(node)],
    // V8 may report a whole class as the function that sets its fields.
    code: body.type === 'ClassExpression' ? undefined : [startOf(body) + brace, endOf(body) - brace],
  };
}

export interface ParsedModule {
  fingerprint: Fingerprint;
  /** Where the function of each part but the first lies in the text, and the code of its body. */
  functions: { whole: Span; code: Span | undefined }[];
  /** It imports a module whose name is known only when it runs. */
  computesImport: boolean;
}

/** Returns undefined for a file that is no script or has a syntax error. Types count only with `keepsTypes`. */
export function parseModule(file: string, text: string, keepsTypes: boolean): ParsedModule | undefined {
  const parsed = tryParseScript(file, text);
  if (!parsed || (parsed as { errors?: unknown[] }).errors?.length) return undefined;
  const { parts, computesImport } = split(parsed, text, keepsTypes);
  return {
    computesImport,
    fingerprint: parts.map(({ node, parent, text: own }) => [
      hash(own, HASH_LENGTH),
      parent,
      node ? lineOf(node.body) : 1,
      endLineOf(node?.body ?? parsed),
    ]),
    functions: parts.flatMap(({ node }) => (node ? spansOf(node) : [])),
  };
}

/** Packs one flag for each part of a fingerprint. */
export function packFlags(flags: readonly boolean[]): string {
  const bytes = Buffer.alloc(Math.ceil(flags.length / 8));
  for (const [at, flag] of flags.entries()) if (flag) bytes[at >> 3] = (bytes[at >> 3] as number) | (1 << (at & 7));
  return bytes.toString('base64url');
}

export function unpackFlags(packed: string): (at: number) => boolean {
  const bytes = Buffer.from(packed, 'base64url');
  return (at) => Boolean((bytes[at >> 3] ?? 0) & (1 << (at & 7)));
}

/**
 * Lists the outermost parts of `before` whose code differs in `after`.
 * Equal parts hold the same functions in the same order, so those are paired by their places.
 */
export function changedParts(before: Fingerprint, after: Fingerprint): number[] {
  const childrenIn = (parts: Fingerprint): number[][] => {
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
