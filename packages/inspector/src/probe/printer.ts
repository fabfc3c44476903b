import { types } from 'node:util';
import type { TextCleaner } from '@testwire/core/analysis';
import { escapeCharacter, sliceWhole } from '@testwire/core/util';
import { markupOf } from './markup.ts';
import {
  classNameOf,
  constructorOf,
  dataProperty,
  isError,
  isObject,
  messageOfThrown,
  stringProperty,
} from './properties.ts';
import type { Responses } from './responses.ts';

// Node's util.inspect does not fit here. It runs getters such as `name`, `message` and `Symbol.toStringTag`, cuts a string
// before it can be redacted, and has no limit on the size of the whole.

/** Tests may spy on built-in methods, and a subclass may override them, so the originals are called. */
function original<T>(prototype: object, name: PropertyKey): (self: unknown) => T {
  const found = Object.getOwnPropertyDescriptor(prototype, name);
  // A test environment may have replaced a global class with a subclass of its own.
  if (!found) return original(Object.getPrototypeOf(prototype), name);
  return (self) => Reflect.apply(found.get ?? found.value, self, []);
}

const TYPED_ARRAY = Object.getPrototypeOf(Uint8Array.prototype);
const typedLength = original<number>(TYPED_ARRAY, 'length');
const mapSize = original<number>(Map.prototype, 'size');
const mapEntries = original<Iterable<[unknown, unknown]>>(Map.prototype, 'entries');
const setSize = original<number>(Set.prototype, 'size');
const setValues = original<Iterable<unknown>>(Set.prototype, 'values');
const timeOf = original<number>(Date.prototype, 'getTime');
const isoText = original<string>(Date.prototype, 'toISOString');
const patternOf = original<string>(RegExp.prototype, 'source');
const codeOf = original<string>(Function.prototype, 'toString');
const byteLength = original<number>(ArrayBuffer.prototype, 'byteLength');
/** These are printed as strings, because their internal fields are not informative. */
const PRINTED_AS_TEXT = new Map<unknown, (self: unknown) => string>([
  [URL.prototype, original(URL.prototype, 'href')],
  [URLSearchParams.prototype, original(URLSearchParams.prototype, 'toString')],
]);
const FLAGS = Object.entries({
  g: 'global',
  i: 'ignoreCase',
  m: 'multiline',
  s: 'dotAll',
  u: 'unicode',
  y: 'sticky',
}).map(([flag, name]) => [flag, original<boolean>(RegExp.prototype, name)] as const);

/** An object with a smaller budget than this is shown by its class name alone. */
const LEAST_BUDGET = 20;
/** A string may always be this long, whatever the budget. */
const SHORT_STRING = 40;
/** The note that a string was cut takes about this many characters. */
const CUT_COST = 20;
/** An error's message may always be this long, whatever the budget. */
const SHORT_MESSAGE = 100;
/** Node's internal properties of emitters and streams, which are not shown. */
const NODE_INTERNALS = /^(_events(Count)?|_maxListeners|_(read|writ)ableState|kCapture|shapeMode|async_id_symbol)$/;
const TYPES_LISTED_LAST = ['undefined', 'function'];
/** Methods are left out after this many properties. */
const MANY_KEYS = 5;
/** Text is read this far past its cut, so that a secret which straddles the cut is still recognised. */
const OVERLAP = 4096;

/** Prints one part of an object in about this many characters. */
type Part = (budget: number) => string;

interface Shape {
  label?: string;
  brackets: '[]' | '{}';
  parts: Iterable<Part>;
  size: number;
}

function* mapped<T, R>(items: Iterable<T>, change: (item: T) => R): Iterable<R> {
  for (const item of items) yield change(item);
}

function* upTo(count: number): Iterable<number> {
  for (let at = 0; at < count; at++) yield at;
}

/** Prints values on one line, redacted and in a bounded size. It runs no getter, proxy trap or method of theirs. */
export class Printer {
  readonly #cleaner: TextCleaner;
  readonly #responses: Responses | undefined;
  readonly #hiddenFields: (object: object) => Map<string, unknown>;

  /** `hiddenFields` reads private fields and V8's own slots. */
  constructor(cleaner: TextCleaner, hiddenFields: (object: object) => Map<string, unknown>, responses?: Responses) {
    this.#responses = responses;
    this.#cleaner = cleaner;
    this.#hiddenFields = hiddenFields;
  }

  /** Prints in about `budget` characters. `name` is that of the variable, which may show that it holds a credential. */
  print(value: unknown, budget: number, name = '', levels = 3): string {
    try {
      return this.#cleaner.redact(this.#value(value, budget, name, levels, []));
    } catch {
      return '[unreadable]';
    }
  }

