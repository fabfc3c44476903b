export { canonical, fingerprint } from './canonical.ts';
export { isCosmetic } from './cosmetic.ts';
export { type Declared, declare, declaredBy, namesDeclaredBy } from './declarations.ts';
export { describeFunction, functionsOf, type NamedFunction } from './functions.ts';
export {
  childrenOf,
  endLineOf,
  endOf,
  isCast,
  isCode,
  isFunction,
  keyOf,
  lineOf,
  nodesIn,
  startOf,
  uncast,
  walk,
} from './nodes.ts';
export { type OutlinedFunction, outlineOf } from './outline.ts';
export { isTypeScript, parseExpression, parseScript, tryParseScript } from './parse.ts';
export type { Parser } from './reporting.ts';
