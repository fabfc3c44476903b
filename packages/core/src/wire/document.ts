import type { ErrorNotice, Warning } from '../model/notices.ts';
import type { Stamp } from '../model/result.ts';
import type { Status } from '../model/status.ts';
import { HEADLINE_LENGTH, isOk } from '../model/status.ts';
import type { Suggestion } from '../model/suggestion.ts';
import { PRIORITIES } from '../model/suggestion.ts';
import { oneLine } from '../util/text.ts';
import type { AgentStatus, CoverageReport, QualityMetrics, Review } from './reports.ts';
import type { TestResults } from './results.ts';
import { PRODUCT_VERSION, SCHEMA_VERSION } from './versions.ts';

/** The schema of such a document is in its command's package. Core only puts the envelope around it and fits it to the budget. */
type CommandDocument = Omit<Review, 'outputType' | 'data'> & {
  outputType: 'diagnosis' | 'inspection' | 'proof' | 'setup';
  data: object;
};

export type Document = TestResults | CoverageReport | QualityMetrics | AgentStatus | Review | CommandDocument;

export interface DocumentContent<D extends Document> {
  outputType: D['outputType'];
  status: Status;
  headline: string;
  duration: number;
  metadata?: Partial<D['metadata']>;
  data: D['data'];
  actionSuggestions?: Suggestion[];
  warnings?: Warning[];
  errors?: ErrorNotice[];
}

/** Puts the envelope around a document's content. The order of keys here is the order on the wire. */
export function createDocument<D extends Document>(stamp: Stamp, content: DocumentContent<D>): D {
  const rank = (suggestion: Suggestion): number => PRIORITIES.indexOf(suggestion.priority);
  return {
    status: content.status,
    ok: isOk(content.status),
    headline: oneLine(content.headline, HEADLINE_LENGTH),
    schemaVersion: SCHEMA_VERSION,
    outputType: content.outputType,
    executionId: stamp.executionId,
    timestamp: stamp.timestamp,
    deterministic: stamp.deterministic,
    metadata: {
      agentId: 'testwire',
      agentVersion: PRODUCT_VERSION,
      duration: stamp.deterministic ? 0 : Math.round(content.duration),
      environment: stamp.environment ?? 'development',
      ...content.metadata,
    },
    data: content.data,
    actionSuggestions: (content.actionSuggestions ?? []).toSorted((a, b) => rank(a) - rank(b)),
    warnings: content.warnings ?? [],
    errors: content.errors ?? [],
  } as D;
}
