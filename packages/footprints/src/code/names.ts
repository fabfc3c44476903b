import type { Node } from '@babel/types';

// Code mentions a name either whole, as `cart`, or through one property, as `cart.total`. The difference matters for the
// object that holds a module's exports: only code that has it whole can list them.

/** Stands for the object that holds the module's own exports, however the code spells it. */
export const EXPORTS = 'exports';
/** Stands for any way to load a module. */
export const LOADER = 'require';

const SAME_AS = new Map([
  ['module', EXPORTS],
  ['__vite_ssr_exports__', EXPORTS],
  ['__vite_ssr_dynamic_import__', LOADER],
]);

interface Path {
  /** The code, in one spelling. */
  text: string;
  mention: string;
}

/** Reads a name, or a property of a name that is not computed. `aliases` has the names that count in place of others. */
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
  // A method such as `hasOwnProperty` looks at all of its object.
  const isWhole = name in Object.prototype;
  const isFirst = node.object.type !== 'MemberExpression' || owner.text === 'module.exports';
  return { text, mention: isFirst && !isWhole ? `${owner.mention}.${name}` : owner.mention };
}

/** Gives the name of the export that a node such as `exports.total` stands for. */
export function exportAt(node: Node): string | undefined {
  const { text = '', mention = '' } = pathOf(node) ?? {};
  return /^(module\.)?exports\.[^.]+$/.test(text) && mention !== EXPORTS ? mention : undefined;
}

/** Gives the name of an export from the name under which the model declares it. */
export const exportedBy = (declared: string): string | undefined =>
  declared.startsWith(`${EXPORTS}.`) ? declared.slice(EXPORTS.length + 1) : undefined;
