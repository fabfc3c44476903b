import { endOf, isCast, parseExpression, startOf, walk } from '@testwire/syntax';
import { referencesIn } from './bindings.ts';

export interface Expression {
  /** The text as the user wrote it. */
  text: string;
  /** The text without TypeScript's casts. */
  code: string;
  names: string[];
}

/** Reads an expression that may have been copied from TypeScript source. It throws if the text is no expression. */
export function readExpression(text: string): Expression {
  let code = text.replace(/[\s;]+$/, '');
  const root = parseExpression(code);
  walk(root, (node) => {
    if (!isCast(node)) return;
    const inner = node.expression;
    const closing = /^[\s)]*/.exec(code.slice(endOf(inner), endOf(node))) as RegExpExecArray;
    const from = Math.max(startOf(node), endOf(inner) + closing[0].length);
    code = code.slice(0, from) + ' '.repeat(endOf(node) - from) + code.slice(endOf(node));
  });
  return { text, code, names: [...new Set(referencesIn(root).map(({ name }) => name))] };
}
