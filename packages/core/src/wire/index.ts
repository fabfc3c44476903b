export { createDocument, type Document, type DocumentContent } from './document.ts';
export { envelope } from './envelope.ts';
export { pathFault } from './fields.ts';
export { ErrorMessageSchema, ProgressSchema, StartSchema } from './messages.ts';
export {
  type AgentStatus,
  AgentStatusSchema,
  type CoverageReport,
  CoverageReportSchema,
  type QualityMetrics,
  QualityMetricsSchema,
  type Review,
  ReviewSchema,
  SEVERITIES,
  type Severity,
  SMELL_SEVERITIES,
} from './reports.ts';
export { TestResultsSchema } from './results.ts';
export { PRODUCT_VERSION } from './versions.ts';
