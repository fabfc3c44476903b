import type { Node } from '@babel/types';

// Code refers to a name either as a whole, as `cart`, or through one property, as `cart.total`. The difference matters for
// a module's exports object: only code that refers to all of it can enumerate the exports.

/** The canonical name of the module's exports object, however the code spells it. */
export const EXPORTS = 'exports';
/** The canonical name of every function that loads a module. */
export const LOADER = 'require';

const SAME_AS = new Map([
  ['module', EXPORTS],
  ['__vite_ssr_exports__', EXPORTS],
  ['__vite_ssr_dynamic_import__', LOADER],
]);

interface Path {
  /** The expression in canonical form. */
  text: string;
  mention: string;
}

/** Reads an identifier, or a member expression that is not computed. `aliases` maps local names to stable ones. */
export function pathOf(node: Node, aliases?: Map<string, string>): Path | undefined {
  if (node.type === 'Import') return { text: 'import', mention: LOADER };
  if (node.type === 'ThisExpression') return { text: 'this', mention: 'this' };
  if (node.type === 'Identifier') {
    const text = aliases?.get(node.name) ?? node.name;
    return { text, mention: SAME_AS.get(text) ?? text };
  }
  if (node.type !== 'MemberExpression' || node.computed || node.property.type !== 'Identifier') return undefined;
  const [owner, { name }] = [pathOf(node.object, aliases), node.property];
  if (!owner) return undefined;
  const text = `${owner.text}.${name}`;
  if (owner.text === 'module') return { text, mention: name === 'exports' ? EXPORTS : text };
  // A method such as `hasOwnProperty` depends on its whole object.
  const isWhole = name in Object.prototype;
  const isFirst = node.object.type !== 'MemberExpression' || owner.text === 'module.exports';
  return { text, mention: isFirst && !isWhole ? `${owner.mention}.${name}` : owner.mention };
}

/** Gives the name of the export that a node such as `exports.total` stands for. */
export function exportAt(node: Node): string | undefined {
  const { text = '', mention = '' } = pathOf(node) ?? {};
  return /^(module\.)?exports\.[^.]+$/.test(text) && mention !== EXPORTS ? mention : undefined;
}

/** Strips the `exports.` prefix from a declared name. Returns undefined if the name is no export. */
export const exportedBy = (declared: string): string | undefined =>
  declared.startsWith(`${EXPORTS}.`) ? declared.slice(EXPORTS.length + 1) : undefined;
