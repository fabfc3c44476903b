import type { Places } from '@testwire/core/model';
import type { Handover } from './observations.ts';

export interface RecorderSettings extends Places {
  /** Reports go into this folder. */
  folder: string;
  ignored: string[];
  /** V8 has one set of counters, so functions are not counted while the runner collects coverage. */
  countsFunctions: boolean;
  /** The test files that run without being recorded. */
  unrecorded: string[];
}

/** What a child's recorder is started with. */
export interface ChildStart {
  settings: RecorderSettings;
  log: string;
  /** What the test has made so far. */
  own: Handover;
}
