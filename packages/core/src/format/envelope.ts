import * as v from 'valibot';

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const strings = v.array(v.string());
export const PRIORITIES = ['critical', 'high', 'medium', 'low', 'info'] as const;
/** From best to worst. */
export const STATUSES = ['success', 'warning', 'failure', 'error'] as const;

export const ErrorNoticeSchema = v.object({ code: v.string(), message: v.string(), stack: v.optional(v.string()) });

const WarningSchema = v.object({
  code: v.string(),
  message: v.string(),
  severity: v.picklist(['warning', 'info']),
  details: v.optional(v.string()),
});

const SuggestionSchema = v.object({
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

/** What every document has around its `data`. The return type is the schema that the document's own type is inferred from. */
export function envelope<const Type extends string, Metadata extends v.ObjectEntries, Data extends v.ObjectEntries>(
  outputType: Type,
  metadata: Metadata,
  data: Data,
) {
  return v.object({
    streamType: v.optional(v.literal('complete')),
    status: v.picklist(STATUSES),
    ok: v.boolean(),
    headline: v.string(),
    schemaVersion: v.string(),
    outputType: v.literal(outputType),
    executionId: v.string(),
    timestamp: v.string(),
    deterministic: v.optional(v.literal(true)),
    metadata: v.object({
      agentId: v.string(),
      agentVersion: v.string(),
      duration: count,
      environment: v.string(),
      ...metadata,
    }),
    data: v.object(data),
    actionSuggestions: v.array(SuggestionSchema),
    warnings: v.array(WarningSchema),
    errors: v.array(ErrorNoticeSchema),
  });
}

export type Status = (typeof STATUSES)[number];
export type Priority = (typeof PRIORITIES)[number];
export type ErrorNotice = v.InferOutput<typeof ErrorNoticeSchema>;
export type Warning = v.InferOutput<typeof WarningSchema>;
export type Suggestion = v.InferOutput<typeof SuggestionSchema>;
