import type * as v from 'valibot';

const ALWAYS = ['streamType', 'status', 'ok', 'schemaVersion', 'executionId'];

type Schema = v.GenericSchema & {
  entries?: Record<string, Schema>;
  wrapped?: Schema;
  item?: Schema;
  getter?: (input: unknown) => Schema;
};

function unwrap(schema: Schema): Schema {
  const inner = schema.wrapped ?? schema.item ?? schema.getter?.(undefined);
  return inner ? unwrap(inner) : schema;
}

/** Returns an error message if a dotted path is not a field of this schema. */
export function pathFault(schema: v.GenericSchema, path: string): string | undefined {
  const keys = path.split('.');
  let current: Schema = schema;
  for (const [depth, key] of keys.entries()) {
    const { type, entries = {} } = unwrap(current);
    if (type === 'record') return undefined;
    const next = Object.hasOwn(entries, key) ? entries[key] : undefined;
    if (!next) {
      const parent = keys.slice(0, depth).join('.') || 'the document';
      return `"${path}" is not a field; ${parent} has ${Object.keys(entries).join(', ') || 'no fields'}`;
    }
    current = next;
  }
  return undefined;
}

function keep(value: unknown, paths: string[][]): unknown {
  if (typeof value !== 'object' || value === null || paths.some((path) => path.length === 0)) return value;
  if (Array.isArray(value)) return value.map((item) => keep(item, paths));
  const kept: Record<string, unknown> = {};
  for (const [key, inner] of Object.entries(value)) {
    const rests = paths.filter((path) => path[0] === key).map((path) => path.slice(1));
    if (rests.length) kept[key] = keep(inner, rests);
  }
  return kept;
}

/** Keeps only these dotted paths of a document, and the keys that identify it and carry its verdict. */
export function selectFields(document: object, fields: string[] | undefined): unknown {
  if (!fields) return document;
  return keep(
    document,
    [...ALWAYS, ...fields].map((path) => path.split('.')),
  );
}
