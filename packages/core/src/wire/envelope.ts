import * as v from 'valibot';
import { ErrorNoticeSchema, WarningSchema } from '../model/notices.ts';
import { count } from '../model/primitives.ts';
import { STATUSES } from '../model/status.ts';
import { SuggestionSchema } from '../model/suggestion.ts';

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
