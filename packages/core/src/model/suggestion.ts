import * as v from 'valibot';
import { count, strings } from './primitives.ts';

export const PRIORITIES = ['critical', 'high', 'medium', 'low', 'info'] as const;

export const SuggestionSchema = v.object({
  action: v.string(),
  priority: v.picklist(PRIORITIES),
  reason: v.string(),
  affectedTests: v.optional(strings),
  affectedFiles: v.optional(strings),
  targetFiles: v.optional(strings),
  affectedComponents: v.optional(strings),
  steps: strings,
  automation: v.optional(
    v.object({
      command: v.string(),
      canAutoFix: v.boolean(),
      confidence: v.number(),
      estimatedTime: v.optional(v.number()),
      estimatedTests: v.optional(count),
    }),
  ),
  impact: v.optional(
    v.object({
      currentValue: v.number(),
      targetValue: v.number(),
      estimatedImprovement: v.number(),
      businessValue: v.string(),
      currentCoverage: v.optional(v.number()),
      targetCoverage: v.optional(v.number()),
    }),
  ),
  relatedDocs: v.optional(strings),
});

export type Priority = (typeof PRIORITIES)[number];

export type Suggestion = v.InferOutput<typeof SuggestionSchema>;
