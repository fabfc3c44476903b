import type { Node } from '@babel/types';
import {
  childrenOf,
  declaredBy,
  endLineOf,
  endOf,
  isCast,
  isCode,
  lineOf,
  nodesIn,
  startOf,
  tryParseScript,
} from '@testwire/syntax';

/** A statement at the top of a script, or a member of a class there. */
export interface Section {
  first: number;
  last: number;
}

/** The top-level statements and names of a script. It only orders the trials, so it need not be exact. */
export interface TopLevel {
  sections: Section[];
  /** The line on which each top-level name is declared or imported. */
  declared: Map<string, number>;
  /** The line on which each name is exported. */
  exported: Map<string, number>;
  /** The text of each line without comments and types. The first item is line 1. */
  code: string[];
}

const namesOf = (statement: Node): Node[] => declaredBy(statement).map(({ node }) => node);

function exportsOf(node: Node): Node[] {
  if (node.type === 'ExportNamedDeclaration')
    return [...namesOf(node), ...node.specifiers.map(({ exported }) => exported)];
  if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression') return [];
  // CommonJS exports by `exports.name = …` or by `module.exports = { name }`.
  const { left, right } = node.expression;
  if (left.type !== 'MemberExpression') return [];
  const listed = right.type === 'ObjectExpression' ? right.properties : [];
  return [left.property, ...listed.flatMap((property) => ('key' in property ? property.key : []))];
}

function linesByName(nodes: Node[]): Map<string, number> {
  return new Map(nodes.flatMap((node) => (node.type === 'Identifier' ? [[node.name, lineOf(node)]] : [])));
}

function sectionsOf(node: Node): Section[] {
  const inner = 'declaration' in node && node.declaration ? node.declaration : node;
  const parts = inner.type === 'ClassDeclaration' ? inner.body.body : [node];
  return parts.map((part) => ({ first: lineOf(part), last: endLineOf(part) }));
}

/** Returns undefined for a file that is not a script, is too long, or does not parse. */
export function topLevelOf(file: string, text: string): TopLevel | undefined {
  const parsed = tryParseScript(file, text);
  if (!parsed) return undefined;
  const { program, comments } = parsed;
  const characters = text.split('');
  const erase = (start = 0, end = 0): void => {
    for (let at = start; at < end; at++) if (characters[at] !== '\n') characters[at] = '';
  };
  for (const { start, end } of comments ?? []) erase(start, end);
  for (const node of nodesIn(program, isCode)) {
    if (isCast(node)) erase(endOf(node.expression), endOf(node));
    if (!isCode(node)) erase(startOf(node), endOf(node));
  }
  return {
    sections: program.body.flatMap(sectionsOf),
    declared: linesByName(childrenOf(program).flatMap(namesOf)),
    exported: linesByName(childrenOf(program).flatMap(exportsOf)),
    code: characters.join('').split('\n'),
  };
}
