import { dataOf, isObject, symbolNamed, textOf } from './properties.ts';

// A node of jsdom shows nothing but getters. Its data is in fields of a hidden object, which these functions read.

function underSymbol(object: object, description: string): object | undefined {
  const key = symbolNamed(object, description);
  const value = key && dataOf(object, key);
  return isObject(value) ? value : undefined;
}

function relative(node: object, name: 'firstChild' | 'nextSibling'): object | undefined {
  const found = dataOf(underSymbol(node, 'DOM SymbolTree'), name);
  return isObject(found) ? found : undefined;
}

function write(node: object, room: number): string {
  const tag = textOf(node, '_localName');
  if (!tag) return textOf(node, '_data');
  const attributes = (dataOf(node, '_attributeList') as object[]).map(
    (one) => ` ${textOf(one, '_localName')}="${textOf(one, '_value')}"`,
  );
  let text = `<${tag}${attributes.join('')}>`;
  for (let child = relative(node, 'firstChild'); child && text.length <= room; child = relative(child, 'nextSibling'))
    text += write(child, room - text.length);
  return `${text}</${tag}>`;
}

/** Returns the markup of an element, or nothing for any other object. Only its first `room` characters are sure to be whole. */
export function markupOf(object: object, room: number): string | undefined {
  const node = underSymbol(object, 'impl');
  return node && Array.isArray(dataOf(node, '_attributeList')) ? write(node, room) : undefined;
}
