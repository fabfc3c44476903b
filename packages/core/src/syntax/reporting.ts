// What the engine needs of the parser. It is built into a file of its own, which a green run never loads.

export { isCosmetic } from './cosmetic.ts';
export { outlineOf } from './outline.ts';
