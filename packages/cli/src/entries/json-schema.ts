import { GAP_TYPES, TestErrorSchema } from '@testwire/core/model';
import {
  AgentStatusSchema,
  CoverageReportSchema,
  ErrorMessageSchema,
  ProgressSchema,
  QualityMetricsSchema,
  ReviewSchema,
  SMELL_SEVERITIES,
  StartSchema,
  TestResultsSchema,
} from '@testwire/core/wire';
import { DiagnosisSchema, ProofSchema } from '@testwire/diagnosis/schema';
import { InspectionSchema } from '@testwire/inspector/schema';
import { SetupSchema } from '@testwire/setup/edit/schema';
import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';

/** Later versions always write these fields, and 1.0.0 lacks them. One schema covers both versions, so it cannot require them. */
const ADDED = new Set(['ok', 'headline', 'errorId', 'kind']);

/** Version 1.0.0 has these values too, in the lists that the keys stand for. */
const LEGACY_VALUES = new Map<unknown, string[]>([
  [GAP_TYPES, ['high_complexity', 'error_handling', 'edge_cases']],
  [SMELL_SEVERITIES, ['blocker', 'major', 'minor']],
]);

type JsonSchema = Record<string, unknown>;

/** Copies a schema so that every field is optional, at every depth. */
function sparse(schema: unknown): unknown {
  if (schema === '#/$defs/testError') return '#/$defs/briefError';
  if (Array.isArray(schema)) return schema.map(sparse);
  if (typeof schema !== 'object' || schema === null) return schema;
  // A field may be named `required` too, but its schema is no list.
  const kept = Object.entries(schema).filter(([key, value]) => key !== 'required' || !Array.isArray(value));
  return Object.fromEntries(kept.map(([key, value]) => [key, sparse(value)]));
}

/** A brief line is a subset of any document. It is known by having no `outputType`, so the ordinary forms stay strict. */
function briefSchema(documents: JsonSchema[]): JsonSchema {
  const fields = documents.map(({ properties }) => sparse(properties) as Record<string, JsonSchema>);
  const { outputType, ...shared } = fields[0] ?? {};
  return {
    type: 'object',
    properties: { ...shared, data: { anyOf: fields.map(({ data }) => data) } },
    required: ['status', 'ok', 'headline', 'schemaVersion', 'executionId'],
    not: { required: ['outputType'] },
  };
}

export function buildJsonSchema(): Record<string, unknown> {
  const documents = {
    test_results: TestResultsSchema,
    coverage_report: CoverageReportSchema,
    quality_metrics: QualityMetricsSchema,
    agent_status: AgentStatusSchema,
    review: ReviewSchema,
    diagnosis: DiagnosisSchema,
    proof: ProofSchema,
    inspection: InspectionSchema,
    setup: SetupSchema,
  };
  const definitions = { start: StartSchema, progress: ProgressSchema, error: ErrorMessageSchema, ...documents };
  const schema = toJsonSchema(v.union(Object.values(definitions)), {
    definitions: { ...definitions, testError: TestErrorSchema },
    overrideSchema: ({ valibotSchema, jsonSchema }) => {
      const older = 'options' in valibotSchema && LEGACY_VALUES.get(valibotSchema.options);
      if (older) return { ...jsonSchema, enum: [...(jsonSchema.enum ?? []), ...older] };
      return jsonSchema.required && { ...jsonSchema, required: jsonSchema.required.filter((key) => !ADDED.has(key)) };
    },
  });
  const ordinary = schema.$defs as Record<string, JsonSchema>;
  const brief = briefSchema(Object.keys(documents).map((name) => ordinary[name] as JsonSchema));
  return {
    title: 'A testwire message or document, versions 1.0.0 to 1.4.0',
    ...schema,
    anyOf: [...(schema.anyOf ?? []), { $ref: '#/$defs/brief' }],
    $defs: { ...ordinary, brief, briefError: sparse(ordinary.testError) },
  };
}
