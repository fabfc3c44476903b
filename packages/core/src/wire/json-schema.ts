import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { TestErrorSchema } from '../model/failure.ts';
import { DiagnosisSchema } from './diagnosis.ts';
import { InspectionSchema } from './inspection.ts';
import { ErrorMessageSchema, ProgressSchema, StartSchema } from './messages.ts';
import { AgentStatusSchema, CoverageReportSchema, QualityMetricsSchema, ReviewSchema } from './reports.ts';
import { TestResultsSchema } from './results.ts';
import { SetupSchema } from './setup.ts';

/** Fields that 1.1.0 always writes and 1.0.0 lacks. One schema covers both versions, so it cannot require them. */
const ADDED = new Set(['ok', 'headline', 'errorId', 'kind']);

export function buildJsonSchema(): Record<string, unknown> {
  const definitions = {
    start: StartSchema,
    progress: ProgressSchema,
    error: ErrorMessageSchema,
    test_results: TestResultsSchema,
    coverage_report: CoverageReportSchema,
    quality_metrics: QualityMetricsSchema,
    agent_status: AgentStatusSchema,
    review: ReviewSchema,
    diagnosis: DiagnosisSchema,
    inspection: InspectionSchema,
    setup: SetupSchema,
  };
  const schema = toJsonSchema(v.union(Object.values(definitions)), {
    definitions: { ...definitions, testError: TestErrorSchema },
    overrideSchema: ({ jsonSchema }) =>
      jsonSchema.required && { ...jsonSchema, required: jsonSchema.required.filter((key) => !ADDED.has(key)) },
  });
  return { title: 'A testwire message or document, versions 1.0.0 to 1.2.0', ...schema };
}
