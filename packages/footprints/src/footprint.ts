import type { Places, TestOutcome } from '@testwire/core/model';
import type { Outline } from './code/outline.ts';

// These are stored, so a change to any of them needs a new FORMAT in store.ts.

/**
 * Each key is a kind and a path or a name, such as `file:src/a.json`, and each value a hash of what was there.
 * `InputHasher` has the kinds, except `ask:`, which is a question for the runner.
 */
export type Inputs = Record<string, string>;

/** A module that the runner compiled. */
export interface Module {
  /** The file, and the value of its `file:` input. These are missing if the module came from a plugin. */
  file?: string;
  content?: string;
  /** The question that has the runner compile it, and the hash of the code that it gave. */
  question: string;
  compiled: string;
  /** Its code depends on no other file, so it need not be compiled again while it is unchanged. */
  isPlain?: true;
  /** The id of its `ModuleText`, which is parsed only once the module has changed. */
  text?: string;
  /** A module whose text must not be stored has this instead. */
  outline?: Outline;
  /** It may get at a module that it does not import, or change what an import gives. */
  loadsIndirectly?: true;
}

export interface ModuleText {
  source: string;
  code: string;
  /** Where the project lay, since compiled code may hold absolute paths. */
  places: Places;
}

/** Inputs that many test files have in common, such as those of a package. They are stored once, under their hash. */
export interface Group {
  inputs: Inputs;
  module?: Module;
  /** The file whose imports the inputs are about. */
  importer?: string;
  /** Where the imports of that file, or of the module, have led in the project. A target may be only the end of a path. */
  imports?: [specifier: string, target: string][];
}

/** Code does something whose inputs cannot be seen. It will do so again while these inputs stay the same. */
export interface Cause {
  inputs: Inputs;
  /** The package or the file that does it. */
  by?: string;
}

/** What one test file depended on when it last ran, and how it ended. */
export interface Footprint {
  file: string;
  project?: string;
  /** The id of the `SharedFootprint` of its run. */
  run: string;
  /** The id of the group that has a hash of each key of its config. */
  config: string;
  inputs: Inputs;
  /** The id of each group. For a module, it is followed by the packed offsets of the functions that ran, unless all of it counts. */
  groups: [id: string, ran?: string][];
  /** It leaves its process changed for the files after it, so it runs whenever any other does. */
  leaks?: true;
  /** It evaluated a module twice, or shared its modules with an earlier file. */
  reloads?: true;
  /** It made a module of its own, whose imports are in no group. */
  loadsIndirectly?: true;
  /** Some of its inputs were not seen. */
  isPartial?: true;
  /** Why the file has to run again, whatever changes. A pass has none. */
  uncacheableReason?: string;
  cause?: Cause;
  tests: TestOutcome[];
  duration: number;
  /** The time for its environment and its imports, if `duration` leaves that out. */
  preparation?: number;
}

/** What all the test files of a run depended on: the config, the global setup and the runner. */
export interface SharedFootprint extends Pick<Footprint, 'inputs' | 'uncacheableReason' | 'cause'> {
  groups: string[];
  /** The project's files that a compiler read, other than modules. The stop hook and `why` need to know of them. */
  compilerReads: Inputs;
  /** The packed offsets of the functions that ran after their test file had ended, by the hash of the compiled code. They count for every file. */
  late?: Record<string, string>;
  /** `ok` says that the whole command passed. This is missing if the runner did not reach its end. */
  ended?: 'ok' | 'failed';
}

/** What the last run of one runner found about reuse as a whole. */
export interface ReuseStatus {
  /** The text of its `NOT_REUSED` warning. */
  warning?: string;
  /** An input that made most files run, or all, with the hash that it had in each of the last runs. */
  changing?: { key: string; hashes: string[]; sparesSome?: true };
}
