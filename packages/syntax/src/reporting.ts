// What the engine and the command need of the parser. It is built into a file of its own, which a green run never loads.

export { parse, parseExpression } from '@babel/parser';
export { isCosmetic } from './cosmetic.ts';
export { outlineOf } from './outline.ts';
