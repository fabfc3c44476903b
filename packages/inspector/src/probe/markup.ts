import { dataProperty, isObject, stringProperty, symbolNamed } from './properties.ts';

// A jsdom node exposes only getters. These functions read the fields of its hidden implementation object instead.

function underSymbol(object: object, description: string): object | undefined {
  const key = symbolNamed(object, description);
  const value = key && dataProperty(object, key);
  return isObject(value) ? value : undefined;
}

function relative(node: object, name: 'firstChild' | 'nextSibling'): object | undefined {
  const found = dataProperty(underSymbol(node, 'DOM SymbolTree'), name);
  return isObject(found) ? found : undefined;
}

function write(node: object, budget: number): string {
  const tag = stringProperty(node, '_localName');
  if (!tag) return stringProperty(node, '_data');
  const attributes = (dataProperty(node, '_attributeList') as object[]).map(
    (one) => ` ${stringProperty(one, '_localName')}="${stringProperty(one, '_value')}"`,
  );
  let text = `<${tag}${attributes.join('')}>`;
  for (let child = relative(node, 'firstChild'); child && text.length <= budget; child = relative(child, 'nextSibling'))
    text += write(child, budget - text.length);
  return `${text}</${tag}>`;
}

/** Returns the HTML of an element, or undefined for any other object. It may be incomplete after `budget` characters. */
export function markupOf(object: object, budget: number): string | undefined {
  const node = underSymbol(object, 'impl');
  return node && Array.isArray(dataProperty(node, '_attributeList')) ? write(node, budget) : undefined;
}
