// What the engine and the command need of the parser. It is built into a file of its own, which a green run never loads.

import { isCosmetic } from './cosmetic.ts';
import { outlineOf } from './outline.ts';

export { parse, parseExpression } from '@babel/parser';
export { isCosmetic, outlineOf };

export interface Parser {
  isCosmetic: typeof isCosmetic;
  outlineOf: typeof outlineOf;
}
