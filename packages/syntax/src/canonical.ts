import type { Node } from '@babel/types';
import { hash } from '@testwire/core/util';
import { isCode, keyOf, uncast } from './nodes.ts';

// The one definition of "the same code". Selection applies it to compiled code, and suspects and `prove` to source.

const LAYOUT = /^(start|end|loc|range|extra|method|expression|tail|errors|comments)$/;
const TYPING = /^(accessibility|readonly|definite|abstract|override|declare|optional|variance|(import|export)Kind)$/;
const TYPES = /^(typeAnnotation|returnType|(superT|t)ype(Parameters|Arguments)|implements|predicate)$/;

interface CanonicalOptions {
  /** Types count too, as they do for a compiler that checks them. */
  withTypes?: boolean;
  /** May return the text to use in place of a node. An empty string leaves the node out. `fieldsOf` writes a node as usual. */
  standIn?(node: Node, fieldsOf: (node: Node) => string): string | undefined;
}

/** JSX drops a line break and its surrounding whitespace at either end of a text, and makes it one space in the middle. */
const withoutBreaks = (text: string): string =>
  text.replace(/[ \t]*[\r\n][ \t\r\n]*/g, (all, at) => (at && at + all.length < text.length ? ' ' : ''));

/** Writes a node, or any list of nodes and plain values. The text is equal for code that differs only in comments, layout and types. */
export function canonical(root: unknown, { withTypes, standIn }: CanonicalOptions = {}): string {
  const counts = (node: Node, key: string, inner: unknown): boolean => {
    if (inner === null || inner === undefined || inner === false) return false;
    if (LAYOUT.test(key)) return key === 'expression' && inner !== true;
    // Only the shorthand `{ __proto__ }` behaves differently from its long form.
    if (key === 'shorthand') return keyOf(node) === '__proto__';
    return Boolean(withTypes) || !(TYPES.test(key) || (TYPING.test(key) && !node.type.startsWith('Optional')));
  };
  const fieldsOf = (node: Node): string => {
    const fields: string[] = [];
    for (const [key, inner] of Object.entries(node)) {
      const label = key === 'key' || key === 'property' ? keyOf(node) : undefined;
      const text = counts(node, key, inner) && write(label ?? inner);
      if (text && text !== '[]') fields.push(`${key}:${text}`);
    }
    return `{${fields.sort()}}`;
  };
  const write = (value: unknown): string => {
    if (Array.isArray(value)) return `[${value.map(write).filter(Boolean)}]`;
    if (typeof (value as Node | null)?.type !== 'string') return JSON.stringify(value) ?? '';
    if (!(withTypes || isCode(value)) || (value as Node).type === 'EmptyStatement') return '';
    const node = withTypes ? (value as Node) : uncast(value as Node);
    const given = standIn?.(node, fieldsOf);
    if (given !== undefined) return given;
    if (node.type === 'JSXText') return withoutBreaks(node.value) && JSON.stringify(withoutBreaks(node.value));
    return node.type === 'JSXExpressionContainer' && node.expression.type === 'JSXEmptyExpression'
      ? ''
      : fieldsOf(node);
  };
  return write(root);
}

export const fingerprint = (root: Node | Node[], standIn?: CanonicalOptions['standIn']): string =>
  hash(canonical(root, { standIn }), 16);
