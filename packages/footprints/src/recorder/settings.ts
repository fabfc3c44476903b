import type { Places } from '@testwire/core/model';
import type { ObservationDelta } from './observations.ts';

export interface RecorderSettings extends Places {
  /** Reports go into this folder. */
  folder: string;
  ignored: string[];
  /** V8 has one set of counters, so functions are not counted while the runner collects coverage. */
  countsFunctions: boolean;
  /** The test files that run without being recorded. */
  unrecorded: string[];
}

/** The arguments of a child's recorder. */
export interface ChildStart {
  settings: RecorderSettings;
  log: string;
  /** The files that the test has created so far. */
  own: ObservationDelta;
}
