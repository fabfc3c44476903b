import type { Function as FunctionNode, Loop, Node } from '@babel/types';
import type { Outline } from './outline.ts';
import { endOf, isFunction, lineOf, startOf, walk } from './outline.ts';

export interface NamedFunction {
  node: FunctionNode;
  name?: string;
  /** The name with its class or object in front, such as `Cart.add`. */
  fullName?: string;
  /** The function is passed to a call, as in `const Row = memo(() => …)`, and this is the name that the result gets. */
  wrappedAs?: string;
}

const TRANSPARENT = /^TS(As|Satisfies|NonNull)Expression$|^TypeCastExpression$/;

/** Returns the name that a node has of its own, or that it gives to its value. */
function nameGivenBy(node: Node | undefined, text: string): string | undefined {
  if (node?.type === 'ExportDefaultDeclaration') return 'default';
  const { id, key, left } = (node ?? {}) as { id?: Node; key?: Node; left?: Node };
  const name = id ?? key ?? (node?.type.startsWith('Assignment') ? left : undefined);
  if (!name || name.type.endsWith('Pattern')) return undefined;
  return name.type === 'StringLiteral' ? name.value : text.slice(startOf(name), endOf(name)).replace(/[!?]?:.*/s, '');
}

/** `path` has the nodes around the function, outermost first. */
export function describeFunction(node: FunctionNode, path: Node[], { text }: Outline): NamedFunction {
  const around = path.filter(({ type }) => !TRANSPARENT.test(type)).reverse();
  const [parent] = around;
  const given = nameGivenBy(node, text) ?? (isFunction(parent) ? undefined : nameGivenBy(parent, text));
  if (!given) {
    const holder = parent?.type === 'CallExpression' && around.find(({ type }) => type !== 'CallExpression');
    return { node, wrappedAs: holder && !isFunction(holder) ? nameGivenBy(holder, text) : undefined };
  }
  const body = around.slice(0, 2).findIndex(({ type }) => type === 'ClassBody' || type === 'ObjectExpression');
  const owner = body < 0 ? undefined : (nameGivenBy(around[body + 1], text) ?? nameGivenBy(around[body + 2], text));
  return { node, name: given.split('.').at(-1), fullName: owner ? `${owner}.${given}` : given };
}

/** Lists the functions of a file, or only those that overlap a part of it. */
export function functionsOf(outline: Outline, from = 0, to = outline.text.length): NamedFunction[] {
  const found: NamedFunction[] = [];
  walk(outline.program, (node, path) => {
    if (endOf(node) <= from || startOf(node) > to) return false;
    if (isFunction(node)) found.push(describeFunction(node, path, outline));
    return true;
  });
  return found;
}

/** Finds the functions with this name, or those that start on the line with this number. */
export function findFunctions(all: NamedFunction[], wanted: string): NamedFunction[] {
  const readings: ((one: NamedFunction) => boolean)[] = [
    ({ node }) => String(lineOf(node)) === wanted,
    ({ fullName }) => fullName === wanted,
    ({ fullName }) => Boolean(fullName?.endsWith(`.${wanted}`)),
    ({ wrappedAs }) => wrappedAs === wanted,
    ({ fullName }) => fullName === `${wanted}.constructor`,
  ];
  return readings.map((fits) => all.filter(fits)).find((found) => found.length) ?? [];
}

/** Says where the code of each call starts. If the function starts with a bare loop, that place `repeats` within one call. */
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

/** Returns the starts of the statements that wait, in the functions that the statement at a place passes on. */
export function awaitsIn(outline: Outline, offset: number): number[] {
  const starts = new Set<number>();
  const statement = outline.statementAt(offset);
  if (statement)
    walk(statement, (node, path) => {
      const waits = node.type === 'AwaitExpression' || (node.type === 'ForOfStatement' && node.await);
      if (waits && path.filter(isFunction).length === 1)
        starts.add(startOf(outline.statementAt(startOf(node)) ?? node));
    });
  return [...starts];
}

/** Returns the body of a loop that starts a line and ends on it. Whoever names that line wants to see each round. */
export function loopBodyOn(outline: Outline, line: number): Node | undefined {
  const from = outline.offsetOf(line);
  let node = outline.statementAt(from + outline.text.slice(from, outline.offsetOf(line + 1)).search(/\S|$/));
  let body: Node | undefined;
  while (
    node &&
    /^(For|ForOf|ForIn|While)Statement$/.test(node.type) &&
    lineOf(node) === line &&
    node.loc?.end.line === line
  ) {
    const inner: Node = (node as Loop).body;
    node = inner.type === 'BlockStatement' ? inner.body[0] : inner;
    if (node && node.type !== 'EmptyStatement') body = node;
  }
  return body;
}
