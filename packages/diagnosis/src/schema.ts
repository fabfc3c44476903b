import { count, MentionSchema } from '@testwire/core/model';
import { envelope } from '@testwire/core/wire';
import * as v from 'valibot';

const EditSchema = v.object({
  file: v.string(),
  /** This is empty when the edit has no lines, as when the file is deleted or binary. */
  ranges: v.string(),
  /** Says what happened to the file as a whole, such as "deleted" or "renamed from src/old.js". */
  change: v.optional(v.string()),
  diff: v.optional(v.string()),
});

export const DiagnosisSchema = envelope(
  'diagnosis',
  {},
  {
    edits: count,
    trials: count,
    causes: v.array(
      v.object({
        verdict: v.picklist(['edit', 'preexisting', 'never_passed', 'not_reproduced', 'unknown']),
        count,
        tests: v.array(MentionSchema),
        edits: v.optional(v.array(EditSchema)),
        undo: v.optional(v.string()),
        alsoBreaks: v.optional(count),
        reason: v.optional(v.string()),
      }),
    ),
  },
);

export type Diagnosis = v.InferOutput<typeof DiagnosisSchema>;
