import type { Function as FunctionNode } from '@babel/types';
import { childrenOf, endLineOf, endOf, fingerprint, isTypeScript, lineOf, startOf } from '@testwire/syntax';
import type { FileChange } from '../edits/baseline.ts';
import type { Script } from './code.ts';
import { sourceOf } from './code.ts';

/** A replacement for a range of a file's current text. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** The smallest source edit that a trial can revert: a function, a statement, a class member or a whole file. */
export interface Unit {
  change: FileChange;
  /**
   * `undo` puts the old code back, and `empty` empties an added function. `restore` brings back a removed declaration,
   * and `import` a removed import, which is done only if other old code needs it.
   */
  how: 'undo' | 'empty' | 'restore' | 'import';
  /** Without splices, the whole file is reverted. */
  splices?: Splice[];
  /** The names that it declares. */
  names: string[];
  /** It is reported if no test protects it. */
  isReported: boolean;
  /** The lines of the body of the function that must run for the edit to matter. Without it, loading the file is enough. */
  body?: { firstLine: number; lastLine: number };
  /** The name of the function or the declaration that was edited. */
  name?: string;
  /** The line on which an added function starts. */
  line?: number;
  /** Removes an added method. An empty one would hide what its object did without it, such as an inherited method. */
  removal?: Splice;
  /** The fingerprint of an added function, to recognise one that only moved. */
  code?: string;
}

export function encloses({ change, splices = [] }: Unit, inner: Unit): boolean {
  const surrounds = ({ start, end }: Splice): unknown =>
    inner.splices?.every((one) => start < one.start && one.end <= end);
  return change === inner.change && splices.some(surrounds);
}

export function bodyOf({ body }: FunctionNode): Unit['body'] {
  return { firstLine: lineOf(body), lastLine: endLineOf(body) };
}

export const codeOf = ({ params, body }: FunctionNode): string => fingerprint([...params, body]);

function emptyBody(file: string, script: Script, node: FunctionNode): string {
  const kind = 'kind' in node ? node.kind : 'method';
  // A subclass cannot be constructed without this call.
  const calls = childrenOf(node.body).filter((statement) => /^super\s*\(/.test(sourceOf(script, statement)));
  if (kind === 'constructor') return `{ ${calls.map((call) => sourceOf(script, call)).join('')} }`;
  // An inferred `void` would be a type error in the callers.
  return isTypeScript(file) && kind !== 'set' ? '{ return undefined as any; }' : '{}';
}

/** Makes the unit that empties a function. There is none for a function that does nothing already. */
export function emptyFunctionUnits(change: FileChange, script: Script, node: FunctionNode, name?: string): Unit[] {
  const { body } = node;
  const text = emptyBody(change.file, script, node);
  const kept = text.includes('super') ? 1 : 0;
  if (body.type === 'BlockStatement' && body.body.length <= kept) return [];
  const start = body.extra?.parenthesized ? (body.extra.parenStart as number) : startOf(body);
  const splices = [{ start, end: endOf(node), text }];
  const names = name ? [name] : [];
  return [
    {
      change,
      how: 'empty',
      splices,
      names,
      isReported: true,
      body: bodyOf(node),
      line: lineOf(node),
      code: codeOf(node),
    },
  ];
}
