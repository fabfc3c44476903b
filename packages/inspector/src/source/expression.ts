import { parseExpression } from '@babel/parser';
import type { Node } from '@babel/types';
import type { Expression } from '../protocol.ts';
import { referencesIn } from './bindings.ts';
import { endOf, startOf, walk } from './outline.ts';

/** Reads an expression that may have been copied from TypeScript source. It throws if the text is no expression. */
export function readExpression(text: string): Expression {
  let code = text.replace(/[\s;]+$/, '');
  const root: Node = parseExpression(code, { plugins: ['typescript'], errorRecovery: true, attachComment: false });
  walk(root, (node) => {
    if (!/^TS(As|Satisfies|NonNull)Expression$/.test(node.type)) return;
    const inner = (node as { expression: Node }).expression;
    const closing = /^[\s)]*/.exec(code.slice(endOf(inner), endOf(node))) as RegExpExecArray;
    const from = Math.max(startOf(node), endOf(inner) + closing[0].length);
    code = code.slice(0, from) + ' '.repeat(endOf(node) - from) + code.slice(endOf(node));
  });
  return { text, code, names: [...new Set(referencesIn(root).map(({ name }) => name))] };
}
