import { envelope } from '@testwire/core/wire';
import * as v from 'valibot';

export const SetupSchema = envelope(
  'setup',
  {},
  {
    files: v.array(
      v.object({
        path: v.string(),
        change: v.picklist(['created', 'edited', 'unchanged', 'manual']),
        detail: v.optional(v.string()),
      }),
    ),
  },
);

export type Setup = v.InferOutput<typeof SetupSchema>;
