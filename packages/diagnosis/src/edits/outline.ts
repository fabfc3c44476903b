import { parse } from '@babel/parser';
import type { Node } from '@babel/types';

const SCRIPT = /\.[cm]?[jt]sx?$/i;
/** Parsing takes about a second for each megabyte. */
const LONGEST_SCRIPT = 1_000_000;
const ERASED = /^TS(TypeAnnotation|TypeParameter|InterfaceDeclaration|TypeAliasDeclaration|Declare|IndexSignature)/;
const CAST = /^TS(As|Satisfies|NonNull)Expression$/;

/** A statement at the top of a script, or a member of a class there. */
export interface Section {
  first: number;
  last: number;
}

/** What the search can learn from the text of a script. It only orders the trials, so it need not be exact. */
export interface Outline {
  sections: Section[];
  /** The line on which each top-level name is declared or imported. */
  declared: Map<string, number>;
  /** The line on which each name is exported. */
  exported: Map<string, number>;
  /** The text of each line without comments and types. The first item is line 1. */
  code: string[];
}

const isNode = (value: unknown): value is Node => typeof (value as Node | undefined)?.type === 'string';

function childrenOf(node: Node): Node[] {
  return Object.values(node).flat().filter(isNode);
}

function isOnlyTypes(node: Node): boolean {
  const { declare, importKind, exportKind } = node as { declare?: boolean; importKind?: string; exportKind?: string };
  return ERASED.test(node.type) || declare === true || importKind === 'type' || exportKind === 'type';
}

/** Lists the names that a statement or a pattern declares. */
function namesOf(node: Node | null | undefined): Node[] {
  if (!node || isOnlyTypes(node)) return [];
  if (node.type === 'Identifier') return [node];
  const { id, local, declaration, declarations, specifiers, properties, elements, value } = node as Node &
    Record<
      'id' | 'local' | 'declaration' | 'declarations' | 'specifiers' | 'properties' | 'elements' | 'value',
      unknown
    >;
  if (node.type === 'ExportSpecifier') return [];
  return [id, local, declaration, declarations, specifiers, properties, elements, value]
    .flat()
    .filter(isNode)
    .flatMap(namesOf);
}

function exportsOf(node: Node): Node[] {
  if (node.type === 'ExportNamedDeclaration' && !isOnlyTypes(node))
    return [...namesOf(node.declaration), ...node.specifiers.map(({ exported }) => exported)];
  if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression') return [];
  // CommonJS exports by `exports.name = …` or by `module.exports = { name }`.
  const { left, right } = node.expression;
  if (left.type !== 'MemberExpression') return [];
  const listed = right.type === 'ObjectExpression' ? right.properties : [];
  return [left.property, ...listed.flatMap((property) => ('key' in property ? property.key : []))];
}

function linesByName(nodes: Node[]): Map<string, number> {
  return new Map(nodes.flatMap((node) => (node.type === 'Identifier' ? [[node.name, node.loc?.start.line ?? 0]] : [])));
}

function sectionsOf(node: Node): Section[] {
  const inner = 'declaration' in node && node.declaration ? node.declaration : node;
  const parts = inner.type === 'ClassDeclaration' ? inner.body.body : [node];
  return parts.map(({ loc }) => ({ first: loc?.start.line ?? 0, last: loc?.end.line ?? 0 }));
}

/** Returns undefined for a file that is no script, is too long, or does not parse. */
export function outlineOf(file: string, text: string): Outline | undefined {
  if (!SCRIPT.test(file) || text.length > LONGEST_SCRIPT) return undefined;
  try {
    const { program, comments } = parse(text, {
      sourceType: 'unambiguous',
      errorRecovery: true,
      attachComment: false,
      plugins: ['typescript', 'decorators-legacy', ...(/\.[cm]?ts$/i.test(file) ? [] : (['jsx'] as const))],
    });
    const characters = text.split('');
    const erase = (start: number | null | undefined, end: number | null | undefined): void => {
      for (let at = start ?? 0; at < (end ?? 0); at++) if (characters[at] !== '\n') characters[at] = '';
    };
    for (const { start, end } of comments ?? []) erase(start, end);
    for (let nodes: Node[] = [program], node = nodes.pop(); node; node = nodes.pop()) {
      if (isOnlyTypes(node)) erase(node.start, node.end);
      else for (const child of childrenOf(node)) nodes.push(child);
      if (CAST.test(node.type) && 'expression' in node) erase((node.expression as Node).end, node.end);
    }
    return {
      sections: program.body.flatMap(sectionsOf),
      declared: linesByName(program.body.flatMap(namesOf)),
      exported: linesByName(program.body.flatMap(exportsOf)),
      code: characters.join('').split('\n'),
    };
  } catch {
    return undefined;
  }
}
