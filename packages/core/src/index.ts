export type { CoverageReport } from './format/coverage.ts';
export type { ErrorNotice, Status, Suggestion, Warning } from './format/envelope.ts';
export type { CompleteMessage, ErrorMessage, Message, ProgressMessage, StartMessage } from './format/messages.ts';
export type { AgentStatus, QualityMetrics, Review } from './format/reports.ts';
export type { Failure, Summary, TestError, TestResults } from './format/results.ts';
export { readMessages } from './reader/messages.ts';
export { readResults } from './reader/runs.ts';
