import type { TestOutcome } from '@testwire/core/model';
import type { Fingerprint } from './fingerprint.ts';

// These are stored, so a change to any of them needs a new FORMAT in store.ts.

/**
 * Each key is a kind and a path or a name, such as `file:src/a.json`, and each value a hash of what was there.
 * `Present` has the kinds.
 */
export type Inputs = Record<string, string>;

/** Inputs that many test files have in common, such as those of a package. They are stored once, under their hash. */
export interface Group {
  inputs: Inputs;
  /** A module of the project. Its `inputs` are what decides where its imports lead. */
  module?: {
    file: string;
    /** The value of its `file:` input. */
    content: string;
    /** What `compiledHash` gives for its compiled code. */
    compiled: string;
    isEsm?: boolean;
    /** This is missing if the file cannot be parsed. */
    fingerprint?: Fingerprint;
  };
}

/** What one test file depended on when it last ran, and how it ended. */
export interface Footprint {
  file: string;
  project?: string;
  /** The id of the `SharedFootprint` of its run. */
  run: string;
  /** A hash of the runner's version, flags and config, and of Node's version. */
  setup: string;
  inputs: Inputs;
  /** The id of each group. For a module, it is followed by the flags of the parts that ran, unless all of it counts. */
  groups: [id: string, ran?: string][];
  /** The file did something whose inputs cannot be seen. */
  isPartial?: true;
  /** Why the file has to run again, whatever changes. A pass has none. */
  doubt?: string;
  tests: TestOutcome[];
  duration: number;
}

/** What all the test files of a run depended on: the config, the global setup and the toolchain. */
export interface SharedFootprint {
  inputs: Inputs;
  groups: string[];
  /** Why no pass of the run counts. */
  doubt?: string;
  /** The runner reached its end, so its teardown was seen too. `ok` says that the whole command passed. */
  ended?: 'ok' | 'failed';
}
