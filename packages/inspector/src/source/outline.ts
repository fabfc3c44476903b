import type { Function as FunctionNode, Node } from '@babel/types';
import { most } from '@testwire/core/formats/budget/search';

const FUNCTION =
  /^(FunctionDeclaration|FunctionExpression|ArrowFunctionExpression|ObjectMethod|Class(Private)?Method)$/;
/** These are the only nodes of TypeScript's own that hold code which runs. */
const RUNS =
  /^TS(As|Satisfies|NonNull|Instantiation)Expression$|^TS(TypeAssertion|ParameterProperty|ExportAssignment|Enum|Module)/;

const UNUSED = new Set(['extra', 'typeAnnotation', 'typeParameters', 'returnType', 'superTypeParameters']);

export function isFunction(node: Node | undefined): node is FunctionNode {
  return node !== undefined && FUNCTION.test(node.type);
}

export const startOf = (node: Node): number => node.start as number;
export const endOf = (node: Node): number => node.end as number;
export const lineOf = (node: Node): number => node.loc?.start.line as number;

function isCode(value: unknown): value is Node {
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

/** Visits a node and all that it holds. `path` has the nodes around the visited one, outermost first. Returning false skips a node's inside. */
export function walk(node: Node, visit: (node: Node, path: Node[]) => unknown, path: Node[] = []): void {
  if (visit(node, path) === false) return;
  path.push(node);
  for (const child of childrenOf(node)) walk(child, visit, path);
  path.pop();
}

/** The syntax of one source file. A place in it is an offset into its text. */
export class Outline {
  readonly text: string;
  readonly program: Node;
  readonly #lineStarts: number[];

  constructor(text: string, program: Node) {
    this.text = text;
    this.#lineStarts = [0, ...Array.from(text.matchAll(/\r\n?|[\n\u2028\u2029]/g), (end) => end.index + end[0].length)];
    this.program = program;
  }

  /** Returns `program` as JSON. It leaves out most of the size: types, and all of a node's `loc` but the lines. */
  save(): string {
    return JSON.stringify(this.program, (key, value) => {
      if (key === 'loc') return { start: { line: value.start.line }, end: { line: value.end.line } };
      return UNUSED.has(key) ? undefined : value;
    });
  }

  get lineCount(): number {
    return this.lineAt(this.text.length - 1);
  }

  /** Lines count from 1, and columns from 0. */
  offsetOf(line: number, column = 0): number {
    return (this.#lineStarts[line - 1] ?? this.text.length) + column;
  }

  lineAt(offset: number): number {
    return most(this.#lineStarts.length, (line) => (this.#lineStarts[line - 1] ?? 0) <= offset);
  }

  /** Returns the nodes around a place, outermost first. A function's first character counts as part of the code that makes the function. */
  pathAt(offset: number): Node[] {
    const holds = (node: Node): boolean => startOf(node) + Number(isFunction(node)) <= offset && offset < endOf(node);
    const path: Node[] = [];
    for (let node: Node | undefined = this.program; node; node = childrenOf(node).find(holds)) path.push(node);
    return path;
  }

  functionAt(offset: number): FunctionNode | undefined {
    return this.pathAt(offset).findLast(isFunction);
  }

  /** Returns the innermost statement at a place, or the body of an arrow function that has no statements. */
  statementAt(offset: number): Node | undefined {
    return this.pathAt(offset).findLast((node, at, path) => {
      const parent = path[at - 1];
      return /Statement$|^VariableDeclaration$/.test(node.type) || (isFunction(parent) && parent.body === node);
    });
  }

  /** Says whether the function at a place catches what is thrown there. */
  catchesAt(offset: number): boolean {
    const path = this.pathAt(offset);
    return path
      .slice(path.findLastIndex(isFunction) + 1)
      .some((node) => node.type === 'TryStatement' && node.handler && path.includes(node.block));
  }

  /** Returns the lines on which some code starts or a function ends, in rising order. */
  linesWithCode(): number[] {
    const lines = new Set<number>();
    walk(this.program, (node) => {
      if (node !== this.program) lines.add(lineOf(node));
      if (isFunction(node)) lines.add(node.loc?.end.line as number);
    });
    return [...lines].sort((a, b) => a - b);
  }
}
