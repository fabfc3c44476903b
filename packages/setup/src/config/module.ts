import type { Node, Program } from '@babel/types';
import { messageOf } from '@testwire/core/util';
import { isFunction, nodesIn, parseScript } from '@testwire/syntax';
import { Refusal } from '../edit/refusal.ts';

/** Parses a config file's text. JSON is read as one expression, so its positions are off by one. */
export function parseConfig(text: string, file: string): Program {
  try {
    const code = file.endsWith('.json') ? `(${text}\n)` : text;
    return parseScript(file, code, { errorRecovery: false, createParenthesizedExpressions: true }).program;
  } catch (error) {
    throw new Refusal(`it does not parse (${messageOf(error)})`);
  }
}

/** Returns the name of an identifier, or the text of a string. */
export function nameOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'TemplateLiteral' && !node.expressions.length) return node.quasis[0]?.value.raw;
  return node?.type === 'Identifier' ? node.name : node?.type === 'StringLiteral' ? node.value : undefined;
}

/** Finds the expressions that a module gives as its default export, in any module system. */
export function exportsOf(program: Program): Node[] {
  return nodesIn(program, (node) => !isFunction(node)).flatMap((node): Node | [] => {
    if (node.type === 'ExportDefaultDeclaration') return node.declaration;
    if (node.type === 'TSExportAssignment') return node.expression;
    if (node.type === 'ExportNamedDeclaration' && !node.source) {
      const named = node.specifiers.find(({ exported }) => nameOf(exported) === 'default');
      return named?.type === 'ExportSpecifier' ? named.local : [];
    }
    if (node.type !== 'AssignmentExpression' || node.left.type !== 'MemberExpression') return [];
    const target = `${nameOf(node.left.object)}.${nameOf(node.left.property)}`;
    return target === 'module.exports' || target === 'exports.default' ? node.right : [];
  });
}

/** A name is bound either to a value in this file, or to an export of another module. */
export type Binding = { value: Node; typed: boolean } | { module: string; exported: string };

function requiredModule(node: Node | null | undefined): string | undefined {
  if (node?.type === 'MemberExpression' && nameOf(node.property) === 'default') return requiredModule(node.object);
  return node?.type === 'CallExpression' && nameOf(node.callee) === 'require' ? nameOf(node.arguments[0]) : undefined;
}

/** Returns what a name is bound to. Scopes are ignored, so a name that is bound or assigned more than once is unknown. */
export function bindingOf(name: string, program: Program): Binding | undefined {
  const bindings = nodesIn(program).flatMap((node): (Binding | undefined)[] => {
    if (node.type === 'ImportDeclaration') {
      return node.specifiers
        .filter(({ local }) => local.name === name)
        .map((one) => ({
          module: node.source.value,
          exported: one.type === 'ImportSpecifier' ? String(nameOf(one.imported)) : 'default',
        }));
    }
    if (node.type === 'FunctionDeclaration' && node.id?.name === name)
      return [{ value: node, typed: Boolean(node.returnType) }];
    if (isFunction(node)) return node.params.some((param) => nameOf(param) === name) ? [undefined] : [];
    if (node.type === 'AssignmentExpression') return nameOf(node.left) === name ? [undefined] : [];
    if (node.type !== 'VariableDeclarator' || node.id.type !== 'Identifier' || node.id.name !== name) return [];
    const module = requiredModule(node.init);
    if (module) return [{ module, exported: 'default' }];
    return [node.init ? { value: node.init, typed: Boolean(node.id.typeAnnotation) } : undefined];
  });
  return bindings.length === 1 ? bindings[0] : undefined;
}
