// Reads JavaScript, TypeScript and JSX with Babel. The parser is large, so no other layer of core imports this one:
// the engine loads `outline.ts` from a bundle of its own, and only when it has a suspect to describe.

export { type Declared, declare, declaredBy } from './declarations.ts';
export { describeFunction, functionsOf, type NamedFunction } from './functions.ts';
export { childrenOf, endLineOf, endOf, isCast, isCode, isFunction, lineOf, nodesIn, startOf, walk } from './nodes.ts';
export { outlineOf } from './outline.ts';
export { isTypeScript, parseExpression, parseScript, tryParseScript } from './parse.ts';
