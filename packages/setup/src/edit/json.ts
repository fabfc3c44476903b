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

function parse(text: string): Node {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [fault] = errors;
  if (fault) {
    const line = text.slice(0, fault.offset).split(/\r\n?|\n/).length;
    throw new Refusal(`it does not parse as JSON (${printParseErrorCode(fault.error)} at line ${line})`);
  }
  if (root?.type !== 'object') throw new Refusal('it does not hold a JSON object');
  return root;
}

/** Returns the value under these keys, or undefined if there is none. Comments and trailing commas are allowed. */
export function jsonAt(text: string, keys: string[]): unknown {
  const node = text.trim() ? findNodeAtLocation(parse(text), keys) : undefined;
  return node && getNodeValue(node);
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
    const [property, twin] = node.children?.filter(({ children }) => children?.[0]?.value === key) ?? [];
    if (twin) throw new Refusal(`it has "${key}" twice`);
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
