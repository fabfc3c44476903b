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
const MISSING_IN_LEGACY = new Set(['ok', 'headline', 'errorId', 'kind']);

/** Further enum values that version 1.0.0 allows, keyed by the enum that they extend. */
const LEGACY_VALUES = new Map<unknown, string[]>([
  [GAP_TYPES, ['high_complexity', 'error_handling', 'edge_cases']],
  [SMELL_SEVERITIES, ['blocker', 'major', 'minor']],
]);

type JsonSchema = Record<string, unknown>;

/** Copies a schema so that every field is optional, at every depth. */
function allOptional(schema: unknown): unknown {
  if (schema === '#/$defs/testError') return '#/$defs/briefError';
  if (Array.isArray(schema)) return schema.map(allOptional);
  if (typeof schema !== 'object' || schema === null) return schema;
  // A property may also be named `required`, but its value is not an array.
  const kept = Object.entries(schema).filter(([key, value]) => key !== 'required' || !Array.isArray(value));
  return Object.fromEntries(kept.map(([key, value]) => [key, allOptional(value)]));
}

/** A brief line is a subset of any document. It has no `outputType`, which lets the schemas of full documents stay strict. */
function briefSchema(documents: JsonSchema[]): JsonSchema {
  const fields = documents.map(({ properties }) => allOptional(properties) as Record<string, JsonSchema>);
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
      return (
        jsonSchema.required && {
          ...jsonSchema,
          required: jsonSchema.required.filter((key) => !MISSING_IN_LEGACY.has(key)),
        }
      );
    },
  });
  const ordinary = schema.$defs as Record<string, JsonSchema>;
  const brief = briefSchema(Object.keys(documents).map((name) => ordinary[name] as JsonSchema));
  return {
    title: 'A testwire message or document, versions 1.0.0 to 1.4.0',
    ...schema,
    anyOf: [...(schema.anyOf ?? []), { $ref: '#/$defs/brief' }],
    $defs: { ...ordinary, brief, briefError: allOptional(ordinary.testError) },
  };
}
