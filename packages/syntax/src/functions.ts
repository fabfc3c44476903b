import type { Function as FunctionNode, Node } from '@babel/types';
import { endOf, isCast, isFunction, startOf, walk } from './nodes.ts';

export interface NamedFunction {
  node: FunctionNode;
  /** An anonymous function has no name. */
  name?: string;
  /** The name with its class or object in front, such as `Cart.add`. */
  fullName?: string;
  /** The function is passed to a call, as in `const Row = memo(() => …)`, and this is the name that the result gets. */
  wrappedAs?: string;
}

/** Returns the name that a node has of its own, or that it gives to its value. */
function nameGivenBy(node: Node | undefined, text: string): string | undefined {
  if (node?.type === 'ExportDefaultDeclaration') return 'default';
  const { id, key, left } = (node ?? {}) as { id?: Node; key?: Node; left?: Node };
  const name = id ?? key ?? (node?.type.startsWith('Assignment') ? left : undefined);
  if (!name || name.type.endsWith('Pattern')) return undefined;
  return name.type === 'StringLiteral' ? name.value : text.slice(startOf(name), endOf(name)).replace(/[!?]?:.*/s, '');
}

/** `path` has the nodes around the function, outermost first. */
export function describeFunction(node: FunctionNode, path: Node[], text: string): NamedFunction {
  const around = path.filter((outer) => !isCast(outer)).reverse();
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
export function functionsOf(
  { program, text }: { program: Node; text: string },
  from = 0,
  to = text.length,
): NamedFunction[] {
  const found: NamedFunction[] = [];
  walk(program, (node, path) => {
    if (endOf(node) <= from || startOf(node) > to) return false;
    if (isFunction(node)) found.push(describeFunction(node, path, text));
    return true;
  });
  return found;
}
