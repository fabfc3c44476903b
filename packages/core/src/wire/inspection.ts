import * as v from 'valibot';
import { envelope } from './envelope.ts';

const values = v.record(v.string(), v.string());

export const InspectionSchema = envelope(
  'inspection',
  {},
  {
    test: v.object({ at: v.string(), test: v.string(), status: v.string() }),
    frames: v.array(v.object({ at: v.string(), function: v.string(), variables: values })),
  },
);

export type Inspection = v.InferOutput<typeof InspectionSchema>;
