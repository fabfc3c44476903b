// The package's main entry is UMD, whose inner requires cannot be bundled.
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser/lib/esm/main.js';
import MagicString from 'magic-string';
import { addItem, indentUnitOf, type List } from './layout.ts';
import { Refusal } from './refusal.ts';

// jsonc-parser can edit too, but it formats the neighbours of what it adds.

const LONGEST_INLINE = 60;

/** Some programs refuse comments or trailing commas, so for them a file that has any does not parse. */
type Dialect = 'strict' | 'comments' | 'lenient';

function parse(text: string, dialect: Dialect = 'lenient'): Node {
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, {
      allowTrailingComma: dialect === 'lenient',
      disallowComments: dialect === 'strict',
    });
  } catch {
    throw new Refusal('it is nested too deeply');
  }
  const [fault] = errors;
  if (fault) {
    const line = text.slice(0, fault.offset).split(/\r\n?|\n/).length;
    throw new Refusal(`it does not parse as JSON (${printParseErrorCode(fault.error)} at line ${line})`);
  }
  if (root?.type !== 'object') throw new Refusal('it does not hold a JSON object');
  return root;
}

export type JsonPath = (string | number)[];

/** Returns the value under these keys, or undefined if there is none. */
export function jsonAt(text: string, keys: JsonPath, dialect?: Dialect): unknown {
  const node = text.trim() ? findNodeAtLocation(parse(text, dialect), keys) : undefined;
  return node && getNodeValue(node);
}

/** Replaces the value under these keys, unless it is the same. It must exist. */
export function replaceJson(text: string, keys: JsonPath, value: string | null): string {
  const { offset, length, value: old } = findNodeAtLocation(parse(text), keys) as Node;
  return old === value ? text : text.slice(0, offset) + JSON.stringify(value) + text.slice(offset + length);
}

export function inlineJson(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
    .replace(/\n */g, ' ');
}

function listOf({ offset, length, children = [] }: Node): List {
  const items = children.map((child) => ({ start: child.offset, end: child.offset + child.length }));
  return { start: offset, end: offset + length, items };
}

/** Adds these properties to the top of a file, unless it has them. */
export function withDefaults(text: string, defaults: object): string {
  if (!text.trim()) return `${JSON.stringify(defaults, null, 2)}\n`;
  return Object.entries(defaults).reduce((edited, [key, value]) => {
    if (jsonAt(edited, [key]) !== undefined) return edited;
    const source = new MagicString(edited);
    addItem(source, listOf(parse(edited)), () => `${JSON.stringify(key)}: ${inlineJson(value)}`, { first: true });
    return source.toString();
  }, text);
}

/** Adds items to the array under these keys, and makes the array and the objects on the way if they are missing. */
export function appendJson(text: string, keys: string[], items: unknown[]): string {
  const source = new MagicString(text);
  const write = (value: unknown, ownLine: boolean): string =>
    ownLine && inlineJson(value).length > LONGEST_INLINE
      ? JSON.stringify(value, null, indentUnitOf(text))
      : inlineJson(value);
  let node = parse(text);
  for (const [depth, key] of keys.entries()) {
    if (node.type !== 'object') throw new Refusal(`its "${keys.slice(0, depth).join('.')}" is not an object`);
    const [property, duplicate] = node.children?.filter(({ children }) => children?.[0]?.value === key) ?? [];
    if (duplicate) throw new Refusal(`it has "${key}" twice`);
    if (!property) {
      const value = keys.slice(depth + 1).reduceRight<unknown>((inner, name) => ({ [name]: inner }), items);
      addItem(source, listOf(node), (ownLine) => `${JSON.stringify(key)}: ${write(value, ownLine)}`);
      return source.toString();
    }
    node = property.children?.[1] as Node;
  }
  if (node.type !== 'array') throw new Refusal(`its "${keys.join('.')}" is not a list`);
  addItem(source, listOf(node), (ownLine) => items.map((item) => write(item, ownLine)).join(ownLine ? ',\n' : ', '));
  return source.toString();
}
