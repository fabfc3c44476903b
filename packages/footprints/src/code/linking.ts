import type { Function as FunctionNode, Node, ObjectExpression } from '@babel/types';
import { endOf, isFunction, keyOf, startOf } from '@testwire/syntax';
import { EXPORTS, pathOf } from './names.ts';

// Recognises the statements that Vite, Babel, TypeScript and SWC write for imports and exports, and those of plain
// CommonJS. The model treats any other statement as ordinary code, which can only cause extra reruns.

const INTEROP = /(^|\.)_+(interop_?require_?(default|wildcard)|import(default|star))\d*(\._)?$/i;
const EXPORT_ALL = /(^|\.)(__exportStar|_export_star(\._)?|__vite_ssr_exportAll__)$/;
const EXPORTS_OBJECT = /^(exports|__vite_ssr_exports__)$/;
/** What Babel writes for `export *` of the module that it has imported as `from`, without whitespace. */
const babelExportAll = (from: string): string =>
  `Object.keys(${from}).forEach(function (key) {
    if (key === "default" || key === "__esModule") return;
    if (key in exports && exports[key] === ${from}[key]) return;
    Object.defineProperty(exports, key, { enumerable: true, get: function () { return ${from}[key]; } });
  })`.replace(/\s/g, '');
/** Babel adds this if the module has exports of its own. */
const SKIPS_OWN_NAMES = 'if(Object.prototype.hasOwnProperty.call(_exportNames,key))return;';
/** Vite numbers these names, so they change when an import is added. */
export const NUMBERED_IMPORT = /^__vite_ssr_import_\d+__$/;

function callAt(node: Node | null | undefined): [callee: string, ...args: (Node | undefined)[]] {
  return node?.type === 'CallExpression' ? [pathOf(node.callee)?.text ?? '', ...node.arguments] : [''];
}

const stringAt = (node: Node | undefined): string | undefined =>
  node?.type === 'StringLiteral' ? node.value : undefined;
const isExports = (node: Node | undefined): boolean => node?.type === 'Identifier' && EXPORTS_OBJECT.test(node.name);

export interface Load {
  specifier: string;
  /** The compiler's helper that wraps the result. */
  helper?: string;
}

/** Reads an expression that loads a module and does nothing else. */
export function loadAt(node: Node | null | undefined): Load | undefined {
  const [callee, first, second] = callAt(node?.type === 'AwaitExpression' ? node.argument : node);
  const specifier = stringAt(first);
  // Vite passes the imported names too, which Vitest does not check.
  const isLoad = node?.type === 'AwaitExpression' ? callee === '__vite_ssr_import__' : callee === 'require' && !second;
  if (isLoad) return specifier === undefined ? undefined : { specifier };
  const inner = node?.type === 'CallExpression' && INTEROP.test(callee) && !second ? loadAt(first) : undefined;
  return inner && { ...inner, helper: callee };
}

export interface ExportAll {
  /** The module is either loaded in this statement, or was imported earlier under this name. */
  from: Load | string;
  /** The statement throws if an earlier one has exported the same name. */
  throwsOnDuplicate: boolean;
}

/** Recognises a compiled `export *`. `code` is the text of the module. */
export function exportAllAt(node: Node, code: string): ExportAll | undefined {
  const [callee, first, second] = callAt(node);
  if (EXPORT_ALL.test(callee) && first && (!second || isExports(second))) {
    const from = first.type === 'Identifier' ? first.name : loadAt(first);
    return from ? { from, throwsOnDuplicate: false } : undefined;
  }
  const text = code.slice(startOf(node), endOf(node));
  const from = /^Object\.keys\(([\w$]+)\)/.exec(text)?.[1];
  const plain = from && text.replace('function get(', 'function (').replace(/\s/g, '').replace(SKIPS_OWN_NAMES, '');
  return from && plain === babelExportAll(from) ? { from, throwsOnDuplicate: true } : undefined;
}

/** Says whether an expression sets `__esModule`. */
export function setsEsModule(node: Node): boolean {
  const [callee, target, name] = callAt(node);
  return callee === 'Object.defineProperty' && isExports(target) && stringAt(name) === '__esModule';
}

export function isViteExport(node: Node): boolean {
  const [callee, target] = callAt(node);
  return callee.startsWith('__vite_ssr_export') || (target && pathOf(target)?.text) === '__vite_ssr_exports__';
}

export interface Getter {
  /** The name under which the export is declared. */
  name: string;
  get: FunctionNode;
  /** The fields of its descriptor that are true. */
  flags: string[];
}

const propertyValue = (property: Node): Node => (property.type === 'ObjectProperty' ? property.value : property);

function getterOf(name: string | undefined, get: Node | undefined, flags: string[]): Getter | undefined {
  return name !== undefined && isFunction(get) ? { name: `${EXPORTS}.${name}`, get, flags } : undefined;
}

function describedGetter(name: string | undefined, { properties }: ObjectExpression): Getter | undefined {
  const get = properties.find((one) => keyOf(one) === 'get' && !('kind' in one && one.kind !== 'method'));
  const flags = properties.filter((one) => one !== get);
  const isTrue = (node: Node): boolean => node.type === 'BooleanLiteral' && node.value;
  const areSet = flags.every((one) => /^(enumer|configur)able$/.test(keyOf(one) ?? '') && isTrue(propertyValue(one)));
  return get && areSet ? getterOf(name, propertyValue(get), flags.map(keyOf) as string[]) : undefined;
}

/** Reads an expression that defines exports as getters. */
export function gettersAt(node: Node): Getter[] | undefined {
  const [callee, first, second, third] = callAt(node);
  let found: (Getter | undefined)[] = [undefined];
  if (callee === '__vite_ssr_exportName__') found = [getterOf(stringAt(first), second, [])];
  else if (callee === 'Object.defineProperty' && isExports(first) && third?.type === 'ObjectExpression')
    found = [describedGetter(stringAt(second), third)];
  else if (callee === '_export' && isExports(first) && second?.type === 'ObjectExpression')
    found = second.properties.map((one) => getterOf(keyOf(one), propertyValue(one), ['enumerable']));
  return found.every((one) => one !== undefined) ? found : undefined;
}

/** Says whether a declaration is one of the helpers that TypeScript puts at the top, as `var __rest = (this && this.__rest) || …`. */
export function isHelper(name: string, value: Node | null | undefined): boolean {
  const test = value?.type === 'LogicalExpression' && value.operator === '||' ? value.left : undefined;
  return name.startsWith('__') && test?.type === 'LogicalExpression' && pathOf(test.right)?.text === `this.${name}`;
}