  #value(value: unknown, budget: number, name: string, levels: number, parents: object[]): string {
    if (typeof value === 'string') return this.#string(value, budget, name);
    if (typeof value === 'bigint') return `${value}n`;
    if (!isObject(value)) return Object.is(value, -0) ? '-0' : String(value);
    if (parents.includes(value)) return '[Circular]';
    if (types.isProxy(value))
      return `Proxy(${this.#value(this.#hiddenFields(value).get('[[Target]]'), budget, name, levels, parents)})`;
    if (typeof value === 'function') {
      if (dataProperty(value, '_isMockFunction') === true) return '[MockFunction]';
      const own = stringProperty(value, 'name');
      return `[${codeOf(value).startsWith('class') ? 'class' : 'Function'}${own && own !== name ? ` ${own}` : ''}]`;
    }
    if (types.isDate(value)) return `Date(${Number.isNaN(timeOf(value)) ? 'invalid' : isoText(value)})`;
    if (types.isRegExp(value))
      return `/${this.#cut(patternOf(value), budget)}/${FLAGS.map(([flag, has]) => (has(value) ? flag : '')).join('')}`;
    if (types.isArrayBuffer(value)) return `ArrayBuffer(${byteLength(value)})`;
    if (types.isWeakMap(value) || types.isWeakSet(value)) return `${classNameOf(value)} {…}`;
    const text = PRINTED_AS_TEXT.get(Object.getPrototypeOf(value))?.(value);
    if (text !== undefined) return `${classNameOf(value)}(${this.#string(text, budget, name)})`;
    const markup = markupOf(value, budget + OVERLAP);
    if (markup) return this.#cut(markup, budget).replace(/\s+/g, ' ');
    const inner =
      (item: unknown, key = ''): Part =>
      (available) =>
        this.#value(item, available, key, levels - 1, [...parents, value]);
    const response = this.#responses?.read(value, this.#hiddenFields);
    if (response) {
      const body = response.body === undefined ? '<not read>' : inner(response.body)(Math.max(budget, SHORT_MESSAGE));
      return `Response { status: ${response.status}, body: ${body} }`;
    }
    return layOut(this.#shape(value, budget, inner), levels > 0 ? budget : 0);
  }

  #shape(value: object, budget: number, inner: (item: unknown, key?: string) => Part): Shape {
    const kind = classNameOf(value);
    const property = (key: PropertyKey): Part => {
      const found = Object.getOwnPropertyDescriptor(value, key);
      if (found && 'value' in found) return inner(found.value, String(key));
      return () => (found ? (found.get ? '[Getter]' : '[Setter]') : '<empty>');
    };
    if (Array.isArray(value) || types.isTypedArray(value)) {
      const size = Array.isArray(value) ? value.length : typedLength(value);
      const label = kind === 'Array' ? undefined : `${kind}(${size})`;
      const text =
        kind === 'Buffer'
          ? Buffer.copyBytesFrom(value as Buffer, 0, Math.ceil(Math.max(0, budget)) + OVERLAP).toString()
          : '';
      if (text && !/[^\P{Cc}\s]|\ufffd./u.test(text)) return { label, brackets: '[]', parts: [inner(text)], size: 1 };
      return { label, brackets: '[]', parts: mapped(upTo(size), property), size };
    }
    if (types.isMap(value)) {
      const entry =
        ([key, item]: [unknown, unknown]): Part =>
        (available) =>
          `${inner(key)(available / 2)} => ${inner(item, typeof key === 'string' ? key : '')(available)}`;
      return {
        label: `${kind}(${mapSize(value)})`,
        brackets: '{}',
        parts: mapped(mapEntries(value), entry),
        size: mapSize(value),
      };
    }
    if (types.isSet(value))
      return {
        label: `${kind}(${setSize(value)})`,
        brackets: '{}',
        parts: mapped(setValues(value), (item) => inner(item)),
        size: setSize(value),
      };
    if (types.isPromise(value) || types.isBoxedPrimitive(value)) {
      const slots = this.#hiddenFields(value);
      const state = slots.get('[[PromiseState]]');
      const held = inner(slots.get(state ? '[[PromiseResult]]' : '[[PrimitiveValue]]'));
      const part: Part = (available) =>
        state === 'pending' ? '<pending>' : `${state === 'rejected' ? '<rejected> ' : ''}${held(available)}`;
      return { label: kind, brackets: '{}', parts: [part], size: 1 };
    }

