import * as v from 'valibot';
import { envelope } from './envelope.ts';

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
