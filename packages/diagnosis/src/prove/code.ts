import type { Node } from '@babel/types';
import { stemOf } from '@testwire/history';
import { childrenOf, endOf, isCode, keyOf, startOf, tryParseScript } from '@testwire/syntax';

export interface Script {
  text: string;
  program: Node;
}

/** A name that a file imports, with `import` or `require`. */
export interface Binding {
  local: string;
  /** The exported name. It is `default` for a default export, and `*` for a namespace. */
  imported: string;
  source: string;
  node: Node;
}

export function scriptOf(file: string, text: string | undefined): Script | undefined {
  const program = text === undefined ? undefined : tryParseScript(file, text)?.program;
  return program && { text: text as string, program };
}

/** A default export has no name of its own, so it is keyed as `/<basename>`. */
export const defaultExportKey = (file: string): string => `/${stemOf(file)}`;

export const sourceOf = ({ text }: Script, node: Node): string => text.slice(startOf(node), endOf(node));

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
