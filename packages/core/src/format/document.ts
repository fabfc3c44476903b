import { randomBytes } from 'node:crypto';
import manifest from '../../../../package.json' with { type: 'json' };
import { hash, oneLine } from '../text.ts';
import type { CoverageReport } from './coverage.ts';
import { type ErrorNotice, PRIORITIES, type Status, type Suggestion, type Warning } from './envelope.ts';
import type { AgentStatus, QualityMetrics, Review } from './reports.ts';
import type { TestResults } from './results.ts';

export type Document = TestResults | CoverageReport | QualityMetrics | AgentStatus | Review;

export const PRODUCT_VERSION: string = manifest.version;
export const SCHEMA_VERSION = '1.1.0';
export const HEADLINE_LENGTH = 200;

/** Which execution a document describes. */
export interface Stamp {
  executionId: string;
  timestamp: string;
  deterministic?: true;
}

/** A fresh stamp; or, for deterministic output, one that depends on `seed` alone. */
export function newStamp(seed?: string): Stamp {
  return seed === undefined
    ? { executionId: `exec_${randomBytes(4).toString('hex')}`, timestamp: new Date().toISOString() }
    : { executionId: `exec_${hash(seed, 8)}`, timestamp: new Date(0).toISOString(), deterministic: true };
}

export interface Content<D extends Document> {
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
export function createDocument<D extends Document>(stamp: Stamp, content: Content<D>): D {
  const rank = (suggestion: Suggestion): number => PRIORITIES.indexOf(suggestion.priority);
  const { NODE_ENV } = process.env;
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
      environment: NODE_ENV === 'production' || NODE_ENV === 'staging' ? NODE_ENV : 'development',
      ...content.metadata,
    },
    data: content.data,
    actionSuggestions: (content.actionSuggestions ?? []).toSorted((a, b) => rank(a) - rank(b)),
    warnings: content.warnings ?? [],
    errors: content.errors ?? [],
  } as D;
}

export function isOk(status: Status): boolean {
  return status === 'success' || status === 'warning';
}
