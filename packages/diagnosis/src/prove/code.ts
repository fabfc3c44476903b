import type { Node } from '@babel/types';
import { childrenOf, declaredBy, endOf, isCast, isCode, startOf, tryParseScript } from '@testwire/core/syntax';
import { hash } from '@testwire/core/util';

export interface Script {
  text: string;
  program: Node;
}

/** A name that a file takes from another module, by `import` or by `require`. */
export interface Binding {
  local: string;
  /** The name in the other module. It is `default` for its main value, and `*` for a namespace. */
  imported: string;
  source: string;
  node: Node;
}

const LAYOUT = /^(start|end|loc|range|extra|shorthand|method|expression|(import|export)Kind)$/;
const TYPING = /^(accessibility|readonly|definite|abstract|override|declare|optional|variance)$/;
const TYPES = /^(typeAnnotation|returnType|(superT|t)ype(Parameters|Arguments)|implements|predicate)$/;

export function scriptOf(file: string, text: string | undefined): Script | undefined {
  const program = text === undefined ? undefined : tryParseScript(file, text)?.program;
  return program && { text: text as string, program };
}

export const sourceOf = ({ text }: Script, node: Node): string => text.slice(startOf(node), endOf(node));

export const uncast = (node: Node): Node => (isCast(node) ? uncast(node.expression) : node);

/** Returns the name of a property or member, unless it is computed. */
export function keyOf(node: Node): string | undefined {
  const { key, property, computed } = node as { key?: Node; property?: Node; computed?: boolean };
  const name = key ?? property;
  if (name?.type === 'StringLiteral') return name.value;
  if (name?.type === 'PrivateName') return `#${name.id.name}`;
  return name?.type === 'Identifier' && !computed ? name.name : undefined;
}

/**
 * Returns a hash that is equal for code which differs only in types, comments and layout.
 * `standIn` may give a text to count in place of a node. An empty one leaves the node out of its list.
 */
export function fingerprint(root: Node | Node[], standIn?: (node: Node) => string | undefined): string {
  const write = (value: unknown): string => {
    if (Array.isArray(value)) return `[${value.map(write).filter(Boolean)}]`;
    if (typeof (value as Node | null)?.type !== 'string') return JSON.stringify(value) ?? '';
    if (!isCode(value) || value.type === 'EmptyStatement') return '';
    const node = uncast(value);
    const given = standIn?.(node);
    if (given !== undefined) return given;
    if (node.type === 'JSXText') return node.value.replace(/\s*\n\s*/g, ' ').trim();
    if (node.type === 'JSXExpressionContainer' && node.expression.type === 'JSXEmptyExpression') return '';
    const fields = Object.entries(node).flatMap(([key, inner]) => {
      const isFlag = typeof inner !== 'object' || key === 'loc' || key === 'extra';
      const isTyping = TYPES.test(key) || (TYPING.test(key) && !node.type.startsWith('Optional'));
      if (inner === null || inner === undefined || inner === false || isTyping || (isFlag && LAYOUT.test(key)))
        return [];
      const text = (key === 'key' && keyOf(node)) || write(inner);
      return text && text !== '[]' ? `${key}:${text}` : [];
    });
    return `{${fields.sort()}}`;
  };
  return hash(write(root), 16);
}

export function namesDeclaredBy(statement: Node): string[] {
  return declaredBy(statement).flatMap(({ node }) => (node.type === 'Identifier' ? node.name : []));
}

/** Returns the module that an expression loads, as `require('a')` and `await import('a')` do. */
function moduleOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'AwaitExpression') return moduleOf(node.argument);
  if (node?.type !== 'CallExpression' || node.arguments[0]?.type !== 'StringLiteral') return undefined;
  const { callee } = node;
  const loads = callee.type === 'Import' || (callee.type === 'Identifier' && callee.name === 'require');
  return loads ? node.arguments[0].value : undefined;
}

/** Lists what a statement imports. The list is empty for a statement that does anything else too. */
export function bindingsOf(statement: Node): Binding[] {
  if (statement.type === 'ImportDeclaration')
    return statement.specifiers.filter(isCode).map((node) => {
      const named = node.type === 'ImportSpecifier' && keyOf({ key: node.imported } as Node);
      const imported = named || (node.type === 'ImportDefaultSpecifier' ? 'default' : '*');
      return { local: node.local.name, imported, source: statement.source.value, node };
    });
  const [only, other] = statement.type === 'VariableDeclaration' ? statement.declarations : [];
  const source = moduleOf(only?.init);
  if (!only || other || source === undefined) return [];
  if (only.id.type === 'Identifier') return [{ local: only.id.name, imported: 'default', source, node: only.id }];
  const all = childrenOf(only.id).map((node) => {
    const local = node.type === 'ObjectProperty' && node.value.type === 'Identifier' ? node.value.name : '';
    return { local, imported: keyOf(node) ?? '', source, node };
  });
  return all.every(({ local, imported }) => local && imported) ? all : [];
}
