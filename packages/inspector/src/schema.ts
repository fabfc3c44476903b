import { count } from '@testwire/core/model';
import { envelope } from '@testwire/core/wire';
import * as v from 'valibot';

/** Each name, or each expression as it was written, has its value as a short string. */
const values = v.record(v.string(), v.string());
const flag = v.optional(v.literal(true));
const reading = { variables: values, expressions: v.optional(values) };

const FrameSchema = v.object({
  at: v.string(),
  function: v.string(),
  ...reading,
  /** The frame was not on the stack at the throw, so its values are from just before its statement ran. */
  before: flag,
});

/** Fields of both `--at` and `--calls`. `capped` says that counting stopped at the limit, and `note` explains an unexpected result. */
const watched = { capped: flag, note: v.optional(v.string()) };

/** A sample has `loading` if it was taken while the test file loaded, before the test began. */
const PointSchema = v.object({
  at: v.string(),
  hits: count,
  ...watched,
  samples: v.array(v.object({ hit: count, loading: flag, ...reading })),
});

const CallsSchema = v.object({
  function: v.string(),
  at: v.string(),
  count,
  ...watched,
  samples: v.array(
    v.object({
      call: count,
      loading: flag,
      arguments: values,
      returned: v.optional(v.string()),
      threw: v.optional(v.string()),
    }),
  ),
});

export const InspectionSchema = envelope(
  'inspection',
  {},
  {
    test: v.object({
      at: v.string(),
      test: v.string(),
      status: v.picklist(['passed', 'failed', 'unknown']),
      error: v.optional(v.string()),
    }),
    frames: v.array(FrameSchema),
    /** The number of frames that were left out of the middle of a deep stack. */
    framesOmitted: v.optional(count),
    /** The last errors that were thrown in or into the project's code, and were caught. */
    thrown: v.optional(v.array(v.object({ at: v.string(), error: v.string(), count }))),
    points: v.optional(v.array(PointSchema)),
    calls: v.optional(v.array(CallsSchema)),
    /** The project's functions that the test ran, the rarest first, and the number of those that are not listed. */
    ran: v.optional(v.array(v.object({ function: v.string(), at: v.string() }))),
    ranOmitted: v.optional(count),
  },
);

export type Inspection = v.InferOutput<typeof InspectionSchema>;
