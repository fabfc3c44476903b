import type { Function as FunctionNode, Node } from '@babel/types';

const FUNCTION =
  /^(FunctionDeclaration|FunctionExpression|ArrowFunctionExpression|ObjectMethod|Class(Private)?Method)$/;
/** These are the only nodes of TypeScript's own that hold code which runs. */
const RUNS =
  /^TS(As|Satisfies|NonNull|Instantiation)Expression$|^TS(TypeAssertion|ParameterProperty|ExportAssignment|Enum|Module)/;

type Cast = Extract<Node, { type: `${'TSAs' | 'TSSatisfies' | 'TSNonNull' | 'TypeCast'}Expression` }>;

export function isFunction(node: Node | undefined): node is FunctionNode {
  return node !== undefined && FUNCTION.test(node.type);
}

export const startOf = (node: Node): number => node.start as number;
export const endOf = (node: Node): number => node.end as number;
export const lineOf = (node: Node): number => node.loc?.start.line as number;
export const endLineOf = (node: Node): number => node.loc?.end.line as number;

/** Says whether a node only gives its `expression` a type, as `value as T` and `value!` do. */
export function isCast(node: Node): node is Cast {
  return /^TS(As|Satisfies|NonNull)Expression$|^TypeCastExpression$/.test(node.type);
}

export const uncast = (node: Node): Node => (isCast(node) ? uncast(node.expression) : node);

/** Returns the name of a property or member, unless it is computed. */
export function keyOf(node: Node): string | undefined {
  const { key, property, computed } = node as { key?: Node; property?: Node; computed?: boolean };
  const name = key ?? property;
  if (name?.type === 'StringLiteral') return name.value;
  if (name?.type === 'PrivateName') return `#${name.id.name}`;
  return name?.type === 'Identifier' && !computed ? name.name : undefined;
}

/** Says whether a value is a node that remains when types are stripped. */
export function isCode(value: unknown): value is Node {
  const node = value as (Node & { declare?: boolean; importKind?: string; exportKind?: string }) | null;
  if (typeof node?.type !== 'string' || node.declare || node.importKind === 'type' || node.exportKind === 'type')
    return false;
  return node.type.startsWith('TS') ? RUNS.test(node.type) : !/^Type(Alias|Annotation)$/.test(node.type);
}

/** Returns the nodes directly inside a node, without types. */
export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  // This runs for every node of a file, and `flat` is several times slower.
  for (const value of Object.values(node)) {
    if (Array.isArray(value)) for (const item of value) isCode(item) && children.push(item);
    else if (isCode(value)) children.push(value);
  }
  return children;
}

/** Visits a node and all that it holds. `path` has the nodes around the visited one, outermost first. Returning false skips a node's children. */
export function walk(node: Node, visit: (node: Node, path: Node[]) => unknown, path: Node[] = []): void {
  if (visit(node, path) === false) return;
  path.push(node);
  for (const child of childrenOf(node)) walk(child, visit, path);
  path.pop();
}

/** Lists a node and all that it contains, types included, breadth first. `enters` says whether to look inside a node. */
export function nodesIn(root: Node, enters: (node: Node) => boolean = () => true): Node[] {
  const found = [root];
  for (const node of found) {
    if (node !== root && !enters(node)) continue;
    for (const child of Object.values(node).flat()) if (typeof child?.type === 'string') found.push(child);
  }
  return found;
}
