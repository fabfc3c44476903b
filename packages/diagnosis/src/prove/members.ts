import path from 'node:path';
import type { Node } from '@babel/types';
import { counter } from '@testwire/core/util';
import {
  childrenOf,
  endOf,
  fingerprint,
  functionsOf,
  isCode,
  isFunction,
  keyOf,
  namesDeclaredBy,
  startOf,
  uncast,
} from '@testwire/syntax';
import type { Binding, Script } from './code.ts';
import { bindingsOf, sourceOf } from './code.ts';

/** A statement at the top of a script, one name of an import or export list, or a member of a class. */
export interface Member {
  /** An `effect` is a statement that declares nothing. A `property` is a class member, or a function assigned to an object. */
  kind: 'declaration' | 'import' | 'export' | 'property' | 'effect';
  /** Matches the member to its other version. An effect is also matched by its order. */
  key: string;
  names: string[];
  /** The member without `export`, and the whole statement that holds it. */
  node: Node;
  statement: Node;
  binding?: Binding;
  /** The text that declares the member on its own. */
  text: string;
}

/** Code under `if (import.meta.…)` is meant for a tool, such as in-source tests or hot reloading. */
function isImportMetaBlock(node: Node): boolean {
  return (
    node.type === 'IfStatement' && node.test.type === 'MemberExpression' && node.test.object.type === 'MetaProperty'
  );
}

function importMember(script: Script, statement: Node, binding: Binding, move: (source: string) => string): Member {
  const { node, local, source } = binding;
  const [own, from] = [sourceOf(script, node), JSON.stringify(move(source))];
  const names = node.type === 'ImportSpecifier' || node.type === 'ObjectProperty' ? `{ ${own} }` : own;
  const text =
    statement.type === 'ImportDeclaration'
      ? `import ${names} from ${from}${script.text.slice(endOf(statement.source), endOf(statement))}`
      : sourceOf(script, statement).replace(/^.*?=/s, () => `const ${names} =`);
  return { kind: 'import', key: local, names: [local], node, statement, binding, text };
}

function statementMembers(script: Script, statement: Node, move: (source: string) => string): Member[] {
  const bindings = bindingsOf(statement);
  if (bindings.length) return bindings.map((binding) => importMember(script, statement, binding, move));
  if (isImportMetaBlock(statement) || statement.type === 'EmptyStatement') return [];
  if (statement.type === 'ImportDeclaration' && statement.specifiers.length) return [];
  const member = (kind: Member['kind'], key: string, names: string[], node = statement): Member[] => [
    { kind, key, names, node, statement, text: sourceOf(script, statement) },
  ];
  if (statement.type === 'ExportAllDeclaration') return member('export', `* ${statement.source.value}`, []);
  if (statement.type === 'ExportNamedDeclaration' && !statement.declaration) {
    const from = statement.source ? ` from ${JSON.stringify(move(statement.source.value))}` : '';
    return statement.specifiers.filter(isCode).map((node) => {
      const name = keyOf({ key: node.exported } as Node) as string;
      const own = node.type === 'ExportSpecifier' ? `{ ${sourceOf(script, node)} }` : sourceOf(script, node);
      return { kind: 'export', key: `export ${name}`, names: [name], node, statement, text: `export ${own}${from}` };
    });
  }
  const inner: Node = ('declaration' in statement && statement.declaration) || statement;
  if (!isCode(inner)) return [];
  const names = namesDeclaredBy(inner);
  if (names[0]) return member('declaration', names[0], names, inner);
  if (statement.type === 'ExportDefaultDeclaration') return member('declaration', 'default', ['default']);
  const assignment = inner.type === 'ExpressionStatement' && inner.expression;
  if (assignment && assignment.type === 'AssignmentExpression') {
    const [left, name] = [sourceOf(script, assignment.left), keyOf(assignment.left) ?? ''];
    if (/^(module\.)?exports\b/.test(left))
      return member('declaration', left, [left === 'module.exports' ? 'default' : name]);
    if (isFunction(uncast(assignment.right))) return member('property', left, [name]);
  }
  const [first] = functionsOf({ program: inner, text: script.text });
  return member(
    'effect',
    fingerprint(inner, (node) => (first && isFunction(node) ? 'function' : undefined)),
    [],
  );
}

function classMember(script: Script, node: Node): Member {
  const { kind = '', static: isStatic } = node as { kind?: string; static?: boolean };
  const name = keyOf(node) ?? ('key' in node ? sourceOf(script, node.key) : '');
  const key = [Boolean(isStatic), /^[gs]et$/.test(kind) && kind, name].join();
  return { kind: 'property', key, names: [name], node, statement: node, text: sourceOf(script, node) };
}

/** Returns a function that rewrites a relative import of the file `from`, so that it works in the file `to`. */
export function importMover(from: string, to: string): (source: string) => string {
  const [old, now] = [path.posix.dirname(from), path.posix.dirname(to)];
  return (source) =>
    old === now || !source.startsWith('.') ? source : `./${path.posix.relative(now, path.posix.join(old, source))}`;
}

/** Lists the members of a program or of a class's body. Types are left out. */
export function membersOf(script: Script, list: Node, move = (source: string): string => source): Member[] {
  const before = counter();
  return childrenOf(list)
    .filter(({ type }) => !type.endsWith('Directive'))
    .sort((a, b) => startOf(a) - startOf(b))
    .flatMap((node) => (list.type === 'ClassBody' ? classMember(script, node) : statementMembers(script, node, move)))
    .map((member) => (member.kind === 'effect' ? member : { ...member, key: `${member.key}#${before(member.key)}` }));
}
