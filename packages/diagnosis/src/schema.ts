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

export const ProofSchema = envelope(
  'proof',
  {},
  {
    /** The commit that the change is measured from. */
    since: v.string(),
    trials: count,
    tests: v.array(
      v.object({
        at: v.string(),
        test: v.string(),
        project: v.optional(v.string()),
        verdict: v.picklist(['proves', 'passes_anyway', 'failing', 'unknown']),
        /** How a test that proves fails without the change. */
        without: v.optional(v.string()),
        /** Why the verdict is unknown, or how the test fails now. */
        reason: v.optional(v.string()),
      }),
    ),
    untested: v.array(
      v.object({
        file: v.string(),
        ranges: v.string(),
        reason: v.picklist(['not_run', 'unnoticed']),
        diff: v.optional(v.string()),
      }),
    ),
    /** The number of edits of which it is not known whether a test protects them. */
    unchecked: v.optional(count),
  },
);

export type Proof = v.InferOutput<typeof ProofSchema>;
export type Verdict = Proof['data']['tests'][number];
export type Untested = Proof['data']['untested'][number];
