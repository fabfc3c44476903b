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
export { outlineOf } from './outline.ts';
export { isTypeScript, parseExpression, parseScript, tryParseScript } from './parse.ts';
export type { OutlinedFunction, Outliner, Parser } from './types.ts';
