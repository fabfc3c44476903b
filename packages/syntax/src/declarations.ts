import type { Node } from '@babel/types';
import { childrenOf } from './nodes.ts';

export interface Declared {
  /** The identifier that declares the name. */
  node: Node;
  kind: 'parameter' | 'variable' | 'function' | 'import' | 'required';
}

function identifiersOf(pattern: Node | null | undefined): Node[] {
  switch (pattern?.type) {
    case undefined:
      return [];
    case 'Identifier':
      return [pattern];
    case 'AssignmentPattern':
      return identifiersOf(pattern.left);
    case 'ObjectProperty':
      return identifiersOf(pattern.value);
    case 'VariableDeclarator':
      return identifiersOf(pattern.id);
    default:
      return childrenOf(pattern as Node)
        .filter(({ type }) => type !== 'Decorator')
        .flatMap(identifiersOf);
  }
}

export function declare(kind: Declared['kind'], patterns: (Node | null | undefined)[]): Declared[] {
  return patterns.flatMap(identifiersOf).map((node) => ({ node, kind }));
}

function isRequire(node: Node | null | undefined): boolean {
  return node?.type === 'CallExpression' && node.callee.type === 'Identifier' && node.callee.name === 'require';
}

export function declaredBy(statement: Node): Declared[] {
  switch (statement.type) {
    case 'VariableDeclaration':
      return statement.declarations.flatMap((one) => declare(isRequire(one.init) ? 'required' : 'variable', [one]));
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
    case 'TSEnumDeclaration':
      return declare('function', [statement.id]);
    case 'ImportDeclaration':
      return declare(
        'import',
        statement.specifiers.map(({ local }) => local),
      );
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
    case 'SwitchCase':
      return childrenOf(statement).flatMap(declaredBy);
    default:
      return [];
  }
}

export function namesDeclaredBy(statement: Node): string[] {
  return declaredBy(statement).flatMap(({ node }) => (node.type === 'Identifier' ? node.name : []));
}
