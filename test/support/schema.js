import Ajv from 'ajv';
import { expect } from 'vitest';
import { buildJsonSchema } from '../../packages/cli/src/entries/json-schema.ts';

/** The published schema lets readers ignore unknown fields. Here each field that is written has to be in it. */
function closed(schema) {
  if (Array.isArray(schema)) return schema.map(closed);
  if (typeof schema !== 'object' || schema === null) return schema;
  const copy = Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, closed(value)]));
  return schema.type === 'object' && schema.properties ? { ...copy, additionalProperties: false } : copy;
}

const ajv = new Ajv({ strict: false }).addSchema(closed(JSON.parse(JSON.stringify(buildJsonSchema()))), 'testwire');

/** Checks a message or document against the published JSON Schema, and returns it. */
export function expectValid(value) {
  const kind = value.streamType && value.streamType !== 'complete' ? value.streamType : (value.outputType ?? 'brief');
  const validate = ajv.getSchema(`testwire#/$defs/${kind}`);
  expect(
    validate?.(value),
    `${kind}: ${ajv.errorsText(validate?.errors)} ${JSON.stringify(validate?.errors?.[0].params)}`,
  ).toBe(true);
  return value;
}
