import type { Function as FunctionNode, Node } from '@babel/types';
import { largestThatFits } from '@testwire/core/util';
import { childrenOf, endLineOf, endOf, isFunction, lineOf, startOf, walk } from '@testwire/syntax';

const UNUSED = new Set(['extra', 'typeAnnotation', 'typeParameters', 'returnType', 'superTypeParameters']);

export const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/g;

/** Lists the offset at which each line starts. */
export function lineStartsOf(text: string): number[] {
  return [0, ...Array.from(text.matchAll(LINE_BREAK), (end) => end.index + end[0].length)];
}

/** The syntax tree of one source file. A position in it is an offset into its text. */
export class SyntaxTree {
  readonly text: string;
  readonly program: Node;
  readonly #lineStarts: number[];

  constructor(text: string, program: Node) {
    this.text = text;
    this.#lineStarts = lineStartsOf(text);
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
    return largestThatFits(this.#lineStarts.length, (line) => (this.#lineStarts[line - 1] ?? 0) <= offset);
  }

  /** Returns the nodes around a position, outermost first. A function's first character counts as part of the enclosing code. */
  pathAt(offset: number): Node[] {
    const holds = (node: Node): boolean => startOf(node) + Number(isFunction(node)) <= offset && offset < endOf(node);
    const path: Node[] = [];
    for (let node: Node | undefined = this.program; node; node = childrenOf(node).find(holds)) path.push(node);
    return path;
  }

  functionAt(offset: number): FunctionNode | undefined {
    return this.pathAt(offset).findLast(isFunction);
  }

  /** Returns the innermost statement at a position, or the body of an arrow function that has no statements. */
  statementAt(offset: number): Node | undefined {
    return this.pathAt(offset).findLast((node, at, path) => {
      const parent = path[at - 1];
      return /Statement$|^VariableDeclaration$/.test(node.type) || (isFunction(parent) && parent.body === node);
    });
  }

  /** Says whether the function at a position catches what is thrown there. */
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
      if (isFunction(node)) lines.add(endLineOf(node));
    });
    return [...lines].sort((a, b) => a - b);
  }
}
