import type { Function as FunctionNode, Loop, Node } from '@babel/types';
import { endLineOf, isFunction, lineOf, type NamedFunction, startOf, walk } from '@testwire/syntax';
import type { SyntaxTree } from './syntax-tree.ts';

/** Finds the functions with this name, or those that start on the line with this number. */
export function findFunctions(all: NamedFunction[], wanted: string): NamedFunction[] {
  const matchers: ((one: NamedFunction) => boolean)[] = [
    ({ node }) => String(lineOf(node)) === wanted,
    ({ fullName }) => fullName === wanted,
    ({ fullName }) => Boolean(fullName?.endsWith(`.${wanted}`)),
    ({ wrappedAs }) => wrappedAs === wanted,
    ({ fullName }) => fullName === `${wanted}.constructor`,
  ];
  return matchers.map((fits) => all.filter(fits)).find((found) => found.length) ?? [];
}

/** Finds the first code that each call runs. If that is the head of a loop, it `repeats` within one call. */
export function entryOf({ body }: FunctionNode): { from: number; repeats: boolean } {
  const enter = (node: Node): { from: number; repeats: boolean } => {
    switch (node.type) {
      case 'BlockStatement': {
        const first = node.body.find(
          ({ type }) => !/^(FunctionDeclaration|EmptyStatement|TS(Type|Interface))/.test(type),
        );
        return first ? enter(first) : { from: startOf(node), repeats: false };
      }
      case 'TryStatement':
        return enter(node.block);
      case 'LabeledStatement':
        return enter(node.body);
      case 'ForOfStatement':
      case 'ForInStatement':
        return { from: startOf(node.right), repeats: false };
      case 'ForStatement':
        return { from: startOf(node), repeats: !node.init };
      default:
        return { from: startOf(node), repeats: node.type.endsWith('WhileStatement') };
    }
  };
  return enter(body);
}

/** Returns the offsets of the statements that await, in the callbacks of the statement at a position. */
export function awaitsIn(tree: SyntaxTree, offset: number): number[] {
  const starts = new Set<number>();
  const statement = tree.statementAt(offset);
  if (statement)
    walk(statement, (node, path) => {
      const waits = node.type === 'AwaitExpression' || (node.type === 'ForOfStatement' && node.await);
      if (waits && path.filter(isFunction).length === 1) starts.add(startOf(tree.statementAt(startOf(node)) ?? node));
    });
  return [...starts];
}

/** Returns the body of a loop that starts a line and ends on it. A breakpoint on that line should hit on each iteration. */
export function loopBodyOn(tree: SyntaxTree, line: number): Node | undefined {
  const from = tree.offsetOf(line);
  let node = tree.statementAt(from + tree.text.slice(from, tree.offsetOf(line + 1)).search(/\S|$/));
  let body: Node | undefined;
  while (
    node &&
    /^(For|ForOf|ForIn|While)Statement$/.test(node.type) &&
    lineOf(node) === line &&
    endLineOf(node) === line
  ) {
    const inner: Node = (node as Loop).body;
    node = inner.type === 'BlockStatement' ? inner.body[0] : inner;
    if (node && node.type !== 'EmptyStatement') body = node;
  }
  return body;
}
