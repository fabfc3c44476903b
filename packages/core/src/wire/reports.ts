import * as v from 'valibot';
import { CoverageAssessmentSchema, ThresholdSchema } from '../model/coverage.ts';
import { count, strings } from '../model/primitives.ts';
import { envelope } from './envelope.ts';

// These documents are made outside core. Their schemas are here because `@testwire/core` exports their types, and version 1.0.0 rewrites them.

export const CoverageReportSchema = envelope(
  'coverage_report',
  { threshold: ThresholdSchema },
  CoverageAssessmentSchema.entries,
);

export const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const;
const severity = v.picklist(SEVERITIES);

/** A separate array, because the JSON Schema extends it with the severities that version 1.0.0 has for a code smell. */
export const SMELL_SEVERITIES = [...SEVERITIES] as const;

const dimension = v.optional(
  v.object({
    score: v.number(),
    weight: v.number(),
    status: v.picklist(['excellent', 'good', 'fair', 'needs_improvement']),
  }),
);

export const QualityMetricsSchema = envelope(
  'quality_metrics',
  {},
  {
    overallScore: v.optional(v.number()),
    grade: v.optional(v.picklist(['A', 'B', 'C', 'D', 'F'])),
    dimensions: v.object({
      testCoverage: dimension,
      codeQuality: dimension,
      security: dimension,
      performance: dimension,
      maintainability: dimension,
    }),
    qualityGates: v.object({
      passed: count,
      failed: count,
      total: count,
      gates: v.array(
        v.object({
          name: v.string(),
          status: v.picklist(['passed', 'failed']),
          actualValue: v.number(),
          threshold: v.number(),
          operator: v.picklist(['gte', 'lte', 'eq', 'gt', 'lt']),
          message: v.optional(v.string()),
        }),
      ),
    }),
    codeSmells: v.optional(
      v.object({
        total: count,
        byType: v.record(v.string(), count),
        criticalSmells: v.array(
          v.object({
            type: v.string(),
            file: v.string(),
            line: count,
            severity: v.picklist(SMELL_SEVERITIES),
            message: v.string(),
          }),
        ),
      }),
    ),
    technicalDebt: v.optional(
      v.object({
        total: v.number(),
        unit: v.literal('hours'),
        byCategory: v.object({
          code_smells: v.optional(v.number()),
          complexity: v.optional(v.number()),
          duplications: v.optional(v.number()),
        }),
      }),
    ),
  },
);

const services = v.array(
  v.object({ service: v.string(), status: v.string(), version: v.optional(v.string()), latency: v.optional(count) }),
);

export const AgentStatusSchema = envelope(
  'agent_status',
  {},
  {
    agent: v.object({
      id: v.string(),
      name: v.string(),
      version: v.string(),
      status: v.string(),
      health: v.picklist(['healthy', 'degraded', 'unhealthy']),
      capabilities: strings,
      stats: v.object({
        totalExecutions: count,
        successRate: v.optional(v.number()),
        averageDuration: v.optional(count),
        lastExecution: v.optional(v.string()),
      }),
    }),
    dependencies: v.object({ required: services, optional: services }),
    configuration: v.record(v.string(), v.unknown()),
  },
);

export const ReviewSchema = envelope(
  'review',
  {},
  {
    agents: v.array(
      v.object({ name: v.string(), status: v.picklist(['available', 'unavailable']), reason: v.optional(v.string()) }),
    ),
    findings: v.array(
      v.object({
        consensus: v.object({ found: count, of: count }),
        severity,
        description: v.string(),
        file: v.nullable(v.string()),
        task: v.string(),
        foundBy: strings,
      }),
    ),
    tasks: v.array(
      v.object({
        title: v.string(),
        size: v.picklist(['S', 'M', 'L']),
        severity,
        issues: strings,
        foundBy: strings,
        acceptanceCriteria: strings,
      }),
    ),
  },
);

export type CoverageReport = v.InferOutput<typeof CoverageReportSchema>;
export type Severity = (typeof SEVERITIES)[number];
export type QualityMetrics = v.InferOutput<typeof QualityMetricsSchema>;
export type AgentStatus = v.InferOutput<typeof AgentStatusSchema>;
export type Review = v.InferOutput<typeof ReviewSchema>;
