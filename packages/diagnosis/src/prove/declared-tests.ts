import type { CallExpression, Node } from '@babel/types';
import { groupBy } from '@testwire/core/util';
import {
  childrenOf,
  endLineOf,
  fingerprint,
  isFunction,
  keyOf,
  lineOf,
  namesDeclaredBy,
  uncast,
  walk,
} from '@testwire/syntax';
import type { Binding, Script } from './code.ts';
import { bindingsOf } from './code.ts';

/** A wildcard in a title, for a part that is computed. */
export const ANY = '\0';

/** A call that declares one test, or one for each row of a table. */
export interface DeclaredTest {
  /** The titles of its suites and its own, joined as in a result. */
  title: string;
  line: number;
  lastLine: number;
  /** The fingerprint of the test without its title and its table. */
  code: string;
  /** A fingerprint for each test that the call declares. It is missing if only a run can tell how many there are. */
  rows?: string[];
  /** The fingerprint of the hooks, helpers and variables of its file that it uses. */
  context: string;
  /** It is inside a helper function, so the calls of that helper decide which tests exist. */
  inHelper: boolean;
  /** The imports that the test and its context use, and the property names that they mention. */
  imports: Binding[];
  properties: Set<string>;
}

const TEST = /^[xf]?(test|it)$/;
/** A project's own variant, such as `itOnLinux` or `dbTest`. */
const OWN_TEST = /^(test|it)[A-Z]|[a-z]Test$/;
const SUITE = /^[xf]?(describe|suite|context)$|^describe[A-Z]/;
const HOOK = /^(before|after|around)(Each|All)$/;
const PLACEHOLDER = /%[sdifjoOpc#$]|\$[\w#]+(\.\w+)*/g;
const MOST_ROWS = 10_000;

/** The scopes and loops around a call, outermost first. */
interface CallContext {
  titles: string[];
  scopes: Map<string, Node[]>[];
  tables: Node[];
  inHelper: boolean;
}

/** Reads a callee such as `test.skip.each(table)`. */
function chainOf(callee: Node): { words: string[]; table?: Node } {
  const node = uncast(callee);
  if (node.type === 'Identifier') return { words: [node.name] };
  if (node.type === 'MemberExpression') {
    const chain = chainOf(node.object);
    return { ...chain, words: [...chain.words, keyOf(node) ?? ''] };
  }
  if (node.type === 'ConditionalExpression') return chainOf(node.consequent);
  if (node.type !== 'CallExpression' && node.type !== 'TaggedTemplateExpression') return { words: [''] };
  const [inner, given] = node.type === 'CallExpression' ? [node.callee, node.arguments[0]] : [node.tag, node.quasi];
  const chain = chainOf(inner);
  return /^(each|for)$/.test(chain.words.at(-1) as string) ? { ...chain, table: given } : chain;
}

function titleOf(node: Node | undefined): string {
  if (node?.type === 'StringLiteral') return node.value;
  if (node?.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join(ANY);
  return node?.type === 'BinaryExpression' ? titleOf(node.left) + titleOf(node.right) : ANY;
}

/** Maps each name of a block to the statement that declares it. Its hooks are under the empty name. */
function scopeOf(statements: Node[]): Map<string, Node[]> {
  const namesOf = (statement: Node): string[] => {
    const call = statement.type === 'ExpressionStatement' && statement.expression;
    const isHook = call && call.type === 'CallExpression' && HOOK.test(chainOf(call.callee).words.at(-1) as string);
    return isHook ? [''] : namesDeclaredBy(statement);
  };
  const pairs = statements.flatMap((statement) => namesOf(statement).map((name) => ({ name, statement })));
  return new Map([...groupBy(pairs, ({ name }) => name)].map(([name, own]) => [name, own.map((one) => one.statement)]));
}

/** Gives a fingerprint for each row of a table that is written out in the file. */
function rowsOf(table: Node, scopes: CallContext['scopes']): string[] | undefined {
  const node = uncast(table);
  if (node.type === 'ArrayExpression')
    return node.elements.some((row) => !row || row.type === 'SpreadElement')
      ? undefined
      : childrenOf(node).map((row) => fingerprint(row));
  if (node.type === 'TemplateLiteral') {
    const width = node.quasis[0]?.value.raw.split('|').length ?? 1;
    const rows = groupBy(node.expressions.entries(), ([at]) => Math.floor(at / width));
    return [...rows.values()].map((cells) => fingerprint(cells.map(([, cell]) => cell)));
  }
  const [statement] =
    (node.type === 'Identifier' && scopes.findLast((one) => one.has(node.name))?.get(node.name)) || [];
  const [only, other] = statement?.type === 'VariableDeclaration' ? statement.declarations : [];
  return only?.init && !other && only.id.type === 'Identifier' ? rowsOf(only.init, []) : undefined;
}

function allRows({ tables, scopes, inHelper }: CallContext): string[] | undefined {
  let all = inHelper ? undefined : [''];
  for (const table of tables) {
    const rows = rowsOf(table, scopes);
    const isKnown = all && rows && all.length * rows.length <= MOST_ROWS;
    all = isKnown ? all?.flatMap((outer) => rows.map((row) => outer + row)) : undefined;
  }
  return all;
}

/** Finds the declarations in its file that a test depends on, directly or not. */
function usesOf(
  own: Node[],
  { scopes, tables }: CallContext,
): Pick<DeclaredTest, 'context' | 'imports' | 'properties'> {
  const shared = new Set([...tables, ...scopes.flatMap((scope) => scope.get('') ?? [])]);
  const [imports, properties, seen] = [[] as Binding[], new Set<string>(), new Set<string>()];
  const use = (name: string): void => {
    if (seen.has(name)) return;
    seen.add(name);
    for (const statement of scopes.findLast((scope) => scope.has(name))?.get(name) ?? []) {
      const binding = bindingsOf(statement).find(({ local }) => local === name);
      if (binding) imports.push(binding);
      else shared.add(statement);
    }
  };
  const read = (root: Node): void =>
    walk(root, (node, path) => {
      imports.push(...bindingsOf(node));
      if (node.type !== 'Identifier' && node.type !== 'JSXIdentifier') return;
      const { key, property, computed } = (path.at(-1) ?? {}) as { key?: Node; property?: Node; computed?: boolean };
      const isPattern = path.at(-2)?.type === 'ObjectPattern';
      if (!computed && (node === property || (node === key && isPattern))) properties.add(node.name);
      else if (computed || node !== key) use(node.name);
    });
  own.forEach(read);
  // A statement that is added to `shared` inside this loop is visited by it too.
  for (const node of shared) read(node);
  return { context: [...shared].map(cachedFingerprint).join(), imports, properties };
}

const fingerprints = new WeakMap<Node, string>();

function cachedFingerprint(node: Node): string {
  if (!fingerprints.has(node)) fingerprints.set(node, fingerprint(node));
  return fingerprints.get(node) as string;
}

/** Finds the tests of a file in its source. It is a heuristic: the names in a run say which tests there really are. */
export function declaredTests({ program }: Script): DeclaredTest[] {
  const found: DeclaredTest[] = [];
  const visitBodies = (nodes: Node[], place: CallContext): void => {
    for (const node of nodes) visit(isFunction(node) ? node.body : node, place);
  };
  const visitCall = (call: CallExpression, place: CallContext): boolean => {
    const { words, table } = chainOf(call.callee);
    const [root = '', ...modifiers] = words;
    const [first, ...rest] = call.arguments;
    if (call.callee.type === 'MemberExpression' && /^(forEach|map)$/.test(words.at(-1) as string)) {
      visitBodies(call.arguments, { ...place, tables: [...place.tables, call.callee.object] });
      return true;
    }
    const isSuite = words.some((word) => SUITE.test(word));
    const isTest = TEST.test(root) || (OWN_TEST.test(root) && !modifiers.length && rest.some(isFunction));
    if (!rest.length || !(isSuite || isTest)) return false;
    const title = table ? titleOf(first).replace(PLACEHOLDER, ANY).replaceAll('%%', '%') : titleOf(first);
    const inner = { ...place, titles: [...place.titles, title], tables: [...place.tables, ...(table ? [table] : [])] };
    if (isSuite) visitBodies(rest, inner);
    else {
      // A test that was skipped and no longer is counts as changed.
      const marks = modifiers.filter((word) => !/^(only|concurrent|sequential)$/.test(word));
      found.push({
        title: (place.inHelper ? ANY : '') + inner.titles.join(' > '),
        ...{ line: lineOf(call), lastLine: endLineOf(call), inHelper: place.inHelper },
        code: [root.startsWith('x'), ...marks, fingerprint(rest)].join(),
        rows: allRows(inner),
        ...usesOf(rest, inner),
      });
    }
    return true;
  };
  const visit = (node: Node, around: CallContext): void => {
    if (node.type === 'CallExpression' && visitCall(node, around)) return;
    let place = around;
    if (node.type === 'Program' || node.type === 'BlockStatement')
      place = { ...place, scopes: [...place.scopes, scopeOf(node.body)] };
    else if (isFunction(node)) place = { ...place, inHelper: true };
    else if (node.type === 'ForOfStatement' || node.type === 'ForInStatement')
      place = { ...place, tables: [...place.tables, node.right] };
    else if (node.type === 'ForStatement' && node.test) place = { ...place, tables: [...place.tables, node.test] };
    for (const child of childrenOf(node)) visit(child, place);
  };
  visit(program, { titles: [], scopes: [], tables: [], inHelper: false });
  return found;
}