    const said = isError(value) ? messageOfThrown(value) : '';
    const keys = Reflect.ownKeys(value).filter((key) => isShown(value, key));
    // Methods and unset properties say little about the state of an object, so they are the first to be left out.
    const rank = (key: PropertyKey): number => TYPES_LISTED_LAST.indexOf(typeof dataProperty(value, key));
    const sorted = keys.length > 200 ? keys : keys.toSorted((a, b) => rank(a) - rank(b));
    const ordered = sorted.filter((key, at) => at < MANY_KEYS || rank(key) < 1);
    const privates = hasPrivateFields(constructorOf(value))
      ? [...this.#hiddenFields(value)].filter(([key, item]) => key[0] === '#' && typeof item !== 'function')
      : [];
    const named =
      (key: string, part: Part): Part =>
      (available) =>
        `${key}: ${part(available - key.length)}`;
    const keyText = (key: string | symbol): string =>
      typeof key === 'symbol' ? `[${String(key)}]` : /^[\w$]{1,60}$/.test(key) ? key : this.#string(key, 0, '');
    return {
      label: said
        ? `${kind}(${this.#string(said, Math.max(SHORT_MESSAGE, budget * (keys.length ? 0.6 : 1)), '')})`
        : kind === 'Object'
          ? undefined
          : kind,
      brackets: '{}',
      parts: (function* () {
        for (const [key, item] of privates) yield named(key, inner(item, key.slice(1)));
        for (const key of ordered) yield named(keyText(key), property(key));
      })(),
      size: privates.length + keys.length,
    };
  }

  #string(value: string, budget: number, name: string): string {
    const cut = this.#cut(value, budget, name);
    const quote = ["'", '"', '`'].find((mark) => !cut.includes(mark)) ?? "'";
    const text = cut.replace(/['\\]|[\p{C}\p{Z}]/gu, (char) => {
      if (char === quote || char === '\\') return `\\${char}`;
      return char === ' ' || char === "'" ? char : escapeCharacter(char);
    });
    const isCut = cut.endsWith('…') && cut !== value && !value.endsWith(cut.slice(-2));
    return `${quote}${text}${quote}${isCut ? ` (${value.length} characters)` : ''}`;
  }

  #cut(value: string, budget: number, name = ''): string {
    const length = Math.floor(Math.max(SHORT_STRING, budget));
    const start = sliceWhole(value, 0, length + OVERLAP);
    const redacted = this.#cleaner.redact(start);
    // Cleaning a field also drops colour codes, which may be the very thing that is wrong with a value.
    const asField = this.#cleaner.cleanField(name, redacted);
    const text = asField === this.#cleaner.clean(redacted) ? redacted : asField;
    return text.length > length + CUT_COST || start.length < value.length ? `${sliceWhole(text, 0, length)}…` : text;
  }
}

function isShown(object: object, key: string | symbol): boolean {
  if (NODE_INTERNALS.test(typeof key === 'symbol' ? (key.description ?? '') : key)) return false;
  // jsdom keeps its whole implementation under this symbol.
  if (typeof key === 'symbol' && key.description === 'impl') return false;
  // React attaches its internal fiber tree to each element.
  if (typeof key === 'string' && key.startsWith('__react')) return false;
  if (/^(stack|message|cause|errors)$/.test(String(key)) && isError(object)) return key === 'cause' || key === 'errors';
  return Object.prototype.propertyIsEnumerable.call(object, key);
}

function hasPrivateFields(type: unknown): boolean {
  if (typeof type !== 'function' || types.isProxy(type)) return false;
  return /[.\s;{]#[\w$]/.test(codeOf(type)) || hasPrivateFields(Object.getPrototypeOf(type));
}

/** Lays out as many parts as fit. Each may take a third of the remaining budget, so that the first cannot crowd out the rest. */
function layOut({ label, brackets, parts, size }: Shape, budget: number): string {
  const [open, close] = brackets;
  const wrap = (inside: string): string => `${label ? `${label} ` : ''}${open}${inside}${close}`;
  if (!size) return label?.endsWith(')') ? label : wrap('');
  if (budget < LEAST_BUDGET) return label || open === '{' ? wrap('…') : `Array(${size})`;
  const shown: string[] = [];
  let left = budget - wrap('  ').length;
  for (const part of parts) {
    const remaining = size - shown.length;
    // A count of the last few parts would be about as long as the parts themselves.
    if (left <= 0 && shown.length && remaining > 2) break;
    const text = part(Math.max(left / Math.min(remaining, 3), Math.min(left, 2 * LEAST_BUDGET)));
    shown.push(text);
    left -= text.length + 2;
  }
  return wrap(` ${[...shown, ...(size > shown.length ? [`… ${size - shown.length} more`] : [])].join(', ')} `);
}
