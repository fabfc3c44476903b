import type { Node } from '@babel/types';
import { childrenOf, type Declared, declare, declaredBy, endOf, isFunction, startOf, walk } from '@testwire/syntax';
import type { SyntaxTree } from './syntax-tree.ts';

/** A name that the source declares. Only these are shown, which leaves out every name that a compiler or runner made. */
export interface Binding extends Declared {
  name: string;
  /** It is declared in the innermost function at the position, and not in an enclosing one. */
  local: boolean;
}

/** A long function may mention dozens of constants that have nothing to do with the position. */
const MOST_OUTER = 8;

/** A `var` belongs to its whole function, in whichever block it stands. */
function hoistedIn(body: Node): Declared[] {
  const found: Declared[] = [];
  walk(body, (node) => {
    if (node.type === 'VariableDeclaration' && node.kind === 'var') found.push(...declaredBy(node));
    return !isFunction(node) && !node.type.endsWith('Expression');
  });
  return found;
}

function declaredIn(scope: Node): Declared[] {
  if (isFunction(scope)) return [...declare('parameter', scope.params), ...hoistedIn(scope.body)];
  if (scope.type === 'CatchClause') return declare('variable', [scope.param]);
  if (!/^(Program|StaticBlock|TSModuleBlock|(Block|Switch|For|ForIn|ForOf)Statement)$/.test(scope.type)) return [];
  return [...childrenOf(scope).flatMap(declaredBy), ...(scope.type === 'Program' ? hoistedIn(scope) : [])];
}

/** Returns the bindings in scope at a position, from the innermost scope outwards. */
export function bindingsAt(tree: SyntaxTree, offset: number): Binding[] {
  const path = tree.pathAt(offset);
  const own = path.findLastIndex(isFunction);
  const found = new Map<string, Binding>();
  for (const [depth, scope] of [...path.entries()].reverse())
    for (const { node, kind } of declaredIn(scope)) {
      const { name } = node as { name: string };
      if (!found.has(name)) found.set(name, { name, node, kind, local: depth >= own });
    }
  return [...found.values()];
}

/** Returns the identifiers in a node that may name a variable, and each `this`. */
export function referencesIn(root: Node): { name: string; node: Node }[] {
  const found: { name: string; node: Node }[] = [];
  walk(root, (node, path) => {
    const { key, property, computed } = (path.at(-1) ?? {}) as { key?: Node; property?: Node; computed?: boolean };
    if (node.type === 'ThisExpression') found.push({ name: 'this', node });
    if (node.type === 'Identifier' && (computed || (node !== key && node !== property)))
      found.push({ name: node.name, node });
  });
  return found;
}

/** Returns the branches that were not taken on the way to a position, and the `else` that follows a condition at the position. */
function otherBranches(path: Node[]): Node[] {
  return path.flatMap((node) => {
    const isChoice = node.type === 'IfStatement' || node.type === 'ConditionalExpression';
    const branches = isChoice
      ? [node.consequent, node.alternate ?? []].flat()
      : node.type === 'SwitchStatement'
        ? node.cases
        : [];
    if (branches.some((one) => path.includes(one))) return branches.filter((one) => !path.includes(one));
    return node.type === 'IfStatement' ? (node.alternate ?? []) : [];
  });
}

/**
 * Chooses what to show at a position: the function's own variables, and the outer ones that it mentions nearest to the position.
 * Those of the statement itself come first. `later` marks a `var` whose declaration has not run yet, or not in this round.
 */
export function shownAt(tree: SyntaxTree, offset: number): { name: string; binding?: Binding; later?: boolean }[] {
  const namesIn = (node?: Node): Set<string> => new Set(node && referencesIn(node).map(({ name }) => name));
  const statement = tree.statementAt(offset);
  const owner = tree.functionAt(offset);
  // Of an `if`, only the condition runs at its own position.
  const near = namesIn(statement?.type === 'IfStatement' ? statement.test : statement);
  const mentioned = namesIn(owner ?? statement);
  const variables = bindingsAt(tree, offset).filter(({ kind }) => kind === 'parameter' || kind === 'variable');
  const outer = new Set(variables.flatMap(({ name, local }) => (local ? [] : name)));
  const distance = ({ node }: { node: Node }): number => Math.abs(startOf(node) - offset);
  const skipped = otherBranches(tree.pathAt(offset));
  const isSkipped = (node: Node): boolean =>
    skipped.some((one) => startOf(one) <= startOf(node) && endOf(node) <= endOf(one));
  const mentions = (owner ? referencesIn(owner) : []).filter(({ name, node }) => outer.has(name) && !isSkipped(node));
  const nearest = [...new Set(mentions.sort((a, b) => distance(a) - distance(b)).map(({ name }) => name))].slice(
    0,
    MOST_OUTER,
  );
  const shown = variables
    .filter(({ local, name }) => local || near.has(name) || nearest.includes(name))
    .flatMap((binding) => {
      const { name, node, local, kind } = binding;
      const path = local && kind === 'variable' ? tree.pathAt(startOf(node)) : [];
      const at = path.findLastIndex(({ type }) => type === 'VariableDeclarator' || type === 'CatchClause');
      const [declaration, declarator] = [path[at - 1], path[at]];
      if (declaration?.type !== 'VariableDeclaration' || endOf(declarator as Node) <= offset) return { name, binding };
      // A `let` or `const` has no value yet, though V8 may still hold the one from the last round of a loop.
      return declaration.kind === 'var' ? { name, binding, later: true } : [];
    });
  return [...shown, ...(mentioned.has('this') ? [{ name: 'this' }] : [])].sort(
    (a, b) => Number(near.has(b.name)) - Number(near.has(a.name)),
  );
}
